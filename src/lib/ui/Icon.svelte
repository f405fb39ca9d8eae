<script lang="ts" module>
  const paths = {
    play: 'M5 3l8 5-8 5z',
    pause: 'M5 3v10M11 3v10',
    start: 'M4 3v10M12 3L6 8l6 5z',
    end: 'M12 3v10M4 3l6 5-6 5z',
    minus: 'M3 8h10',
    plus: 'M3 8h10M8 3v10',
    more: 'M3 8h.1M8 8h.1M13 8h.1',
    close: 'M4 4l8 8M12 4l-8 8',
    enlarge: 'M9 3h4v4M13 3L3 13M3 9v4h4',
    shrink: 'M13 7H9V3M9 7l5-5M3 9h4v4M7 9l-5 5',
    theme: 'M8 2a6 6 0 000 12A6 6 0 008 2v12M8 5h4M8 8h5.5M8 11h4',
  };

  export type IconName = keyof typeof paths;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 16 16" aria-hidden="true" class={name}><path d={paths[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.05em;
    height: 1.05em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .play,
  .start,
  .end {
    fill: currentColor;
  }
  .pause,
  .more {
    stroke-width: 2.8;
  }
</style>
