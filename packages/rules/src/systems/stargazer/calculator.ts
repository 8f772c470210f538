import type { Calculator, Flags } from '../../contract';
import { fail } from '../../data/result';
import { parseDice, rollDice } from '../../dice';
import { oddsOf } from '../../odds';
import { notation } from './rolls/pool';

const poolFrom = ({ pool, bait }: Flags) =>
  typeof pool === 'number'
    ? parseDice(notation(pool, bait === true))
    : fail('Say how many dice to roll, such as --pool 4.');

export const calculator: Calculator = {
  flags: [
    { name: 'pool', kind: 'number', about: 'roll this many d6 and count the sixes' },
    { name: 'bait', kind: 'switch', about: 'each six adds another die, as after a bait' },
  ],
  roll(flags, dice) {
    const pool = poolFrom(flags);
    return pool.ok ? rollDice(pool.value, dice) : pool;
  },
  odds(flags) {
    const pool = poolFrom(flags);
    return pool.ok ? oddsOf(pool.value) : pool;
  },
};
