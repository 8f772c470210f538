in vec2 aPosition;
out vec2 vPlace;

void main() {
  vPlace = aPosition;
  gl_Position = project(aPosition);
}
