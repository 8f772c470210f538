in vec2 vOffset;
flat in vec2 vRadii;
flat in vec4 vTint;

// It changes by a quarter over the tile on either side of a radius, and is flat elsewhere.
float field(float away, float inner, float outer) {
  if (away > outer) return WEAK * max(0.0, 1.0 + outer - away);
  if (away < inner) return STRONG + 0.25 * min(1.0, inner - away);
  float toOuter = min(1.0, outer - away);
  float toInner = inner > 0.0 ? min(1.0, away - inner) : 1.0;
  return mix(WEAK, STRONG, toOuter / max(1e-4, toOuter + toInner));
}
