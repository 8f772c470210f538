/** How long work in the background goes on before the page has its turn. */
const STRETCH_MS = 8;

/** Runs through items in stretches, so that many never freeze the page. False where it was stopped. */
export async function inStretches<Item>(
  items: Iterable<Item>,
  each: (item: Item) => void,
  isStopped: () => boolean = () => false,
): Promise<boolean> {
  // The first pause parts this from whatever the caller has just done, such as reading a chapter.
  let until = 0;
  for (const item of items) {
    if (performance.now() > until) {
      await new Promise((resume) => setTimeout(resume));
      if (isStopped()) return false;
      until = performance.now() + STRETCH_MS;
    }
    each(item);
  }
  return !isStopped();
}
