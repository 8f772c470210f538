import { isSecret, THING_KINDS, type Id, type ThingKind } from '@darklantern/rules';
import { acknowledge } from './acknowledge';
import type { PrepContext } from './context';
import { carry, currentOf, type Draft } from './changes';
import { headerOf, thingIn } from './overlay';
import type { Plan } from './plan';
import { rewall } from './rewall';
import { carryOut, route } from './route';
import {
  coversOf,
  FIGHTERS,
  goneOf,
  HEADERS,
  piecesOf,
  sentOf,
  collectionOf,
  WITHDRAWN,
  type Thing,
} from './collections';

/** Something in prep that belongs in the log: what to do about it there, and how to clear it here. */
interface Leftover {
  readonly draft?: Draft;
  readonly clear?: () => void;
}

function leftoversOf(prep: PrepContext, scene: Id, kind: ThingKind): Leftover[] {
  const { store, overlay, client } = prep;
  const [collection, posted, gone] = [
    collectionOf(scene, kind),
    sentOf(scene, kind),
    goneOf(scene, kind),
  ];
  const pieces = store.all(piecesOf(scene));
  const { confirmed, state } = client.snapshot;
  const holders = (id: Id) => [confirmed, state].filter((log) => thingIn(log, scene, kind, id));
  const landed = (id: Id) => holders(id).length === 2;
  const isHere = (thing: Thing | undefined) =>
    thing !== undefined && (!('presence' in thing) || thing.scene === scene);
  const change = (id: Id, to: (now: Thing) => Thing | undefined): Draft | undefined => {
    const before = overlay.thing(scene, kind, id);
    return before && { kind, id, before, after: to(before) };
  };

  const kept = Object.values(store.all(collection)).flatMap((thing): Leftover[] => {
    const { id } = thing;
    const sent = store.all(posted)[id];
    const clear = () => {
      for (const holder of [collection, posted, FIGHTERS]) store.drop(holder, id);
    };
    if (!isHere(thing) || pieces[id]) return [];
    if (sent && landed(id)) return [{ draft: change(id, (now) => carry(sent, thing, now)), clear }];
    if (sent && !isSecret(sent) && isSecret(thing))
      return [{ clear: () => store.drop(posted, id) }];
    if (sent) return [];
    if (isSecret(thing)) return [];
    if (landed(id)) return [{ draft: change(id, (now) => store.amend(collection, now)), clear }];
    if (holders(id).length > 0) return [];
    return [{ draft: { kind, id, before: undefined, after: thing } }];
  });
  const amended = store
    .strays(collection)
    .filter((id) => isHere(overlay.thing(scene, kind, id)))
    .map((id) => ({
      draft: change(id, (now) => store.amend(collection, now)),
      clear: () => store.drop(collection, id),
    }));
  const deleted = Object.keys(store.all(gone)).map((id) => ({
    draft: change(id, () => undefined),
    clear: () => store.drop(gone, id),
  }));
  return [...kept, ...amended, ...deleted];
}

function lateSettings({ store, overlay }: PrepContext, id: Id): Leftover[] {
  const scene = overlay.scene(id);
  if (!scene || !store.strays(HEADERS).includes(id)) return [];
  const before = headerOf(scene);
  const draft: Draft = { kind: 'settings', id, before, after: store.amend(HEADERS, before) };
  return [{ draft, clear: () => store.drop(HEADERS, id) }];
}

/** Two GMs who each changed one straight wall, apart, have each published their own cover for it. */
function mendCovers(prep: PrepContext, id: Id): void {
  const { store, overlay, state } = prep;
  const [published, walls] = [state.scenes[id], overlay.scene(id)?.walls];
  if (!published || !walls) return;
  const covers = Object.keys(store.all(coversOf(id))).map((cover) => published.walls[cover]);
  const inputs = [store.all(collectionOf(id, 'walls')), store.all(piecesOf(id)), ...covers];
  overlay.keep(`${id}/mended`, inputs, () => {
    const plan: Plan = { edits: [], actions: [], writes: [] };
    rewall(prep, plan, published, walls);
    carryOut(prep, id, plan);
  });
}

function settleScene(prep: PrepContext, id: Id): void {
  const { store, overlay, client } = prep;
  if (store.all(HEADERS)[id]) acknowledge(prep, id, client.snapshot.confirmed, false);
  const leftovers = [
    ...lateSettings(prep, id),
    ...THING_KINDS.flatMap((kind) => leftoversOf(prep, id, kind)),
  ];
  // Cleared first, since a late edit that hides a thing puts it back in prep.
  store.transact(() => leftovers.forEach(({ clear }) => clear?.()));
  const drafts = leftovers.flatMap(({ draft }) => draft ?? []);
  // One late edit that no longer fits, such as a token past a shrunken edge, must not hold up the rest.
  if (!route(prep, id, drafts).ok)
    for (const draft of drafts)
      route(prep, id, [{ ...draft, before: currentOf(overlay, id, draft) }]);
  mendCovers(prep, id);
}

/** Gives each thing its one home: clears what the log has taken, and sends on a co-GM's late edits. */
export function settle(prep: PrepContext): void {
  for (const id of Object.keys(prep.client.snapshot.confirmed.scenes))
    if (prep.state.scenes[id] && !prep.store.all(WITHDRAWN)[id]) settleScene(prep, id);
}
