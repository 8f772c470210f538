// The senses take the Darkness texture's spare channels: line of sight, darkvision and darksight.
// The radii are half the viewer's size and its darkvision. The tint says which senses it has.
void main() {
  float range = WEAK + 0.25 * clamp(vRadii.y - length(vOffset), -1.0, 3.0);
  float pastBody = length(max(abs(vOffset) - vRadii.x + 0.5, 0.0));
  float own = 1.0 - smoothstep(0.45, 0.7, pastBody);
  colour = vec4(0.0, max(vTint.gba * vec3(1.0, range, 1.0), own));
}
