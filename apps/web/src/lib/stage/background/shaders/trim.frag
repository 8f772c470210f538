// A cell of fog that a wall cuts through lies on both of its sides. So the ground beside such a
// wall may show no more than the fog allows a little farther out, on its own side.
void main() {
  vec2 past = vec2(vLocal.x - clamp(vLocal.x, -vHalf.x, vHalf.x), vLocal.y);
  float away = length(past);
  if (away > vHalf.y) discard;
  mat2 toMap = mat2(vAxis.zw, -vAxis.w, vAxis.z);
  colour = groundAt(vAxis.xy + toMap * vLocal, toMap * past * (0.28 / max(away, 1e-4) - 1.0));
}
