import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A history like Chromium's: it keeps 50 entries, and going past the first does nothing. */
async function launch(hash = '', state = null) {
  vi.useFakeTimers();
  vi.resetModules();
  const window = new EventTarget();
  let entries = [{ hash, state }];
  let index = 0;
  const history = {
    get state() {
      return entries[index].state;
    },
    replaceState(state, _, hash) {
      entries[index] = { hash, state };
    },
    pushState(state, _, hash) {
      entries = [...entries.slice(0, index + 1), { hash, state }].slice(-50);
      index = entries.length - 1;
    },
    go(steps) {
      setTimeout(() => {
        if (!entries[index + steps]) return;
        index += steps;
        window.dispatchEvent(new Event('popstate'));
      });
    },
  };
  vi.stubGlobal('history', history);
  vi.stubGlobal('location', {
    get hash() {
      return entries[index].hash;
    },
  });
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  const routes = await import('../../src/ui/routes.ts');
  expect(entries, 'importing writes no history').toEqual([{ hash, state }]);
  routes.startRouting();
  return routes;
}

const moment = () => vi.advanceTimersByTimeAsync(10);

test('after any number of screens, Back shows the one before and Home answers at once', async () => {
  const { navigate, goBack, goHome, closeOnBack, route } = await launch();
  navigate(['game', '0']);
  for (let visit = 1; visit <= 120; visit++) {
    closeOnBack(() => {});
    navigate(['game', `${visit}`]);
    await moment();
    goBack();
    await moment();
    expect(route.value).toEqual(['game', `${visit - 1}`]);
    navigate(['game', `${visit}`]);
    await moment();
  }
  goHome();
  await moment();
  expect(route.value).toEqual([]);
});

test.each(['goHome', 'goBack'])('%s leads home where the entries below have been dropped', async (way) => {
  const routes = await launch('#/records/mercury', { depth: 75, sheets: 0 });
  routes[way]();
  await vi.runAllTimersAsync();
  expect(routes.route.value).toEqual([]);
  routes.navigate(['games']);
  expect(routes.route.value).toEqual(['games']);
  routes.goBack();
  await moment();
  expect(routes.route.value).toEqual([]);
});

test('a route reads the same with its slashes escaped', async () => {
  expect((await launch('#%2Fc%2fcode')).route.value).toEqual(['c', 'code']);
});
