<script lang="ts">
  import { askForPersistence, type Persistence } from '$lib/browser/persistence';

  const RISK =
    'It may clear the table when space runs short, and Safari does after seven days without a visit. Your own link gets your seat back.';

  const ANSWERS: Record<Persistence, string> = {
    granted: 'This browser has agreed to keep the table until you clear it yourself.',
    refused: `This browser has not agreed to keep the table. ${RISK}`,
    unavailable: `This browser cannot be asked to keep the table at this address. ${RISK}`,
  };
</script>

{#await askForPersistence()}
  This browser has been asked to keep the table, and has not answered yet.
{:then answer}
  {ANSWERS[answer]}
{/await}
