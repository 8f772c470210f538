import { UNITS, type Wall } from '@darklantern/rules';
import { apart, boxOf } from '$lib/geometry';
import { canBuild, gridIn, isPublished, type ToolContext } from '../core/context';
import { toggleDoor, toggleLock } from '../core/door';
import { outlinesOf } from '../core/outline';
import { hitRadius, isDrag, type Pointer } from '../core/pointer';
import { endAt } from '../core/snap';
import {
  doorAt,
  isSelected,
  mayMove,
  nearSecret,
  placeOf,
  selected,
  selectionOf,
  thingsAt,
  thingsIn,
  type MapItem,
} from '../core/things';
import {
  refuse,
  rest,
  type Tool,
  type ToolCommand,
  type ToolState,
  type Transition,
} from '../core/tool';
import { draggingCorner } from '../core/wall-corner';
import { grabAreaHandle } from './area-handle';
import { carrying, walking } from './drag';
import { beamSelected, handleOf, turning } from './facing';
import { grabPropHandle } from './prop-handles';

const select = (things: readonly MapItem[]): ToolCommand => ({
  kind: 'select',
  selection: selectionOf(things),
});

/** A pointer that lingers on a secret before dragging it must not point the table at it. */
export function ping(pointer: Pointer, context: ToolContext): Transition {
  if (!isPublished(context) || (nearSecret(context, pointer.at) && !pointer.shift)) return {};
  return {
    commands: [{ kind: 'ping', at: pointer.at, pull: pointer.shift && context.seat.role === 'gm' }],
  };
}

/** The button is down, and the pointer has not yet gone anywhere. */
function pressed(
  start: Pointer,
  onClick: (context: ToolContext, release: Pointer) => readonly ToolCommand[],
  onDrag: (context: ToolContext) => Transition,
): ToolState {
  return {
    hold: (_, context) => ping(start, context),
    move: (pointer, context) => (isDrag(start, pointer, context) ? onDrag(context) : {}),
    release: (pointer, context) => rest(...onClick(context, pointer)),
  };
}

function boxing(start: Pointer): ToolState {
  const caught = (pointer: Pointer, context: ToolContext) =>
    thingsIn(context, boxOf(start.at, pointer.at), pointer.alt);
  return {
    release(pointer, context) {
      const kept = start.shift ? selected(context) : [];
      const added = caught(pointer, context).filter(
        (item) => !start.shift || !isSelected(context, item),
      );
      return rest(select([...kept, ...added]));
    },
    show: (pointer, context) => ({
      overlays: [
        { kind: 'box', from: start.at, to: pointer.at, filled: true, dashed: true },
        ...outlinesOf(gridIn(context), caught(pointer, context)),
      ],
    }),
  };
}

/** A player, or anyone's finger, has more use for dragging the map than for a box. */
const dragGround = (start: Pointer, context: ToolContext): Transition =>
  start.shift || (canBuild(context) && !start.touch)
    ? { next: boxing(start) }
    : rest({ kind: 'pan' });

function dragThing(start: Pointer, item: MapItem, context: ToolContext): Transition {
  if (!mayMove(context, item)) return dragGround(start, context);
  if (context.state.settings.paused && context.seat.role !== 'gm')
    return rest(refuse('The GM has paused the table.'));
  const alone = !isSelected(context, item);
  const group =
    alone || !canBuild(context)
      ? [item]
      : selected(context).filter((each) => mayMove(context, each));
  const next =
    item.kind === 'tokens' && group.length === 1
      ? walking(item.thing.id, start.at)
      : carrying(group, start.at);
  return { next, commands: alone ? [select([item])] : [] };
}

const isTrap = (item?: MapItem) => item?.kind === 'areas' && item.thing.trap !== undefined;

/** Clicking again where things are piled takes the next one down. */
function clickThing(
  start: Pointer,
  release: Pointer,
  pile: readonly MapItem[],
  item: MapItem,
  context: ToolContext,
): ToolCommand[] {
  const now = selected(context);
  if (start.shift)
    return [
      select(
        isSelected(context, item)
          ? now.filter(({ thing }) => thing.id !== item.thing.id)
          : [...now, item],
      ),
    ];
  const again = now.length === 1 && isSelected(context, item);
  // Most areas have ground to spare to be clicked on, but stairs may cover one, and a chest a trap.
  // A double click on what lies over it must not find it.
  const mayBeCovered = (area: MapItem) => isTrap(area) || item.kind === 'stairs';
  const turns = pile.filter(
    (each) =>
      each.kind !== 'areas' || item.kind === 'areas' || (!release.again && mayBeCovered(each)),
  );
  return [select([(again && turns[(turns.indexOf(item) + 1) % turns.length]) || item])];
}

