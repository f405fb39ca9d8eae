<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { Explorer } from '../explorer/explorer.svelte';
  import ExplorerControls from '../explorer/ExplorerControls.svelte';
  import type { ExplorerPrograms } from '../explorer/programs';
  import ExhibitStage from '../../stage/panels/ExhibitStage.svelte';
  import type { Address } from '../../stage/player/address';
  import { addressWriter } from '../../stage/player/exhibit';
  import type { Sharing } from '../share/sharing';
  import StageActions from './StageActions.svelte';
  import Split from '../../ui/Split.svelte';

  interface Props {
    programs: ExplorerPrograms;
    address: Address;
    sharing: Sharing;
  }

  const { programs, address, sharing }: Props = $props();

  const explorer = untrack(() => new Explorer(programs));

  onMount(() => void explorer.open(address.read()));
  $effect(untrack(() => addressWriter(explorer, address)));
</script>

<StageActions exhibit={explorer} {address} {sharing}>
  {#snippet children(actions)}
    <Split isSlim>
      <h1 class="page-title">Explore any tower</h1>
      <ExplorerControls {explorer} />
      <div>{@render actions()}</div>
      {#snippet stage()}<ExhibitStage exhibit={explorer} />{/snippet}
    </Split>
  {/snippet}
</StageActions>

<style>
  div {
    margin-top: 1rem;
  }
</style>
