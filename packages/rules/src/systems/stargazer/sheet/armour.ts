import type { Blow, Choice } from '../../../contract';
import { ARMOURS, type Armour } from './sheet';

interface ArmourKind {
  readonly name: string;
  readonly about: string;
  stops(blow: Blow): boolean;
}

export const ARMOUR_KINDS: Record<Armour, ArmourKind> = {
  none: { name: 'No armour', about: 'Nothing to sacrifice.', stops: () => false },
  heavy: {
    name: 'Heavy armour',
    about: 'Sacrifice it to stop 1 damage of any kind. It sinks. A fighter in it has +1 HP.',
    stops: () => true,
  },
  light: {
    name: 'Light armour',
    about: 'Sacrifice it to stop 1 damage from fire, a blast or anything that could be dodged.',
    stops: ({ kind, area }) => kind === 'fire' || area === true,
  },
  robes: {
    name: 'Wizard robes',
    about: 'Sacrifice them to stop 1 magic damage. A wizard in them regains a Magic Die at lunch.',
    stops: ({ kind, marks }) => kind === 'magic' || marks?.spell === true,
  },
};

export const ARMOUR_CHOICES: Choice[] = ARMOURS.map((value) => ({
  value,
  label: ARMOUR_KINDS[value].name,
  hint: ARMOUR_KINDS[value].about,
}));
