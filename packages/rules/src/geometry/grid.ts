import { UNITS, type Diagonals, type Footprint, type Point, type Tile, type Tiles } from '../model';

export const centreOf = ({ col, row, size = 1 }: Footprint): Point => ({
  x: col * UNITS + (size * UNITS) / 2,
  y: row * UNITS + (size * UNITS) / 2,
});

export const tileAt = ({ x, y }: Point): Tile => ({
  col: Math.floor(x / UNITS),
  row: Math.floor(y / UNITS),
});

export const sameTile = (a: Tile, b: Tile): boolean => a.col === b.col && a.row === b.row;

export const tilesOf = ({ col, row, size = 1 }: Footprint): Tile[] =>
  Array.from({ length: size * size }, (_, i) => ({
    col: col + (i % size),
    row: row + Math.floor(i / size),
  }));

export const covers = ({ col, row, size = 1 }: Footprint, tile: Tile): boolean =>
  tile.col >= col && tile.col < col + size && tile.row >= row && tile.row < row + size;

export const isWithin = (
  { col, row, size = 1 }: Footprint,
  map: { readonly width: Tiles; readonly height: Tiles },
): boolean => col >= 0 && row >= 0 && col + size <= map.width && row + size <= map.height;

/** The one measure that range, the ruler, templates and auras share. Adjacent is 1. */
export function distance(a: Footprint, b: Footprint, diagonals: Diagonals): Tiles {
  const [aReach, bReach] = [(a.size ?? 1) - 1, (b.size ?? 1) - 1];
  const across = Math.max(0, a.col - b.col - bReach, b.col - a.col - aReach);
  const down = Math.max(0, a.row - b.row - bReach, b.row - a.row - aReach);
  switch (diagonals) {
    case 'one':
      return Math.max(across, down);
    case 'alternating':
      return Math.max(across, down) + Math.floor(Math.min(across, down) / 2);
    case 'straight':
      return Math.round(Math.sqrt(across * across + down * down));
  }
}
