import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { onPath } from '../e2e/support/browser.ts';
import type { Tab } from './support/browsers.ts';
import { compareFixtures, playOffline } from './support/other-browser.ts';

function miniBrowser(): string | undefined {
  const folders = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return folders
    .flatMap((folder) => ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`))
    .find(existsSync);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK is the nearest thing to an iPhone on Linux. It speaks plain WebDriver. */
export default async function webkit() {
  const binary = miniBrowser();
  if (!binary || !onPath(['WebKitWebDriver']) || !onPath(['xvfb-run'])) {
    throw new Error('WebKit is missing. Install it: sudo apt-get install webkit2gtk-driver xvfb xauth');
  }
  const port = await freePort();
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });

  async function command(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  try {
    for (let tries = 0; tries < 300 && !(await command('/status').catch(() => null)); tries++)
      await sleep(100);
    const options = {
      'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      timeouts: { script: 240_000 },
    };
    const { sessionId, capabilities } = await command('/session', { capabilities: { alwaysMatch: options } });
    const session = `/session/${sessionId}`;
    const tab: Tab = {
      goto: (url) => command(`${session}/url`, { url }),
      reload: () => command(`${session}/refresh`, {}),
      evaluate: (work, input) =>
        command(`${session}/execute/sync`, {
          script: `return (${work})(${JSON.stringify(input)})`,
          args: [],
        }),
    };
    await command(`${session}/window/rect`, { width: 450, height: 900 });
    const fixtures = await compareFixtures(tab);
    // An automated WebKit keeps nothing across a restart, so the page is reloaded instead.
    const games = await playOffline(tab, () => tab.reload().then(() => tab));
    await command(session, undefined, 'DELETE');
    return { browser: `WebKitGTK ${capabilities.browserVersion}`, 'fixtures replayed': fixtures, ...games };
  } finally {
    process.kill(-driver.pid!);
  }
}
