import * as v from 'valibot';
import { promptKind, type Forecast } from '../../../contract';
import { done, fail, type Done } from '../../../data/result';
import { isFighting, rollRow, signed } from '../../../mechanics';
import { answeredBy } from '../combat/prompts';
import { ADVANCEMENT } from '../sheet/house-tables';
import { HIGHEST_LEVEL, listed, LONGEST_SKILL_NAME, MOST_HIT_POINTS } from '../sheet/sheet';
import { abilityBonus, BEST_SKILL, modifier } from '../sheet/stats';
import type { Actor, Offer, Play, Table } from '../sheet/types';

const MOST_REROLLS = 100;

const SKILL = promptKind('skill', v.null());

export function rollHitDie(play: Play, hero: Actor): number {
  const roll = play.rollPool(1, 6);
  const con = abilityBonus(hero.sheet, 'con');
  const total = Math.max(1, roll.total + con.value);
  play.show({ ...roll, label: 'Hit points', parts: [...roll.parts, con], total });
  return total;
}

export const hitDieForecast = ({ sheet }: Actor): Forecast => {
  const gain = (face: number) => Math.max(1, face + modifier(sheet, 'con'));
  return {
    lines: [
      {
        label: `Hit points, d6 ${signed(modifier(sheet, 'con'))}`,
        value: `${gain(1)} to ${gain(6)}`,
      },
    ],
  };
};

function levelUp(play: Play, hero: Actor, advances: readonly (readonly string[])[]): Done {
  const gained = rollHitDie(play, hero);
  play.title(`${hero.name} reaches level ${hero.sheet.level + 1}`);
  play.updateSheet(hero, ({ level, hitPoints }) => ({
    level: level + 1,
    hitPoints: Math.min(MOST_HIT_POINTS, hitPoints + gained),
  }));
  if (hero.sheet.hitPoints + gained > MOST_HIT_POINTS)
    play.say(`Hit points stop at ${MOST_HIT_POINTS}.`, 'quiet');
  for (const [name = '', effect = ''] of advances) {
    const id = play.newId();
    play.updateSheet(hero, (sheet) => ({
      advances: { ...sheet.advances, [id]: { name, effect } },
    }));
    play.say(`${name}: ${effect}.`, 'good');
    if (play.book.skills && /\bskill\b/i.test(effect))
      SKILL.ask(play, {
        actor: hero.id,
        title: `${hero.name} has been practising`,
        text: 'Learn a skill at +1, or add 1 to one.',
        data: null,
      });
  }
  return done;
}

export function levelOffers(table: Table, hero: Actor): Offer[] {
  const rows = table.state.rollTables[ADVANCEMENT.id]?.rows ?? [];
  const shared = {
    blocked: isFighting(table, hero)
      ? 'Not in the middle of a fight.'
      : hero.sheet.level >= HIGHEST_LEVEL
        ? `There is no level past ${HIGHEST_LEVEL}.`
        : undefined,
    forecast: () => hitDieForecast(hero),
  };
  const choices = rows.map(({ cells: [name = '', effect = ''] }, i) => ({
    value: String(i),
    label: `${name}: ${effect}`,
  }));
  return [
    {
      ...shared,
      id: 'level:pick',
      label: 'Level up: pick two',
      fields: [
        {
          id: 'advances',
          label: 'Two advances',
          kind: 'choices',
          value: [],
          choices,
          min: 2,
          max: 2,
        },
      ],
      run: (play, input) =>
        levelUp(
          play,
          hero,
          input.list('advances').map((i) => rows[Number(i)]?.cells ?? []),
        ),
    },
    {
      ...shared,
      id: 'level:roll',
      label: 'Level up: roll three',
      run(play) {
        // A row that comes up again is rolled again.
        const advances = new Map<readonly string[], readonly string[]>();
        for (let rolls = 0; advances.size < 3; rolls++) {
          if (rolls === MOST_REROLLS)
            return fail('The advancement table cannot give three different rows.');
          const rolled = rollRow(play, ADVANCEMENT.id);
          if (!rolled.ok) return rolled;
          const { row, cells } = rolled.value;
          if (!advances.has(row)) advances.set(row, cells);
        }
        return levelUp(play, hero, [...advances.values()]);
      },
    },
  ];
}

export function learn(play: Play, hero: Actor, name: string, bonus: number): Done {
  if (name.length > LONGEST_SKILL_NAME)
    return fail(`A skill's name may have at most ${LONGEST_SKILL_NAME} characters.`);
  const id = play.newId();
  play.updateSheet(hero, ({ skills }) => ({
    skills: { ...skills, [id]: { name, bonus } },
  }));
  play.say(`${hero.name} has ${name} ${signed(bonus)}.`);
  return done;
}

export const skillAnswers = answeredBy(SKILL, (_table, hero) => [
  {
    id: 'learn',
    label: 'Learn a skill',
    fields: [{ id: 'name', label: 'Skill', kind: 'text', value: '' }],
    run(play, input) {
      if (input.text('name').trim() === '') return fail('Name the skill.');
      return learn(play, hero, input.text('name').trim(), 1);
    },
  },
  ...listed(hero.sheet.skills).map(([key, skill]): Offer => ({
    id: `better:${key}`,
    label: `${skill.name} to ${signed(skill.bonus + 1)}`,
    blocked: skill.bonus >= BEST_SKILL ? `No skill goes past +${BEST_SKILL}.` : undefined,
    run(play) {
      play.updateSheet(hero, ({ skills }) => ({
        skills: { ...skills, [key]: { ...skill, bonus: skill.bonus + 1 } },
      }));
      return done;
    },
  })),
]);
