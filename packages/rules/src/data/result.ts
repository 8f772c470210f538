/** Bad input gives a Result; only a bug throws. */
export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export interface Failure {
  readonly ok: false;
  /** A whole sentence that names the cause, fit to show to a person. */
  readonly error: string;
  /** Where in a typed text the fault lies, as an offset. */
  readonly at?: number;
  /** Where the fault is a number past its limit: its path, and that limit. */
  readonly limit?: { readonly path: readonly string[]; readonly value: number };
}

/** The result of a step that has nothing to hand back. */
export type Done = Result<undefined>;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const done: Done = ok(undefined);

export const fail = (error: string, at?: number): Failure =>
  at === undefined ? { ok: false, error } : { ok: false, error, at };

/** For input that the program itself wrote, where a failure is a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error);
  return result.value;
}
