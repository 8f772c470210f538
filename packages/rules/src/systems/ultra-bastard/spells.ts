import type { Reach } from '../../contract';
import { done, type Done } from '../../data/result';
import { parseDice } from '../../dice';
import { counted, harm, isFighting, outOfAction, rollRangePenalty, shotAt } from '../../mechanics';
import type { Prompt } from '../../model';
import { percent } from '../../odds';
import {
  chanceToCheck,
  chanceToSave,
  rollCheck,
  rollSave,
  saveNumber,
  targetField,
} from './checks';
import { diceOdds, forecastDamage } from './damage';
import { abilityBonus, modifier } from './figures';
import {
  listed,
  type Actor,
  type Offer,
  type Play,
  type Sheet,
  type Spell,
  type Table,
} from './sheet';
import { asAction, cannotAct, distract, updateTurn } from './turn';

export const memoryRoom = (sheet: Sheet): number => Math.max(0, modifier(sheet, 'int'));
export const memorised = (sheet: Sheet): number =>
  Object.values(sheet.spells).filter((spell) => spell.memorised).length;

const tomeSave = (sheet: Sheet) => 10 + modifier(sheet, 'int');
const reachOf = ({ range }: Spell): Reach => ({ min: 1, max: range, beyond: 'penalty' });
const mayResist = (spell: Spell, target: Actor) => spell.allowsSave && target.kind === 'creature';

