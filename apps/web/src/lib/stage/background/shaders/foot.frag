void main() {
  colour = vec4(1.0, 1.0, 1.0, mix(0.3, 1.0, smoothstep(-0.2, 1.0, fromSpine(true) / vHalf.y)));
}
