<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Map from '@lucide/svelte/icons/map';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import PanelRightClose from '@lucide/svelte/icons/panel-right-close';
  import Pin from '@lucide/svelte/icons/pin';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Component } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { recall, remember } from '$lib/browser/preferences';
  import { useLayout } from '$lib/layout/layout.svelte';
  import Lazy from '$lib/loading/Lazy.svelte';
  import LogPanel from '$lib/log/LogPanel.svelte';
  import Reminders from '$lib/safekeeping/Reminders.svelte';
  import { useDock, useTable } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';

  type LoadPanel = () => Promise<{ default: Component }>;

  const table = useTable();
  const dock = useDock();
  const layout = useLayout();

  const TABS = [
    { id: 'log', label: 'Log', icon: MessageSquare, gmOnly: false },
    { id: 'fight', label: 'Fight', icon: Swords, gmOnly: false },
    { id: 'sheet', label: 'Sheet', icon: ScrollText, gmOnly: false },
    { id: 'notebook', label: 'Notebook', icon: BookOpen, gmOnly: false },
    { id: 'edit', label: 'Edit', icon: SlidersHorizontal, gmOnly: true },
    { id: 'scenes', label: 'Scenes', icon: Map, gmOnly: true },
  ] as const;

  const PANELS: Record<Exclude<(typeof TABS)[number]['id'], 'log'>, LoadPanel> = {
    fight: () => import('$lib/fight/FightPanel.svelte'),
    sheet: () => import('$lib/sheet/SheetPanel.svelte'),
    notebook: () => import('$lib/notebook/NotebookPanel.svelte'),
    edit: () => import('$lib/inspector/Inspector.svelte'),
    scenes: () => import('$lib/scenes/ScenesPanel.svelte'),
  };

  const tabs = $derived(TABS.filter(({ gmOnly }) => table.isGm || !gmOnly));
  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

  /** In CSS pixels: the least height that is of use to a panel, to the log, and to one above the other. */
  const LEAST = { panel: 48, log: 96, both: 460 };
  const wide = new MediaQuery(
    '(min-width: 1000px) and (min-height: 640px) and (orientation: landscape)',
  );
  const veryWide = new MediaQuery('(min-width: 1500px)');
  const isRoomy = innerWidth >= 1200 && innerHeight >= 720;

  let isPinned = $state((recall('log-pinned') ?? String(table.isGm && isRoomy)) === 'true');
  /** What the dock's foot leaves for the tabs' panels. */
  let height = $state(Infinity);
  let isLogInUse = $state(false);
  const tab = $derived(height >= LEAST[dock.tab === 'log' ? 'log' : 'panel'] ? dock.tab : null);
  const isReadingWide = $derived(
    dock.tab === 'notebook' && dock.isNotebookWide && (!!dock.reading || layout.isDockBelow),
  );
  const showsBoth = $derived(
    tab !== null &&
      tab !== 'log' &&
      isPinned &&
      (!isReadingWide || veryWide.current) &&
      wide.current &&
      (veryWide.current || height >= LEAST.both || isLogInUse),
  );

  $effect(() => {
    dock.showsLog = tab === 'log' || showsBoth;
  });

  function pin() {
    isPinned = !isPinned;
    remember('log-pinned', String(isPinned));
  }

  function stepAlong(event: KeyboardEvent, from: number) {
    const step = STEPS[event.key];
    const next = step && tabs.at((from + step) % tabs.length);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    dock.tab = next.id;
    document.getElementById(`tab-${next.id}`)?.focus();
  }
</script>

<aside
  class={{
    folded: dock.tab === null,
    compact: layout.isCompact,
    wide: dock.tab === 'sheet' && dock.isSheetWide,
    reading: isReadingWide,
    double: showsBoth && veryWide.current,
  }}
  aria-label="Dock"
