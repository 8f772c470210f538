import { done } from '../../../data/result';
import { counted, isFighting, outOfAction } from '../../../mechanics';
import { percent } from '../../../odds';
import { chanceToCheck, rollCheck, targetField } from '../rolls/checks';
import type { Spell } from '../sheet/sheet';
import { abilityBonus, memorised, memoryLimit } from '../sheet/stats';
import type { Actor, Offer, Play, Table } from '../sheet/types';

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
  const bonuses = [abilityBonus(mage.sheet, 'int')];
  return {
    id: `memorise:${key}`,
    label: `Memorise ${spell.name}`,
    hint: 'An Intelligence check, once a rest.',
    blocked: cannotMemorise(table, mage),
    fields: [targetField(10)],
    forecast: (input) => ({
      lines: [
        {
          label: 'Chance to succeed',
          value: percent(chanceToCheck(bonuses, input.number('target'))),
        },
      ],
    }),
    run(play, input) {
      play.updateSheet(mage, () => ({ rested: false }));
      if (rollCheck(play, 'Intelligence check', bonuses, input.number('target')))
        setMemorised(play, mage, key, spell, true);
      return done;
    },
  };
}
