import { DiceFault } from './fault';
import { peekModifier } from './parse-modifier';
import type { Reader } from './reader';

/** Dice or a bonus among the words, as in `2d6 fire + 1d4 cold`. */
const MORE_OF_THE_ROLL = /(?<![\p{L}\d])\d*[dw][\d%]|[+*]\s*[\d@(]|\s-\s*[\d@(]/u;

/**
 * What follows a roll: anything after a `#`, or plain words. Words that look like more of the roll
 * are refused, since passing over them would give a wrong total with no warning.
 */
export function readComment(reader: Reader): string {
  const { text, at } = reader;
  if (reader.finished) return text.slice(at + 1).trim();

  const fault = (hint = '') => new DiceFault(`"${reader.next}" does not belong here.${hint}`, at);
  if (!reader.peek(/\p{L}/uy)) throw fault();
  if (at === reader.end) throw fault(' Put a space or a # before a comment.');
  if (peekModifier(reader)) throw fault(' A modifier goes straight after its dice: 1d20adv+5.');
  if (MORE_OF_THE_ROLL.test(reader.peek(/[^#]*/y) ?? '')) {
    throw fault(' Put a label in brackets, as in 2d6[fire]+3, or a # before a comment.');
  }
  return text.slice(at).trim();
}
