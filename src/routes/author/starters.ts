import { group } from 'd3-array';
import { manuscriptOf, type Manuscript } from '$lib/features/author/manuscript';

// The sources of our own lessons are compiled in, so that they are on offer on any teacher's site.
const sources = import.meta.glob<string>(
  ['/content/*/*.*', '!**/*.{avif,gif,jpeg,jpg,png,svg,webp}'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

const orderOf = ({ markdown }: Manuscript): number =>
  Number(/^order: (.*)/m.exec(markdown)?.[1] ?? 1000);

export const starters: Manuscript[] = [...group(Object.keys(sources), (path) => path.split('/')[2])]
  .map(([slug, paths]) =>
    manuscriptOf(
      slug,
      Object.fromEntries(paths.map((path) => [path.split('/')[3], sources[path]])),
    ),
  )
  .sort((a, b) => orderOf(a) - orderOf(b));
