// Light and line of sight end on the same line from its two sides, and smoothing would mix them.
// Keeping light a texel clear of every wall means that none is ever seen through one.
void main() {
  colour = fromSpine(true) < vHalf.y ? KEPT : vec4(1.0);
}
