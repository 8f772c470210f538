import * as v from 'valibot';
import { promptKind, type Field, type Forecast, type Input } from '../../../contract';
import { done, type Done } from '../../../data/result';
import { attackOffer } from '../combat/attack';
import type { AttackOption } from '../combat/options';
import type { Actor, Offer, Play, Table } from '../sheet/sheet';
import { isHarmful, isSelfOnly, type Spell } from '../sheet/spells';
import { spend, usesLeft } from '../sheet/uses';
import { cast, castings, type Casting } from './cast';
import { castOffers, forecastSpell } from './offers';

/** Where a woven spell falls. Its data is the id of the casting. */
export const WOVEN_SPELL = promptKind('woven-spell', v.string());

/** Damage to one creature, which most often is meant for the one attacked. */
const followsAttack = (spell: Spell): boolean =>
  isHarmful(spell) && !isSelfOnly(spell) && spell.targets === 1;

const AIM_APART: Field = {
  id: 'aim-apart',
  label: 'Aim the spell at another target',
  hint: 'Otherwise a spell that harms one creature falls on the one attacked.',
  kind: 'switch',
  value: false,
};

function spellbladeFields(table: Table, actor: Actor): Field[] {
  const left = usesLeft(actor.sheet, 'spellblade');
  const spells = left > 0 ? castings(table, actor) : [];
  if (spells.length === 0) return [];
  const choices = spells.map(({ id, label, blocked }) => ({
    value: id,
    label,
    blocked,
  }));
  return [
    {
      id: 'spell',
      label: 'Weave in a spell',
      hint: `Spellblade: the attack lands a phase lower. ${left} left.`,
      kind: 'choice',
      value: '',
      choices: [{ value: '', label: 'None' }, ...choices],
    },
    ...(spells.some(({ spell }) => followsAttack(spell)) ? [AIM_APART] : []),
  ];
}

const findCasting = (table: Table, actor: Actor, id: string): Casting | undefined =>
  castings(table, actor).find((casting) => casting.id === id);

/** Undefined for a spell that its caster has still to aim. */
function knownTarget(actor: Actor, foe: Actor, spell: Spell, input: Input): Actor | undefined {
  if (isSelfOnly(spell)) return actor;
  return followsAttack(spell) && !input.on(AIM_APART.id) ? foe : undefined;
}

function wovenLines(table: Table, actor: Actor, foe: Actor, input: Input): Forecast['lines'] {
  const spell = findCasting(table, actor, input.text('spell'))?.spell;
  if (!spell) return [];
  const target = knownTarget(actor, foe, spell, input);
  const { chart } = forecastSpell(table, actor, spell, actor, target === foe ? [foe] : []);
  const amount = chart && {
    label: `${spell.name}: ${chart.label.toLowerCase()}`,
    value: `${chart.odds.mean.toFixed(1)} on average`,
  };
  const aim = { label: `${spell.name}: target`, value: target?.name ?? 'picked after the attack' };
  return [...(amount ? [amount] : []), aim];
}

/** The Spellblade use is spent with the attack, and the slot only when the spell is cast. */
function weaveSpell(play: Play, actor: Actor, foe: Actor, input: Input): Done {
  const casting = findCasting(play, actor, input.text('spell'));
  if (!casting) return done;
  const { spell } = casting;
  spend(play, actor, 'spellblade');
  play.say(`${actor.name} weaves in ${spell.name}.`);
  const target = knownTarget(actor, foe, spell, input);
  if (target) return cast(play, actor, casting, [target]);
  WOVEN_SPELL.ask(play, {
    actor: actor.id,
    title: `${actor.name}: aim ${spell.name}`,
    text: 'It is cast as part of the attack. Letting it pass keeps the spell slot.',
    data: casting.id,
  });
  return done;
}

export function wovenSpellAnswers(table: Table, actor: Actor, id: string): Offer[] {
  const casting = findCasting(table, actor, id);
  return casting ? castOffers(table, actor, casting) : [];
}

/** An attack, with the choice of weaving a spell into it for a Spellblade who has a use left. */
export function weavableAttack(table: Table, actor: Actor, option: AttackOption): Offer {
  const attack = attackOffer(table, actor, option);
  return {
    ...attack,
    fields: [...spellbladeFields(table, actor), ...(attack.fields ?? [])],
    forecast(input) {
      const [foe] = input.targets;
      const forecast = attack.forecast?.(input) ?? { lines: [] };
      const spell = foe ? wovenLines(table, actor, foe, input) : [];
      return { ...forecast, lines: [...forecast.lines, ...spell] };
    },
    run(play, input) {
      const [foe] = input.targets;
      const attacked = attack.run(play, input);
      return attacked.ok && foe ? weaveSpell(play, actor, foe, input) : attacked;
    },
  };
}
