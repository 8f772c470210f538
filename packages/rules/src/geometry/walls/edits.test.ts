import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDice } from '../../dice';
import { keyById, makeWall, UNITS } from '../../model';
import { byId } from './clean';
import { nextOf } from './half-edges';
import { Layout } from './layout';
import { graphOf, PairNumbering } from './pair-numbering';
import { layoutOf } from './recent-layouts';
import { reclean } from './reclean';
import { retriangulate } from './retriangulate';

const SIDE = 24;
const settings = { seed: 20_261_231, numRuns: Number(process.env.SIGHT_RUNS ?? 400) / 16 };

/** Short walls on a lattice, some slipped off it, so that joints, near misses and cocircular ends abound. */
function wallMaker(seed) {
  const dice = createDice(seed);
  const draw = (bound) => dice.roll(bound) - 1;
  const slip = [0, 12, 24, 128][draw(4)];
  const near = (at) => at + (draw(3) === 0 ? draw(2 * slip + 1) - slip : 0);
  const step = () => ((draw(7) - 3) * UNITS) / (draw(20) === 0 ? 0.25 : 2);
  const make = (id) => {
    const [x, y] = [draw(SIDE * 2), draw(SIDE * 2)].map((half) => (half * UNITS) / 2);
    const [x1, y1, x2, y2] = [x, y, x + step(), y + step()].map(near);
    return makeWall({ id, x1, y1, x2, y2, kind: draw(3) === 0 ? 'window' : 'plain' });
  };
  return { draw, make };
}

const edgesOf = ({ corners, twins, faces }) =>
  Array.from(corners, (from, edge) => {
    const to = corners[nextOf(edge)];
    const isJoined =
      twins[edge] < 0 || (twins[twins[edge]] === edge && corners[twins[edge]] === to);
    return `${from} ${to} ${faces[edge]} ${isJoined}`;
  })
    .sort()
    .join();

test('after any run of edits, the pieces and the meshes are those of the same walls met afresh', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const { draw, make } = wallMaker(String(seed));
      const count = 20 + draw(250);
      let walls = keyById(Array.from({ length: count }, (_, i) => make(`w${i}`)));
      for (let turn = 0; turn < 8; turn++) {
        for (let edits = 1 + draw(3); edits > 0; edits--) {
          const id = `w${draw(count + 40)}`;
          const { [id]: was, ...others } = walls;
          const nudged = was && { ...was, x2: was.x2 + draw(41) - 20 };
          const wall = [undefined, nudged, make(id), make(id)][draw(4)];
          walls = wall ? { ...others, [id]: wall } : others;
        }
        const { layout } = layoutOf('edited', walls);
        const fresh = new Layout(Object.values(walls).sort(byId));
        expect(layout.cleaned.pieces.join()).toBe(fresh.cleaned.pieces.join());
        expect(layout.cleaned.owners.join()).toBe(fresh.cleaned.owners.join());
        expect(layout.cleaned.crossings).toBeGreaterThanOrEqual(fresh.cleaned.crossings);
        // Sometimes a mesh is asked for only after several edits.
        if (draw(4) === 0) continue;
        const kept = Array.from(Array(fresh.ends.length / 2).keys()).filter((i) => i % 5 > 0);
        expect(edgesOf(layout.mesh)).toBe(edgesOf(fresh.mesh));
        expect(edgesOf(layout.meshOf(kept))).toBe(edgesOf(fresh.meshOf(kept)));
      }
    }),
    settings,
  );
});

test('moving one of many walls cleans and triangulates only a few of them again', () => {
  const walls = Array.from({ length: 2500 }, (_, i) => {
    const [x, y] = [(i % 50) * 2 * UNITS, Math.floor(i / 50) * 2 * UNITS];
    return makeWall({ id: `w${1000 + i}`, x1: x, y1: y, x2: x + UNITS, y2: y + (i % 7) * 30 });
  });
  const before = new Layout(walls);
  const moved = { ...walls[1275], y2: walls[1275].y2 + 3 * UNITS };
  const edit = {
    walls: walls.with(1275, moved),
    replaced: new Map([[1275, moved]]),
    earlier: Int32Array.from(walls.keys()).with(1275, -1),
    removed: [walls[1275]],
  };
  // A piece far away is marked, and would be put right if it were cleaned again.
  const marked = { ...before.cleaned, pieces: before.cleaned.pieces.with(0, 7) };
  const { mesh, ends, cleaned } = new Layout(edit.walls);
  expect(reclean(marked, edit).pieces).toEqual(cleaned.pieces.with(0, 7));
  const patched = retriangulate(
    before.mesh,
    graphOf(PairNumbering.of(mesh.points), PairNumbering.of(ends)),
  );
  expect(patched.corners).toHaveLength(mesh.corners.length);
  expect(patched.work - before.mesh.work).toBeLessThan(mesh.work / 10);
});
