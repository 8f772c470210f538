/** A part that is only a number, such as the 1 of 2d6+1, has no name to show. */
export function partName(label: string): string {
  if (/^[\d.]+$/.test(label)) return '';
  return /^@\{?([\w.]+)\}?$/.exec(label)?.[1]?.toUpperCase() ?? label;
}
