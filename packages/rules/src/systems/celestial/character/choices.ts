import type { Field, Input } from '../../../contract';
import { done, fail, unwrap, type Done, type Result } from '../../../data/result';
import { parseDice } from '../../../dice';
import { bonus, counted, signed } from '../../../mechanics';
import { mapOdds, oddsOf } from '../../../odds';
import { updateFamiliar } from '../magic/familiar';
import { ABILITIES, ABILITY_NAMES, ABILITY_USES, modifierOf } from '../sheet/abilities';
import { asUnwritten, BOON_IDS, BOONS, type BoonId } from '../sheet/boons/catalogue';
import { buildOf, hitDiceOf, whyNot } from '../sheet/build';
import { hitPointsAfter, type Due } from '../sheet/level-table';
import { capitalised, readName, readSkill } from '../sheet/names';
import type { Actor, Decision, Offer, Play, Table } from '../sheet/sheet';
import { maxHpOf, skillsOf } from '../sheet/stats';
import { boonHint } from './boon-text';

function decide(play: Play, actor: Actor, decision: Decision): Done {
  const build = buildOf(actor.sheet);
  const refusal = whyNot(build, decision);
  if (refusal) return fail(refusal);
  play.updateSheet(actor, () => ({
    decisions: [...build.made.map((made) => made.decision), decision],
  }));
  updateFamiliar(play, play.latest(actor));
  return done;
}

function whyForbidden({ book }: Table, id: BoonId): string | undefined {
  const unwritten = asUnwritten(id);
  return unwritten && !book.unwritten[unwritten].allowed
    ? `${BOONS[id].name} is unwritten. The GM can describe it and allow it in the rule book.`
    : undefined;
}

function boonOffers(table: Table, actor: Actor, due: Extract<Due, { kind: 'boon' }>): Offer[] {
  const build = buildOf(actor.sheet);
  return BOON_IDS.filter(
    (id) => BOONS[id].category === due.category && (!due.only || BOONS[id].kind === due.only),
  ).map((id) => {
    const { name, kind } = BOONS[id];
    return {
      id: `boon:${id}`,
      label: name,
      group: capitalised(kind),
      hint: boonHint(table.book, build.boons, { id, as: due.only ? 'bonus' : 'taken' }),
      blocked: whyForbidden(table, id) ?? whyNot(build, { kind: 'boon', id }),
      run(play) {
        play.title(`${actor.name} takes the boon ${name}`);
        return decide(play, actor, { kind: 'boon', id });
      },
    };
  });
}

function raiseOffers(actor: Actor): Offer[] {
  const build = buildOf(actor.sheet);
  return ABILITIES.map((ability) => {
    const score = build.scores[ability] + 1;
    return {
      id: `raise:${ability}`,
      label: `Raise ${ABILITY_NAMES[ability]}`,
      hint: `To ${score} (${signed(modifierOf(score))}). ${ABILITY_USES[ability]}`,
      blocked: whyNot(build, { kind: 'raise', ability }),
      run: (play) => decide(play, actor, { kind: 'raise', ability }),
    };
  });
}

/** One click for each likely name, and a box for any other. */
function namingOffers(
  actor: Actor,
  kind: 'skill' | 'enemy',
  likely: readonly { name: string; label: string }[],
  other: { label: string; field: Field; read(typed: string): Result<string> },
): Offer[] {
  const choose = (play: Play, name: string) => {
    play.title(`${actor.name} ${kind === 'skill' ? 'trains in' : 'swears against'} ${name}`);
    return decide(play, actor, { kind, name });
  };
  const typed: Offer = {
    id: kind,
    label: other.label,
    fields: [other.field],
    run(play, input: Input) {
      const name = other.read(input.text(other.field.id));
      return name.ok ? choose(play, name.value) : name;
    },
  };
  return [
    ...likely.map(({ name, label }): Offer => ({
      id: `${kind}:${name}`,
      label,
      run: (play) => choose(play, name),
    })),
    typed,
  ];
}

const LIKELY_SKILLS = ['Athletics', 'Lore', 'Persuasion', 'Thievery', 'Woodcraft'];

function skillOffers(actor: Actor): Offer[] {
  const known = skillsOf(actor.sheet);
  const isNew = (name: string) =>
    !known.some(({ label }) => label.toLowerCase() === name.toLowerCase());
  const likely = [
    ...known.map(({ label, value }) => ({ name: label, label: `Raise ${label} to ${value + 1}` })),
    ...LIKELY_SKILLS.filter(isNew).map((name) => ({ name, label: name })),
  ];
  return namingOffers(actor, 'skill', likely, {
    label: 'Another skill',
    field: { id: 'name', label: 'Skill', hint: 'Anything broad', kind: 'text', value: '' },
    read: (typed) => readSkill(actor.sheet, typed),
  });
}

const enemyOffers = (actor: Actor): Offer[] =>
  namingOffers(
    actor,
    'enemy',
    ['Undead', 'Androids', 'Beasts'].map((name) => ({ name, label: name })),
    {
      label: 'Another enemy',
      field: { id: 'name', label: 'Type of creature', kind: 'text', value: '' },
      read: (typed) => readName(typed, 'The enemy'),
    },
  );

function hitPointsOffer(actor: Actor): Offer {
  const build = buildOf(actor.sheet);
  const { count, sides, each, most } = hitDiceOf(build);
  const strength = count * each;
  return {
    id: 'roll-hit-points',
    label: 'Roll hit points',
    hint: `${count}d${sides}${strength > 0 ? ` + ${strength} for STR` : ''}`,
    forecast() {
      const rolls = unwrap(oddsOf(unwrap(parseDice(`${count}d${sides}+${strength}`))));
      const odds = mapOdds(rolls, (rolled) => hitPointsAfter(build.maxHp, rolled, most));
      return {
        lines: [{ label: 'Expected hit points', value: odds.mean.toFixed(1) }],
        chart: { label: 'Hit points', odds },
      };
    },
    run(play) {
      const roll = play.rollPool(count, sides);
      const rolled = roll.total + strength;
      const decided = decide(play, actor, { kind: 'hit-points', rolled });
      const now = counted(maxHpOf(play.latest(actor).sheet), 'hit point');
      play.show({
        ...roll,
        label: 'Hit points',
        parts: [...roll.parts, ...bonus('STR on each die', strength)],
        total: rolled,
        verdict: rolled > build.maxHp ? now : `No better than ${build.maxHp}, so ${now}`,
      });
      return decided;
    },
  };
}

export function choiceOffers(table: Table, actor: Actor, due: Due): Offer[] {
  switch (due.kind) {
    case 'boon':
      return boonOffers(table, actor, due);
    case 'raise':
      return raiseOffers(actor);
    case 'skill':
      return skillOffers(actor);
    case 'enemy':
      return enemyOffers(actor);
    case 'hit-points':
      return [hitPointsOffer(actor)];
  }
}
