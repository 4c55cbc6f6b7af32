import { readdirSync, readFileSync } from 'node:fs';
import { replay } from '../../src/engine/match.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { plant } from '../e2e/support/planted-runs.ts';
import { tapOn } from '../e2e/support/play.ts';
import { DIST, serveSite } from '../e2e/support/site.ts';
import { buildEmptyPage } from './empty-page.ts';
import {
  handle,
  heapMegabytes,
  idleWork,
  install,
  pan,
  playSlowly,
  rest,
  slowPage,
  timeToUsable,
  withPhone,
} from './in-browser.ts';
import { expertGame, LONGEST_RUN, measureInNode } from './in-node.ts';
import { FIRST_SCREEN_BUDGET, firstScreenFiles, gzipped, PRECACHE_BUDGET, precachedFiles } from './sizes.ts';
import { median, percentile, rounded } from './statistics.ts';

export interface Figure {
  label: string;
  value: number;
  unit: string;
  target: string;
  met: boolean;
  /** The readings behind a ratio, and the like. */
  detail?: Record<string, number>;
}

type Figures = Record<string, Figure>;

const LAUNCHES = 15;
const YARDSTICK_TAPS = 50;

const atMost = (label, value, unit, limit, detail?) => ({
  label,
  value,
  unit,
  target: `at most ${limit}`,
  met: value <= limit,
  detail,
});

const ratio = (label, ours, yardstick, limit, more = {}) =>
  atMost(label, ours / yardstick, '×', limit, {
    milliseconds: ours,
    yardstickMilliseconds: yardstick,
    ...more,
  });

const longerThan = (limit, when, tasks) =>
  atMost(`Tasks over ${limit} ms ${when}`, tasks.filter((task) => task > limit).length, '', 0, {
    longestMilliseconds: Math.max(0, ...tasks),
  });

function savedRun(actions) {
  const { match } = replay(mercury, LONGEST_RUN, 1, actions);
  return {
    game: 'mercury',
    edition: 1,
    setup: LONGEST_RUN,
    seed: 1,
    actions,
    summary: mercury.summary(match.state),
  };
}

async function withSites<Result>(use): Promise<Result> {
  const sites = await Promise.all([serveSite(), buildEmptyPage().then(serveSite)]);
  return withPhone((context) => use(context, ...sites)).finally(() =>
    Promise.all(sites.map((site) => site.stop())),
  );
}

/** The medians of alternating launches, so that the machine's moods fall on both alike. */
async function alternately(context, first: string, second: string): Promise<[number, number]> {
  const times = [[], []];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    for (const [index, url] of [first, second].entries()) times[index].push(await timeToUsable(context, url));
  }
  return times.map(median);
}

