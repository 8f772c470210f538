/** One run of characters, from `start` up to `end`, and what took its place. */
interface Splice {
  readonly start: number;
  readonly end: number;
  readonly put: readonly string[];
}

function spliceBetween(before: readonly string[], after: readonly string[]): Splice {
  const shorter = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail, put: after.slice(start, after.length - tail) };
}

/** Two people's changes to one text. Where they changed the same stretch of it, mine stands. */
export function mergeText(base: string, mine: string, theirs: string): string {
  if (theirs === base || theirs === mine) return mine;
  if (mine === base) return theirs;
  const letters = Array.from(base);
  const my = spliceBetween(letters, Array.from(mine));
  const their = spliceBetween(letters, Array.from(theirs));
  const [first, second] = my.end <= their.start ? [my, their] : [their, my];
  if (first.end > second.start) return mine;
  return [
    letters.slice(0, first.start),
    first.put,
    letters.slice(first.end, second.start),
    second.put,
    letters.slice(second.end),
  ]
    .flat()
    .join('');
}
