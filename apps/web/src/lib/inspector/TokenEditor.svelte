<script lang="ts">
  import { seated, type Scene, type Source, type Token } from '@darklantern/rules';
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { useActions, useDock, useNotices, useTable } from '$lib/table';
  import Fold from '$lib/ui/Fold.svelte';
  import Controls from './Controls.svelte';
  import LookEditor from './LookEditor.svelte';
  import { patches } from './selection';
  import { CARRIED, RARE_SOURCE_CONTROLS, SOURCE_CONTROLS } from './sources';
  import { FACING, FIRE_CONTROLS, NAME, SENSE_CONTROLS, tokenControls } from './tokens';

  const { tokens, scene }: { tokens: readonly Token[]; scene: Scene } = $props();
  const table = useTable();
  const actions = useActions();
  const notices = useNotices();
  const dock = useDock();

  const lone = $derived(tokens.length === 1 ? tokens[0] : undefined);
  const lights = $derived(tokens.flatMap(({ light }) => light ?? []));

  function changeThese(these: readonly Token[], change: (token: Token) => Partial<Token>) {
    if (!actions.edit(patches('tokens', these, change))) return;
    const seen = these.find(
      (token) => change(token).presence === 'lurking' && token.id in table.state.tokens,
    );
    if (seen) notices.notify(`${seen.name} is in the party’s sight, and so appeared at once.`);
  }

  const onchange = (change: (token: Token) => Partial<Token>) => changeThese(tokens, change);

  const changeLight = (change: (light: Source) => Partial<Source>) =>
    onchange(({ light }) => ({ light: light && { ...light, ...change(light) } }));

  function save(token: Token) {
    const saved = table.prep?.saveToLibrary(token);
    if (saved && notices.report(saved))
      notices.notify(`${token.name} is in the library, under Scenes.`);
  }
</script>

<Controls
  things={tokens}
  controls={[...(lone ? [NAME] : []), ...tokenControls(scene, seated(table.state)), CARRIED]}
  {onchange}
/>
{#if lone}
  <div class="row wrap">
    <button onclick={() => (dock.tab = 'sheet')}><ScrollText size={16} />Open its sheet</button>
    <button onclick={() => save(lone)}><BookmarkPlus size={16} />Save to the library</button>
  </div>
{/if}
<div>
  <Fold title="Picture" folded><LookEditor {tokens} onchange={changeThese} /></Fold>
  {#if lights.length === tokens.length}
    <Fold title="Its light" folded>
      <Controls
        things={lights}
        controls={[...SOURCE_CONTROLS, ...RARE_SOURCE_CONTROLS]}
        onchange={changeLight}
      />
      <Controls things={tokens} controls={[FACING]} {onchange} />
    </Fold>
  {/if}
  <Fold title="Senses and Darkness" folded>
    <Controls things={tokens} controls={SENSE_CONTROLS} {onchange} />
  </Fold>
  <Fold title="Fire" folded><Controls things={tokens} controls={FIRE_CONTROLS} {onchange} /></Fold>
</div>
