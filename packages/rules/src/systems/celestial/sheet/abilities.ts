export const ABILITIES = ['str', 'dex', 'wil'] as const;
export type Ability = (typeof ABILITIES)[number];
export type Scores = Readonly<Record<Ability, number>>;

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  wil: 'Willpower',
};

export const ABILITY_USES: Record<Ability, string> = {
  str: 'Melee attacks. A positive modifier is added to every hit die.',
  dex: 'Ranged attacks and initiative. A positive modifier is added to defense.',
  wil: 'Wits and presence. A positive modifier is that many more skill points.',
};

export const LOWEST_SCORE = 3;
export const HIGHEST_SCORE = 18;

/** The scores at which the modifier goes up by one, from −3. */
const MODIFIER_STEPS = [4, 6, 9, 13, 16, 18];

export const modifierOf = (score: number): number =>
  MODIFIER_STEPS.filter((step) => score >= step).length - 3;

export const SWAPS = ['none', 'str-dex', 'str-wil', 'dex-wil'] as const;
export type Swap = (typeof SWAPS)[number];

export const swapped = ({ str, dex, wil }: Scores, swap: Swap): Scores =>
  ({
    none: { str, dex, wil },
    'str-dex': { str: dex, dex: str, wil },
    'str-wil': { str: wil, dex, wil: str },
    'dex-wil': { str, dex: wil, wil: dex },
  })[swap];

export const scoresInWords = (scores: Scores): string =>
  ABILITIES.map((ability) => `${ability.toUpperCase()} ${scores[ability]}`).join(', ');
