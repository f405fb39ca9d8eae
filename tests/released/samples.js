/** What `make-fixtures.js` asks of a release. No place is step 0, which a page shows while it loads. */

export const addresses = {
  lessons: [
    'lessons/calls-and-frames/?step=3',
    'lessons/down-and-back/?n=4&step=7&line=1',
    'lessons/returning-values/?n=5&step=7&view=recurrence',
    'lessons/missing-base-case/?step=8',
    'lessons/two-calls/?n=5&step=11&line=1',
    'lessons/memoisation/?n=6&step=13&view=tree',
    'lessons/hanoi-roles/?n=4&step=23&line=1',
    'lessons/hanoi-call-stack/?step=12',
    'lessons/leap-of-faith/?step=40',
    'lessons/counting-moves/?n=5&step=60&view=cost',
    'lessons/repair-hanoi/?step=4',
    'lessons/hanoi-patterns/?step=20&view=map',
    'lessons/hanoi-variants/?n=3&step=30',
    'lessons/backtracking/?n=3&step=12',
    'lessons/merge-sort/?n=6&step=14&line=2',
  ],
  explorer: [
    'explore/?move=4',
    'explore/?n=5&step=31&line=1',
    'explore/?n=4&notation=F&move=11&view=binary',
    'explore/?n=64&move=12345678901234567891',
    'explore/?n=64&step=40000000000000000001',
    'explore/?variant=adjacent&n=3&move=14',
    'explore/?variant=cyclic&n=3&step=25',
    'explore/?variant=four-pegs&n=6&move=9',
  ],
  embeds: [
    'embed/hanoi-roles/?n=4&step=17&line=1',
    'embed/hanoi-call-stack/?panels=pegs,code,stack&step=9&view=legal',
    'explore/embed/?n=6&move=37&panels=pegs,stack',
  ],
  presentations: [
    'lessons/hanoi-roles/?present=1&beat=2&step=5',
    'explore/?n=5&move=5&present=1&panels=pegs,code,stack,output',
  ],
};

export const inputs = { 'input.py': '4', 'input.js': '5' };

const correct = async (page, change) => {
  await page.getByText('Correct this reading').click();
  await change();
};

/** Each program is run in the playground and corrected there, then linked at each of its places. */
export const programLinks = [
  { program: 'printed.py', places: ['step=14', 'step=9&line=1', 'step=20&view=tree'] },
  { program: 'lists.py', places: ['step=12', 'step=5&line=1'] },
  { program: 'yielded.py', places: ['step=6', 'step=13&line=1'] },
  { program: 'illegal.py', places: ['step=11'] },
  { program: 'input.py', places: ['step=5', 'step=4&line=2'] },
  { program: 'error.py', places: ['', 'step=4&line=1'] },
  {
    program: 'printed.py',
    corrected: 'pegs off',
    correct: (page) => page.getByLabel('Show pegs').uncheck(),
    places: ['step=14'],
  },
  {
    program: 'printed.py',
    corrected: 'four disks, C in the middle',
    correct: (page) =>
      correct(page, async () => {
        await page.getByRole('button', { name: 'More disks' }).click();
        await page.getByLabel('Place 2').selectOption('C');
      }),
    places: ['step=14'],
  },
  { program: 'printed.js', places: ['step=31', 'step=26&line=1'] },
  { program: 'lists.js', places: ['step=12', 'step=5&line=1'] },
  { program: 'returned.js', places: ['step=9'] },
  { program: 'generator.js', places: ['step=8', 'step=5&line=1'] },
  { program: 'input.js', places: ['step=10', 'step=7&line=1'] },
  { program: 'error.js', places: ['', 'step=4&line=1'] },
  {
    program: 'printed.js',
    corrected: 'the first tower',
    correct: (page) => correct(page, () => page.getByLabel(/^\s*Tower/).selectOption({ index: 0 })),
    places: ['step=10'],
  },
];

export const programEmbeds = [
  { program: 'lists.py', places: ['step=12&line=1'] },
  { program: 'printed.js', places: ['step=31&panels=pegs,stack'] },
];

export const lessonLink = { program: 'lists.js', places: ['step=12&line=1'] };
