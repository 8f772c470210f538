import * as v from 'valibot';
import type { Reach } from '../../../contract';
import { text, whole } from '../../../data/schema';

export const TRADITIONS = ['arcane', 'divine'] as const;
export type Tradition = (typeof TRADITIONS)[number];

export const SPELL_LEVELS = [1, 2, 3, 4, 5] as const;

export const SpellSchema = v.object({
  name: v.optional(text(60), 'New spell'),
  tradition: v.optional(v.picklist(TRADITIONS), 'arcane'),
  level: v.optional(whole(1, SPELL_LEVELS.length), 1),
  text: v.optional(text(2000), ''),
  /** A `condition` takes the spell's name. One that is `told` is left to the GM. */
  effect: v.optional(v.picklist(['told', 'damage', 'fire', 'healing', 'condition']), 'told'),
  /** Hit points, or a condition's rounds. Here and in the text, `@level` is the casting level. */
  amount: v.optional(text(200), '1d6'),
  /** In tiles; 0 for a spell with no target but its caster. */
  range: v.optional(whole(0, 500), 0),
  targets: v.optional(whole(1, 50), 1),
});
export type Spell = v.InferOutput<typeof SpellSchema>;

/** What each effect's amount counts. */
export const AMOUNTS = {
  told: '',
  damage: 'Damage',
  fire: 'Fire damage',
  healing: 'Healing',
  condition: 'Rounds',
};

export const makeSpell = (spell: Partial<Spell>): Spell => v.parse(SpellSchema, spell);

export const isHarmful = ({ effect }: Spell): boolean => effect === 'damage' || effect === 'fire';

export const isSelfOnly = ({ range }: Spell): boolean => range === 0;

export const spellReach = (spell: Spell): Reach => ({
  min: 1,
  max: spell.range,
  beyond: isHarmful(spell) ? 'penalty' : 'never',
});

const of =
  (tradition: Tradition) => (level: number, name: string, text: string, rest?: Partial<Spell>) =>
    makeSpell({ tradition, level, name, text, ...rest });
const [arcane, divine] = [of('arcane'), of('divine')];

const does = (effect: Spell['effect'], amount: string, range: number, targets = 1) => ({
  effect,
  amount,
  range,
  targets,
});

/** The game prints no spells. A table starts with these of ours, and edits them as it likes. */
export const HOUSE_SPELLS: Record<string, Spell> = {
  cinder: arcane(1, 'Cinder', 'A spark leaps from your hand.', does('fire', '1d4+@level', 6)),
  starshot: arcane(
    1,
    'Starshot',
    'A splinter of starlight.',
    does('damage', '1d6+floor(@level/2)', 12),
  ),
  drowse: arcane(
    1,
    'Drowse',
    'A creature nods off, until it is shaken or passes a WIL save.',
    does('condition', '1+@level', 6),
  ),
  veil: arcane(
    2,
    'Veil',
    'Eyes slide off a creature until it attacks.',
    does('condition', '6*@level', 1),
  ),
  unlatch: arcane(2, 'Unlatch', 'Up to @level locks or knots within earshot come undone.'),
  sunburst: arcane(3, 'Sunburst', 'Noon falls on a few foes.', does('fire', '(@level)d4', 12, 4)),
  moonstep: arcane(4, 'Moonstep', 'You and up to @level others step to a place that you can see.'),
  starfall: arcane(5, 'Starfall', 'The night sky comes down.', does('damage', '(@level)d6', 20, 6)),
  mend: divine(1, 'Mend', 'A touch closes wounds.', does('healing', '1d6+@level', 1)),
  rebuke: divine(
    1,
    'Rebuke',
    'A word lands like a blow.',
    does('damage', '1d4+floor(@level/2)', 6),
  ),
  hush: divine(2, 'Hush', 'A creature can make no sound.', does('condition', '@level', 6)),
  solace: divine(3, 'Solace', 'Warmth spreads among friends.', does('healing', '1d8+@level', 6, 4)),
  vigil: divine(4, 'Vigil', 'For @level hours nothing hostile crosses a threshold unannounced.'),
  daybreak: divine(
    5,
    'Daybreak',
    'Dawn comes early for your foes.',
    does('fire', '(@level)d6', 12, 6),
  ),
};
