import type { Checkpoint } from '@darklantern/table/file';

export const momentOf = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const CAUSES: Record<Checkpoint['cause'], string> = {
  opened: 'On opening the table',
  timer: 'During play',
  fight: 'At the start of a fight',
  'by-hand': 'Taken by you',
  'going-back': 'Just before going back',
  'set-aside': 'Set aside for the relay’s copy',
};

export const titleOf = ({ name, cause }: Checkpoint): string => name || CAUSES[cause];

/** What the GM says in the log. A snapshot's name could give a secret away, so it has only the date. */
export const wordOfGoingBack = (at: number): string =>
  `I have taken the table back to how it was on ${momentOf(at)}.`;

export const WHAT_GOES_BACK =
  'The map, the log, your prep and the journal go back for everyone. Seats and links stay as they are now, and what others have written offline is merged. A snapshot of the present is taken first, so you can return to it.';

export const WHAT_A_NEW_TABLE_IS =
  'A new table has the same map, log, prep and journal, with you as its only GM and links of its own. Players join it afresh, and take up their characters.';
