let wake: () => void;
const nextRetry = () => new Promise<void>((resolve) => (wake = resolve));
let retry = nextRetry();

/** Tries again every load that has failed: the relay is back, or somebody has asked. */
export function retryLoads(): void {
  wake();
  retry = nextRetry();
}

/** Never rejects, and sends nothing between one `retryLoads` and the next. */
export async function untilLoaded<T>(load: () => Promise<T>, onfailure?: () => void): Promise<T> {
  for (;;) {
    // Taken first, so that a retry asked for during this attempt is not missed.
    const asked = retry;
    try {
      return await load();
    } catch (cause) {
      console.warn('Part of the app could not be loaded.', cause);
      onfailure?.();
      await asked;
    }
  }
}
