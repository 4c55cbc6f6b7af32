import { iconPaths } from './Icon.tsx';

/** Screens and sheets import these as they do their styles, which keeps them out of the first script. */
export const MORE_ICONS = {
  question: 'M8.5 8.5a3.5 3.5 0 115.5 3c-1.3.8-2 1.5-2 3M12 19v.2',
  menu: 'M4 6h16M4 12h16M4 18h16',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  home: 'M4 11l8-7 8 7M6 10v10h12V10',
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3',
  route:
    'M3 19a2 2 0 104 0 2 2 0 10-4 0M17 5a2 2 0 104 0 2 2 0 10-4 0M7 19h9a3.5 3.5 0 000-7H8a3.5 3.5 0 010-7h9',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 1112 0c0 4-3 5-3 8zM10 21h4',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  play: 'M7 4l13 8-13 8z',
  check: 'M5 13l4 4L19 7',
  minus: 'M5 12h14',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  swap: 'M4 8h15l-4-4M20 16H5l4 4',
  flag: 'M5 21V4h14l-3 4 3 5H5',
  anchor: 'M12 8v13M10 5.5a2 2 0 104 0 2 2 0 10-4 0M8 11h8M4 14c1 9 15 9 16 0',
  coins: 'M5 7c0-4 14-4 14 0s-14 4-14 0v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0',
  people: 'M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20c0-8 12-8 12 0M16 5c3 1 3 5 0 6M18 14c2 1 3 3 3 6',
  hand: 'M9 13V5a1.5 1.5 0 013 0v6l6 1c1 3 1 6-2 9h-6l-5-6c0-2 2-2 4 0z',
  die: 'M4 7q0-3 3-3h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  plot: 'M4 4v16h16M8 15l4-5 3 3 5-6',
  expand: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  search: 'M4 10a6 6 0 1012 0 6 6 0 10-12 0M15 15l5 5',
};

Object.assign(iconPaths, MORE_ICONS);
