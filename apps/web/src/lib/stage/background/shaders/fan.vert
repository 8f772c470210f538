in vec2 aPosition;
in vec4 aSource;
in vec4 aTint;
out vec2 vOffset;
flat out vec2 vRadii;
flat out vec4 vTint;

void main() {
  vOffset = aPosition - aSource.xy;
  vRadii = aSource.zw;
  vTint = aTint;
  gl_Position = project(aPosition);
}
