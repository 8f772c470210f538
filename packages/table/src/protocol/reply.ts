export const REFUSAL_STATUS = {
  invalid: 400,
  'create-key': 401,
  'no-seat': 403,
  'no-table': 404,
  missing: 404,
  conflict: 409,
  'too-large': 413,
  format: 426,
  'too-fast': 429,
  damaged: 500,
} as const;
export type RefusalCode = keyof typeof REFUSAL_STATUS;

/** A failure that a program can tell from others. */
export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode | 'unreachable';
  readonly error: string;
}

export type Reply<T> = { readonly ok: true; readonly value: T } | Refusal;

export const grant = <T>(value: T): Reply<T> => ({ ok: true, value });

export const refuse = (code: Refusal['code'], error: string): Refusal => ({
  ok: false,
  code,
  error,
});
