#version 300 es
precision highp float;

// Shaders measure the map in tiles. This is the screen's left, top, width and height.
uniform vec4 uView;
// The side of a texel of the textures that are drawn to.
uniform float uPixel;
// In seconds. It stands still while there is no flicker.
uniform float uTime;

// A source is drawn as a field that falls with distance, and has these values at its two radii.
// The greatest of several fields crosses them just where the strongest source changes.
const float WEAK = 0.25;
const float STRONG = 0.75;

vec2 uvOf(vec2 place) {
  vec2 share = (place - uView.xy) / uView.zw;
  return vec2(share.x, 1.0 - share.y);
}

vec4 project(vec2 place) {
  return vec4(uvOf(place) * 2.0 - 1.0, 0.0, 1.0);
}

float ramp(float from, float to, float value) {
  return clamp((value - from) / (to - from), 0.0, 1.0);
}

float luma(vec3 rgb) {
  return dot(rgb, vec3(0.3, 0.59, 0.11));
}
