import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import type { Plugin } from 'vite';

/** `bleed` is how far past the rounded tile to draw, for systems that cut their own shape from a square. */
const ICONS: readonly { fileName: string; pixels: number; bleed?: number }[] = [
  { fileName: 'icon-192.png', pixels: 192 },
  { fileName: 'icon-512.png', pixels: 512 },
  { fileName: 'icon-maskable-512.png', pixels: 512, bleed: 10 },
  { fileName: 'apple-touch-icon.png', pixels: 180, bleed: 0 },
];
const SIDE = 96;

function squared(svg: string, bleed: number): string {
  const side = SIDE + 2 * bleed;
  return svg
    .replace(/ clip-path="[^"]*"/, '')
    .replace(/viewBox="[^"]*"/, `viewBox="${-bleed} ${-bleed} ${side} ${side}"`);
}

/** Renders every installed icon from public/icon.svg. */
export function icons(): Plugin {
  return {
    name: 'icons',
    generateBundle(): void {
      const svg = readFileSync(join(this.environment.config.publicDir, 'icon.svg'), 'utf8');
      for (const { fileName, pixels, bleed } of ICONS) {
        const picture = new Resvg(bleed === undefined ? svg : squared(svg, bleed), {
          fitTo: { mode: 'width', value: pixels },
          font: { loadSystemFonts: false },
        });
        this.emitFile({ type: 'asset', fileName, source: picture.render().asPng() });
      }
    },
  };
}
