<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Map from '@lucide/svelte/icons/map';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import PanelRightClose from '@lucide/svelte/icons/panel-right-close';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Component } from 'svelte';
  import Lazy from '$lib/loading/Lazy.svelte';
  import LogPanel from '$lib/log/LogPanel.svelte';
  import Reminders from '$lib/safekeeping/Reminders.svelte';
  import { useDock, useTable } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';

  type LoadPanel = () => Promise<{ default: Component }>;

  const table = useTable();
  const dock = useDock();

  const TABS = [
    { id: 'log', label: 'Log', icon: MessageSquare, gmOnly: false },
    { id: 'fight', label: 'Fight', icon: Swords, gmOnly: false },
    { id: 'sheet', label: 'Sheet', icon: ScrollText, gmOnly: false },
    { id: 'journal', label: 'Journal', icon: BookOpen, gmOnly: false },
    { id: 'edit', label: 'Edit', icon: SlidersHorizontal, gmOnly: true },
    { id: 'scenes', label: 'Scenes', icon: Map, gmOnly: true },
  ] as const;

  const PANELS: Record<Exclude<(typeof TABS)[number]['id'], 'log'>, LoadPanel> = {
    fight: () => import('$lib/fight/FightPanel.svelte'),
    sheet: () => import('$lib/sheet/SheetPanel.svelte'),
    journal: () => import('$lib/journal/JournalPanel.svelte'),
    edit: () => import('$lib/inspector/Inspector.svelte'),
    scenes: () => import('$lib/scenes/ScenesPanel.svelte'),
  };

  const tabs = $derived(TABS.filter(({ gmOnly }) => table.isGm || !gmOnly));
  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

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

<aside class={{ folded: dock.tab === null }} aria-label="Dock">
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
      <IconButton
        label="Fold the dock away"
        icon={PanelRightClose}
        onclick={() => (dock.tab = null)}
      />
    {/if}
  </div>
  <!-- Always mounted, so that a half-typed message outlasts a look at another tab. -->
  <div class="panel" role="tabpanel" aria-labelledby="tab-log" hidden={dock.tab !== 'log'}>
    <Reminders />
    <LogPanel />
  </div>
  {#if dock.tab !== null && dock.tab !== 'log'}
    <div class="panel scrolls" role="tabpanel" aria-labelledby="tab-{dock.tab}">
      {#key dock.tab}
        <Lazy name="This panel" load={PANELS[dock.tab]}>
          {#snippet children(Panel)}<Panel />{/snippet}
        </Lazy>
      {/key}
    </div>
  {/if}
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

  [role='tab'] {
    flex: 1;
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

  .panel {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .scrolls {
    padding: var(--space-3);
    overflow-y: auto;
  }

  @media (min-width: 761px) and (orientation: landscape) {
    .folded {
      width: 60px;
    }

    .folded [role='tablist'] {
      display: grid;
    }

    .folded .head {
      border: 0;
    }
  }

  @media (max-width: 760px), (orientation: portrait) {
    aside {
      width: auto;
      height: 40dvh;
      border-top: 1px solid var(--line);
      border-left: 0;
    }

    .folded {
      height: auto;
    }

    .head > :global(button svg) {
      rotate: 90deg;
    }
  }
</style>
