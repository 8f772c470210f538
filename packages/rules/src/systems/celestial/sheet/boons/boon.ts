export type Kind = 'bloodthirsty' | 'cunning' | 'faithful' | 'wizened';

export type Category = 'starting' | 'class' | 'utility' | 'capstone';

/** What boons add to. Armor, the hit die and the two kinds of casting go up in steps. */
export const TRAITS = [
  'toHit',
  'skillPoints',
  'armor',
  'hitDie',
  'arcane',
  'arcaneCap',
  'arcaneLevel',
  'divine',
  'divineCap',
  'divineLevel',
] as const;
export type Trait = (typeof TRAITS)[number];

/** `bonusBoon` is a utility boon of the same kind, to be chosen next. */
export type Grants = Readonly<Partial<Record<Trait, number>> & { bonusBoon?: true }>;

export interface Boon {
  readonly name: string;
  readonly kind: Kind;
  readonly category: Category;
  readonly text: string;
  /** A class boon needs one boon of this kind, and a capstone two. */
  readonly requires?: Kind;
  /** How often it may be taken, where that is not once, or twice for a class boon. */
  readonly limit?: number;
  readonly grants?: Grants;
  /** What a class boon's second taking does, in place of `grants`. */
  readonly again?: { readonly text: string; readonly grants?: Grants };
}

export const limitOf = ({ limit, category }: Boon): number =>
  limit ?? (category === 'class' ? 2 : 1);

/** Comes with every boon of a kind, bonus boons aside. */
export const KIND_GRANTS: Record<Kind, Grants> = {
  bloodthirsty: { toHit: 1 },
  cunning: { skillPoints: 1 },
  faithful: {},
  wizened: {},
};

/** Comes with a character's first and second class boon of a kind. */
export const CLASS_GRANTS: Record<Kind, readonly [Grants, Grants]> = {
  bloodthirsty: [{ armor: 1, hitDie: 1 }, { bonusBoon: true }],
  cunning: [{ bonusBoon: true }, { bonusBoon: true }],
  faithful: [{ divine: 1, divineCap: 4 }, { divineCap: 4 }],
  wizened: [{ arcane: 1, arcaneCap: 4 }, { arcaneCap: 4 }],
};

export const unwritten = (name: string, kind: Kind, requires: Kind): Boon => ({
  name,
  kind,
  category: 'class',
  requires,
  text: 'Unwritten: the game gives it no rules.',
});
