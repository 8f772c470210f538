in vec2 vPlace;
uniform sampler2D uGround;

float smoke(vec2 place) {
  float time = uTime * 0.22;
  place += 0.9 * sin(place.yx * 0.83 + vec2(time, 1.7 - time));
  place += 0.5 * sin(place.yx * 1.9 + vec2(4.0 - time, time));
  place += 0.18 * sin(place.yx * 4.3 + time);
  return 0.5 + 0.25 * (sin(place.x * 1.3 + place.y * 0.6) + sin(place.y * 1.1 - place.x * 0.4));
}

// The share of the places close by that a wall shelters from Darkness. They lie on a spiral that
// each pixel turns differently, so the rim along a shadow has a fine grain in place of bands.
float sheltered(float reach) {
  const mat2 GOLDEN_TURN = mat2(-0.737, 0.675, -0.675, -0.737);
  float turn = 6.283 * fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
  vec2 way = reach * vec2(cos(turn), sin(turn));
  float share = 0.0;
  for (float i = 0.5; i < 8.0; i++, way *= GOLDEN_TURN) {
    float darkness = textureLod(uDarkness, uvOf(vPlace + way * i / 8.0), 0.0).r;
    share += ramp(WEAK, 0.0, max(darkness, uAmbient.y)) / 8.0;
  }
  return share;
}

// True Darkness, laid over the composed map.
void main() {
  Reading here = readAt(vPlace);
  float dark = ramp(0.0, 1.0, -here.level) * here.inSight;
  if (dark == 0.0) discard;
  float deep = ramp(1.0, 2.0, -here.level);
  float swirl = smoke(vPlace);
  float wisp = 1.0 - ramp(0.0, 0.16, abs(fract(swirl * 2.0) - 0.5));
  float rim = 1.0 - ramp(0.0, 0.4 + 0.6 * swirl, here.darkDepth);
  float grey = luma(texelFetch(uGround, ivec2(gl_FragCoord.xy), 0).rgb);

  vec3 ink = VIOLET * (0.08 + 0.2 * swirl * swirl + 0.15 * wisp * wisp * swirl) * (1.0 - 0.4 * deep);
  ink += grey * grey * vec3(0.2, 0.16, 0.36) * uAllSeeing * (1.0 - 0.4 * deep);
  ink += grey * vec3(0.3, 0.27, 0.46) * here.darksight * (1.0 + 0.5 * deep);
  ink += VIOLET * max(rim * rim * (0.3 + 0.4 * rim * rim), min(0.55, sheltered(0.12 + 0.18 * swirl)));
  colour = vec4(ink, 1.0) * dark;
}
