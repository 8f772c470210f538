import type { Play } from '../contract';
import type { Path } from '../data/json';
import { inOrder, viewersOf, type Effect, type Source } from '../model';

/** The table is told once as fuel runs down to each of these, in seconds. */
const WARNINGS = [60, 600];

function timeLeft(seconds: number): string {
  const [count, unit] = seconds > 60 ? [Math.ceil(seconds / 60), 'minute'] : [seconds, 'second'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

/**
 * Burns the fuel of every lit source where play is going on: in the scene that is shown, and wherever
 * a player's token stands. Only the players' own lights and dropped ones are spoken of.
 */
export function burnFuel(play: Play, seconds: number): void {
  const effects: Effect[] = [];

  function burn(path: Path, { on, fuel }: Source, name: string | undefined): void {
    if (!on || fuel === null) return;
    const left = Math.max(0, fuel - seconds);
    effects.push({ op: 'set', path: [...path, 'fuel'], value: left });
    if (left === 0) effects.push({ op: 'set', path: [...path, 'on'], value: false });
    if (name === undefined) return;
    if (left === 0) play.say(`${name} goes out.`, 'bad');
    else if (WARNINGS.some((warning) => fuel > warning && left <= warning))
      play.say(`${name} is guttering: ${timeLeft(left)} left.`, 'bad');
  }

  for (const { id } of inOrder(play.state.scenes)) {
    const board = play.board(id);
    if (!board?.scene.tracksLight) continue;
    const party = viewersOf(play.state, board, null);
    if (id !== play.state.current && party.length === 0) continue;
    for (const token of board.tokens) {
      if (!token.light) continue;
      const name = party.includes(token) ? `${token.name}'s ${token.light.name}` : undefined;
      burn(['tokens', token.id, 'light'], token.light, name);
    }
    for (const light of inOrder(board.scene.lights)) {
      const name = light.portable ? `The ${light.name} on the ground` : undefined;
      burn(['scenes', id, 'lights', light.id], light, name);
    }
  }
  play.emit(effects);
}
