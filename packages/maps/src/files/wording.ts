export const formatNumber = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: 2 });

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${formatNumber(amount)} ${amount === 1 ? one : many}`;

export const listOf = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(items);

/** A sentence about some things, or none where there are none. */
export const about = (amount: number, noun: string, say: (things: string) => string): string[] =>
  amount > 0 ? [say(count(amount, noun))] : [];

export const countOf = <T>(things: readonly T[], test: (thing: T) => boolean): number =>
  things.reduce((total, thing) => total + Number(test(thing)), 0);
