<!-- One effect on all that a template has caught, or on all the selected tokens. -->
<script lang="ts">
  import {
    check,
    checkEffect,
    counted,
    deepEqual,
    fail,
    GroupEffectSchema,
    isOfParty,
    type GroupEffect,
    type Id,
    type Token,
  } from '@darklantern/rules';
  import { onDestroy, untrack } from 'svelte';
  import {
    blankEffect,
    useActions,
    useDraftText,
    useGroupDraft,
    useTable,
    useViewpoint,
    type Group,
  } from '$lib/table';
  import { compareNames } from '$lib/ui/name-order';
  import { focusMap } from '$lib/typing/focus';
  import ChoiceChips from '$lib/ui/ChoiceChips.svelte';
  import SideForm from '$lib/ui/SideForm.svelte';
  import EffectFields from './EffectFields.svelte';

  const { group }: { group: Group } = $props();
  const table = useTable();
  const viewpoint = useViewpoint();
  const actions = useActions();
  const draft = useGroupDraft();

  // A reload destroys nothing, so only a reload leaves this for the next blank form.
  const kept = useDraftText('group effect');
  onDestroy(() => (kept.text = ''));
  untrack(() => {
    if (kept.text && deepEqual(draft.effect, blankEffect(table.view, group.area)))
      draft.effect = JSON.parse(kept.text) as GroupEffect;
  });

  function change(effect: GroupEffect) {
    draft.effect = effect;
    kept.text = JSON.stringify(effect);
  }

  let fields = $state<HTMLElement>();
  /** Those whom the GM has taken out of the group, or put back. */
  let chosen = $state.raw<Record<Id, boolean>>({});

  const wanted = $derived(draft.effect);
  const tokens = $derived(
    viewpoint.visibleTokens
      .filter(({ id }) => group.tokens.includes(id))
      .sort((a, b) => compareNames(viewpoint.nameOf(a), viewpoint.nameOf(b))),
  );
  /** A template passes over fallen monsters and broken things. */
  const isLikely = (token: Token) =>
    !group.area || isOfParty(token) || table.view.isStanding(token);
  const targets = $derived(tokens.filter((token) => chosen[token.id] ?? isLikely(token)));
  const isHidden = ({ id }: Token) => !table.state.tokens[id];

  const checked = $derived.by(() => {
    if (targets.length === 0) return fail('Choose at least one token.');
    const read = check(GroupEffectSchema, wanted, 'That');
    return read.ok ? checkEffect(table.view, read.value) : read;
  });
  const rolls = $derived(
    wanted.save !== undefined ||
      !Number.isFinite(Number(wanted.damage?.amount ?? wanted.healing ?? 0)),
  );

  function submit() {
    const ids = targets.map(({ id }) => id);
    if (!actions.act({ type: 'affect', targets: ids, effect: wanted })) return;
    draft.cancel();
    void focusMap();
  }

  // Each new template is ready to be typed for, except where that would bring up a keyboard over it.
  $effect(() => {
    if (group.tokens.length > 0 && matchMedia('(pointer: fine)').matches)
      fields?.querySelector('input')?.focus({ preventScroll: true });
  });
</script>

<SideForm
  title="Act on {counted(targets.length, 'token')}"
  onsubmit={submit}
  oncancel={() => draft.cancel()}
>
  <div bind:this={fields}>
    <EffectFields effect={wanted} {targets} area={group.area} onchange={change} />
  </div>
  <label class="labelled">
    <span>Name on the card</span>
    <input
      placeholder="Optional, such as Fireball"
      maxlength="80"
      value={wanted.name}
      oninput={({ currentTarget }) => change({ ...wanted, name: currentTarget.value })}
    />
  </label>
  <fieldset class="labelled">
    <legend>Who</legend>
    <ChoiceChips
      field={{
        id: 'who',
        label: 'Who',
        kind: 'choices',
        value: targets.map(({ id }) => id),
        choices: tokens.map((token) => ({
          value: token.id,
          label: `${viewpoint.nameOf(token)}${isHidden(token) ? ' (hidden)' : ''}`,
        })),
      }}
      onchange={(ids) =>
        (chosen = Object.fromEntries(tokens.map(({ id }) => [id, [ids].flat().includes(id)])))}
    />
    {#if targets.some(isHidden)}
      <span class="hint">The hidden stay so, and only GMs see their lines.</span>
    {/if}
  </fieldset>
  {#snippet foot()}
    <p class="hint" aria-live="polite">{checked.ok ? '' : checked.error}</p>
    <button class="primary" disabled={!checked.ok}>{rolls ? 'Roll' : 'Apply'}</button>
  {/snippet}
</SideForm>

<style>
  p:empty {
    display: none;
  }
</style>
