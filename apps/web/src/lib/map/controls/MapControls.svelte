<!-- What takes the pointer and the keys, and the controls that float over the map. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { goBackATurn, passTurn } from '$lib/fight/passing';
  import { useLayout } from '$lib/layout/layout.svelte';
  import Panel from '$lib/layout/Panel.svelte';
  import Lazy from '$lib/loading/Lazy.svelte';
  import { carriesLoot, dropLoot } from '$lib/loot/drag';
  import type { Camera } from '$lib/stage/core/camera';
  import {
    useActions,
    useGroupDraft,
    useLootWindow,
    useNotices,
    useOfferDraft,
    useSelection,
    useTable,
    useViewpoint,
  } from '$lib/table';
  import { modelWithId, TOKEN_DRAG } from '$lib/tokens/models';
  import { providePlacing } from '$lib/tokens/placing';
  import { doorAt, tokensAt } from '$lib/tools/core/things';
  import { putToken, putTokenNear } from '$lib/tools/editing/place';
  import { takeTouches } from '$lib/ui/take-touches';
  import type { MapPresence } from '../core/presence.svelte';
  import type { SceneSketches } from '../core/sketches.svelte';
  import type { ToolOptions } from '../core/tool-options.svelte';
  import type { ToolRunner } from '../core/tool-runner.svelte';
  import { PointerInput } from '../input/pointer-input';
  import { Shortcuts, type MapDialog } from '../input/shortcuts';
  import { catchStrayClicks } from '../input/stray-clicks';
  import ActionBar from './ActionBar.svelte';
  import ConditionTip from './ConditionTip.svelte';
  import LookAround from './LookAround.svelte';
  import MapStatus from './MapStatus.svelte';
  import { announceSightings } from './narration.svelte';
  import PinTip from './PinTip.svelte';
  import ToolOptionsPanel from './ToolOptionsPanel.svelte';
  import ToolRail from './ToolRail.svelte';
  import ViewBar from './ViewBar.svelte';

  interface Props {
    camera: Camera;
    toolOptions: ToolOptions;
    presence: MapPresence;
    sceneSketches: SceneSketches;
    runner: ToolRunner;
  }

  const parts: Props = $props();
  const { camera, toolOptions, presence, sceneSketches, runner } = untrack(() => ({ ...parts }));
  const table = useTable();
  const viewpoint = useViewpoint();
  const selection = useSelection();
  const offerDraft = useOfferDraft();
  const groupDraft = useGroupDraft();
  const layout = useLayout();
  const actions = useActions();
  const notices = useNotices();
  const loot = useLootWindow();
  const id = $props.id();

  let dialog = $state<MapDialog>();
  let surface = $state<HTMLElement>();
  let actionBar = $state<ActionBar>();
  const open = (which: MapDialog) => (dialog = which);
  const close = () => (dialog = undefined);

  const pointerInput = new PointerInput(camera, runner);
  const shortcuts = new Shortcuts({
    viewpoint,
    selection,
    offerDraft,
    actions,
    camera,
    toolOptions,
    runner,
    pointerInput,
    open,
    openLoot: (holder) => loot.open(holder),
    focusActions: () => actionBar?.focus(),
    passTurn: (withLike) => passTurn({ table, selection, actions, notices }, withLike),
    goBackATurn: () => goBackATurn({ table, selection, actions, notices }),
  });

  announceSightings(viewpoint, notices, runner);

  $effect(() => {
    const { context, pointer, feedback } = runner;
    // A cursor at work with the GM's own tools would show where the next secret goes.
    presence.share(
      context,
      pointer?.touch || toolOptions.isPrivate ? undefined : pointer?.at,
      toolOptions.isPrivate ? undefined : feedback.shared,
    );
  });

  $effect(() =>
    providePlacing({
      arm(model) {
        viewpoint.viewAs = null;
        toolOptions.modelId = model.id;
        toolOptions.choose('tokens');
      },
      drop(model, at) {
        const box = surface?.getBoundingClientRect();
        const point =
          at && box
            ? camera.toMap({ sx: at.clientX - box.x, sy: at.clientY - box.y })
            : camera.centre;
        runner.run((context) => putTokenNear(context, toolOptions.withPresence(model), point));
      },
    }),
  );

  $effect(() => {
    if (surface && toolOptions.entry.id === 'select')
      return catchStrayClicks(surface, selection, () => runner.inspect());
  });

  function inspect(event: MouseEvent) {
    const { context } = runner;
    const picks = ['select', 'lights', 'tokens', 'notes'].includes(toolOptions.entry.id);
    if (context && picks && !offerDraft.aim && !doorAt(context, pointerInput.pointerOf(event)))
      runner.inspect();
  }

  /** On Linux the middle button, which pans, also pastes. */
  function keepFromPasting(event: MouseEvent) {
    if (event.button === 1) event.preventDefault();
  }

  /** The token on which things from an inventory are being dropped. */
  function takerAt(event: DragEvent) {
    const { context } = runner;
    return context && carriesLoot(event)
      ? tokensAt(context, pointerInput.pointerOf(event).at)[0]
      : undefined;
  }

  function offerDrop(event: DragEvent) {
    if (takerAt(event)) event.preventDefault();
    if (table.isGm && event.dataTransfer?.types.includes(TOKEN_DRAG)) event.preventDefault();
  }

  function drop(event: DragEvent) {
    const taker = takerAt(event);
    if (taker) return dropLoot(event, taker.id, actions);
    const model = modelWithId(table, event.dataTransfer?.getData(TOKEN_DRAG) ?? '');
    if (!model) return;
    event.preventDefault();
    runner.run((context) =>
      putToken(context, toolOptions.withPresence(model), pointerInput.pointerOf(event).at),
    );
  }

  /** The map is one stop for Tab, and asks a screen reader to pass its keys through. */
  const application = {
    role: 'application',
    tabindex: 0,
    'aria-label': 'Map',
    'aria-describedby': id,
  };
