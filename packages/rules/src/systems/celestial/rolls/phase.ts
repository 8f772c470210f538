import type { Reading } from './pool';

export const PHASES = ['new-moon', 'full-moon', 'radiant', 'eclipse'] as const;
export type MoonPhase = (typeof PHASES)[number];

export const halfMoon = ({ moon }: Reading): number => Math.ceil(moon / 2);

export const PHASE_RULES: Record<
  MoonPhase,
  { name: string; worth: string; celestial(reading: Reading): number }
> = {
  'new-moon': { name: 'New moon', worth: 'half the moon die', celestial: halfMoon },
  'full-moon': { name: 'Full moon', worth: 'the moon die', celestial: ({ moon }) => moon },
  radiant: { name: 'Radiant', worth: 'the sun die', celestial: ({ sun }) => sun },
  eclipse: {
    name: 'Eclipse',
    worth: 'the sun die and half the moon die',
    celestial: (reading) => reading.sun + halfMoon(reading),
  },
};

/** `margin` is the total less the difficulty. Only a step reaches an eclipse. */
export const phaseAt = (margin: number, threshold: number): MoonPhase =>
  margin < 0 ? 'new-moon' : margin < threshold ? 'full-moon' : 'radiant';

export const stepped = (phase: MoonPhase, by: number): MoonPhase =>
  PHASES[Math.max(0, PHASES.indexOf(phase) + by)] ?? 'eclipse';
