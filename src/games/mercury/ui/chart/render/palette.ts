const LIGHT = {
  sea: '#b5d9e2',
  shelf: '#c3e2e6',
  shallows: '#d5ecea',
  land: '#f3e7c9',
  ice: '#f8f8f1',
  coast: '#9c8a62',
  print: '#2c6c8a',
  /** The margin, and the halo that lifts a line or a name off the paper. */
  blank: '#fbf5e6',
  ink: '#1d2733',
  quiet: '#4d5c69',
  lane: '#3f86a8',
  dot: '#256d92',
  eye: '#e9f6fa',
  course: '#c8480f',
  better: '#12703a',
  counter: '#fffdf6',
  counterEdge: '#44525f',
  arrows: { black: '#28313d', blue: '#1c62cf', green: '#17803f', red: '#cf2f2a' },
};

export type Palette = Readonly<typeof LIGHT>;

/** Six digits each, so that two more can make one translucent. */
export const PALETTES: Readonly<Record<'light' | 'dark', Palette>> = {
  light: LIGHT,
  dark: {
    sea: '#0b2233',
    shelf: '#0e2a3d',
    shallows: '#133447',
    land: '#2c3c41',
    ice: '#33454f',
    coast: '#5b7882',
    print: '#7fb4cf',
    blank: '#0c1a26',
    ink: '#eef2f3',
    quiet: '#b0c0c8',
    lane: '#3b7698',
    dot: '#5fb0d9',
    eye: '#123850',
    course: '#ffa55c',
    better: '#6fdc9a',
    counter: '#dfe3dc',
    counterEdge: '#0c1a26',
    arrows: { black: '#d5dde2', blue: '#7db4ff', green: '#6fdc9a', red: '#ff8a80' },
  },
};
