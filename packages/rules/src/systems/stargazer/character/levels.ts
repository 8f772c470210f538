import type { Field } from '../../../contract';
import { done } from '../../../data/result';
import { isFighting, outOfAction, signed } from '../../../mechanics';
import { LIMITS, TOP_LEVEL, type Actor, type Offer, type Table } from '../sheet/sheet';

const BONUSES = [
  { value: 'attack', label: 'Attack' },
  { value: 'move', label: 'Move' },
  { value: 'parry', label: 'Parry' },
] as const;

const atLimit = (value: number, most: number) =>
  value < most ? undefined : `A sheet holds at most ${most}.`;

/** The source's lists of bonuses are missing, so which a level brings is the table's to say. */
const bonusField = ({ sheet }: Actor): Field => ({
  id: 'bonuses',
  label: 'One more bonus die in',
  hint: 'Any that the GM grants at this level',
  kind: 'choices',
  value: [],
  choices: BONUSES.map((bonus) => ({
    ...bonus,
    hint: `now ${signed(sheet[bonus.value])}`,
    blocked: atLimit(sheet[bonus.value], LIMITS.bonus),
  })),
});

function cannotLevelUp(table: Table, hero: Actor): string | undefined {
  if (hero.sheet.level >= TOP_LEVEL) return `Level ${TOP_LEVEL} is the highest.`;
  return isFighting(table, hero) ? 'Not during a fight.' : outOfAction(table, hero);
}

export function levelUpOffer(table: Table, hero: Actor): Offer {
  const { calling, magicDice } = hero.sheet;
  const level = hero.sheet.level + 1;
  const gainsMagic = calling === 'wizard' && magicDice < LIMITS.magicDice;
  const magicField: Field = { id: 'magic', label: 'Gain a Magic Die', kind: 'switch', value: true };
  return {
    id: 'level-up',
    label: 'Level up',
    hint: `When the GM says so. Each level is 1 more HP, up to level ${TOP_LEVEL}.`,
    verb: `Reach level ${level}`,
    blocked: cannotLevelUp(table, hero),
    fields: [bonusField(hero), ...(gainsMagic ? [magicField] : [])],
    run(play, input) {
      play.title(`${hero.name} reaches level ${level}`);
      play.updateSheet(hero, () => ({ level }));
      play.say(`Max HP is now ${play.health(play.latest(hero)).max}.`, 'good');
      for (const { value, label } of BONUSES) {
        if (!input.list('bonuses').includes(value)) continue;
        const bonus = hero.sheet[value] + 1;
        play.updateSheet(hero, () => ({ [value]: bonus }));
        play.say(`${label} is now ${signed(bonus)}.`, 'good');
      }
      if (input.on('magic')) {
        play.updateSheet(hero, () => ({ magicDice: magicDice + 1 }));
        play.say(`${hero.name} gains a Magic Die, and has ${magicDice + 1}.`, 'good');
      }
      return done;
    },
  };
}
