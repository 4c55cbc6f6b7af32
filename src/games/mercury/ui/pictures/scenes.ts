import { INK, IVORY, SHIP_PAINT } from '../chart/shapes.ts';

/** A colour and a path: filled, or drawn as a line if a width follows. */
export type Shape = readonly [colour: string, path: string, width?: number];

/** A picture 48 units square. It is painted in this order: sky, `behind`, ship, sea, `before`. */
export interface PictureScene {
  readonly sky: string;
  readonly behind?: readonly Shape[];
  /** The transform that places the player's ship. */
  readonly ship?: string;
  readonly before?: readonly Shape[];
}

const DAY = '#cfe9f0';
const DUSK = '#ffdfae';
const STORM = '#5d7189';
const NIGHT = '#27405e';
const { red: RED, yellow: YELLOW, teal: TEAL, pink: PINK } = SHIP_PAINT;
const STEEL = '#8393a3';
const WOOD = '#c98d4b';
const GREEN = '#2f9e5b';
export const SEA = '#2b7fab';

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0 ${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function burst(x: number, y: number): string {
  return `M${x} ${y}l2 5 5-3-2 6 5 2-5 2 2 5-5-2-2 5-2-5-5 2 2-5-5-2 5-2-2-6 5 3z`;
}

const QUAY: Shape = [STEEL, 'M0 35h48v6H0z'];

/** In the order of the events (M15). */
export const SCENES: readonly PictureScene[] = [
  // Storm
  {
    sky: STORM,
    ship: 'translate(22 33) rotate(-16) scale(.85)',
    behind: [
      [YELLOW, 'M36 9l-6 10h4l-2 8 9-12h-5l4-6z'],
      [NIGHT, disc(8, 2, 9) + disc(23, 2, 10) + disc(39, 2, 10)],
      [DAY, 'M6 14l-2 5M23 15l-2 4M45 18l-2 5', 1.2],
    ],
    before: [
      [SEA, 'M26 40q10-2 12-9t10-2v12z'],
      [IVORY, 'M37 32q3-8 11-3', 2],
    ],
  },
  // Fresh water
  {
    sky: DUSK,
    behind: [
      [STEEL, 'M0 13h24q6 0 6 7M16 13V6', 5.5],
      [RED, 'M11 5h10', 3],
      [SEA, 'M30 23q-5 6-4 9a4.2 4.2 0 0 0 8 0q1-3-4-9z'],
      [IVORY, 'M28.2 31v1', 1.2],
    ],
  },
  // Answering an SOS
  {
    sky: NIGHT,
    ship: 'translate(14 35) scale(.68)',
    behind: [
      [YELLOW, 'M39 34q1-8-2-14', 1],
      [RED, burst(35, 3)],
      [YELLOW, disc(35, 13, 3)],
    ],
    before: [
      [WOOD, 'M31 35h14l-3 5h-8z'],
      [IVORY, disc(37, 32.5, 2)],
    ],
  },
  // Collision
  {
    sky: DAY,
    ship: 'translate(9 34) rotate(-6) scale(.9)',
    behind: [
      [INK, 'M24 26h24v13H30z'],
      [IVORY, 'M40 26v-9h8v9z'],
      [RED, 'M42 17v-5h4v5z'],
    ],
    before: [
      [YELLOW, burst(25, 14)],
      [RED, disc(25, 24, 2.4)],
    ],
  },
  // The Bermuda Triangle
  {
    sky: NIGHT,
    ship: 'translate(25 35) rotate(52) scale(.9)',
    behind: [[YELLOW, 'M24 4 45 40H3z', 2]],
    before: [[IVORY, 'M12 40q2 5 14 4t11-5M19 40q5 2 11 0', 1.3]],
  },
  // Coral reef
  {
    sky: DAY,
    ship: 'translate(20 29) rotate(-14) scale(.95)',
    behind: [[SEA, 'M0 33h48v8H0z']],
    before: [
      [PINK, 'M35 48V33m0 10q-6-1-6-7m6 4q7-1 7-8m-1 5 4 1', 2.8],
      [YELLOW, 'M20 48v-7m0 5-4-4m4 3 4-2', 2.2],
    ],
  },
  // Reward for helping
  {
    sky: DUSK,
    before: [
      [IVORY, disc(21, 27, 11), 7],
      [RED, 'M17 16.8q4-1.6 8 0M17 37.2q4 1.6 8 0M10.8 25v4M31.2 25v4', 6.6],
      [WOOD, disc(38, 10, 7)],
      [YELLOW, disc(38, 10, 5.8)],
      [WOOD, 'M38 7v6M35 10h6', 1.8],
    ],
  },
  // Sick crewman
  {
    sky: DAY,
    behind: [
      [NIGHT, 'M6 40q2-9 14-9t14 9z'],
      ['#bfd68a', disc(20, 22, 10)],
      [IVORY, 'M9 15 7 8q13-5 26 0l-2 7z'],
      [INK, 'M10 15h20', 2.4],
      [INK, 'M14 22.5l3-1.5M26 22.5l-3-1.5M17 28q3-2 6 0', 1.3],
      [IVORY, 'M25 27l15-5', 3.6],
      [RED, 'M25 27l10-3.3', 1.3],
      [GREEN, 'M40 6v8M36 10h8', 3],
    ],
  },
  // Contraband
  {
    sky: DUSK,
    before: [
      QUAY,
      [WOOD, 'M6 15h23v21H6z'],
      [INK, 'M6 15h23v21H6zl23 21M6 36l23-21', 1.1],
      [INK, 'M37 24l7 8', 3.6],
      [DAY, disc(30, 16, 9)],
      [INK, disc(30, 16, 9), 2],
      [RED, 'M30 11v5.5M30 21v.1', 2.8],
    ],
  },
  // Canal busy
  {
    sky: DAY,
    ship: 'translate(14 34) scale(.85)',
    before: [
      [STEEL, 'M33 48V29h15v19z'],
      [INK, 'M39.5 29v-8', 2],
      [INK, 'M39.5 9v10', 10],
      [RED, disc(39.5, 9.5, 3.2)],
      [STEEL, disc(39.5, 18, 2.8)],
    ],
  },
  // Fog
  {
    sky: '#aebfc9',
    ship: 'translate(23 33)',
    before: [['#fffc', 'M3 10h20m8 0h14M14 17h30M0 25h13m14 0h21M8 33h24m9 0h7M0 42h14m9 0h18', 4]],
  },
  // Ice
  {
    sky: '#9cc7e0',
    ship: 'translate(22 32) rotate(-4) scale(.9)',
    behind: [[IVORY, 'M37 5v14M31 8.5l12 7M31 15.5l12-7', 1.6]],
    before: [
      [IVORY, 'M0 34l5-5 6 7 9 1-3 7H0zM23 38l10-3 7-9 8 8v11H27z'],
      [DAY, 'M40 26l8 8v11H38z'],
    ],
  },
  // Naval exercises
  {
    sky: DUSK,
    behind: [
      [STORM, 'M2 30h43l-6 9H5zM10 30v-7h4v-6h7v6h3v7zM27 30v-4h7v4z'],
      [STORM, 'M32 27l7-5M17 17V6', 1.8],
      [RED, 'M18 5h8l-2 2.5 2 2.5h-8z'],
      [IVORY, disc(42, 18, 3) + disc(44, 13, 2)],
      [IVORY, 'M10 34h.1m5 0h.1m5 0h.1', 1.6],
    ],
  },
  // Poorly equipped port
  {
    sky: DAY,
    behind: [
      [WOOD, 'M14 24 26 5l13 10', 3.6],
      [INK, 'M6 21 26 5M39 15v5q3 2 0 4', 1],
      [YELLOW, 'M3 20h15v11H3z'],
      [NIGHT, 'M11 22h5v4h-5z'],
      [INK, 'M5 32.5h12', 3.6],
      [RED, 'M28 28l12-2 1.5 8-12 2z'],
      [RED, 'M29 4l2-2M31 6h3', 1.2],
    ],
    before: [[STEEL, 'M0 34h23l-3 4 3 3H0zM28 37l20-3v7H25z']],
  },
  // Congested port
  {
    sky: DUSK,
    ship: 'translate(15 36) scale(.8)',
    behind: [
      [TEAL, 'M22 16h13v6H22zM35 28h13v6H35zM0 22h9v6H0z'],
      [RED, 'M35 16h13v6H35zM22 22h13v6H22z'],
      [YELLOW, 'M28 10h13v6H28zM35 22h13v6H35zM9 22h13v6H9z'],
      [NIGHT, 'M0 28h35v6H0zM35 4h13v6H35z'],
      QUAY,
      [IVORY, 'M28 18v2m13-2v2m-13 4v2m13 4v2m-6-20v2', 1],
    ],
  },
  // Dockers' strike
  {
    sky: DAY,
    before: [
      [NIGHT, 'M3 36q0-8 8-8t8 8zM27 36q0-8 8-8t8 8z'],
      [DUSK, disc(11, 25, 4) + disc(35, 25, 4)],
      [YELLOW, 'M6 24a5 5 0 0 1 10 0zM30 24a5 5 0 0 1 10 0z'],
      [WOOD, 'M23 35V15', 2],
      [RED, 'M11 3h24v13H11z'],
      [IVORY, 'M20 6l6 7M26 6l-6 7', 2],
      QUAY,
    ],
  },
  // Pirates
  {
    sky: DUSK,
    behind: [
      [WOOD, 'M8 40V5', 2.4],
      [INK, 'M9 6q9-3 17 0t17 0v24q-9 3-17 0T9 30z'],
      [IVORY, 'M18 21l16 6M34 21l-16 6', 1.8],
      [IVORY, `${disc(26, 14.5, 5.4)}M23 18v4h6v-4z`],
      [INK, 'M23.8 15h.1M28.2 15h.1', 2.8],
    ],
  },
  // Badly secured cargo
  {
    sky: DAY,
    ship: 'translate(16 32) rotate(14) scale(.9)',
    before: [
      [WOOD, 'M27 12l9 3-3 9-9-3zM35 31l8-4 4 8-8 4z'],
      [INK, 'M27 12l9 3-3 9-9-3zl6 12M35 31l8-4 4 8-8 4zl12 4M17 16q2-4 6-5M38 19q3 1 4 4', 1],
      [IVORY, 'M33 41l-2-3M39 43h6', 1.6],
    ],
  },
  // Fishing gear
  {
    sky: DAY,
    behind: [
      [
        NIGHT,
        'M4 8q20 6 40 0M5 8l16 29M15 10l6 9M25 11l15 17M35 10l7 8M43 8 29 37M33 11l-5 6M23 11 9 29M13 10l-7 9M5 8l5 29M43 8l-4 29',
        1,
      ],
      [RED, disc(5, 8, 2.6) + disc(24, 11, 2.6) + disc(43, 8, 2.6)],
    ],
    before: [
      [YELLOW, 'M16 26q8-9 15-1l5-4v10l-5-4q-7 8-15-1z'],
      [INK, 'M20.5 25h.1', 1.8],
    ],
  },
  // Engine breakdown
  {
    sky: DUSK,
    ship: 'translate(22 35) scale(.95)',
    behind: [
      [STORM, disc(12, 16, 3.5) + disc(9, 9, 5) + disc(17, 6, 5)],
      [INK, 'M35 4v16M27 12h16M29.3 6.3l11.4 11.4M29.3 17.7 40.7 6.3', 3],
      [INK, disc(35, 12, 6.5)],
      [DUSK, disc(35, 12, 2.8)],
      [DUSK, 'M39 2l-3 6 2 2-6 12', 1.3],
    ],
  },
];
