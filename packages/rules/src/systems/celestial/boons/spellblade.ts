import type { Field, Forecast, Input } from '../../../contract';
import { done, type Done } from '../../../data/result';
import { checkReach } from '../../../mechanics';
import type { Actor, Play, Table } from '../sheet';
import { cast, castings } from '../spells/cast';
import { isSelfOnly, spellReach } from '../spells/list';
import { forecastSpell } from '../spells/offers';
import { spend, usesLeft } from './uses';

export function spellbladeFields(table: Table, actor: Actor): Field[] {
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

export function wovenLines(
  table: Table,
  actor: Actor,
  foe: Actor,
  input: Input,
): Forecast['lines'] {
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

export function weaveSpell(play: Play, actor: Actor, foe: Actor, input: Input): Done {
  const weave = woven(play, actor, foe, input);
  if (!weave) return done;
  const { casting, spell, target } = weave;
  const reached = target === foe ? checkReach(play, actor, foe, spellReach(spell), foe.name) : done;
  if (!reached.ok) return reached;
  spend(play, actor, 'spellblade');
  play.say(`${actor.name} weaves in ${spell.name}.`);
  return cast(play, actor, casting, [target]);
}
