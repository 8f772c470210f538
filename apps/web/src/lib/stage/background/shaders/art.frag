in vec2 vPlace;
flat in vec4 vBox;
uniform sampler2D uArt;

void main() {
  colour = texture(uArt, (vPlace - vBox.xy) / vBox.zw);
}
