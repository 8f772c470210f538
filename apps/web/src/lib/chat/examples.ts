/** A line to type in the chat, and what it does. */
export const DICE_EXAMPLES = [
  ['/r 1d20+5 Attack', 'Words after a roll head its card'],
  ['/r d20+5 vs 15', 'Says whether it met 15'],
  ['/r d20adv', 'Advantage; dis for disadvantage'],
  ['/r 3#1d20', 'Three rolls on one card'],
  ['/r 4d6kh3', 'Keeps the highest three; kl the lowest'],
  ['/r 2d6r1r2', 'Rerolls 1 and 2; ro only once'],
  ['/r 2d6!', 'Explodes on a 6; !p penetrates'],
  ['/r 5d6>=4f1', 'Successes, less one for each 1'],
  ['/r 10d10s', 'Sorted; sd for highest first'],
  ['/r 2d6[fire]+3', 'Names one part'],
  ['I take [[1d6]]', 'Rolls inside a message'],
  ['/gmroll d20', 'For you and the GM'],
  ['/selfroll d20', 'For you alone'],
  ['/w gm psst', 'Whispers, to the GM or by name'],
] as const;
