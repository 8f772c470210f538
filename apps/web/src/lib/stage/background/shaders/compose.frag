in vec2 vPlace;

void main() {
  colour = groundAt(vPlace, vec2(0.0));
}