>
  <div class="head">
    <div role="tablist" aria-label="Panels">
      {#each tabs as { id, label, icon: Icon }, i (id)}
        <button
          role="tab"
          id="tab-{id}"
          class="quiet"
          aria-selected={dock.tab === id}
          tabindex={(dock.tab ?? 'log') === id ? 0 : -1}
          onclick={() => (dock.tab = id)}
          onkeydown={(event) => stepAlong(event, i)}
        >
          <Icon size={18} />{label}
        </button>
      {/each}
    </div>
    {#if dock.tab !== null}
      {#if wide.current}
        <IconButton label="Keep the log in view" icon={Pin} aria-pressed={isPinned} onclick={pin} />
      {/if}
      <IconButton
        label="Fold the dock away"
        icon={PanelRightClose}
        onclick={() => (dock.tab = null)}
      />
    {/if}
  </div>
  <div
    class="body"
    hidden={dock.tab === null}
    bind:offsetHeight={null, (to) => (height = to || (dock.tab === null ? Infinity : 0))}
  >
    {#if dock.tab !== null && dock.tab !== 'log'}
      <div
        class="panel scrolls"
        role="tabpanel"
        aria-labelledby="tab-{dock.tab}"
        hidden={tab === null}
      >
        {#key dock.tab}
          <Lazy name="This panel" load={PANELS[dock.tab]}>
            {#snippet children(Panel)}<Panel />{/snippet}
          </Lazy>
        {/key}
      </div>
    {/if}
    <!-- Always mounted, so that a half-typed message outlasts a look at another tab. -->
    <div
      class={['panel', { second: showsBoth }]}
      role={showsBoth ? 'region' : 'tabpanel'}
      aria-labelledby="tab-log"
      hidden={tab !== 'log' && !showsBoth}
      onfocusin={() => (isLogInUse = true)}
      onfocusout={() => (isLogInUse = false)}
    >
      <Reminders />
      <LogPanel />
    </div>
  </div>
  <div class="foot" data-slot="dock" {@attach layout.register('dock')}></div>
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    grid-area: dock;
    width: var(--dock-width);
    min-height: 0;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  .head,
  [role='tablist'] {
    display: flex;
    align-items: center;
  }

  .head {
    padding: 0 var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  [role='tablist'] {
    flex: 1;
    min-width: 0;
  }

  .head > :global(button) {
    width: calc(var(--control) - 4px);
  }

  .head > :global([aria-pressed='true']) {
    border-color: transparent;
    background: none;
  }

  [role='tab'] {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    height: 48px;
    padding: 0;
    border-radius: 0;
    font-size: var(--text-xs);
  }

  [aria-selected='true'] {
    color: var(--amber);
    box-shadow: inset 0 -2px var(--amber);
  }

  .body,
  .panel {
    position: relative;
    display: flex;
    flex: 1 1 0px;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .body:not(:has(> :not([hidden]))) {
    background: var(--night);
  }

  /* A question that arrives must not hide what is being typed, or the dialog that holds the page. */
  :is(.body, .panel):has(
    :global(:is(input:focus, textarea:focus, [contenteditable]:focus, dialog[open]))
  ) {
    min-height: 100px;
  }

  .second {
    flex-grow: 0.8;
    border-top: 1px solid var(--line-strong);
    background: color-mix(in srgb, var(--surface), var(--night));
  }

  .double {
    width: calc(var(--dock-width) + 340px);
  }

  .double .body {
    flex-direction: row-reverse;
  }

  .double .second {
    flex: 0 0 340px;
    border-top: 0;
    border-right: 1px solid var(--line);
  }

  .foot {
    --shadow: none;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 0;
    overflow-y: auto;
  }

  .foot:has(> :global(* > *)) {
    padding: var(--space-1);
    border-top: 1px solid var(--line);
    background: var(--night);
  }

  .foot > :global([data-place='corner']),
  .foot > :global([data-place='hint']),
  .foot > :global([data-place='notice']) {
    flex: none;
  }

  .foot > :global([data-place='side']) {
    overflow-y: auto;
  }

  /* A form needs all the height that there is, and has its own way out. Questions wait for it. */
  .compact:has(.foot :global(form)) .head,
  .compact .foot:has(:global(form)) > :global(:not([data-place='corner'], :has(form))) {
    display: none;
  }

  .scrolls {
    padding: var(--space-3);
    overflow-y: auto;
  }

  @media (min-width: 1100px) and (orientation: landscape) {
    .wide {
      --dock-width: clamp(600px, 100vw - 600px, 800px);
    }

    .wide.double {
      --dock-width: clamp(600px, 100vw - 940px, 800px);
    }
  }

  @media (min-width: 761px) and (orientation: landscape) {
    /* A small screen has nowhere else for a question or a form, so one unfolds it. */
    .folded:not(:has(.foot > :global(* > *))) {
      width: 60px;
    }

    .folded:not(:has(.foot > :global(* > *))) [role='tablist'] {
      display: grid;
    }

    .folded .head {
      border: 0;
    }
  }

  @media (max-width: 760px), (orientation: portrait) {
    aside {
      width: auto;
      min-height: 40dvh;
      max-height: 52dvh;
      border-top: 1px solid var(--line);
      border-left: 0;
    }

    .folded {
      min-height: 0;
    }

    .head > :global(button svg) {
      rotate: 90deg;
    }
  }

  .reading {
    --dock-width: min(1000px, 100vw - 560px);
  }

  .reading.double {
    --dock-width: min(1000px, 100vw - 900px);
  }

  /* There is no room for a wide page beside the map, so it takes the screen. */
  @media (max-width: 1199px), (orientation: portrait) {
    aside.reading {
      position: fixed;
      inset: 0;
      z-index: 20;
      width: auto;
      max-height: none;
      border: 0;
    }
  }
</style>
