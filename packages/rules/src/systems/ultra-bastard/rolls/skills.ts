import type { Field } from '../../../contract';
import { signed, type Bonus } from '../../../mechanics';
import { listed } from '../sheet/sheet';
import type { Actor, Input, Table } from '../sheet/types';

const skillsOf = ({ book }: Table, { sheet }: Actor) => (book.skills ? listed(sheet.skills) : []);

/** The skills to tick for an ability check. There is no field where there are none. */
export function skillFields(table: Table, actor: Actor): Field[] {
  const choices = skillsOf(table, actor).map(([value, { name, bonus }]) => ({
    value,
    label: `${name} ${signed(bonus)}`,
  }));
  if (choices.length === 0) return [];
  const hint = 'Only the best counts. The narrower the skill, the lower the GM sets the target.';
  return [{ id: 'skills', label: 'Skills that apply', hint, kind: 'choices', value: [], choices }];
}

/** The best of the skills that were ticked, as a list of one or none. */
export const bestSkill = (table: Table, actor: Actor, input: Input): Bonus[] =>
  skillsOf(table, actor)
    .filter(([key]) => input.list('skills').includes(key))
    .map(([, { name, bonus }]) => ({ label: name, value: bonus }))
    .sort((a, b) => b.value - a.value)
    .slice(0, 1);
