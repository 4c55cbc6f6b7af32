import type { Rolldown } from 'vite';
import { GAMES } from './games.ts';

type Group = readonly [name: string, modules: RegExp];

/**
 * A few large files compress far better than many small ones. Each group also takes what its modules
 * import and no earlier group has. Workers load the first list, so nothing in it may touch the DOM.
 */
const GROUPS: readonly Group[] = [
  [
    'engine',
    /rolldown\/runtime|src\/(app\/startup\/preload|engine\/(lists|unchecked|languages)|games\/index)\.ts/,
  ],
  ['match', /src\/(engine\/|ui\/camera\/(view|camera))/],
  ...GAMES.map(
    ({ id: game }): Group => [`${game}-rules`, new RegExp(`src/games/${game}/(data|rules|bots)/`)],
  ),
  ...GAMES.map(({ id }): Group => [`${id}-generated`, new RegExp(`generated/${id}/`)]),
  ...GAMES.map(({ id }): Group => [`${id}-render`, new RegExp(`src/games/${id}/ui/.*/render\\.ts`)]),
  ['home', /index\.html$/],
  ['app', /src\/(ui\/|storage\/|app\/\w+\/|games\/\w+\/ui\/settings\.ts)/],
  ...GAMES.map(({ id: game }): Group => [`${game}-screens`, new RegExp(`src/games/${game}/ui/(?!.*worker)`)]),
];

export const codeSplitting: Rolldown.OutputOptions['codeSplitting'] = {
  groups: GROUPS.map(([name, modules], index) => ({
    name,
    test: (id) => modules.test(id.replaceAll('\\', '/')),
    priority: GROUPS.length - index,
  })),
};