export const PARTS: Record<string, () => Promise<Figures>> = {
  sizes: async () => ({
    firstScreen: atMost(
      'Before the home screen’s buttons, gzip',
      gzipped(DIST, firstScreenFiles(DIST)) / 1000,
      'kB',
      FIRST_SCREEN_BUDGET / 1000,
    ),
    precache: atMost(
      'Everything precached, and the service worker, gzip',
      gzipped(DIST, [...precachedFiles(DIST), 'sw.js']) / 1000,
      'kB',
      PRECACHE_BUDGET / 1000,
    ),
  }),

  launch: () =>
    withSites(async (context, app, empty) => {
      await (await install(context, app.url, handle('quick-mercury'))).close();
      await (await install(context, empty.url, handle('primary'))).close();
      await Promise.all([app.stop(), empty.stop()]);
      return {
        launch: ratio(
          'Offline launch, against the empty page',
          ...(await alternately(context, app.url, empty.url)),
          2,
        ),
      };
    }),

  resume: () =>
    withSites(async (context, app) => {
      const page = await install(context, app.url, handle('primary'));
      await plant(page, [savedRun(expertGame(LONGEST_RUN, 1).actions.slice(0, -6)), savedRun([])], app.url);
      await page.close();
      await app.stop();
      const times = await alternately(context, `${app.url}#/game/planted-0`, `${app.url}#/game/planted-1`);
      return { resume: ratio('Resuming 120 certificates near the end, against a new run', ...times, 1.5) };
    }),

  play: () =>
    withSites(async (context, app, empty) => {
      await (await install(context, app.url, '')).close();
      const plain = await playSlowly(context, empty.url, { taps: YARDSTICK_TAPS });
      await plain.page.close();
      const yardstick = median(plain.answers);
      const figures: Figures = {};
      for (const [name, label, game, first] of [
        ['Mercury', 'Mercury', 'mercury'],
        ['Planner', 'Mercury’s planner', 'mercury', 'plan'],
        ['Titanic', 'Titanic', 'titanic'],
      ]) {
        const { page, answers, longTasks } = await playSlowly(context, `${app.url}#/quick/${game}`, {
          first,
        });
        await page.close();
        const more = { taps: answers.length };
        figures[`tap${name}`] = ratio(
          `Tap to answer in ${label}, median`,
          median(answers),
          yardstick,
          2,
          more,
        );
        figures[`slowTap${name}`] = ratio(
          'The same, 95th percentile',
          percentile(answers, 0.95),
          yardstick,
          4,
        );
        figures[`tasks${name}`] = longerThan(100, `in a whole game of ${label}`, longTasks);
      }
      return figures;
    }),

  idle: () =>
    withSites(async (context, app) => {
      const home = await install(context, app.url, '');
      let idle = await idleWork(home);
      await home.close();
      let panning = [];
      for (const game of ['mercury', 'titanic']) {
        const { page } = await playSlowly(context, `${app.url}#/quick/${game}`, { taps: 8 });
        if (game === 'mercury') panning = await pan(page);
        idle += await idleWork(page);
        await page.close();
      }
      return {
        panning: longerThan(50, 'while panning the chart', panning),
        idle: atMost('Frames and timers while idle', idle, '', 0),
      };
    }),

  // Memory does not depend on speed, so this part runs unthrottled and without motion.
  heap: () =>
    withSites(async (context, app) => {
      const page = await install(context, app.url, '');
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await plant(page, [savedRun([])], app.url);
      const heaps = [];
      for (const route of ['game/planted-0', ...Array(5).fill(['quick/mercury', 'quick/titanic']).flat()]) {
        await page.goto(`${app.url}#/${route}`);
        await page.locator(`${handle('game')}:not(:has(${handle('result')}))`).waitFor();
        await page.evaluate(tapOn);
        heaps.push(await heapMegabytes(page));
      }
      // The first games also load and compile code, so growth is taken between the sixth and the tenth.
      const growth = (heaps[10] - heaps[6]) / 4;
      return {
        heap: atMost('Heap after 120 certificates and ten more games', heaps[10], 'MB', 25),
        heapGrowth: atMost(
          'Heap growth a game',
          growth,
          'MB',
          0.1,
          Object.fromEntries(heaps.map((heap, game) => [`game${game}`, rounded(heap)])),
        ),
      };
    }),

  // The throttle does not slow workers, so the review is timed on the page itself.
  review: () =>
    withSites(async (context, app) => {
      const run = JSON.parse(readFileSync('tests/fixtures/games/mercury/record-30.json', 'utf8'));
      const chunk = readdirSync(`${DIST}/assets`).find((name) => name.startsWith('mercury-rules'));
      const page = await slowPage(context);
      await page.goto(app.url);
      await rest(3000);
      const { first, all } = await page.evaluate(`(async () => {
        const start = performance.now();
        const { tasks } = Object.values(await import('./assets/${chunk}')).find((part) => part?.tasks);
        let first;
        tasks.review(${JSON.stringify(run)}, (_, { findings }) => {
          if (findings.length > 0) first ??= performance.now() - start;
        });
        return { first, all: performance.now() - start };
      })()`);
      return {
        reviewFirst: atMost('A review’s first finding', first / 1000, 's', 2),
        reviewAll: atMost('A whole review', all / 1000, 's', 20),
      };
    }),

  async node() {
    const {
      mercuryActionsPerSecond: speed,
      slowestMercuryGame,
      titanicReplay,
      expertDecision,
      slowestExpertDecision,
    } = measureInNode();
    return {
      mercuryReplay: {
        label: 'Replaying Mercury in Node',
        value: Math.round(speed),
        unit: 'actions/s',
        target: 'at least 200000',
        met: speed >= 200_000,
        detail: { slowestGame: Math.round(slowestMercuryGame) },
      },
      titanicReplay: atMost('Replaying a Titanic game in Node', titanicReplay, 'ms', 10),
      expertDecision: atMost('An expert’s decision in Node, 95th percentile', expertDecision, 'ms', 100, {
        slowestMilliseconds: slowestExpertDecision,
      }),
    };
  },
};
