import type { CardDie } from '@darklantern/rules';

/** To the two decimal places that are shown. */
export const rounded = (value: number): number => Number(value.toFixed(2));

/** With a true minus sign. */
export const numeral = (value: number): string => `${rounded(value)}`.replace('-', '−');

/** All that a die's picture shows, for someone who cannot see it. */
export function describeDie(die: Pick<CardDie, 'sides'> & Partial<CardDie>): string {
  const name = die.fate ? 'Fate die' : `d${die.sides}`;
  if (die.face === undefined) return name;
  const notes = [
    !die.fate && die.value !== undefined && `counts as ${die.value}`,
    die.role === 'sun' || die.role === 'moon' ? `${die.role} die` : die.role,
    die.success !== undefined && (die.success ? 'success' : 'failure'),
    die.failure && 'takes a success away',
    die.exploded && 'exploded',
    die.rerolled ? 'rerolled' : die.kept === false && 'dropped',
  ];
  return [`${name}: ${die.fate ? die.value : die.face}`, ...notes.filter(Boolean)].join(', ');
}
