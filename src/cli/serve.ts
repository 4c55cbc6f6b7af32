import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { codeOf, Failure } from './failure.ts';

/** Only assets have a hash in their name. Anything else, above all the service worker, is checked each time. */
function setHeaders(response: ServerResponse, path: string): void {
  const hashed = path.startsWith('/assets/');
  response.setHeader('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

/** The app's own page for it, which mends a link whose # was escaped. */
async function notFound(site: string, response: ServerResponse): Promise<void> {
  const page = await readFile(join(site, '404.html')).catch(() => '');
  response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
}

function whyNotListening(error: unknown, host: string, port: number): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`;
    case 'EACCES':
      return `this user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
    case 'EINVAL':
      return `"${host}" is not an address of this computer. Use --host alone to serve the local network.`;
    default:
      return `cannot listen on ${host}, port ${port}: ${String(error)}`;
  }
}

export async function serve(site: string, host: string, port: number): Promise<Server> {
  if (!existsSync(join(site, 'index.html'))) {
    throw new Failure(`the app is not built: ${site} has no index.html. Run npm run build first.`);
  }
  // `dev` looks at the disk for each request, so that a rebuild under a running server is served whole.
  const files = sirv(site, { dev: true, etag: true, setHeaders });
  const server = createServer((request, response) => {
    // The app needs no ranges, and a backwards one makes sirv throw.
    delete request.headers.range;
    files(request, response, () => notFound(site, response));
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Failure(whyNotListening(error, host, port));
  }
  return server;
}