function setMemorised(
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

export function spellFault(spell: Spell): string | undefined {
  const damage = parseDice(spell.damage.trim() || '0');
  return damage.ok ? undefined : `The damage of ${spell.name} cannot be read. ${damage.error}`;
}

export function spellSummary({ text, damage, fire, range }: Spell): string {
  const harm = damage.trim() && `${fire ? 'Fire damage' : 'Damage'} ${damage.trim()}.`;
  return [text, harm, `Range ${range}.`].filter(Boolean).join(' ');
}

const lacks = ({ name, sheet }: Actor, spell: Spell): string | undefined =>
  spellFault(spell) ??
  (spell.component === '' && sheet.components === 0
    ? `${name} has no components left.`
    : undefined);

function pay(play: Play, mage: Actor, spell: Spell): void {
  if (spell.component === '')
    play.updateSheet(mage, ({ components }) => ({ components: components - 1 }));
  else play.say(`It consumes: ${spell.component}.`, 'quiet');
  harm(play, mage, { amount: 1, kind: 'other' });
}

function takeEffect(play: Play, mage: Actor, spell: Spell, target: Actor | undefined): Done {
  if (spell.text) play.say(spell.text);
  if (!target) return done;
  if (spell.damage.trim() !== '') distract(play, target);
  if (mayResist(spell, target) && rollSave(play, `${target.name} saves`, saveNumber(target, 'alr')))
    return done;
  if (spell.damage.trim() === '') return done;
  const roll = play.roll(spell.damage);
  if (!roll.ok) return roll;
  play.show({ ...roll.value, label: spell.fire ? 'Fire damage' : 'Damage' });
  const amount = Math.max(
    0,
    roll.value.total - rollRangePenalty(play, shotAt(play, mage, target, reachOf(spell))),
  );
  harm(play, target, { amount, kind: spell.fire ? 'fire' : 'magic', from: mage.id });
  return done;
}

function castOffer(
  table: Table,
  mage: Actor,
  key: string,
  spell: Spell,
  off: 'tome' | 'dome',
): Offer {
  const { sheet } = mage;
  const risky = off === 'tome' || spell.unruly;
  const bonuses = [abilityBonus(sheet, 'int')];
  const works =
    (risky ? chanceToSave(tomeSave(sheet)) : 1) *
    (spell.check > 0 ? chanceToCheck(bonuses, spell.check) : 1);
  return {
    id: `cast:${key}:${off}`,
    label: `${spell.name}, off the ${off}`,
    group: 'Spells',
    verb: 'Cast',
    hint: `${spellSummary(spell)} Costs 1 hit point${risky ? `, and a save under ${tomeSave(sheet)}` : ''}.`,
    quick: off === 'dome' || sheet.lookup !== null,
    blocked: cannotAct(table, mage) ?? lacks(mage, spell),
    target: {
      kind: 'token',
      reach: reachOf(spell),
      least: spell.damage.trim() === '' ? 0 : 1,
      self: true,
    },
    forecast({ targets: [target] }) {
      const line = { label: 'Chance to cast', value: percent(works) };
      const odds = diceOdds(spell.damage);
      if (!target || !odds.ok) return { lines: [line] };
      const lands =
        works * (mayResist(spell, target) ? 1 - chanceToSave(saveNumber(target, 'alr')) : 1);
      const damage = forecastDamage(
        table,
        target,
        shotAt(table, mage, target, reachOf(spell)),
        lands,
        spell.fire ? 'fire' : 'magic',
        odds.value,
      );
      return { ...damage, lines: [line, ...damage.lines] };
    },
    run(play, { targets: [target] }) {
      play.updateSheet(mage, () => ({ lookup: null }));
      updateTurn(play, mage, { acted: true });
      if (off === 'dome') setMemorised(play, mage, key, spell, false);
      pay(play, mage, spell);
      if (risky && !rollSave(play, 'Holding the spell', tomeSave(sheet))) {
        play.ask({
          kind: 'miscast',
          actor: null,
          title: `${mage.name}'s ${spell.name} fails`,
          text: 'Does anything worse come of it?',
          data: null,
        });
        return done;
      }
      if (spell.check > 0 && !rollCheck(play, 'Intelligence check', bonuses, spell.check))
        return done;
      return takeEffect(play, mage, spell, target);
    },
  };
}

const lookUpOffer = (table: Table, mage: Actor, key: string, spell: Spell): Offer =>
  asAction(table, mage, {
    id: `look-up:${key}`,
    label: `Look up ${spell.name}`,
    group: 'Spells',
    hint: 'Takes d4 rounds. An attack or any other action makes you start over.',
    blocked: lacks(mage, spell),
    forecast: () => ({
      lines: [
        { label: 'Ready in', value: '1 to 4 rounds, 25% each' },
        { label: 'Chance to hold it then', value: percent(chanceToSave(tomeSave(mage.sheet))) },
      ],
    }),
    run(play) {
      const roll = play.rollPool(1, 4);
      play.show({
        ...roll,
        label: 'Finding the page',
        verdict: `Ready in ${counted(roll.total, 'round')}`,
      });
      play.updateSheet(mage, () => ({ lookup: { spell: key, rounds: roll.total } }));
      return done;
    },
  });

/** Called as a caster's turn begins. */
export function readOn(play: Play, mage: Actor): void {
  const { lookup, spells } = mage.sheet;
  if (!lookup || lookup.rounds === 0) return;
  const rounds = lookup.rounds - 1;
  const name = spells[lookup.spell]?.name ?? 'the spell';
  play.updateSheet(mage, () => ({ lookup: { ...lookup, rounds } }));
  play.say(
    rounds === 0
      ? `${mage.name} is ready to cast ${name}.`
      : `${mage.name} reads on: ${counted(rounds, 'round')} to go.`,
  );
}

const distractOffer = (mage: Actor): Offer => ({
  id: 'distract',
  label: 'Distract the caster',
  group: 'Spells',
  gmOnly: true,
  run(play) {
    distract(play, mage);
    return done;
  },
});

export function spellOffers(table: Table, mage: Actor): Offer[] {
  const { spells, lookup } = mage.sheet;
  const offers = listed(spells).flatMap(([key, spell]) => {
    const found = !isFighting(table, mage) || (lookup?.spell === key && lookup.rounds === 0);
    const fromTome = found
      ? castOffer(table, mage, key, spell, 'tome')
      : lookUpOffer(table, mage, key, spell);
    return spell.memorised ? [castOffer(table, mage, key, spell, 'dome'), fromTome] : [fromTome];
  });
  return lookup ? [...offers, distractOffer(mage)] : offers;
}

function cannotMemorise(table: Table, mage: Actor): string | undefined {
  const { name, sheet } = mage;
  if (isFighting(table, mage) || !sheet.rested)
    return 'It takes a rest, and each rest allows one try.';
  if (memorised(sheet) >= memoryRoom(sheet))
    return `${name} can hold ${counted(memoryRoom(sheet), 'spell')} in mind.`;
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

export const miscastOffers = ({ title }: Prompt): Offer[] => [
  { id: 'fizzle', label: 'It only fizzles', run: () => done },
  {
    id: 'backfire',
    label: 'Something worse',
    fields: [{ id: 'what', label: 'What happens', kind: 'text', value: '', long: true }],
    run(play, input) {
      play.title(title);
      play.say(input.text('what'), 'dark');
      return done;
    },
  },
];
