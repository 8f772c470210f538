import { counted } from '@darklantern/rules';
import type { Snapshot } from '@darklantern/table';

type Standing = Pick<Snapshot, 'link' | 'saving' | 'catchingUp' | 'unseated'>;

/** The relay answers, but has lost the table or cannot read it. */
export const isUnserved = ({ link }: Pick<Snapshot, 'link'>): boolean =>
  link.kind === 'offline' && link.reason !== undefined;

/** Why the relay may lack some of this seat's work. Undefined where it is in reach and has it all. */
export function describeRelay(standing: Standing): string | undefined {
  const { link, saving, catchingUp, unseated } = standing;
  const changes = counted(saving.waiting, 'change');
  const waiting = saving.waiting > 0 ? `, with ${changes} waiting` : '';
  if (link.kind === 'online') return saving.waiting > 0 ? `Sending ${changes}…` : undefined;
  if (link.kind === 'refused')
    return `${unseated === 'asked' ? 'Your seat needs the GM’s consent' : 'Turned away'}${waiting}.`;
  if (catchingUp)
    return `In reach${catchingUp.unit === 'upload' ? '' : ', on a slow line'}. Play on: what you do is sent afterwards.`;
  if (link.kind === 'connecting') return `Connecting${waiting}.`;
  if (isUnserved(standing))
    return `In reach, but not serving this table${waiting}. Play on: this browser keeps its copy.`;
  return saving.waiting > 0
    ? `Out of reach${waiting}. Play on: all is sent when this table is open and the relay is back.`
    : 'Out of reach. It has all that you have done. Play on.';
}
