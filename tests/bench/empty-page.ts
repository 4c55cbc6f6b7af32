import { copyFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Builds the yardstick: an installable Preact page with one button. Returns its folder. */
export async function buildEmptyPage(): Promise<string> {
  const outDir = resolve('.cache/empty-page');
  const icons = [{ src: 'icon-512.png', sizes: '512x512', type: 'image/png' }];
  await build({
    configFile: false,
    logLevel: 'silent',
    root: 'tests/bench/empty',
    base: './',
    build: { outDir, emptyOutDir: true },
    plugins: [VitePWA({ injectRegister: false, manifest: { name: 'Empty', theme_color: '#ffffff', icons } })],
  });
  copyFileSync('dist/icon-512.png', `${outDir}/icon-512.png`);
  return outDir;
}
