import { untrack } from 'svelte';
import type { Notices, Viewpoint } from '$lib/table';
import { bearing } from '$lib/tools/core/compass';
import { activeToken } from '$lib/tools/play/keyboard';
import type { ToolRunner } from '../core/tool-runner.svelte';

const MOST_NAMED = 5;

/** Tells a player's screen reader of each token that comes into sight. Call it while a component starts. */
export function announceSightings(
  viewpoint: Pick<Viewpoint, 'visibleTokens'>,
  notices: Pick<Notices, 'announce'>,
  runner: ToolRunner,
): void {
  let before: readonly string[] | undefined;

  $effect(() => {
    const now = viewpoint.visibleTokens;
    const fresh = now.filter((token) => before?.includes(token.id) === false);
    before = now.map(({ id }) => id);
    untrack(() => {
      const { context } = runner;
      const me = context && context.seat.role !== 'gm' ? activeToken(context) : undefined;
      const others = fresh.filter(({ id }) => id !== me?.id);
      if (!context || !me || others.length === 0) return;
      const named = others
        .slice(0, MOST_NAMED)
        .map((token) => `${token.name}, ${bearing(context, me, token)}`);
      notices.announce(
        `Now in sight: ${named.join('; ')}${others.length > MOST_NAMED ? '; and more' : ''}.`,
      );
    });
  });
}
