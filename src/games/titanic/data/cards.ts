export const CLASSES = ['first', 'second', 'third'] as const;
/** In the order of the die's faces (T20). */
export const KINDS = [...CLASSES, 'sailor', 'officer', 'captain'] as const;

export type PassengerClass = (typeof CLASSES)[number];
export type Kind = (typeof KINDS)[number];

/** T3. Cards are numbered in this order, and the officers by their class. */
export const GROUPS = [
  { id: 'captain', kind: 'captain', berths: ['S3'] },
  { id: 'officers', kind: 'officer', berths: ['B5', 'B9', 'D3f'] },
  { id: 'sailors', kind: 'sailor', berths: ['B1', 'C1', 'E4f', 'F4', 'F5', 'F5'] },
  { id: 'first-forward', kind: 'first', berths: ['C2', 'C3', 'C3'] },
  { id: 'first-midship', kind: 'first', berths: ['C6f', 'C6a', 'C7f'] },
  { id: 'second-lower', kind: 'second', berths: ['D8a', 'D9f', 'D9a'] },
  { id: 'second-aft', kind: 'second', berths: ['C10', 'C10'] },
  { id: 'third-bow', kind: 'third', berths: ['D1', 'D1'] },
  { id: 'third-forward', kind: 'third', berths: ['E2f', 'E2a', 'E3f', 'E3a'] },
  { id: 'third-stern', kind: 'third', berths: ['C11', 'D11f', 'D11a', 'E11f', 'E11a'] },
] as const;

export type GroupId = (typeof GROUPS)[number]['id'];

export const CARD_COUNT = 32;
export const PEOPLE_PER_CARD = 70;
export const CAPTAIN = 0;
/** The officers' cards, 1st class to 3rd. */
export const OFFICERS = [1, 2, 3] as const;

/** The groups that each class's officer can collect. The bow pair go by themselves (T24). */
export const GROUPS_TO_FETCH: Readonly<Record<PassengerClass, readonly GroupId[]>> = {
  first: ['first-forward', 'first-midship'],
  second: ['second-lower', 'second-aft'],
  third: ['third-forward', 'third-stern'],
};

/** The six openings: which officer mark each class's officer stands on. */
export const OPENINGS: readonly (readonly number[])[] = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/** T39: a group fills one of these places and those following aft. */
export const SHUFFLED_BERTHS: Readonly<Partial<Record<GroupId, readonly string[]>>> = {
  'first-forward': ['B2', 'C1', 'C2'],
  'first-midship': ['C5', 'C6f', 'C7f'],
  'second-lower': ['D7', 'D8a'],
  'second-aft': ['C9', 'E6a', 'E8a'],
  'third-forward': ['E2f', 'D4f', 'D4a'],
};

export const SHUFFLED_SAILOR_BERTHS = ['B1', 'C1', 'E4f', 'E5f', 'F4', 'F5', 'F6', 'F7'] as const;

/** T1: the role that holds each kind. An officer goes with his class. */
export const ROLE_OF_KIND = { captain: 0, second: 0, sailor: 1, first: 1, third: 2 } as const;

export const ROLES = [0, 1, 2] as const;

export type Role = (typeof ROLES)[number];
