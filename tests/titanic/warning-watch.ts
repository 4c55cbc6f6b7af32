import { range } from '../../src/engine/lists.ts';
import { fails } from '../../src/games/titanic/bots/forecast.ts';
import { arrival } from '../../src/games/titanic/bots/prospects.ts';
import { BOATS } from '../../src/games/titanic/data/boats.ts';
import { isPersons } from '../../src/games/titanic/rules/roles.ts';
import { spareThrows } from '../../src/games/titanic/ui/driver/neglect.ts';
import { type Option, presentForecast } from '../../src/games/titanic/ui/driver/rows.ts';
import { curesFor } from '../../src/games/titanic/ui/driver/warning-rows.ts';
import type { Night } from './nights.ts';

const spares = ({ forecast }: Option, id: number) => !fails(forecast.courses[id]);

/** Notes what a night's player is told, to set it against the drownings and the boats that close. */
export class WarningWatch {
  /** For each card, the turn on which its loss was first told, and whether a row ever offered a way out. */
  private cards = new Map<number, { turn: number; helped: boolean }>();
  private boats = new Set<number>();

  see({ question: { subject, options }, view }: Night, chosen: Option | null) {
    const warned = subject.type === 'warning' && ['danger', 'unreached'].includes(subject.reason);
    const said = chosen ? [...chosen.outcome.lost, ...chosen.harm.doomed] : [];
    for (const id of [...(warned ? subject.cards : []), ...said]) {
      const { turn = view.turn, helped = false } = this.cards.get(id) ?? {};
      this.cards.set(id, { turn, helped: helped || options.some((option) => spares(option, id)) });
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

  /** Whether the card was bound to be lost as this turn was played, and an order would have saved it. */
  private couldHaveHelped(night: Night, id: number, turn: number) {
    const before = night.turns[turn];
    const card = before?.view.cards[id];
    if (!card || card.place < 0) return false;
    const course = presentForecast(before).courses[id];
    const unreached = card.status === 'waiting' && !course.bound && course.reached === null;
    if (!unreached && !fails(course)) return false;
    const warning = {
      reason: unreached ? 'unreached' : 'danger',
      cards: [id],
      turn: night.card(id).fate.turn,
      keys: [],
    };
    return curesFor(before, warning as never).some((option) => spares(option, id));
  }

  verdict(night: Night) {
    const { position, turns } = night;
    const drowned = position.cards.filter((card) => card.fate.cause === 'flood' && isPersons(position, card));
    const late = drowned.filter(({ id, fate }) => {
      const told = this.cards.get(id);
      return (
        !told ||
        told.turn >= fate.turn ||
        (!told.helped &&
          !this.couldHaveHelped(night, id, told.turn) &&
          this.couldHaveHelped(night, id, told.turn - 1))
      );
    });
    // It had the people for its seats, for as many turns, and the commander was a person's and could have come.
    const unattended = position.boats.filter(({ id, status, left }) => {
      const { station, plainSeats } = BOATS[id];
      const missed = range(left + 1).filter((turn) => {
        const view = turns[turn]?.view;
        const commander = view?.cards[view.commander];
        const people = view?.cards.filter((card) => card.place === station && card !== commander) ?? [];
        return (
          commander &&
          isPersons(view, commander) &&
          commander.place !== station &&
          people.length >= plainSeats
        );
      });
      const reachable = missed.some((turn) => {
        const { view } = turns[turn];
        return spareThrows(view, view.boats[id], arrival(view, view.cards[view.commander], station)) >= 0;
      });
      return status === 'closed' && missed.length >= plainSeats && reachable;
    });
    const unwarned = [
      ...late.map(
        ({ id, fate }) => `card ${id} drowned on turn ${fate.turn}, told on ${this.cards.get(id)?.turn}`,
      ),
      ...unattended.filter(({ id }) => !this.boats.has(id)).map(({ id }) => `boat ${id + 1} closed untold`),
    ].map((what) => `seed ${night.state.seed}: ${what}`);
    return { warned: drowned.length + unattended.length - unwarned.length, unwarned };
  }
}
