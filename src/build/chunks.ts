import { readdirSync } from 'node:fs';
import type { Rolldown } from 'vite';

const GAMES = readdirSync('src/games').filter((name) => !name.includes('.'));

type Group = readonly [name: string, modules: RegExp];

/**
 * A few large files compress far better than many small ones. Each group also takes what its modules
 * import and no earlier group has. Workers load the first list, so nothing in it may touch the DOM.
 */
const GROUPS: readonly Group[] = [
  [
    'engine',
    /rolldown\/runtime|vite\/preload-helper|src\/(engine\/(lists|unchecked|languages)|games\/index)\.ts/,
  ],
  ['match', /src\/(engine\/|ui\/camera\/(view|camera))|chart\/shapes\.ts/],
  ...GAMES.map((game): Group => [`${game}-rules`, new RegExp(`src/games/${game}/(data|rules|bots)/`)]),
  ['paper', /src\/games\/mercury\/ui\/chart\/paper\.ts/],
  ['chart', /src\/games\/mercury\/ui\/chart\/drawing\.ts/],
  ['home', /index\.html$/],
  ['app', /src\/(ui|storage|app\/\w+)\//],
  ...GAMES.map((game): Group => [`${game}-screens`, new RegExp(`src/games/${game}/ui/(?!.*worker)`)]),
];

export const codeSplitting: Rolldown.OutputOptions['codeSplitting'] = {
  groups: GROUPS.map(([name, modules], index) => ({
    name,
    test: (id) => modules.test(id.replaceAll('\\', '/')),
    priority: GROUPS.length - index,
  })),
};
