import type { DrillId } from '../../data/drills.ts';

export interface Solution {
  /** The keys of the rows to take, whenever the dock offers them, or on the turn put before one. */
  readonly rows: readonly string[];
  /** The key of an order that the dock does not ask for, to be given at the first chance. */
  readonly change?: string;
}

const SAILORS_ROUND = 'send.sailor.S6 4:round 5:round 7:round 8:round 9:round';

/** A way to three stars in each drill. Where it names no row on offer, the first will do. */
export const SOLUTIONS: Readonly<Record<DrillId, Solution>> = {
  first: { rows: ['brief.2', 'fetch.2.second-lower.together', 'lead.2.S8.together'] },
  ahead: { rows: [], change: 'lead.1.S4.together' },
  second: { rows: ['fetch.2.second-aft.together', 'fetch.2.second-lower.together', 'lead.2.S6.together'] },
  duty: {
    rows: [
      'duty.6',
      'fetch.1.first-forward.together',
      SAILORS_ROUND,
      'fetch.1.first-midship.together',
      'lead.1.S4.together',
    ],
  },
  jam: { rows: ['lead.3.S4.together lead.1.S6.together 3:patient'], change: 'send.sailor.S6' },
  forward: {
    rows: [
      'brief.3',
      'brief.1',
      'fetch.3.third-forward.together',
      'lead.3.S4.together brief.1 3:patient 1:fetch.1.first-midship.together 1:lead.1.S6.together',
    ],
  },
  muster: {
    rows: [
      'brief.1',
      'brief.2',
      'brief.3',
      'duty.6',
      SAILORS_ROUND,
      'fetch.1.first-forward.together',
      'fetch.1.first-midship.together',
      'lead.1.S4.together',
      'fetch.2.second-lower.together',
      'fetch.2.second-aft.together',
      'lead.2.S8.together',
      'fetch.3.third-forward.together',
      'lead.3.S4.together',
    ],
  },
  stern: { rows: ['19:shelter 20:shelter', '27 wait.29 wait.31'] },
};
