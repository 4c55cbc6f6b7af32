import { type Checked, refuse } from '../../../engine/rules.ts';
import { isOneOf, isRecord, isWholeNumber } from '../../../engine/unchecked.ts';
import { ROLES } from '../data/cards.ts';
import { DRILL_IDS, type DrillId } from '../data/drills.ts';
import type { Reason } from './refusals.ts';

export const BERTHS = ['standard', 'shuffled'] as const;

/** The seat that acts when a role is the computer's. People have seats 0 to 2. */
export const COMPUTER_SEAT = 3;

export interface Setup {
  readonly berths: (typeof BERTHS)[number];
  /** Who holds each role of T1: a person, numbered from 0, or null for the computer. */
  readonly roles: readonly (number | null)[];
  /** A few turns from a stored position, for one person on standard berths. */
  readonly drill?: DrillId;
}

export const DEFAULT_SETUP: Setup = { berths: 'standard', roles: [0, 0, 0] };

export function peopleOf(roles: Setup['roles']): number[] {
  return [...new Set(roles.filter((holder) => holder !== null))];
}

export function isSolo(setup: Setup): boolean {
  return setup.roles.every((holder) => holder !== null && holder === setup.roles[0]);
}

function isHolder(value: unknown): value is number | null {
  return value === null || isWholeNumber(value, 0, ROLES.length - 1);
}

export function readSetup(unchecked: unknown): Checked<Setup> {
  if (!isRecord(unchecked) || !isOneOf(unchecked.berths, BERTHS)) return refuse<Reason>('bad-setup');
  const roles: unknown[] = Array.isArray(unchecked.roles) ? [...unchecked.roles] : [];
  if (roles.length !== ROLES.length || !roles.every(isHolder)) return refuse<Reason>('bad-roles');
  // People are numbered as they first appear, so that equal set-ups are written alike.
  const people = peopleOf(roles);
  const numbered = roles.map((holder) => (holder === null ? null : people.indexOf(holder)));
  const setup = { berths: unchecked.berths, roles: numbered };
  const { drill } = unchecked;
  if (drill === undefined) return { ok: true, value: setup };
  if (!isOneOf(drill, DRILL_IDS)) return refuse<Reason>('unknown-drill');
  if (!isSolo(setup) || setup.berths !== 'standard') return refuse<Reason>('bad-drill');
  return { ok: true, value: { ...setup, drill } };
}
