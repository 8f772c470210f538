import { untrack } from 'svelte';
import { useDrafts } from '$lib/table';

interface Form<Values> {
  /** Names the form and the thing that it is for. */
  readonly key: string;
  readonly start: Values;
  /** Names it in the status, where it then counts as unsaved. */
  readonly label?: (values: Values) => string;
}

/**
 * A form's values, which are JSON, to bind its boxes to. Until they are discarded, changes outlast a
 * reload and are there when the form is next opened. `describe` is read once.
 */
export function useKeptForm<Values extends object>(describe: () => Form<Values>) {
  const drafts = useDrafts();
  const { key, start, label } = untrack(describe);
  const unchanged = JSON.stringify(start);
  const values = $state(JSON.parse(drafts.get(key)?.text ?? unchanged) as Values);
  const text = $derived(JSON.stringify(values));
  let isDiscarded = false;

  $effect(() => {
    const draft = { text, label: label?.(values) };
    untrack(() =>
      isDiscarded || text === unchanged ? drafts.discard(key) : drafts.keep(key, draft),
    );
  });

  return {
    values,
    get isChanged(): boolean {
      return text !== unchanged;
    },
    /** For a form that is closing, sent or cancelled. */
    discard(): void {
      isDiscarded = true;
      drafts.discard(key);
    },
  };
}
