import type { Play } from '../contract';
import { isKey } from '../data/schema';
import type { Token } from '../model';

function keyOf(name: string): string {
  // Any script may name a condition, and its key must still be an id.
  const key = name
    .trim()
    .toLowerCase()
    .replace(/[^a-z0-9]/g, (letter) => `-${letter.charCodeAt(0).toString(36)}`);
  return (isKey(key) ? key : `${key}.`).slice(0, 96);
}

export const hasCondition = (token: Token, name: string): boolean =>
  keyOf(name) in token.conditions;

/** It lasts for this many ends of the token's turn or, with null, until it is removed. */
export function addCondition(
  play: Play,
  token: Token,
  name: string,
  turns: number | null = null,
): void {
  const { conditions } = play.latest(token);
  play.update(token, {
    conditions: { ...conditions, [keyOf(name)]: { name: name.trim(), turns } },
  });
}

export function removeCondition(play: Play, token: Token, name: string): void {
  if (hasCondition(play.latest(token), name))
    play.remove(['tokens', token.id, 'conditions', keyOf(name)]);
}

export function countDownConditions(play: Play, token: Token, by = 1): void {
  const { conditions } = play.latest(token);
  for (const key of Object.keys(conditions).sort()) {
    const condition = conditions[key];
    if (!condition || condition.turns === null) continue;
    const path = ['tokens', token.id, 'conditions', key];
    if (condition.turns > by) {
      play.set([...path, 'turns'], condition.turns - by);
    } else {
      play.remove(path);
      play.say(`${token.name} is no longer ${condition.name}.`, 'quiet');
    }
  }
}
