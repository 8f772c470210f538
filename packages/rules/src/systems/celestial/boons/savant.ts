import { done } from '../../../data/result';
import { readSkill } from '../sheet/names';
import type { Actor, Offer, Table } from '../sheet/sheet';
import { spend, whySpent } from '../sheet/uses';

export const savantOffers = (_: Table, actor: Actor): Offer[] => [
  {
    id: 'floating-skill',
    label: 'Move the floating skill point',
    hint: 'To any skill, known or new.',
    blocked: whySpent(actor, 'savants-touch', 'a rest'),
    fields: [{ id: 'name', label: 'Skill', kind: 'text', value: actor.sheet.floatingSkill ?? '' }],
    run(play, input) {
      const name = readSkill(actor.sheet, input.text('name'));
      if (!name.ok) return name;
      spend(play, actor, 'savants-touch');
      play.updateSheet(actor, () => ({ floatingSkill: name.value }));
      play.say(`${actor.name} has a savant's touch for ${name.value}.`);
      return done;
    },
  },
];
