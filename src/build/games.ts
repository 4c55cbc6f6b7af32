import { readdirSync, readFileSync } from 'node:fs';
import type { InBothLanguages } from '../engine/languages.ts';

/** A game's `about.json`, which the build can read without running the game's code. */
interface About {
  readonly title: InBothLanguages<{ name: string }>;
  /** For the menu of the installed app's icon. */
  readonly shortcuts: readonly ({ route: string } & InBothLanguages<string>)[];
  /** What `public/screenshots/<id>.png` shows. */
  readonly screenshot: string;
}

export const GAMES: readonly (About & { id: string })[] = readdirSync('src/games')
  .filter((name) => !name.includes('.'))
  .map((id) => ({ id, ...JSON.parse(readFileSync(`src/games/${id}/about.json`, 'utf8')) }));
