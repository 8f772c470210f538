import {
  answersTo,
  offersFor,
  tableOffers,
  type Actor,
  type Id,
  type Offer,
  type Request,
  type TableView,
  type Tile,
} from '@darklantern/rules';

/** Who an offer is made to: a prompt, an actor or, with neither, the table. */
export interface OfferedTo {
  readonly actor?: Id;
  readonly prompt?: Id;
}

/** An offer that has been picked, while its form is filled in and its target chosen. */
export interface Intent extends OfferedTo, Request {
  /** Where its tile was picked, for an offer that has no actor to stand in a scene. */
  readonly scene?: Id;
}

/** An intent, read against the table as it is now. */
export interface Aim {
  readonly actor: Actor | undefined;
  readonly offer: Offer;
  readonly targets: readonly Id[];
  readonly tile: Tile | undefined;
}

export function readIntent(view: TableView, intent: Intent): Aim | null {
  const prompt = intent.prompt === undefined ? undefined : view.state.prompts[intent.prompt];
  const actor = view.actor(prompt ? prompt.actor : intent.actor);
  const offers = (): readonly Offer[] => {
    if (intent.prompt !== undefined) return prompt ? answersTo(view, prompt) : [];
    if (intent.actor !== undefined) return actor ? offersFor(view, actor) : [];
    return tableOffers(view);
  };
  const offer = offers().find(({ id }) => id === intent.offer);
  return offer ? { actor, offer, targets: intent.targets ?? [], tile: intent.tile } : null;
}

/** The targets after one more is picked: a lone target is replaced, and one of many is toggled. */
export function withTarget({ offer, targets }: Aim, id: Id): Id[] {
  const most = offer.target?.most ?? Math.max(1, offer.target?.least ?? 1);
  if (most > 1 && targets.includes(id)) return targets.filter((other) => other !== id);
  return [...targets, id].slice(-most);
}
