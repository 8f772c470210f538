float hash(float value) {
  return fract(sin(value * 12.9898) * 437.585);
}

// How light the material is here, in the order of PATTERNS.
float pattern(int kind, float along, float across) {
  float detail = ramp(0.09, 0.04, uPixel);
  if (kind == 1) {
    float course = along * 2.0 + 0.27 * sin(along * 3.7);
    float joint = ramp(0.0, 0.03 + 2.0 * uPixel, 0.5 - abs(fract(course) - 0.5));
    float block = (0.85 + 0.3 * hash(floor(course))) * mix(0.4, 1.0, joint);
    return mix(1.0, block * (1.08 - 0.3 * across * across * across * across), detail);
  }
  if (kind == 2) {
    float plank = ramp(0.0, 0.25, 0.5 - abs(fract(along * 7.0) - 0.5));
    return mix(1.0, (0.85 + 0.3 * hash(floor(along * 7.0))) * mix(0.6, 1.0, plank), detail);
  }
  return kind == 3 ? 0.8 + 0.3 * sin(along * 42.0 + across * 2.0) * detail : 1.0;
}

void main() {
  int kind = int(vStyle.y);
  float along = dot(vAxis.xy, vAxis.zw) + vLocal.x;
  float away = fromSpine(vStyle.z > 0.0);
  if (kind == 4) away = length(vec2((fract(along * 5.0) - 0.5) / 5.0, away));
  if (kind == 5) away = max(away, vHalf.y + (abs(fract(along * 3.0) - 0.5) - 0.3) / 3.0);
  float cover = ramp(0.5 * uPixel, -0.5 * uPixel, away - vHalf.y) * vTint.a;
  vec3 surface = vTint.rgb * pattern(kind, along, vLocal.y / vHalf.y);

  // A wall's whole thickness looks as the ground does on the better seen of its two sides.
  float clear = min(0.4, 0.16 + 2.5 * uPixel);
  float reach = max(0.0, vHalf.x - clear);
  vec2 spine = vAxis.xy + clamp(vLocal.x, -reach, reach) * vAxis.zw;
  vec2 aside = clear * vec2(-vAxis.w, vAxis.z);
  vec4 left = shade(surface, spine - aside, vec2(0.0));
  vec4 right = shade(surface, spine + aside, vec2(0.0));
  float toRight = ramp(-0.02, 0.02, luma(right.rgb) - luma(left.rgb));
  vec4 both = vec4(mix(left.rgb, right.rgb, toRight), max(left.a, right.a));
  // From far off, a wall is a hairline that the GM needs paler to make out.
  float lift = max(vStyle.w, 0.7 * uAllSeeing * ramp(0.04, 0.16, uPixel));
  float known = max(both.a, step(1.0, vStyle.w));
  // Haze lies over unknown ground too, and must not trace a wall there.
  colour = vec4(mix(both.rgb * ramp(0.0, 0.3, known), surface * known, lift), known) * cover;
}
