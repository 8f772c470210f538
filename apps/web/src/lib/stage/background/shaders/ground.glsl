// Its fourth channel is the shadow at the foot of walls.
uniform sampler2D uGround;
uniform float uGrid;

// The ground under this pixel, with its grid, as the onlooker sees it.
vec4 groundAt(vec2 place, vec2 toFog) {
  vec4 ground = texelFetch(uGround, ivec2(gl_FragCoord.xy), 0);
  vec2 toLine = 0.5 - abs(fract(place) - 0.5);
  float line = uGrid * (1.0 - ramp(0.2 * uPixel, 1.1 * uPixel, min(toLine.x, toLine.y)));
  vec3 ink = vec3(luma(ground.rgb) < 0.15 ? 0.45 : 0.0);
  return vec4(shade(mix(ground.rgb, ink, line) * ground.a, place, toFog).rgb, 1.0);
}
