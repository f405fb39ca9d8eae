<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { Explorer } from '../explorer/explorer.svelte';
  import ExplorerControls from '../explorer/ExplorerControls.svelte';
  import type { Repertoire } from '../explorer/repertoire';
  import ExhibitStage from '../panels/ExhibitStage.svelte';
  import type { Address } from '../player/address';
  import { addressWriter } from '../player/exhibit';
  import type { Sharing } from '../share/sharing';
  import Showroom from './Showroom.svelte';
  import Split from '../panels/Split.svelte';

  interface Props {
    repertoire: Repertoire;
    address: Address;
    sharing: Sharing;
  }

  const { repertoire, address, sharing }: Props = $props();

  const explorer = untrack(() => new Explorer(repertoire));

  onMount(() => void explorer.open(address.read()));
  $effect(untrack(() => addressWriter(explorer, address)));
</script>

<Showroom exhibit={explorer} {address} {sharing}>
  {#snippet children(actions)}
    <Split isSlim>
      <h1 class="page-title">Explore any tower</h1>
      <ExplorerControls {explorer} />
      <div>{@render actions()}</div>
      {#snippet stage()}<ExhibitStage exhibit={explorer} />{/snippet}
    </Split>
  {/snippet}
</Showroom>

<style>
  div {
    margin-top: 1rem;
  }
</style>
