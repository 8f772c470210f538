in vec2 vPlace;
flat in vec4 vBox;
// Whether it is water, stairs and round, and then the side of the flagstone picture.
flat in vec4 vKind;
uniform sampler2D uFlagstones;

void main() {
  vec3 ground = texture(uFlagstones, vPlace / vKind.w).rgb;
  vec2 within = (vPlace - vBox.xy) / vBox.zw;
  if (vKind.x > 0.0) {
    vec2 place = vPlace + 0.22 * sin(vPlace.yx * 3.1) + 0.09 * sin(vPlace.yx * 7.3 + 1.0);
    float ripple = 1.0 - ramp(0.0, 0.3, abs(sin(place.y * 6.5 + sin(place.x * 1.7))));
    ground = vec3(0.07, 0.27, 0.45) + ground * 0.22 + ripple * vec3(0.07, 0.12, 0.15);
  } else if (vKind.y > 0.0) {
    float tread = fract((vBox.z > vBox.w ? vPlace.x : vPlace.y) * 4.0);
    ground = mix(ground, vec3(0.55), 0.6) * mix(0.35, 1.15, sqrt(tread));
  }
  float rim = (0.5 - length(within - 0.5)) * min(vBox.z, vBox.w);
  colour = vec4(ground, 1.0) * max(1.0 - vKind.z, ramp(-uPixel, 0.0, rim));
}
