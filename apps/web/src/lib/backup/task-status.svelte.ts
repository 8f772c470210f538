import { fail, type Result } from '@darklantern/rules';
import type { OnProgress } from '@darklantern/table';

/** Slow work that a panel does one piece at a time, and what came of the last piece. */
export class TaskStatus {
  /** Empty while idle. */
  doing = $state('');
  problem = $state('');
  /** From 0 to 1, once the work says how far it is. */
  share = $state<number>();

  /** Names a stage of the running task, and follows its progress along that stretch of the one bar. */
  stage(doing: string, from = 0, to = 1): OnProgress {
    return (done, total) => {
      this.doing = doing;
      this.share = from + (to - from) * (total > 0 ? done / total : 1);
    };
  }

  async run<T>(doing: string, task: () => Promise<Result<T>>): Promise<Result<T>> {
    [this.doing, this.problem] = [doing, ''];
    // A file can be unreadable, or too large for the memory that is free.
    const result = await task().catch((error: unknown) =>
      fail(`That did not work (${error instanceof Error ? error.message : String(error)}).`),
    );
    [this.doing, this.share] = ['', undefined];
    if (!result.ok) this.problem = result.error;
    return result;
  }

  /** For a task that gives a warning, or an empty text. */
  async save(doing: string, task: () => Promise<Result<string>>): Promise<void> {
    const warning = await this.run(doing, task);
    if (warning.ok) this.problem = warning.value;
  }
}
