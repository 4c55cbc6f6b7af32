import type { SaveHeader } from '../../../src/storage/save.ts';

export interface StoredGame {
  header: SaveHeader;
  writer: 'worker' | 'page';
  actions: string[];
}

/** Runs in the page, in any browser, so it uses nothing from outside itself. */
export async function tapOn({ taps = Number.POSITIVE_INFINITY, untilSaved = false } = {}): Promise<void> {
  const find = (id: string, more = '') => document.querySelector<HTMLElement>(`[data-testid="${id}"]${more}`);
  const ready = `[data-busy="false"]${untilSaved ? '[data-saved="true"]' : ''}`;
  for (let left = taps; ; left--) {
    do await new Promise((resolve) => setTimeout(resolve, 20));
    while (!find('game', ready) && !find('result'));
    if (left === 0 || find('result')) return;
    (find('load') ?? find('primary', ':enabled') ?? find('choice'))?.click();
  }
}

/** Runs in the page: every game's rows, read past the app. */
export function storedGames(): Promise<StoredGame[]> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('seven-feet');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(['headers', 'logs']);
      const [headers, logs] = ['headers', 'logs'].map((store) => transaction.objectStore(store).getAll());
      transaction.oncomplete = () => {
        opening.result.close();
        resolve(
          headers!.result.map(({ header, writer }, index) => {
            return { header, writer, actions: logs!.result[index].actions };
          }),
        );
      };
    };
  });
}
