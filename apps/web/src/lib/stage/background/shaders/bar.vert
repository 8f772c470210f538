// A bar is a thick line. Its corners are given as -1 or 1, along it and across it.
in vec2 aPosition;
in vec4 aEnds;
// Half its width, its pattern, whether its ends are round, and how far it ignores the light.
in vec4 aStyle;
in vec4 aTint;
out vec2 vLocal;
flat out vec4 vAxis;
flat out vec2 vHalf;
flat out vec4 vStyle;
flat out vec4 vTint;

void main() {
  vec2 span = aEnds.zw - aEnds.xy;
  vAxis = vec4(aEnds.xy + 0.5 * span, normalize(span));
  vHalf = vec2(0.5 * length(span), HALF_WIDTH);
  vLocal = aPosition * (vec2(vHalf.x, 0.0) + vHalf.y + uPixel);
  vStyle = aStyle;
  vTint = aTint;
  gl_Position = project(vAxis.xy + vLocal.x * vAxis.zw + vLocal.y * vec2(-vAxis.w, vAxis.z));
}
