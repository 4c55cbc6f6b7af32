export const MEGABYTE = 1024 * 1024;

export const LARGEST_FILE = 20 * MEGABYTE;
/** A backup's parts stay below the limit, leaving room for the line ends and quote marks that mail adds. */
export const LARGEST_PART = 18 * MEGABYTE;
export const DEEPEST_NESTING = 16;
/** Lists and objects cost far more memory than text. */
export const MOST_CONTAINERS = 1_000_000;
export const MOST_PART_CONTAINERS = 0.9 * MOST_CONTAINERS;
/** More than fit in the largest file. */
export const MOST_GAMES = 100_000;

export const LONGEST_CODE = 8_000;
/** These two cap what a code unpacks to. Unpacking lists every legal action, and so is slower than replay. */
export const LONGEST_HEADING = 4_000;
export const MOST_LINKED_ACTIONS = 5_000;
