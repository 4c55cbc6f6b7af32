/** For each style asked for, when it will have loaded. */
const arrivals = new Map<string, Promise<unknown>>();

function preload(href: string): Promise<unknown> | undefined {
  if ([...document.querySelectorAll('link')].some((link) => link.href === href)) return arrivals.get(href);
  const link = document.createElement('link');
  link.rel = href.endsWith('.css') ? 'stylesheet' : 'modulepreload';
  link.crossOrigin = '';
  link.href = href;
  document.head.append(link);
  if (link.rel !== 'stylesheet') return undefined;
  const arrival = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      // So that the next try asks again.
      link.remove();
      reject(new Error(`Could not load ${href}`));
    };
  });
  arrivals.set(href, arrival);
  return arrival;
}

/**
 * What the build wraps each `import()` in: it fetches the chunk's scripts side by side and waits for its
 * styles. Vite's own does more, and takes half a kilobyte more of the first screen.
 */
export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  files: readonly string[] = [],
  base?: string,
): Promise<Module> {
  await Promise.all(files.map((file) => preload(new URL(file, base).href)));
  return load();
}
