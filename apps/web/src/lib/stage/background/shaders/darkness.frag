void main() {
  colour = vec4(field(length(vOffset), vRadii.x, vRadii.y), 0.0, 0.0, 0.0);
}