/** Things stand on an area or a prop. */
const liesFlat = (kind?: MapItem['kind']) => kind === 'areas' || kind === 'props';

export function pressThing(
  start: Pointer,
  pile: readonly MapItem[],
  context: ToolContext,
): Transition | undefined {
  // A selected area lies under whole rooms of tokens, which must still be picked up.
  const inHand = pile.find((each) => isSelected(context, each));
  const [top] = pile;
  const givesWay =
    liesFlat(inHand?.kind) && !liesFlat(top?.kind) && !(isTrap(inHand) && top?.kind === 'stairs');
  const item = (givesWay ? undefined : inHand) ?? top;
  return (
    item && {
      next: pressed(
        start,
        (now, release) => clickThing(start, release, pile, item, now),
        (now) => dragThing(start, item, now),
      ),
    }
  );
}

/** A token that stands in a doorway keeps the middle of its tile. */
function doorMeant(
  pointer: Pointer,
  [top]: readonly MapItem[],
  context: ToolContext,
): Wall | undefined {
  const onToken =
    top?.kind === 'tokens' &&
    apart(placeOf(gridIn(context), top), pointer.at) < UNITS * (top.thing.size / 2 - 0.2);
  return onToken || pointer.shift ? undefined : doorAt(context, pointer);
}

function grabHandle(pointer: Pointer, context: ToolContext): ToolState | undefined {
  const beam = beamSelected(context);
  if (
    beam &&
    apart(handleOf(gridIn(context), beam), pointer.at) <= hitRadius(pointer, context) * 1.5
  )
    return turning(gridIn(context), beam);
  const walls = selected(context).flatMap(({ kind, thing }) => (kind === 'walls' ? [thing] : []));
  const end = endAt(context, pointer, walls);
  return (
    end &&
    pressed(
      pointer,
      () => [],
      () => ({ next: draggingCorner(end, walls) }),
    )
  );
}

/** A wall, an area or a prop moves only once it is selected, so that a box may start anywhere. */
const movesAtOnce = ({ kind }: MapItem) => kind !== 'walls' && !liesFlat(kind);

export const selectTool: Tool = {
  press(pointer, context) {
    const handle =
      grabHandle(pointer, context) ??
      grabAreaHandle(pointer, context) ??
      grabPropHandle(pointer, context);
    if (handle) return { next: handle };
    const pile = thingsAt(context, pointer);
    const door = doorMeant(pointer, pile, context);
    const [top] = pile;
    if (door) {
      const drag = (now: ToolContext) =>
        top?.kind === 'tokens' ? dragThing(pointer, top, now) : dragGround(pointer, now);
      const click = (now: ToolContext, { again }: Pointer) => (again ? [] : toggleDoor(now, door));
      return { next: pressed(pointer, click, drag) };
    }
    if (top && !movesAtOnce(top) && !pile.some((item) => isSelected(context, item)))
      return {
        next: pressed(
          pointer,
          (now, release) => clickThing(pointer, release, pile, top, now),
          (now) => dragGround(pointer, now),
        ),
      };
    const clear = () => (pointer.shift ? [] : [select([])]);
    return (
      pressThing(pointer, pile, context) ?? {
        next: pressed(pointer, clear, (now) => dragGround(pointer, now)),
      }
    );
  },
  menu(pointer, context) {
    const pile = thingsAt(context, pointer);
    const door = doorMeant(pointer, pile, context);
    if (door && canBuild(context))
      return { commands: pointer.again ? [] : toggleLock(context, door) };
    const [top] = pile;
    return top
      ? { commands: [...(isSelected(context, top) ? [] : [select([top])]), { kind: 'inspect' }] }
      : {};
  },
  show(pointer, context) {
    const pile = thingsAt(context, pointer);
    const [top] = pile;
    if (doorMeant(pointer, pile, context)) return { overlays: [], cursor: 'pointer' };
    return {
      overlays: [],
      cursor: top && (movesAtOnce(top) && mayMove(context, top) ? 'grab' : 'pointer'),
    };
  },
};
