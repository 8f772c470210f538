uniform sampler2D uLight;
uniform sampler2D uDarkness;
// The fields of ambient light and of ambient Darkness.
uniform vec2 uAmbient;
// 0 or 1.
uniform float uAllSeeing;

const vec3 VIOLET = vec3(0.52, 0.34, 1.0);

// Whether a field has reached its weak threshold and its strong one. A radius itself counts as inside.
vec2 reaches(float field) {
  float blur = min(0.2, 0.6 * fwidth(field));
  return clamp((field - vec2(WEAK, STRONG) + 0.016 + blur) / (0.012 + 2.0 * blur), 0.0, 1.0);
}

// What the two textures hold at a place, and the level that the rules' table makes of it.
struct Reading {
  vec3 glow;
  float darknessStrength;
  float level;
  // About how many tiles inside the light it lies, and inside the Darkness; negative outside.
  float litDepth;
  float darkDepth;
  float inSight;
  float darkvision;
  float darksight;
};

Reading readAt(vec2 place) {
  // Half a texel off, four texels are averaged, which smooths the edges of shadows.
  vec2 uv = uvOf(place + 0.5 * uPixel);
  vec4 shed = textureLod(uLight, uv, 0.0);
  vec4 senses = textureLod(uDarkness, uv, 0.0);
  float light = max(shed.a, uAmbient.x);
  float darkness = max(senses.r, uAmbient.y);
  float strength = dot(reaches(light), vec2(1.0));
  float level = strength - dot(reaches(darkness), vec2(1.0));
  // Where one wall ends both kinds, each is smoothed past its thresholds at its own pace.
  float torn = ramp(0.0, 0.02, min(fwidth(light), fwidth(darkness)) - 0.02 - 0.7 * uPixel);
  level -= clamp(level, -torn, torn);
  vec2 over = vec2(light) - vec2(WEAK, STRONG);
  vec2 under = vec2(WEAK, STRONG) - darkness;
  vec2 toLit = min(over, under);
  vec2 toDark = -max(over, under);
  return Reading(
    shed.rgb,
    strength - level,
    level,
    4.0 * max(toLit.x, toLit.y) - torn,
    4.0 * max(toDark.x, toDark.y),
    max(senses.g, uAllSeeing),
    senses.b,
    senses.a
  );
}
