import { counted } from '../../../mechanics';
import type { Token } from '../../../model';
import type { Actor, Play } from '../sheet/types';

/** A caster who is attacked, or does anything else, loses their place in the tome. */
export function distract(play: Play, token: Token): void {
  if (token.kind !== 'creature' || !play.latest(token).sheet.lookup) return;
  play.updateSheet(token, () => ({ lookup: null }));
  play.say(`${token.name} loses their place in the tome, and must start over.`, 'bad');
}

/** Called as a caster's turn begins. */
export function continueLookup(play: Play, mage: Actor): void {
  const { lookup, spells } = mage.sheet;
  if (!lookup || lookup.rounds === 0) return;
  const rounds = lookup.rounds - 1;
  const name = spells[lookup.spell]?.name ?? 'the spell';
  play.updateSheet(mage, () => ({ lookup: { ...lookup, rounds } }));
  play.say(
    rounds === 0
      ? `${mage.name} is ready to cast ${name}.`
      : `${mage.name} reads on: ${counted(rounds, 'round')} to go.`,
  );
}
