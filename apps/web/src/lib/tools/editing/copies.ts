import { isSecret, UNITS, type Edit, type Point, type Token } from '@darklantern/rules';
import { allowedShift, extentOf, shifted } from '../core/arrange';
import type { ToolContext } from '../core/context';
import { selectionOf, type MapItem } from '../core/things';
import { refuse, type ToolCommand } from '../core/tool';
import { idLike } from './wall';

const LONGEST_STEM = 74;

function readName(name: string): { stem: string; number: number } {
  const [, stem = name, digits = '1'] = /^(.+) (\d{1,4})$/.exec(name) ?? [];
  return { stem: stem.slice(0, LONGEST_STEM), number: Number(digits) };
}

/** A second Goblin is Goblin 2, and the first becomes Goblin 1 unless that would hint at a hidden one. */
function putNumbered(tokens: Token[], token: Token): Edit[] {
  const { stem } = readName(token.name);
  const kin = tokens.filter(({ name }) => readName(name).stem === stem);
  const highest = kin.reduce((most, { name }) => Math.max(most, readName(name).number), 0);
  const named = kin.length > 0 ? { ...token, name: `${stem} ${highest + 1}` } : token;
  const first = kin.find(({ name, owner }) => name === stem && owner === null);
  const renames =
    first && (isSecret(first) || !isSecret(token)) && !kin.some(({ name }) => name === `${stem} 1`);
  tokens.push(named);
  if (!renames) return [{ op: 'put', kind: 'tokens', thing: named }];
  tokens[tokens.indexOf(first)] = { ...first, name: `${stem} 1` };
  return [
    { op: 'patch', kind: 'tokens', id: first.id, fields: { name: `${stem} 1` } },
    { op: 'put', kind: 'tokens', thing: named },
  ];
}

/** Puts new things like these on the map, shifted by about this much, and selects them. */
export function putCopies(
  context: ToolContext,
  things: readonly MapItem[],
  by: Point,
): ToolCommand[] {
  if (things.length === 0) return [];
  const { scene } = context.board;
  const [least, most] = extentOf(things);
  if (
    things.some(({ kind }) => kind === 'tokens') &&
    (most.x - least.x > scene.width * UNITS || most.y - least.y > scene.height * UNITS)
  )
    return [refuse('That is too large to fit on this map.')];
  // Things copied from a larger scene are first brought to this one's corner.
  const home = { x: -Math.floor(least.x / UNITS) * UNITS, y: -Math.floor(least.y / UNITS) * UNITS };
  const homed = things.map((item) => shifted(item, home));
  const shift = allowedShift(scene, homed, { x: by.x - home.x, y: by.y - home.y }, UNITS / 2);

  const copies = homed.map(<Kind extends MapItem>(item: Kind): Kind => {
    const id = item.kind === 'walls' ? idLike(item.thing, context) : context.newId();
    const moved = shifted(item, shift);
    return { ...moved, thing: { ...moved.thing, id, locked: false } };
  });
  const tokens = [...context.board.tokens];
  const edits = copies.flatMap((copy): Edit[] =>
    copy.kind === 'tokens'
      ? putNumbered(tokens, { ...copy.thing, scene: scene.id })
      : [{ op: 'put', ...copy }],
  );
  return [
    { kind: 'edit', edits },
    { kind: 'select', selection: selectionOf(copies) },
  ];
}

/** Centres the copies on a point. */
export function putCopiesAt(
  context: ToolContext,
  things: readonly MapItem[],
  at: Point,
): ToolCommand[] {
  if (things.length === 0) return [];
  const [least, most] = extentOf(things);
  return putCopies(context, things, {
    x: at.x - (least.x + most.x) / 2,
    y: at.y - (least.y + most.y) / 2,
  });
}
