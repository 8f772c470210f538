<!-- When a row was written: the time for today's, and the day for older ones. -->
<script lang="ts" module>
  const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
  const DAY = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });
  const WHOLE = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeStyle: 'short' });
  const RECENT_MS = 18 * 60 * 60 * 1000;
</script>

<script lang="ts">
  const { at }: { at: number } = $props();
  const date = $derived(new Date(at));
</script>

{#if !Number.isNaN(date.getTime())}
  <time datetime={date.toISOString()} title={WHOLE.format(date)}>
    {(Date.now() - at < RECENT_MS ? TIME : DAY).format(date)}
  </time>
{/if}

<style>
  time {
    flex: none;
  }
</style>
