import * as v from 'valibot';
import { SpellSchema, type Spell } from './sheet';

export const spell = (name: string, rest: Partial<Spell> = {}): Spell =>
  v.parse(SpellSchema, { name, ...rest });

export const SPELLS = {
  needle: spell('Star needle', { effect: 'magic', range: 10 }),
  cinders: spell('Cinder cloud', { effect: 'fire', radius: 1 }),
  stillness: spell('Last stillness', { effect: 'save-or-die', range: 3 }),
} as const;

export const dealsDamage = ({ effect }: Spell) => effect === 'magic' || effect === 'fire';

export function spellSummary(spell: Spell): string {
  if (spell.effect === 'other') return 'The GM says what it does';
  const effect = dealsDamage(spell) ? `1 ${spell.effect} damage a die` : 'Save or die';
  return `${effect}, range ${spell.range}${spell.radius > 0 ? `, radius ${spell.radius}` : ''}`;
}
