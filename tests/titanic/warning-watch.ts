import { range } from '../../src/engine/lists.ts';
import { fails } from '../../src/games/titanic/bots/forecast.ts';
import { arrival } from '../../src/games/titanic/bots/prospects.ts';
import { BOATS } from '../../src/games/titanic/data/boats.ts';
import { CARD_COUNT } from '../../src/games/titanic/data/cards.ts';
import { leaderOf } from '../../src/games/titanic/rules/cards.ts';
import { isPersons } from '../../src/games/titanic/rules/roles.ts';
import type { Card } from '../../src/games/titanic/rules/state.ts';
import type { View } from '../../src/games/titanic/rules/view.ts';
import { spareThrows } from '../../src/games/titanic/ui/driver/neglect.ts';
import { type Option, presentForecast, type Situation } from '../../src/games/titanic/ui/driver/rows.ts';
import { curesFor } from '../../src/games/titanic/ui/driver/warning-rows.ts';
import type { Night } from './nights.ts';

const spares = ({ forecast }: Option, id: number) => !fails(forecast.courses[id]);

const isLeaving = (view: View, card: Card) => {
  const { order } = leaderOf(view, card);
  return order !== null && order.type !== 'wait' && !('goal' in order && order.goal === card.place);
};

/** Why the card is bound to be lost under the standing orders, if it is. */
function threatTo(situation: Situation | undefined, id: number) {
  const card = situation?.view.cards[id];
  if (!card || card.place < 0) return null;
  const course = presentForecast(situation).courses[id];
  if (card.status === 'waiting' && !course.bound && (course.reached === null || fails(course)))
    return 'unreached';
  return fails(course) ? 'danger' : null;
}

function canBeHelped(situation: Situation, { id, fate }: Card) {
  const reason = threatTo(situation, id);
  const warning = { reason, cards: [id], turn: fate.turn, keys: [] };
  return reason !== null && curesFor(situation, warning as never).some((option) => spares(option, id));
}

/** Notes what a night's player is told, to set it against the drownings and the boats that close. */
export class WarningWatch {
  /** For each card, how things stood whenever its loss was told, and whether the dock had a way out. */
  private cards = range(CARD_COUNT).map((): { situation: Situation; helped: boolean }[] => []);
  private boats = new Set<number>();

  see({ question: { subject, options }, view, notes }: Night, chosen: Option | null) {
    const warned = subject.type === 'warning' && ['danger', 'unreached'].includes(subject.reason);
    const said = chosen ? [...chosen.outcome.lost, ...chosen.harm.doomed] : [];
    const left = chosen?.neglect?.type === 'abandoned' ? chosen.neglect.cards : [];
    for (const id of [...left, ...(warned ? subject.cards : []), ...said]) {
      // A row dooms a card only if it would live without that row.
      const helped =
        left.includes(id) || chosen?.harm.doomed.includes(id) || options.some((option) => spares(option, id));
      this.cards[id].push({ situation: { view, intents: notes.intents }, helped });
    }
    if (subject.type === 'warning' && subject.boat !== undefined) this.boats.add(subject.boat);
    if (chosen?.neglect?.type === 'boat') {
      const { boat, last = boat } = chosen.neglect;
      for (const id of range(last + 1).slice(boat)) this.boats.add(id);
    }
    // A commander who is held up on his way to a boat is told of as such.
    if (subject.type === 'warning' && subject.reason === 'commander') this.boats.add(view.loading);
    if (chosen?.order?.type === 'load') this.boats.add(chosen.order.boat);
  }

  verdict(night: Night) {
    const { position, turns } = night;
    const drowned = position.cards.filter((card) => card.fate.cause === 'flood' && isPersons(position, card));
    const late = drowned.filter((card) => {
      const told = this.cards[card.id];
      if (told.length === 0) return true;
      if (told.some(({ situation, helped }) => helped || canBeHelped(situation, card))) return false;
      // It was told with no way out. That is late if there was one on any turn since it came under threat.
      const before = turns.slice(0, told[0].situation.view.turn);
      const since = before.findLastIndex((situation) => !threatTo(situation, card.id)) + 1;
      return before.slice(since).some((situation) => canBeHelped(situation, card));
    });
    // It had the people for its seats, for as many turns, and the commander was a person's and could have come.
    const unattended = position.boats.filter(({ id, status, left }) => {
      const { station, plainSeats } = BOATS[id];
      const missed = range(left + 1).filter((turn) => {
        const view = turns[turn]?.view;
        const commander = view?.cards[view.commander];
        const people =
          view?.cards.filter(
            (card) => card.place === station && card !== commander && !isLeaving(view, card),
          ) ?? [];
        return (
          commander &&
          // Until the boat before it at that station has gone, the people there are for that one.
          view.boats.find((boat) => boat.status === 'open' && BOATS[boat.id].station === station)?.id ===
            id &&
          isPersons(view, commander) &&
          commander.place !== station &&
          people.length >= plainSeats
        );
      });
      const reachable = missed.some((turn) => {
        const { view } = turns[turn];
        return spareThrows(view, view.boats[id], arrival(view, view.cards[view.commander], station)) >= 0;
      });
      // One that he was loading at the end closed for want of luck, and the computer answers for its own commander.
      const last = turns[left]?.view;
      const commander = last?.cards[last.commander];
      const excused =
        commander &&
        (!isPersons(last, commander) ||
          range(plainSeats).every((back) => {
            const { view } = turns[left - back];
            return view.loading === id && view.cards[view.commander]?.place === station;
          }));
      return status === 'closed' && missed.length >= plainSeats && reachable && !excused;
    });
    const unwarned = [
      ...late.map(
        ({ id, fate }) =>
          `card ${id} drowned on turn ${fate.turn}, told on ${this.cards[id][0]?.situation.view.turn}`,
      ),
      ...unattended.filter(({ id }) => !this.boats.has(id)).map(({ id }) => `boat ${id + 1} closed untold`),
    ].map((what) => `seed ${night.state.seed}: ${what}`);
    return { warned: drowned.length + unattended.length - unwarned.length, unwarned };
  }
}
