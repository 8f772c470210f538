in vec2 vLocal;
flat in vec4 vAxis;
flat in vec2 vHalf;
flat in vec4 vStyle;
flat in vec4 vTint;

float fromSpine(bool isRound) {
  vec2 past = vec2(max(0.0, abs(vLocal.x) - vHalf.x), abs(vLocal.y));
  return isRound ? length(past) : max(past.x, past.y);
}
