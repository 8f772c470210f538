import * as v from 'valibot';
import { parseDice } from '../../../dice';
import { SpellSchema, type Spell } from './sheet';

const spell = (name: string, text: string, rest: Partial<Spell> = {}): Spell =>
  v.parse(SpellSchema, { name, text, ...rest });

export const SPELLS = {
  cinder: spell('Cinder', 'A coal leaps from the page.', { damage: '2d4', fire: true, range: 8 }),
  lull: spell('Lull', 'One creature nods off until it is shaken or hurt.', { allowsSave: true }),
  unpick: spell('Unpick', 'A knot, a buckle or a plain lock comes undone.', {
    check: 10,
    range: 1,
  }),
} as const;

export function spellFault(spell: Spell): string | undefined {
  const damage = parseDice(spell.damage.trim() || '0');
  return damage.ok ? undefined : `The damage of ${spell.name} cannot be read. ${damage.error}`;
}

export function spellSummary({ text, damage, fire, range }: Spell): string {
  const harm = damage.trim() && `${fire ? 'Fire damage' : 'Damage'} ${damage.trim()}.`;
  return [text, harm, `Range ${range}.`].filter(Boolean).join(' ');
}
