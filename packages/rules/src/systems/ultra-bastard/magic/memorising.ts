import { done } from '../../../data/result';
import { BONUS_FIELD, counted, isFighting, outOfAction } from '../../../mechanics';
import { percent } from '../../../odds';
import { chanceToCheck, checkBonuses, rollCheck, targetField } from '../rolls/checks';
import { skillFields } from '../rolls/skills';
import type { Spell } from '../sheet/sheet';
import { memorised, memoryLimit } from '../sheet/stats';
import type { Actor, Input, Offer, Play, Table } from '../sheet/types';

export function setMemorised(
  play: Play,
  mage: Actor,
  key: string,
  spell: Spell,
  memorised: boolean,
): void {
  play.updateSheet(mage, ({ spells }) => ({
    spells: { ...spells, [key]: { ...spell, memorised } },
  }));
}

function cannotMemorise(table: Table, mage: Actor): string | undefined {
  const { name, sheet } = mage;
  if (isFighting(table, mage) || !sheet.rested)
    return 'It takes a rest, and each rest allows one try.';
  if (memorised(sheet) >= memoryLimit(sheet))
    return `${name} can hold ${counted(memoryLimit(sheet), 'spell')} in mind.`;
  return outOfAction(table, mage);
}

export function memoriseOffer(table: Table, mage: Actor, key: string, spell: Spell): Offer {
  const bonuses = (input: Input) => checkBonuses(table, mage, 'int', input);
  return {
    id: `memorise:${key}`,
    label: `Memorise ${spell.name}`,
    hint: 'An Intelligence check, once a rest.',
    blocked: cannotMemorise(table, mage),
    fields: [targetField(10), BONUS_FIELD, ...skillFields(table, mage)],
    forecast: (input) => ({
      lines: [
        {
          label: 'Chance to succeed',
          value: percent(chanceToCheck(bonuses(input), input.number('target'))),
        },
      ],
    }),
    run(play, input) {
      play.updateSheet(mage, () => ({ rested: false }));
      if (rollCheck(play, 'Intelligence check', bonuses(input), input.number('target')))
        setMemorised(play, mage, key, spell, true);
      return done;
    },
  };
}
