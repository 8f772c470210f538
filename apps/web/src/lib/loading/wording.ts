import { updated } from '$app/state';

/** A relay that has been upgraded no longer has the files of this tab's version. */
export const notFetched = (name: string): string =>
  `${name} could not be fetched. ${
    updated.current
      ? 'The relay has a new version of the app, so reload the page. Nothing is lost.'
      : 'It needs the relay once, and nothing is lost meanwhile.'
  }`;
