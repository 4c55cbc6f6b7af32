import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { OLDEST_BROWSERS } from '../../src/build/browsers.ts';
import { canVibrate } from '../../src/ui/game/feedback.ts';
import { readWholeNumber } from '../../src/ui/language/digits.ts';
import { copyText } from '../../src/ui/sharing/deliver.ts';

afterEach(() => vi.unstubAllGlobals());

test.each(['README.md', 'index.html'])('%s names the browsers that the build is pinned to', (file) => {
  const text = readFileSync(file, 'utf8').toLowerCase().replaceAll(' ', '');
  for (const browser of OLDEST_BROWSERS.filter((name) => !name.startsWith('ios'))) {
    expect(text).toContain(browser);
  }
});

test.each([
  ...['250000', ' 250 000 ', '250\u202f000', '250,000', '250.000', '250’000', '2,50,000'],
  ...['٢٥٠٠٠٠', '٢٥٠٬٠٠٠', '\u200f۲۵۰۰۰۰', '२,५०,०००', '২৫০০০০', '๒๕๐๐๐๐', '２５０，０００', '𝟤𝟧𝟢𝟢𝟢𝟢'],
])('%s is typed for 250,000', (typed) => expect(readWholeNumber(typed)).toBe(250_000));

test.each(['', 'many', '-5', '2.5', '25,00', '.500', '1e5', '٢٫٥٠٠', '25²', '①'])(
  '"%s" is no whole number',
  (typed) => expect(readWholeNumber(typed)).toBeNaN(),
);

test('a text that Android’s clipboard would silently drop is never said to be copied', async () => {
  vi.stubGlobal('navigator', { clipboard: { writeText: async () => {} } });
  expect(await copyText('x'.repeat(200_000))).toBe('copied');
  expect(await copyText('x'.repeat(200_001))).toBe('failed');
});

const CHROME = 'Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile';
const WEBVIEW = 'Mozilla/5.0 (Linux; Android 14; wv) Version/4.0 Chrome/130.0 Mobile';
const FIREFOX = 'Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1';
const vibrate = () => true;

test.each([
  [{ userAgent: CHROME, vibrate }, { onbeforeinstallprompt: null }, 'none', true],
  [{ userAgent: WEBVIEW, vibrate }, { onbeforeinstallprompt: null }, 'browser-menu', true],
  [{ userAgent: FIREFOX, vibrate }, {}, 'browser-menu', false],
  [{ userAgent: IPHONE, standalone: false }, {}, 'share-menu', false],
  [{ userAgent: IPHONE, standalone: true }, {}, 'none', false],
])('%o with %o: directions are %s, and vibration %s', async (navigator, window, offer, vibrates) => {
  vi.stubGlobal('navigator', { ...navigator, maxTouchPoints: 5 });
  vi.stubGlobal('window', window);
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.resetModules();
  expect((await import('../../src/app/offline/install.ts')).installOffer.value).toBe(offer);
  expect(canVibrate()).toBe(vibrates);
});
