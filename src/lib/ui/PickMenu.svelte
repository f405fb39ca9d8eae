<script lang="ts" generics="T">
  /** A menu whose choice is an action, so it goes back to showing its own name. */
  interface Props {
    label: string;
    groups: { label: string; items: { title: string; value: T }[] }[];
    onpick: (value: T) => void;
  }

  const { label, groups, onpick }: Props = $props();

  function pick({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    const item = groups.flatMap(({ items }) => items)[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    if (item) onpick(item.value);
  }
</script>

<select
  class="button"
  aria-label={label}
  style:width="calc({label.length}ch + 3.2em)"
  onchange={pick}
>
  <option hidden selected>{label}</option>
  {#each groups.filter(({ items }) => items.length > 0) as group (group.label)}
    <optgroup label={group.label}>
      {#each group.items as { title }, index (index)}<option>{title}</option>{/each}
    </optgroup>
  {/each}
</select>
