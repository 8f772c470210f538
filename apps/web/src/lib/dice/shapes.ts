/** A die seen face on, as SVG paths in a 40 by 40 box. */
export interface Shape {
  readonly outline: string;
  /** The face turned towards the viewer, which carries the number. */
  readonly front: string;
  readonly edges: string;
  /** How far below the box's middle the number sits. */
  readonly drop: number;
}

const D10: Shape = {
  outline: 'M20 1 39 18 38 26 20 39 2 26 1 18Z',
  front: 'M20 1 33 25 20 32 7 25Z',
  edges: 'M33 25 38 26M7 25 2 26M20 32V39',
  drop: 0.5,
};

const SHAPES: Readonly<Record<number, Shape>> = {
  4: { outline: 'M20 2 39 36H1Z', front: 'M20 6 35.5 34H4.5Z', edges: '', drop: 4.5 },
  6: {
    outline: 'M9 4H31Q36 4 36 9V31Q36 36 31 36H9Q4 36 4 31V9Q4 4 9 4Z',
    front: 'M10 6H30Q34 6 34 10V29Q34 33 30 33H10Q6 33 6 29V10Q6 6 10 6Z',
    edges: '',
    drop: -0.5,
  },
  8: { outline: 'M20 1 37 11V29L20 39 3 29V11Z', front: 'M20 1 37 29H3Z', edges: '', drop: 0 },
  10: D10,
  12: {
    outline: 'M20 1 31 4.5 38 14V26L31 35.5 20 39 9 35.5 2 26V14L9 4.5Z',
    front: 'M20 6 33.5 16 28.5 31.5H11.5L6.5 16Z',
    edges: 'M20 6V1M33.5 16 38 14M28.5 31.5 31 35.5M11.5 31.5 9 35.5M6.5 16 2 14',
    drop: 0.5,
  },
  20: {
    outline: 'M20 1 37 10.5V29.5L20 39 3 29.5V10.5Z',
    front: 'M20 4.5 35 30.5H5Z',
    edges: 'M20 1V4.5M3 10.5 20 4.5 37 10.5 35 30.5 20 39 5 30.5Z',
    drop: 2,
  },
  100: { ...D10, front: 'M20 1 36 24 20 33 4 24Z', edges: 'M36 24 38 26M4 24 2 26M20 33V39' },
};

/** For a die that nobody makes, such as a d7. */
const DISC: Shape = {
  outline: 'M20 2A18 18 0 1 1 20 38 18 18 0 1 1 20 2Z',
  front: 'M20 4.5A15 15 0 1 1 20 34.5 15 15 0 1 1 20 4.5Z',
  edges: '',
  drop: -0.5,
};

export const shapeOf = (sides: number, fate = false): Shape => SHAPES[fate ? 6 : sides] ?? DISC;
