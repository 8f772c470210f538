import type { Input } from '../../../contract';
import { done } from '../../../data/result';
import { hasClearShot } from '../../../geometry/sight';
import { bonus, countsAsAction, outOfAction } from '../../../mechanics';
import { percent } from '../../../odds';
import { applyCheck } from '../combat/apply-check';
import { turnedBy } from '../combat/sworn-enemies';
import { adjusted, attempt, ROLL_FIELDS } from '../rolls/attempt';
import { checkLines, phaseLines } from '../rolls/card';
import { chancesOf, chanceThat, oddsOver } from '../rolls/chances';
import { poolFor, resultOf } from '../rolls/result';
import { buildOf } from '../sheet/build';
import { makeCheck } from '../sheet/check';
import type { Actor, Offer, Table } from '../sheet/sheet';
import { standingFoesOf } from '../sheet/sides';
import { abilityBonus, hitDiceCount, levelIn, timesTaken } from '../sheet/stats';
import { spend, usesLeft, whySpent } from '../sheet/uses';

/** "Beasts" and "beast" are one type. */
const singular = (type: string) => type.trim().toLowerCase().replace(/s$/, '');

/** The sworn enemies in plain view that are weak enough to turn, lowest hit dice first. */
function turnable(table: Table, actor: Actor): Actor[] {
  const scene = table.board(actor.scene)?.scene;
  const enemy = singular(buildOf(actor.sheet).enemy);
  return standingFoesOf(table, actor)
    .filter(
      (foe) =>
        foe.sheet.monster?.type.split(',').map(singular).includes(enemy) &&
        hitDiceCount(foe.sheet) <= levelIn(actor.sheet, 'sanctifier') &&
        scene &&
        hasClearShot(scene, actor, foe),
    )
    .sort((a, b) => hitDiceCount(a.sheet) - hitDiceCount(b.sheet));
}

export function sanctifierOffers(table: Table, actor: Actor): Offer[] {
  const { sheet } = actor;
  const label = `Turn ${buildOf(sheet).enemy.toLowerCase()}`;
  const checkOf = (input: Input) => {
    const check = makeCheck({
      label,
      difficulty: 7,
      threshold: 4,
      bestEffort: true,
      modifiers: abilityBonus(actor, 'wil'),
      steps: bonus('Sanctifier', 1, timesTaken(sheet, 'sanctifier') > 1),
      aim: { kind: 'turning', foes: turnable(table, actor).map((foe) => foe.id) },
    });
    return adjusted(check, actor, input);
  };
  const offer: Offer = {
    id: 'turn',
    label,
    hint: `Those of up to ${levelIn(sheet, 'sanctifier')} hit dice flee, the weakest first. ${usesLeft(sheet, 'sanctifier')} left.`,
    blocked: outOfAction(table, actor) ?? whySpent(actor, 'sanctifier'),
    fields: ROLL_FIELDS,
    forecast(input) {
      const [check, foes] = [checkOf(input), turnable(table, actor)];
      const chances = chancesOf(poolFor(check));
      const level = levelIn(sheet, 'sanctifier');
      const odds = oddsOver(chances, (reading) => resultOf(check, reading).celestial + level);
      const chancesTurned = foes.map((foe) => {
        const chance = chanceThat(chances, (reading) =>
          turnedBy(actor, foes, resultOf(check, reading).celestial).includes(foe),
        );
        return { label: foe.name, value: `${percent(chance)} to be turned`, about: foe.id };
      });
      return {
        lines: [...checkLines(check), ...phaseLines(check, chances), ...chancesTurned],
        chart: { label: 'Hit dice turned', odds },
      };
    },
    run(play, input) {
      spend(play, actor, 'sanctifier');
      attempt(play, actor, checkOf(input), input, applyCheck);
      return done;
    },
  };
  return [countsAsAction(actor, offer)];
}
