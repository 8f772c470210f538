<!-- The GM's sounds, and what is playing. -->
<script lang="ts">
  import {
    SOUND_CHANNELS,
    type Done,
    type Id,
    type Playing,
    type SoundChannel,
  } from '@darklantern/rules';
  import type { Sound } from '@darklantern/table/prep';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Upload from '@lucide/svelte/icons/upload';
  import NameDialog from '$lib/scenes/NameDialog.svelte';
  import { useActions, useTable, useViewpoint } from '$lib/table';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { addSounds, SOUND_TYPES } from './add-sound';
  import { lengthInWords, positionAt } from './playback';
  import { relayNow, setRelayClock } from './relay-clock';

  const table = useTable();
  const viewpoint = useViewpoint();
  const { history } = useActions();
  void setRelayClock(table.client);

  let chooser = $state<HTMLInputElement>();
  let isForScene = $state(false);
  let isAdding = $state(false);
  let problems = $state.raw<readonly string[]>([]);
  let renaming = $state.raw<Sound>();
  let filter = $state('');
  let now = $state(relayNow());
  $effect(() => {
    const ticking = setInterval(() => (now = relayNow()), 500);
    return () => clearInterval(ticking);
  });

  const LONG_LIST = 10;
  const sounds = $derived(table.prep?.sounds ?? []);
  const listed = $derived(
    sounds.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase())),
  );
  const scene = $derived(isForScene ? (viewpoint.sceneId ?? undefined) : undefined);

  function report(result: Done | ReturnType<typeof history.act> | undefined): boolean {
    problems = result?.ok === false ? [result.error] : [];
    return problems.length === 0;
  }

  const setChannel = (channel: SoundChannel, sound: (Playing & { scene?: Id }) | null) =>
    report(history.act({ type: 'play-sound', channel, sound }));
  const setSceneLoop = (id: Id, sound: Playing | undefined) =>
    report(table.prep?.edit(id, [{ op: 'settings', fields: { sound } }]));

  /** A sound that played once stays in the state when it is over. */
  const started = $derived([
    ...SOUND_CHANNELS.flatMap((channel) => {
      const sound = table.state.sounds?.[channel];
      if (!sound) return [];
      const where = sound.scene ? `in ${table.sceneName(sound.scene)}` : 'for the table';
      return {
        key: channel,
        sound,
        how: `${channel === 'loop' ? 'Loops' : 'Plays once'} ${where}`,
        isOver: positionAt(sound, channel === 'loop', now) === undefined,
        stop: () => setChannel(channel, null),
      };
    }),
    ...(table.prep?.scenes ?? []).flatMap(({ id, name, settings: { sound } }) =>
      sound
        ? {
            key: id,
            sound,
            how: `Loops in ${name}`,
            isOver: false,
            stop: () => setSceneLoop(id, undefined),
          }
        : [],
    ),
  ]);

  function play({ id: hash, length }: Sound, channel: SoundChannel) {
    const sound = { hash, length, since: relayNow() };
    if (scene && channel === 'loop') setSceneLoop(scene, sound);
    else setChannel(channel, { ...sound, ...(scene && { scene }) });
  }

  function remove({ id, name }: Sound) {
    const task = () => {
      for (const { sound, stop } of started) if (sound.hash === id) stop();
      report(table.prep?.deleteSound(id));
    };
    history.group(task, { what: `deleting ${name}` });
  }

  async function add(files: readonly File[]) {
    if (!table.prep) return;
    isAdding = true;
    problems = await addSounds(table.client.images, table.prep, files);
    isAdding = false;
  }

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    void add([...(input.files ?? [])]);
    input.value = '';
  }

  function ondropcapture(event: DragEvent) {
    event.preventDefault();
    void add([...(event.dataTransfer?.files ?? [])]);
  }
</script>

<svelte:window {ondropcapture} />

<div class="row heading">
  <h3 class="grow">The table’s sounds</h3>
  <button disabled={isAdding} onclick={() => chooser?.click()}>
    <Upload size={16} />{isAdding ? 'Adding…' : 'Upload sounds'}
  </button>
  <input hidden multiple type="file" accept={SOUND_TYPES} bind:this={chooser} {onchange} />
</div>
{#each problems as problem, i (i)}<p class="problem" role="alert">{problem}</p>{/each}

{#if sounds.length === 0}
  <p class="hint">
    Upload MP3, Ogg, M4A or WAV files, or drop them here. Players get a sound only when you play it,
    and never see its name.
  </p>
{:else}
  {#if viewpoint.sceneId !== null}
    <div class="row" role="group" aria-label="Who hears it">
      <button aria-pressed={!isForScene} onclick={() => (isForScene = false)}>For the table</button>
      <button class="scene" aria-pressed={isForScene} onclick={() => (isForScene = true)}>
        <span class="clipped">For this scene: {table.sceneName(viewpoint.sceneId)}</span>
      </button>
    </div>
  {/if}
  {#if sounds.length > LONG_LIST || filter}
    <input type="search" aria-label="Find a sound" placeholder="Find a sound" bind:value={filter} />
  {/if}
  <ul class="plain-list" aria-label="Sounds">
    {#each listed as sound (sound.id)}
      <li class="row">
        <IconButton label="Play {sound.name}" icon={Play} onclick={() => play(sound, 'once')} />
        <IconButton label="Loop {sound.name}" icon={Repeat} onclick={() => play(sound, 'loop')} />
        <span class="grow clipped" title={sound.name}>{sound.name}</span>
        <span class="hint">{lengthInWords(sound.length)}</span>
        <IconButton label="Rename {sound.name}" icon={Pencil} onclick={() => (renaming = sound)} />
        <IconButton label="Delete {sound.name}" icon={Trash} onclick={() => remove(sound)} />
      </li>
    {/each}
  </ul>
{/if}

{#if sounds.length > 0 || started.some(({ isOver }) => !isOver)}
  <h3>Playing</h3>
  <ul class="plain-list playing" aria-label="Playing">
    {#each started.filter(({ isOver }) => !isOver) as { key, sound, how, stop } (key)}
      {const name = $derived(sounds.find(({ id }) => id === sound.hash)?.name ?? 'A sound')}
      <li class="row">
        <span class="grow clipped"><b>{name}</b> <span class="hint">{how}</span></span>
        <button aria-label="Stop {name}" onclick={stop}>Stop</button>
      </li>
    {:else}
      <li class="hint">Nothing.</li>
    {/each}
  </ul>
{/if}

{#if renaming}
  {const sound = $derived(renaming)}
  <NameDialog
    key="sound {sound.id}"
    title="Rename the sound"
    label="Name"
    hint="Only GMs see it."
    verb="Rename"
    required
    name={sound.name}
    onname={(name) => report(table.prep?.saveSound({ ...sound, name }))}
    onclose={() => (renaming = undefined)}
  />
{/if}

<style>
  .heading {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  button {
    flex: none;
  }

  .scene {
    flex: initial;
    min-width: 0;
  }

  ul {
    flex: none;
    max-height: 40dvh;
    overflow-y: auto;
  }

  li {
    gap: var(--space-1);
  }

  /* It keeps its height, or each press would move the list from under the pointer. */
  .playing {
    height: calc(3.2 * var(--control));
  }

  .playing li {
    margin-bottom: 2px;
  }

  b {
    color: var(--amber);
    font-weight: 500;
  }
</style>
