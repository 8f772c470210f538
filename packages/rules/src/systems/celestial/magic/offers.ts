import type { Forecast } from '../../../contract';
import { fail } from '../../../data/result';
import { parseDice } from '../../../dice';
import { checkReach, countsAsAction, outOfAction, rangeLines, shotAt } from '../../../mechanics';
import { mapOdds, oddsOf, rangedDamageOdds } from '../../../odds';
import { forecastHarm } from '../combat/forecast';
import type { Actor, Offer, Sheet, Table } from '../sheet/sheet';
import { castingIn, slotsLeft, slotsOf } from '../sheet/slots';
import { AMOUNTS, isHarmful, isSelfOnly, spellReach, type Spell } from '../sheet/spells';
import { cast, castings, spellDamageKind, type Casting } from './cast';
import { castingFamiliar } from './familiar';
import { prepareOffer, spellSummary } from './prepare';

function costInWords(sheet: Sheet, { spell: { level }, cost }: Casting): string {
  if (cost === 'avatar') return "The avatar's free spell.";
  if (cost === 'esoteric') return `Its own level ${level} slot.`;
  return `Level ${level} slots left: ${slotsLeft(sheet, level)}.`;
}

export function forecastSpell(
  table: Table,
  caster: Actor,
  spell: Spell,
  origin: Actor,
  targets: readonly Actor[],
): Forecast {
  const { level } = castingIn(caster.sheet, spell.tradition);
  const lines = [{ label: 'Casting level', value: String(level) }];
  const parsed = parseDice(spell.amount, { level });
  const rolled = parsed.ok ? oddsOf(parsed.value) : parsed;
  if (spell.effect === 'told' || !rolled.ok) return { lines };
  const odds = mapOdds(rolled.value, (total) => Math.max(0, total));
  const [first] = targets;
  if (!first || !isHarmful(spell)) {
    const label = AMOUNTS[spell.effect];
    const mean = { label, value: `${odds.mean.toFixed(1)} on average` };
    return { lines: [...lines, mean], chart: { label, odds } };
  }
  const against = (target: Actor): Forecast => {
    const shot = shotAt(table, origin, target, spellReach(spell));
    const left = rangedDamageOdds(odds, shot.penalty);
    const harm = forecastHarm(table, caster, target, spellDamageKind(spell), left);
    return { ...harm, lines: [...rangeLines(shot), ...harm.lines] };
  };
  const others = targets.slice(1).map((target) => ({
    label: `And ${target.name}`,
    value: `${against(target).chart?.odds.mean.toFixed(1)} damage`,
  }));
  const harm = against(first);
  return { ...harm, lines: [...lines, ...harm.lines, ...others] };
}

function castOffer(table: Table, caster: Actor, casting: Casting, familiar?: Actor): Offer {
  const { id, spell } = casting;
  const [origin, reach] = [familiar ?? caster, spellReach(spell)];
  const blocked = outOfAction(table, caster) ?? casting.blocked;
  const through = familiar ? ` through ${familiar.name}` : '';
  // Targeting measures reach from the caster, so a familiar's is checked when the spell is cast.
  const aiming = { most: spell.targets, self: !isHarmful(spell), ...(!familiar && { reach }) };
  return {
    id: familiar ? `familiar:${id}` : id,
    label: `${casting.label}${through}`,
    verb: 'Cast',
    group: familiar ? 'Spells through the familiar' : 'Spells',
    hint: `${spellSummary(caster.sheet, spell)} ${costInWords(caster.sheet, casting)}`,
    quick: !familiar && !blocked && (isHarmful(spell) || spell.effect === 'healing'),
    blocked,
    ...(!isSelfOnly(spell) && { target: { kind: 'token', ...aiming } }),
    forecast: ({ targets }) => forecastSpell(table, caster, spell, origin, targets),
    run(play, { targets }) {
      for (const target of familiar ? targets : []) {
        if (target.scene !== origin.scene) return fail(`${target.name} is in another scene.`);
        const reached = checkReach(play, origin, target, reach, target.name);
        if (!reached.ok) return reached;
      }
      const on = targets.length > 0 ? ` on ${targets.map(({ name }) => name).join(', ')}` : '';
      play.title(`${caster.name} casts ${spell.name}${on}${through}`);
      return cast(play, caster, casting, isSelfOnly(spell) ? [origin] : targets, origin);
    },
  };
}

/** The ways to cast one spell: from the caster, and through a familiar where that is allowed. */
export function castOffers(table: Table, caster: Actor, casting: Casting): Offer[] {
  const familiar = castingFamiliar(table, caster);
  return [
    castOffer(table, caster, casting),
    ...(familiar ? [castOffer(table, caster, casting, familiar)] : []),
  ];
}

export const spellOffers = (table: Table, caster: Actor): Offer[] => [
  ...castings(table, caster)
    .flatMap((casting) => castOffers(table, caster, casting))
    .map((offer) => countsAsAction(caster, offer)),
  ...(slotsOf(caster.sheet).length > 0 ? [prepareOffer(table, caster)] : []),
];
