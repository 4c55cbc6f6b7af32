import type { JSX } from 'preact';
import type { MORE_ICONS } from './more-icons.ts';

/** All that the first script draws. A new icon goes into `more-icons.ts`. */
const FIRST_ICONS = {
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4',
  sliders: 'M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 106 0 3 3 0 10-6 0M5 17a3 3 0 106 0 3 3 0 10-6 0',
  cup: 'M7 4h10v6a5 5 0 01-10 0zM7 6H4c0 3 1 5 3 5M17 6h3c0 3-1 5-3 5M12 15v5M8 20h8',
  book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  download: 'M12 3v12M8 11l4 4 4-4M5 20h14',
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.4-5.6 3.4 1.4-6.4L3 9.6 9.3 9z',
  plus: 'M12 5v14M5 12h14',
};

export type IconName = keyof typeof FIRST_ICONS | keyof typeof MORE_ICONS;

export const iconPaths: Partial<Record<IconName, string>> = FIRST_ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={iconPaths[name]} />
    </svg>
  );
}
