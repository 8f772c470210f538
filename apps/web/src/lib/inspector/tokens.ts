import { keptOn, type SceneSettings, type Seat, type Token } from '@darklantern/rules';
import { controlsFor, half, only, type Control } from './control';
import { FACING_LABEL } from './sources';

const token = controlsFor<Token>();

const NOBODY = 'nobody';

export const NAME = token.text('name', 'Name');
export const NAME_FOR_PLAYERS = token.text('name', 'Name for players');
export const RING = { ...token.colour('colour', 'Ring colour'), half: false };

const SIZE = half(
  token.choice('size', 'Size', { 1: '1 tile', 2: '2 × 2', 3: '3 × 3', 4: '4 × 4' }),
);
const SIDE = half(
  token.choice('side', 'Side', { party: 'Party', foes: 'Foes', neutral: 'Neutral' }),
);
const TOUGHNESS = only<Token>(
  ({ kind, isWholeParty }) => kind === 'object' && !isWholeParty,
  token.number('toughness', 'Hit points', 1, 1e6),
);

/** For a token in the library, which has no scene and no player. */
export const MODEL_CONTROLS: readonly Control<Token>[] = [NAME, SIDE, SIZE, TOUGHNESS];

/** A token that grows at the map's edge steps back to stay on it. */
const sizeIn = (scene: SceneSettings): Control<Token> => ({
  ...SIZE,
  set(value, { col, row }) {
    const size = Number(value);
    return { size, ...keptOn(scene, { col, row, size }) };
  },
});

const ownerAmong = (seats: readonly Seat[]): Control<Token> => ({
  id: 'owner',
  half: true,
  field: ({ owner }) => ({
    kind: 'choice',
    id: 'owner',
    label: 'Played by',
    value: owner ?? NOBODY,
    choices: [
      { value: NOBODY, label: 'Nobody' },
      ...seats.map(({ id, name }) => ({ value: id, label: name })),
    ],
  }),
  set(value) {
    const seat = seats.find(({ id }) => id === value);
    return { owner: seat?.id ?? null, ...(seat?.role === 'player' && { side: 'party' }) };
  },
});

export const tokenControls = (scene: SceneSettings, seats: readonly Seat[]): Control<Token>[] => [
  token.choice('presence', 'To the players', {
    shown: ['Shown', 'They see it when it is in their sight.'],
    hidden: ['Hidden', 'Nothing of it reaches them until you show it.'],
    lurking: ['Lurking', 'Hidden, and appears by itself when the party first sees it.'],
  }),
  ownerAmong(seats),
  SIDE,
  sizeIn(scene),
  half(token.choice('kind', 'Kind', { creature: 'Creature', object: 'Object' })),
  TOUGHNESS,
];

export const FACING = only<Token>(({ light }) => light !== null && light.cone < 360, {
  ...token.number('facing', FACING_LABEL, 0, 359),
  half: false,
});

export const SENSE_CONTROLS: readonly Control<Token>[] = [
  token.distance('darkvision', 'Darkvision (tiles)', 'whole'),
  token.toggle('darksight', 'Darksight', 'It sees in True Darkness as others see by light.'),
  token.toggle('blind', 'Blind'),
  token.toggle('shownByDarkness', 'Shown by Darkness', 'It is seen only while in True Darkness.'),
];

export const FIRE_CONTROLS: readonly Control<Token>[] = [
  half(token.choice('flammable', 'Flammable', { no: 'No', yes: 'Yes', highly: 'Highly' })),
  half(
    token.choice('fireDamage', 'Fire damage', {
      normal: 'Normal',
      vulnerable: 'Doubled',
      resistant: 'Halved',
    }),
  ),
  half(token.toggle('burning', 'Burning')),
  half(token.toggle('oiled', 'Oiled')),
  token.toggle('incorporeal', 'Incorporeal', 'Mundane weapons pass through it; it never ignites.'),
];
