import { fail, ok, type Result } from '../../../data/result';
import { LONGEST_NAME, type Sheet } from './sheet';
import { skillsOf } from './stats';

/** Something typed as a name. `subject` opens the sentence that refuses it. */
export function readName(typed: string, subject: string): Result<string> {
  const name = typed.trim();
  if (name === '') return fail(`${subject} needs a name.`);
  return name.length > LONGEST_NAME
    ? fail(`${subject} may have a name of at most ${LONGEST_NAME} characters.`)
    : ok(name);
}

/** A skill that the character has already keeps its spelling, however it is typed. */
export function readSkill(sheet: Sheet, typed: string): Result<string> {
  const known = skillsOf(sheet).find(
    ({ label }) => label.toLowerCase() === typed.trim().toLowerCase(),
  );
  return readName(known?.label ?? typed, 'The skill');
}

export const capitalised = (words: string): string =>
  `${words.charAt(0).toUpperCase()}${words.slice(1)}`;
