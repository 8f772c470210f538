in vec2 aPosition;
in vec4 aBox;
in vec4 aKind;
out vec2 vPlace;
flat out vec4 vBox;
flat out vec4 vKind;

void main() {
  vPlace = aPosition;
  vBox = aBox;
  vKind = aKind;
  gl_Position = project(aPosition);
}
