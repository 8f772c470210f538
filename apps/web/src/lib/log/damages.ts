import { check, ok, whole, type Id, type Result } from '@darklantern/rules';

/** One row of the overruling dialog. An empty box is null. */
export interface TypedDamage {
  readonly token: Id;
  damage: number | null;
  fire: boolean;
}

const DamageSchema = whole(-1e6, 1e6);

/** As changes of hit points. A refusal speaks of the number as it was typed, and not of its opposite. */
export function readDamages(
  typed: readonly TypedDamage[],
  nameOf: (token: Id) => string | undefined,
): Result<{ token: Id; by: number; fire: boolean }[]> {
  const changes = [];
  for (const { token, damage, fire } of typed) {
    if (!damage) continue;
    const read = check(DamageSchema, damage, `The damage to ${nameOf(token) ?? 'that token'}`);
    if (!read.ok) return read;
    changes.push({ token, by: -read.value, fire });
  }
  return ok(changes);
}
