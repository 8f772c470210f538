in vec2 vPlace;
uniform sampler2D uComposed;

void main() {
  colour = vec4(texelFetch(uComposed, ivec2(uvOf(vPlace) * vec2(textureSize(uComposed, 0))), 0).rgb, 1.0);
}
