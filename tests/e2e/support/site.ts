import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import sirv from 'sirv';

/** npm runs every script from the project's folder. */
export const DIST = resolve('dist');

/** Not the root, so that every test also shows that a sub-path works. */
const SUB_PATH = '/games/seven-feet/';

/** Returns true if it has dealt with the request. `file` is relative to the site. */
export type Interference = (file: string, response: ServerResponse) => boolean;

export interface Site {
  readonly url: string;
  /** Every file asked for so far. */
  readonly requests: string[];
  /** Serves another build from now on. */
  deploy(folder: string): void;
  /** Plays a bad network, or with null a good one. */
  interfere(interference: Interference | null): void;
  /** Accepts connections and never answers. */
  stall(): void;
  stop(): Promise<void>;
  /** Listens again at the same address. */
  start(): Promise<void>;
}

export async function serveSite(folder = DIST): Promise<Site> {
  if (!existsSync(join(folder, 'index.html')))
    throw new Error(`${folder} holds no build. Run npm run build.`);
  let files = sirv(folder, { dev: true });
  let interference: Interference | null = null;
  let port = 0;
  const requests: string[] = [];

  const server = createServer((request: IncomingMessage, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    const file = request.url.slice(SUB_PATH.length);
    requests.push(file);
    request.url = `/${file}`;
    if (!interference?.(file, response)) files(request, response);
  });

  async function start() {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    port = (server.address() as AddressInfo).port;
  }

  await start();
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    requests,
    start,
    deploy(next) {
      files = sirv(next, { dev: true });
    },
    interfere(next) {
      interference = next;
    },
    stall() {
      interference = () => true;
    },
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
