import { unwrap, type Creature } from '@darklantern/rules';
import { readStatBlocks } from '.';

export const all = (text: string) => unwrap(readStatBlocks(text));

/** Throws unless the text holds exactly one creature. */
export function only(text: string) {
  const [block, ...others] = all(text);
  if (!block || others.length > 0) throw new Error(`Read ${all(text).length} creatures.`);
  return { ...block.creature, notices: block.notices };
}

export const blows = ({ attacks }: Creature) =>
  attacks.map(({ name, count, bonus, damage }) => [
    count,
    name,
    bonus,
    ...damage.map(({ dice }) => dice),
  ]);

export const traitNames = ({ traits }: Creature) =>
  traits.map(({ kind, name }) => `${kind} ${name}`);
