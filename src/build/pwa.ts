import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { MANIFEST } from './pwa-manifest.ts';

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'";

/** A tag rather than a header, since static hosts set none. The dev server needs inline styles. */
function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset[^>]*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
      ),
  };
}

function integrityOf(file: string): string {
  return `sha256-${createHash('sha256').update(readFileSync(file)).digest('base64')}`;
}

/** The manifest, the service worker with its list of files, and the security policy. */
export function pwa(): Plugin[] {
  let site = '';
  return [
    contentSecurityPolicy(),
    {
      name: 'description',
      transformIndexHtml: () => [
        { tag: 'meta', attrs: { name: 'description', content: MANIFEST.description }, injectTo: 'head' },
      ],
    },
    ...VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: MANIFEST,
      includeManifestIcons: false,
      integration: {
        beforeBuildServiceWorker(options) {
          site = resolve(options.outDir);
          // The plugin would list the manifest without a hash, and give hashed names no revision. A file
          // with a revision bypasses the HTTP cache, where a lying network may have left a false copy.
          options.injectManifest.additionalManifestEntries = [];
          delete options.injectManifest.dontCacheBustURLsMatching;
        },
      },
      injectManifest: {
        // One expression, so that a script cut short anywhere is a syntax error and never installs.
        rollupFormat: 'iife',
        globPatterns: ['**/*.{html,js,css,woff2,svg,webmanifest}'],
        globIgnores: ['404.html'],
        manifestTransforms: [
          (entries) => ({
            manifest: entries.map(({ url, size }) => {
              const integrity = integrityOf(resolve(site, url));
              // The same hash serves twice, which costs less than a second one.
              return { url, size, integrity, revision: integrity.slice(0, 24) };
            }),
          }),
        ],
      },
    }),
  ];
}
