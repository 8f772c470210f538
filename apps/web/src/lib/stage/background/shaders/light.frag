// The fourth part of the tint keeps each flame out of step with the others.
void main() {
  float away = length(vOffset);
  float inner = vRadii.x;
  float outer = vRadii.y;
  float core = 1.0 - ramp(0.0, inner + 1e-3, away);
  float bright = smoothstep(-0.7, 0.5, inner - away) * ramp(0.0, 0.5, inner);
  float fade = 1.0 - ramp(inner, outer + 1e-3, away);
  float halo = 1.0 - ramp(outer - 0.3, outer + 1.0, away);
  float glow = 0.32 * halo * halo + 0.17 * fade + 0.2 * bright + 0.33 * core;
  float phase = uTime + vTint.a;
  float flicker = 0.96 + 0.025 * sin(phase * 5.3) + 0.015 * sin(phase * 12.7);
  // A flame is whiter at its heart, and its colour deepens as it fades: amber sinks to ember.
  vec3 deep = vTint.rgb * vTint.rgb;
  vec3 tint = mix(deep * luma(vTint.rgb) / luma(deep), vTint.rgb, ramp(-0.2, 1.1, glow));
  tint = mix(tint, vec3(luma(vTint.rgb) * 1.15), 0.4 * core * core * core - 0.1);
  colour = vec4(tint * glow * flicker, field(away, inner, outer));
}
