<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { Explorer } from '../explorer/explorer.svelte';
  import ExplorerControls from '../explorer/ExplorerControls.svelte';
  import type { Repertoire } from '../explorer/repertoire';
  import ExhibitStage from '../panels/ExhibitStage.svelte';
  import type { Address } from '../player/address';
  import { addressWriter } from '../player/exhibit';
  import Split from './Split.svelte';

  const { repertoire, address }: { repertoire: Repertoire; address: Address } = $props();

  const explorer = untrack(() => new Explorer(repertoire));

  onMount(() => void explorer.open(address.read()));
  $effect(untrack(() => addressWriter(explorer, address)));
</script>

<Split isSlim>
  <h1 class="page-title">Explore any tower</h1>
  <ExplorerControls {explorer} />
  {#snippet stage()}<ExhibitStage exhibit={explorer} />{/snippet}
</Split>
