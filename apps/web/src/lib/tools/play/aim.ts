import {
  checkReach,
  checkTarget,
  counted,
  covers,
  isFoundByTouch,
  shotAt,
  viewOf,
  type Footprint,
  type Reach,
  type Shot,
  type Tile,
  type Tiles,
  type Token,
} from '@darklantern/rules';
import { hasClearShot, tilesCaught } from '@darklantern/rules/sight';
import { keptOn, tilesIn } from '$lib/geometry';
import type { Overlay, TintedTile } from '$lib/stage/core/overlays';
import type { Aim } from '$lib/table';
import { isPublic, knows, tokensSeen, type ToolContext } from '../core/context';
import { labelOver, targetRing } from '../core/outline';
import { isDrag, tileUnder, type Pointer } from '../core/pointer';
import { tokensAt } from '../core/things';
import { refuse, rest, type Tool, type ToolCommand } from '../core/tool';

/** How far past a weapon's range its penalties are painted. Pointing tells those beyond. */
const PAINTED_PAST: Tiles = 12;

const penaltyOf = ({ penalty }: Shot): string | undefined =>
  penalty.count > 0 ? `−${penalty.count}d${penalty.sides}` : undefined;

/** Every known tile that the actor has a clear shot at: too close, in range or beyond. */
export function bandOverlays(context: ToolContext, actor: Token, reach: Reach): Overlay[] {
  const { scene } = context.board;
  if (actor.scene !== scene.id) return [];
  const view = viewOf(context.state);
  const far = reach.max + (reach.beyond === 'penalty' ? PAINTED_PAST : 0);
  const first = keptOn(scene, { col: actor.col - far, row: actor.row - far });
  const last = keptOn(scene, {
    col: actor.col + actor.size - 1 + far,
    row: actor.row + actor.size - 1 + far,
  });
  const around = tilesIn({
    ...first,
    width: last.col - first.col + 1,
    height: last.row - first.row + 1,
  });
  const tiles = around.flatMap((tile): TintedTile[] => {
    const shot = shotAt(view, actor, tile, reach);
    if (
      shot.distance > far ||
      covers(actor, tile) ||
      !hasClearShot(scene, actor, tile) ||
      !knows(context, tile)
    )
      return [];
    const label = penaltyOf(shot);
    return [
      label
        ? { ...tile, label, tone: shot.distance < reach.min ? 'danger' : 'warning' }
        : { ...tile, tone: 'good' },
    ];
  });
  return [{ kind: 'tiles', tiles }];
}

function shotLabel(context: ToolContext, { actor, offer }: Aim, to: Footprint): Overlay[] {
  const reach = offer.target?.reach;
  if (!actor || !reach) return [];
  const shot = shotAt(viewOf(context.state), actor, to, reach);
  const tooFar = shot.distance > reach.max && reach.beyond === 'never';
  const verdict = tooFar ? 'out of reach' : (penaltyOf(shot) ?? 'in range');
  return [
    labelOver(to, `${counted(shot.distance, 'tile')}, ${verdict}`, tooFar ? 'danger' : 'plain'),
  ];
}

function splashOverlays(context: ToolContext, aim: Aim, origin: Tile, picked: boolean): Overlay[] {
  const splash = {
    shape: 'circle',
    origin,
    toward: origin,
    size: aim.offer.target?.radius ?? 0,
  } as const;
  const caught = tilesCaught(context.board.scene, splash, context.state.settings.diagonals).filter(
    (tile) => knows(context, tile),
  );
  const tokens = tokensSeen(context).filter((token) => caught.some((tile) => covers(token, tile)));
  const tone = picked ? 'danger' : 'plain';
  return [
    { kind: 'tiles', tiles: caught.length > 0 ? caught : [origin], tone },
    ...tokens.map((token) => targetRing(token, tone)),
    ...shotLabel(context, aim, origin),
  ];
}

export function pickedOverlays(context: ToolContext, aim: Aim): Overlay[] {
  if (aim.tile) return splashOverlays(context, aim, aim.tile, true);
  const targets = tokensSeen(context).filter(({ id }) => aim.targets.includes(id));
  return targets.flatMap((token) => [targetRing(token), ...shotLabel(context, aim, token)]);
}

/** Those that may be picked, nearest first. */
export function candidatesFor(context: ToolContext, { actor, offer }: Aim): Token[] {
  const view = viewOf(context.state);
  const away = (token: Token) =>
    actor ? view.distance(actor, token) + (token.side === actor.side ? 1000 : 0) : 0;
  return context.board.tokens
    .filter(
      (token) => (context.vision?.seesToken(token) ?? true) || isFoundByTouch(view, actor, token),
    )
    .filter((token) => isPublic(context, token) && checkTarget(view, actor, offer, token).ok)
    .sort((a, b) => away(a) - away(b));
}

function pickTile(context: ToolContext, { actor, offer }: Aim, tile: Tile): ToolCommand {
  const reach = offer.target?.reach;
  const reached =
    actor && reach && checkReach(viewOf(context.state), actor, tile, reach, 'that tile');
  return reached && !reached.ok ? refuse(reached.error) : { kind: 'pickTile', tile };
}

function pickToken(
  context: ToolContext,
  { actor, offer }: Aim,
  pile: readonly Token[],
): ToolCommand[] {
  const token = pile.find(({ id }) => id !== actor?.id) ?? pile[0];
  if (!token) return [];
  if (!isPublic(context, token))
    return [refuse(`${token.name} is hidden, and must be shown before it can be a target.`)];
  const allowed = checkTarget(viewOf(context.state), actor, offer, token);
  return [allowed.ok ? { kind: 'pickToken', id: token.id } : refuse(allowed.error)];
}

/** Takes the place of the active tool while an offer waits for its target. */
export function aimTool(aim: Aim): Tool {
  const atTile = aim.offer.target?.kind === 'tile';
  const pick = (pointer: Pointer, context: ToolContext) =>
    atTile
      ? [pickTile(context, aim, tileUnder(pointer, context))]
      : pickToken(context, aim, tokensAt(context, pointer.at));
  return {
    byTile: true,
    press: (start) => ({
      next: {
        move: (pointer, context) => (isDrag(start, pointer, context) ? rest({ kind: 'pan' }) : {}),
        release: (_, context) => rest(...pick(start, context)),
      },
    }),
    show(pointer, context) {
      const tile = tileUnder(pointer, context);
      const [token] = tokensAt(context, pointer.at);
      if (atTile)
        return {
          overlays:
            aim.tile && covers(aim.tile, tile) ? [] : splashOverlays(context, aim, tile, false),
        };
      if (!token) return { overlays: knows(context, tile) ? shotLabel(context, aim, tile) : [] };
      const fresh = !aim.targets.includes(token.id) && token.id !== aim.actor?.id;
      return {
        overlays: fresh ? [targetRing(token, 'plain'), ...shotLabel(context, aim, token)] : [],
        cursor: 'pointer',
      };
    },
  };
}
