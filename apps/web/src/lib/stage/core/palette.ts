import type { Tone } from './overlays';

export const PALETTE = {
  accent: '#f5b759',
  plain: '#e8e6e1',
  good: '#7fd08f',
  warning: '#f29a4a',
  danger: '#f0625a',
  darkness: '#ad92ff',
  ink: '#0b0d13',
} as const;

const isColour = (tone: Tone): tone is `#${string}` => tone.startsWith('#');

export const colourOf = (tone: Tone = 'accent'): string => (isColour(tone) ? tone : PALETTE[tone]);

export type Rgb = readonly [number, number, number];

/** From `#rrggbb`, each part from 0 to 1. */
export function rgbOf(colour: string): Rgb {
  const value = Number.parseInt(colour.slice(1, 7), 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}

/** `share` of the way from one `#rrggbb` colour to another. */
export function blend(from: string, to: string, share: number): string {
  const target = rgbOf(to);
  const parts = rgbOf(from).map((part, i) => part + ((target[i] ?? 0) - part) * share);
  return `rgb(${parts.map((part) => Math.round(part * 255)).join(' ')})`;
}
