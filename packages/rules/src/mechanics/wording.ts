export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;
