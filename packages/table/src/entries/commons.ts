export { openSketches, SKETCH_LIMITS, type Sketch, type Sketches } from '../commons/sketches';
