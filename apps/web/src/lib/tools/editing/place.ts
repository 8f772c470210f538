import {
  centreOf,
  distance,
  isWithin,
  makeLight,
  makeNote,
  tileAt,
  UNITS,
  type Point,
  type Source,
  type Token,
} from '@darklantern/rules';
import { apart, keptOn, nearest, pointKeptOn, tilesIn } from '$lib/geometry';
import type { Overlay } from '$lib/stage/core/overlays';
import type { ToolContext } from '../core/context';
import type { Pointer } from '../core/pointer';
import { PIN, pinAt, selectionOf, tokensAt, type MapItem } from '../core/things';
import { rest, type Tool, type ToolCommand } from '../core/tool';
import { pressThing } from '../play/select';
import { putCopiesAt } from './copies';

interface Placement {
  /** Things of its own kind under the pointer, which are picked up rather than covered. */
  under(pointer: Pointer, context: ToolContext): MapItem[];
  ghost(pointer: Pointer, context: ToolContext): Overlay;
  put(pointer: Pointer, context: ToolContext): ToolCommand[];
}

function placementTool({ under, ghost, put }: Placement): Tool {
  const show = (pointer: Pointer, context: ToolContext) => ({
    overlays: [ghost(pointer, context)],
  });
  return {
    press: (pointer, context) =>
      pressThing(pointer, under(pointer, context), context) ?? {
        next: { release: (last, now) => rest(...put(last, now)), show },
      },
    show: (pointer, context) =>
      under(pointer, context).length > 0
        ? { overlays: [], cursor: 'grab' }
        : show(pointer, context),
  };
}

/** The middle of a tile, where the rules read light, unless Alt is held. */
const spotOf = ({ at, alt }: Pointer, { board }: ToolContext): Point =>
  alt ? pointKeptOn(board.scene, at) : centreOf(keptOn(board.scene, tileAt(at)));

const pinsOf = (kind: MapItem['kind']) => (pointer: Pointer, context: ToolContext) =>
  [pinAt(context, pointer) ?? []].flat().filter((pin) => pin.kind === kind);

const putPin = (pin: MapItem): ToolCommand[] => [
  { kind: 'edit', edits: [{ op: 'put', ...pin }] },
  { kind: 'select', selection: selectionOf([pin]) },
];

/** What burns fuel is something to carry, and so can be picked up. */
export const lightTool = (source: Source): Tool =>
  placementTool({
    under: pinsOf('lights'),
    ghost: (pointer, context) => ({ kind: 'ghostLight', at: spotOf(pointer, context), source }),
    put: (pointer, context) =>
      putPin({
        kind: 'lights',
        thing: makeLight({
          ...source,
          ...spotOf(pointer, context),
          id: context.newId(),
          portable: source.fuel !== null,
        }),
      }),
  });

export const noteTool: Tool = placementTool({
  under: pinsOf('notes'),
  ghost: (pointer, context) => ({
    kind: 'circle',
    at: spotOf(pointer, context),
    radius: PIN,
    filled: true,
  }),
  put: (pointer, context) => [
    ...putPin({
      kind: 'notes',
      thing: makeNote({ ...spotOf(pointer, context), id: context.newId(), title: 'Note' }),
    }),
    { kind: 'inspect' },
  ],
});

function placedAt(context: ToolContext, model: Token, { x, y }: Point): Token {
  const corner = (at: number) => Math.round(at / UNITS - model.size / 2 + 0.001);
  return {
    ...model,
    ...keptOn(context.board.scene, { col: corner(x), row: corner(y), size: model.size }),
  };
}

export function putToken(context: ToolContext, model: Token, at: Point): ToolCommand[] {
  const thing = placedAt(context, model, at);
  return putCopiesAt(context, { things: [{ kind: 'tokens', thing }] }, centreOf(thing));
}

/** On the nearest tiles to a point that no token stands on. */
export function putTokenNear(context: ToolContext, model: Token, at: Point): ToolCommand[] {
  const { col, row } = placedAt(context, model, at);
  const around = tilesIn({ col: col - 4, row: row - 4, width: 9, height: 9 }).map((tile) => ({
    ...tile,
    size: model.size,
  }));
  const free = around.filter(
    (place) =>
      isWithin(place, context.board.scene) &&
      context.board.tokens.every((token) => distance(token, place, 'one') > 0),
  );
  const place = nearest(free, (each) => apart(centreOf(each), at), Infinity);
  return putToken(context, model, place ? centreOf(place) : at);
}

export const tokenTool = (model: Token): Tool =>
  placementTool({
    under: (pointer, context) =>
      tokensAt(context, pointer.at)
        .filter(({ kind }) => kind === model.kind)
        .map((thing) => ({ kind: 'tokens', thing })),
    ghost: (pointer, context) => ({
      kind: 'ghostToken',
      token: placedAt(context, model, pointer.at),
    }),
    put: (pointer, context) => putToken(context, model, pointer.at),
  });
