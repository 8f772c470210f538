import { fail, ok, type Result } from '@darklantern/rules';

/** Reads `-7`, `+3`, `-5 fire` or a bare new total, as a change. */
export function readHitPoints(typed: string, now: number): Result<{ by: number; fire: boolean }> {
  const match = /^([-+−–]?)\s*(\d{1,6})\s*(fire)?$/i.exec(typed.trim());
  if (!match) return fail('Type a change such as -7, +3 or -5 fire, or a new total such as 12.');
  const [, sign, digits, fire] = match;
  const amount = Number(digits);
  if (fire && sign === '+')
    return fail(`Fire does not heal. Type -${amount} fire for damage, or +${amount} to heal.`);
  if (fire) return ok({ by: -amount, fire: true });
  return ok({ by: sign === '' ? amount - now : sign === '+' ? amount : -amount, fire: false });
}
