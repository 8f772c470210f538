import type { Field, Forecast, Input } from '../../../contract';
import { done, type Done } from '../../../data/result';
import { checkReach } from '../../../mechanics';
import { attackOffer } from '../combat/attack';
import type { AttackOption } from '../combat/options';
import type { Actor, Offer, Play, Table } from '../sheet/sheet';
import { isSelfOnly, spellReach } from '../sheet/spells';
import { spend, usesLeft } from '../sheet/uses';
import { cast, castings } from './cast';
import { forecastSpell } from './offers';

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
  ];
}

/** A woven spell falls on the attack's target, unless it heals or is for its caster alone. */
function woven(table: Table, actor: Actor, foe: Actor, input: Input) {
  const casting = castings(table, actor).find(({ id }) => id === input.text('spell'));
  if (!casting) return undefined;
  const { spell } = casting;
  return { casting, spell, target: spell.effect === 'healing' || isSelfOnly(spell) ? actor : foe };
}

function wovenLines(table: Table, actor: Actor, foe: Actor, input: Input): Forecast['lines'] {
  const weave = woven(table, actor, foe, input);
  const chart =
    weave &&
    forecastSpell(table, actor, weave.spell, actor, weave.target === foe ? [foe] : []).chart;
  return chart
    ? [
        {
          label: `${weave.spell.name}: ${chart.label.toLowerCase()}`,
          value: `${chart.odds.mean.toFixed(1)} on average`,
        },
      ]
    : [];
}

function weaveSpell(play: Play, actor: Actor, foe: Actor, input: Input): Done {
  const weave = woven(play, actor, foe, input);
  if (!weave) return done;
  const { casting, spell, target } = weave;
  const reached = target === foe ? checkReach(play, actor, foe, spellReach(spell), foe.name) : done;
  if (!reached.ok) return reached;
  spend(play, actor, 'spellblade');
  play.say(`${actor.name} weaves in ${spell.name}.`);
  return cast(play, actor, casting, [target]);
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
