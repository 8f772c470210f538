/** Game time in its two largest units, such as "1 h 20 min". */
export function durationInWords(seconds: number): string {
  const units = [
    [Math.floor(seconds / 86_400), 'd'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'min'],
    [seconds % 60, 's'],
  ] as const;
  const parts = units.filter(([count]) => count > 0).slice(0, 2);
  return parts.map((part) => part.join(' ')).join(' ') || '0 min';
}
