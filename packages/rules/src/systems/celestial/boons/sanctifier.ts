import type { Input } from '../../../contract';
import { done } from '../../../data/result';
import { hasClearShot } from '../../../geometry/sight';
import { bonus, outOfAction } from '../../../mechanics';
import { percent } from '../../../odds';
import { buildOf } from '../character/build';
import { abilityBonus, hitDiceCount, levelIn, timesTaken } from '../character/figures';
import { standingFoesOf } from '../combat/arms';
import { adjusted, attempt, ROLL_FIELDS } from '../rolls/attempt';
import { phaseLines, trialLines } from '../rolls/card';
import { chancesOf, chanceThat, oddsOver } from '../rolls/chances';
import { judge, makeTrial, poolFor } from '../rolls/trial';
import type { Actor, Offer, Table } from '../sheet';
import { overcome } from './turned';
import { spend, usesLeft, whySpent } from './uses';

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
  const trialOf = (input: Input) => {
    const trial = makeTrial({
      label,
      difficulty: 7,
      threshold: 4,
      bestEffort: true,
      modifiers: abilityBonus(actor, 'wil'),
      steps: bonus('Sanctifier', 1, timesTaken(sheet, 'sanctifier') > 1),
      aim: { kind: 'turning', foes: turnable(table, actor).map((foe) => foe.id) },
    });
    return adjusted(trial, actor, input);
  };
  const offer: Offer = {
    id: 'turn',
    label,
    hint: `Those of up to ${levelIn(sheet, 'sanctifier')} hit dice flee, the weakest first. ${usesLeft(sheet, 'sanctifier')} left.`,
    blocked: outOfAction(table, actor) ?? whySpent(actor, 'sanctifier'),
    fields: ROLL_FIELDS,
    forecast(input) {
      const [trial, foes] = [trialOf(input), turnable(table, actor)];
      const chances = chancesOf(poolFor(trial));
      const level = levelIn(sheet, 'sanctifier');
      const odds = oddsOver(chances, (reading) => judge(trial, reading).celestial + level);
      const fates = foes.map((foe) => {
        const chance = chanceThat(chances, (reading) =>
          overcome(actor, foes, judge(trial, reading).celestial).includes(foe),
        );
        return { label: foe.name, value: `${percent(chance)} to be turned`, about: foe.id };
      });
      return {
        lines: [...trialLines(trial), ...phaseLines(trial, chances), ...fates],
        chart: { label: 'Hit dice turned', odds },
      };
    },
    run(play, input) {
      spend(play, actor, 'sanctifier');
      attempt(play, actor, trialOf(input), input);
      return done;
    },
  };
  return [offer];
}
