import { existsSync } from 'node:fs';
import { type Plugin, runnerImport } from 'vite';
import { GAMES } from './games.ts';
import { workerChunk } from './worker-chunk.ts';

/** What a game's `build/index.ts` exports, if it has one. The game imports each as `virtual:<name>`. */
interface GameParts {
  /** Data that is worked out once, by the build. */
  readonly generated: Record<string, () => unknown>;
  /** The entry of each worker, within the game's folder. */
  readonly workers: Record<string, string>;
}

function generatedModule(game: string, name: string, generate: () => unknown): Plugin {
  const module = `\0generated/${game}/${name}`;
  return {
    name,
    resolveId: (id) => (id === `virtual:${name}` ? module : null),
    load: (id) => (id === module ? `export default ${JSON.stringify(generate())};` : null),
  };
}

async function partsOf(game: string): Promise<Plugin[]> {
  const folder = `src/games/${game}`;
  if (!existsSync(`${folder}/build`)) return [];
  const { generated, workers } = (await runnerImport<GameParts>(`./${folder}/build/index.ts`)).module;
  return [
    ...Object.entries(generated).map(([name, generate]) => generatedModule(game, name, generate)),
    ...Object.entries(workers).map(([name, entry]) => workerChunk(name, `${folder}/${entry}`)),
  ];
}

export function gameParts(): Promise<Plugin[]>[] {
  return GAMES.map(({ id }) => partsOf(id));
}
