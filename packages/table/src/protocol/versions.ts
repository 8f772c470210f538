import { done, fail, type Done } from '@darklantern/rules';

/** The version of the relay's data, the browser's data, chapters and the wire. */
export const FORMAT = 1;

export function checkFormat(format: unknown, subject: string): Done {
  if (format === FORMAT) return done;
  return fail(
    typeof format === 'number' && format > FORMAT
      ? `${subject} comes from a newer version of Dark Lantern (format ${format}, and this one reads ${FORMAT}). It has been left untouched: update to open it.`
      : `${subject} is damaged: it does not say which format it is in. It has been left untouched.`,
  );
}