</script>

<svelte:window onkeydown={shortcuts.down} onkeyup={shortcuts.up} onblur={shortcuts.up} />
<svelte:document
  onfocusin={shortcuts.lastField.follow}
  onpointerdowncapture={shortcuts.lastField.follow}
  oncopy={shortcuts.copy}
  oncut={shortcuts.copy}
  onpaste={shortcuts.paste}
/>

<div
  class="surface"
  {...application}
  style:cursor={runner.feedback.cursor ??
    (toolOptions.entry.id === 'select' && !offerDraft.aim ? 'default' : 'crosshair')}
  bind:this={surface}
  onpointerdown={pointerInput.down}
  onmousedown={pointerInput.count}
  onmouseup={keepFromPasting}
  onpointermove={pointerInput.move}
  onpointerup={pointerInput.up}
  onpointercancel={pointerInput.lost}
  onpointerleave={pointerInput.leave}
  onwheel={pointerInput.wheel}
  ondblclick={inspect}
  {@attach takeTouches}
  oncontextmenu={(event) => event.preventDefault()}
  ondragover={offerDrop}
  ondrop={drop}
></div>
<p {id} hidden>Arrow keys step, L looks around, and the question mark lists every key.</p>

{#if runner.context}
  <ActionBar bind:this={actionBar} {toolOptions} {runner} onleave={() => surface?.focus()} />
  <Panel place="tools"><ToolRail {toolOptions} /></Panel>
  <Panel place="view"><ViewBar {camera} {open} /></Panel>
  <Panel place="options">
    {#if toolOptions.entry.id !== 'select' && toolOptions.showsOptions && !offerDraft.aim && !(layout.isCompact && groupDraft.group)}
      <ToolOptionsPanel {toolOptions} {sceneSketches} {runner} />
    {/if}
  </Panel>
  <ConditionTip {camera} {runner} />
  <PinTip {camera} {runner} opens={toolOptions.entry.id === 'select'} />
  <MapStatus {runner} />
  {#if dialog === 'look'}<LookAround {runner} onclose={close} />{/if}
{/if}
{#if dialog === 'keys'}
  <Lazy name="The list of keys" onclose={close} load={() => import('./KeyList.svelte')}>
    {#snippet children(KeyList)}<KeyList {toolOptions} onclose={close} />{/snippet}
  </Lazy>
{/if}

<style>
  .surface {
    position: absolute;
    inset: 0;
    outline-offset: -2px;
    user-select: none;
    -webkit-touch-callout: none;
  }

  .surface:focus-visible {
    outline: 1px solid var(--line-strong);
  }
</style>
