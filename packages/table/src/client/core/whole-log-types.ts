import type { Result } from '@darklantern/rules';
import type { Chapter } from '../../protocol/chapter';
import type { TimeSpan } from '../../protocol/old-rows';
import type { Row } from '../../protocol/row';

/**
 * Every row that a seat may read, a part at a time, so that a long log is never all in memory.
 * A part that this browser lacks is fetched and kept, and fails where the relay is out of reach.
 */
export interface WholeLog {
  /** Changes when a restore puts another log in this one's place. */
  readonly copy: string;
  /** Chapters count from 0. */
  readonly lastChapter: number;
  chapter(number: number): Promise<Result<Chapter>>;
  /** This seat's actions that the relay has yet to answer, as they were resolved here. */
  readonly unanswered: readonly Row[];
  /** The newest first: the inbox, and then each bundle of old rows. A row may be in two. */
  readonly privateParts: readonly PrivatePart[];
}

export interface PrivatePart {
  /** The inbox has none, since what it holds changes. */
  readonly name?: string;
  readonly span: TimeSpan;
  read(): Promise<Result<readonly Row[]>>;
}
