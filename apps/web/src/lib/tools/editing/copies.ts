import {
  isPlayersCharacter,
  isSecret,
  namesakesOf,
  splitNumber,
  UNITS,
  type Edit,
  type Floor,
  type Point,
  type Token,
} from '@darklantern/rules';
import { allowedShift, extentOf, shifted } from '../core/arrange';
import type { ToolContext } from '../core/context';
import { selectionOf, type MapItem } from '../core/things';
import { refuse, type ToolCommand } from '../core/tool';
import { idLike } from './wall';

/** What copies are made from. */
export interface Originals {
  readonly things: readonly MapItem[];
  readonly floors?: readonly Floor[];
  /** They were taken off a map, so putting them down again is a move. */
  readonly wereCut?: boolean;
}

/** A player's character that was cut is still theirs. A copy of one that they have is nobody's. */
function ownerOfCopy({ state, board }: ToolContext, token: Token, wasCut: boolean): Token['owner'] {
  if (!isPlayersCharacter(state, token)) return token.owner;
  const hasItAlready = [...Object.values(state.tokens), ...board.tokens].some(
    ({ owner, name }) => owner === token.owner && name === token.name,
  );
  return wasCut && !hasItAlready ? token.owner : null;
}

/** A second Goblin is Goblin 2, and the first becomes Goblin 1 unless that would hint at a hidden one. */
function putNumbered(
  { state }: ToolContext,
  tokens: Token[],
  token: Token,
  wasCut: boolean,
): Edit[] {
  const { stem } = splitNumber(token.name);
  const namesakes = namesakesOf(token.name, tokens);
  const last = namesakes.at(-1);
  const isTaken = (name: string) => namesakes.some((other) => other.name === name);
  const keepsName = !last || (!isTaken(token.name) && (wasCut || token.name !== stem));
  const named = keepsName
    ? token
    : { ...token, name: `${stem} ${splitNumber(last.name).number + 1}` };
  const first = namesakes.find((other) => other.name === stem && !isPlayersCharacter(state, other));
  const renames =
    first && !keepsName && (isSecret(first) || !isSecret(token)) && !isTaken(`${stem} 1`);
  tokens.push(named);
  if (!renames) return [{ op: 'put', kind: 'tokens', thing: named }];
  tokens[tokens.indexOf(first)] = { ...first, name: `${stem} 1` };
  return [
    { op: 'patch', kind: 'tokens', id: first.id, fields: { name: `${stem} 1` } },
    { op: 'put', kind: 'tokens', thing: named },
  ];
}

/** Puts new things like these on the map, shifted by about this much in whole tiles, and selects them. */
export function putCopies(
  context: ToolContext,
  { things, floors = [], wereCut = false }: Originals,
  by: Point,
): ToolCommand[] {
  if (things.length === 0) return [];
  const { scene } = context.board;
  const [least, most] = extentOf(things);
  if (
    (floors.length > 0 || things.some(({ kind }) => kind === 'tokens')) &&
    (most.x - least.x > scene.width * UNITS || most.y - least.y > scene.height * UNITS)
  )
    return [refuse('That is too large to fit on this map.')];
  // Things copied from a larger scene are first brought to this one's corner.
  const home = { x: -Math.floor(least.x / UNITS) * UNITS, y: -Math.floor(least.y / UNITS) * UNITS };
  const homed = things.map((item) => shifted(item, home));
  const shift = allowedShift(scene, homed, { x: by.x - home.x, y: by.y - home.y }, UNITS);

  const copies = homed.map(<Kind extends MapItem>(item: Kind): Kind => {
    const id = item.kind === 'walls' ? idLike(item.thing, context) : context.newId();
    const moved = shifted(item, shift);
    return { ...moved, thing: { ...moved.thing, id, locked: false } };
  });
  const tokens = [...context.board.tokens];
  const edits = copies.flatMap((copy): Edit[] => {
    if (copy.kind !== 'tokens') return [{ op: 'put', ...copy }];
    const owner = ownerOfCopy(context, copy.thing, wereCut);
    return putNumbered(context, tokens, { ...copy.thing, scene: scene.id, owner }, wereCut);
  });
  const [across, down] = [(home.x + shift.x) / UNITS, (home.y + shift.y) / UNITS];
  for (const floor of floors) {
    const thing = { ...floor, id: context.newId(), col: floor.col + across, row: floor.row + down };
    edits.push({ op: 'put', kind: 'floors', thing });
  }
  return [
    { kind: 'edit', edits },
    { kind: 'select', selection: selectionOf(copies) },
  ];
}

/** Centres the copies on a point. */
export function putCopiesAt(context: ToolContext, originals: Originals, at: Point): ToolCommand[] {
  if (originals.things.length === 0) return [];
  const [least, most] = extentOf(originals.things);
  return putCopies(context, originals, {
    x: at.x - (least.x + most.x) / 2,
    y: at.y - (least.y + most.y) / 2,
  });
}
