import { afterEach, describe, expect, test, vi } from 'vitest';
import { isSpent, nextAttempt } from '../../src/app/daily/attempts.ts';
import { dayOfSeed, firstOfMonth, streaks, weeksAround } from '../../src/app/daily/calendar.ts';
import { addDays, dailySeed, dayName, localDay } from '../../src/ui/results/days.ts';
import { daily, historyOf, run, UNFINISHED } from './runs.ts';

afterEach(() => vi.unstubAllEnvs());

describe('dates', () => {
  test.each([
    ['Pacific/Auckland', '2027-02-01'],
    ['Europe/London', '2027-01-31'],
    ['Pacific/Honolulu', '2027-01-31'],
  ])('in %s one moment falls on %s, and a date keeps its name', (zone, day) => {
    vi.stubEnv('TZ', zone);
    expect(localDay(new Date('2027-01-31T12:00Z'))).toBe(day);
    expect(dayName('2027-03-01')).toBe('March 1');
  });

  test('days follow each other through clock changes, leap days and new year', () => {
    vi.stubEnv('TZ', 'Europe/London');
    expect(['2027-03-28', '2027-10-31', '2028-02-28', '2027-12-31'].map((day) => addDays(day, 1))).toEqual([
      '2027-03-29',
      '2027-11-01',
      '2028-02-29',
      '2028-01-01',
    ]);
    expect([firstOfMonth('2027-01-31', 1), firstOfMonth('2027-01-31', -1)]).toEqual([
      '2027-02-01',
      '2026-12-01',
    ]);
  });

  test.each([
    ['2027-02-10', 4, '2027-02-01', '2027-02-28'],
    ['2027-08-31', 6, '2027-07-26', '2027-09-05'],
  ])('the month of %s has %i weeks, from %s to %s', (day, count, first, last) => {
    const weeks = weeksAround(day);
    expect([weeks.length, weeks[0][0], weeks.at(-1)[6]]).toEqual([count, first, last]);
  });
});

describe('seeds', () => {
  test('are fixed for good by the game and the date', () => {
    expect([dailySeed('mercury', '2027-01-31'), dailySeed('titanic', '2027-01-31')]).toMatchInlineSnapshot(`
      [
        1073384672,
        2902203134,
      ]
    `);
  });

  test('give their date away, whatever a link claims', () => {
    const dayOf = (day, claimed) => dayOfSeed('mercury', dailySeed('mercury', day), claimed, '2027-01-31');
    expect(dayOf('2027-02-01', null)).toBe('2027-02-01');
    expect(dayOf('2026-11-05', '2027-01-31')).toBe('2026-11-05');
    expect(dayOf('2020-01-01', '2020-01-01')).toBe('2020-01-01');
    expect(dayOfSeed('mercury', 5, '2027-01-31', '2027-01-31')).toBeNull();
  });
});

describe('a streak', () => {
  const january = (...dates) => dates.map((date) => daily(`2027-01-${date}`));

  test.each([
    ['2027-01-22', 2],
    ['2027-01-23', 2],
    ['2027-01-24', 0],
    ['2027-01-21', 2],
  ])('on %s is %i', (today, current) => {
    expect(streaks(january(21, 10, 11, 12, 22), today)).toEqual({ current, longest: 3 });
  });

  test.each([
    ['made up later', { createdAt: Date.parse('2027-01-12T12:00Z') }],
    ['turned to practice', { practice: true }],
    ['left unfinished', UNFINISHED],
  ])('is not kept by a day %s', (_, changes) => {
    expect(streaks([...january(10, 12), daily('2027-01-11', changes)], '2027-01-12').current).toBe(1);
  });

  test('is kept by a run begun just before midnight in the last time zone', () => {
    const late = daily('2027-01-11', { createdAt: Date.parse('2027-01-11T23:59-12:00') });
    expect(streaks([...january(10, 12), late], '2027-01-12').current).toBe(3);
  });
});

describe('the next attempt', () => {
  const day = '2027-01-31';
  const next = (headers, traces) => nextAttempt(historyOf(headers, traces), dailySeed('mercury', day), {});

  test('counts if the dice are new to the player', () => {
    expect(next([run(150), daily(day, { origin: 'imported', ...UNFINISHED })])).toEqual({
      resume: null,
      played: false,
    });
  });

  test('is not owed once the day is finished or deleted, whatever practice is under way', () => {
    const spent = (headers, traces) => isSpent(historyOf(headers, traces), dailySeed('mercury', day));
    const practice = daily(day, { practice: true, ...UNFINISHED });
    expect([spent([]), spent([daily(day, UNFINISHED)])]).toEqual([false, false]);
    expect([spent([daily(day), practice]), spent([], [daily(day, UNFINISHED)])]).toEqual([true, true]);
  });

  test('resumes the first attempt rather than a practice one', () => {
    const first = daily(day, UNFINISHED);
    expect(next([daily(day, { practice: true, ...UNFINISHED }), first]).resume).toBe(first);
  });

  test('is practice after a finished run, a deleted one, or the same dice in another set-up', () => {
    const practice = { resume: null, played: true };
    expect(next([daily(day)])).toEqual(practice);
    expect(next([], [daily(day, UNFINISHED)])).toEqual(practice);
    expect(next([daily(day, { setup: { ships: 2 }, ...UNFINISHED })])).toEqual(practice);
  });
});
