<script lang="ts">
  import { page } from '$app/state';
  import EntryPage from '$lib/home/EntryPage.svelte';
</script>

<EntryPage title={page.status === 404 ? 'Nothing is here' : 'This page did not load'}>
  <p class="problem" role="alert">
    {page.status === 404
      ? 'That address is not a table or a page of Dark Lantern. Check that the whole link was copied.'
      : 'Part of the app could not be fetched. Reload the page once you are online; nothing is lost.'}
  </p>
</EntryPage>
