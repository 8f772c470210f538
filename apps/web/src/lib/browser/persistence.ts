/** Whether the browser has promised not to clear this site's storage by itself. */
export type Persistence = 'granted' | 'refused' | 'unavailable';

async function ask(): Promise<Persistence> {
  // Plain http has no `navigator.storage`.
  if (!navigator.storage?.persist) return 'unavailable';
  return (await navigator.storage.persist().catch(() => false)) ? 'granted' : 'refused';
}

let answer: Promise<Persistence> | undefined;

/** Asks once a page. Firefox asks the person in turn, so the answer may never come. */
export const askForPersistence = (): Promise<Persistence> => (answer ??= ask());
