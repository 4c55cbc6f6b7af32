import { dotNamed } from '../../src/games/mercury/data/board.ts';
import { DEFAULT_SETUP, readSetup } from '../../src/games/mercury/rules/setup.ts';
import { editing, loadDecision } from '../../src/games/mercury/ui/driver/decisions.ts';
import { nextCalls } from '../../src/games/mercury/ui/plan/edits.ts';
import { MERCURY, Sitting } from './sitting.ts';

export const seat = (colour, captain = null) => ({ name: '', captain, colour, registers: [] });
export const mercuryWith = (changes) => readSetup({ ...DEFAULT_SETUP, ...changes }).value;

/** A Mercury game in the real loop, with the planner's touches. */
export class Planning extends Sitting {
  constructor(setup = DEFAULT_SETUP, seed = 1, saved = { notes: { planning: true } }) {
    super(MERCURY, setup, seed, saved);
  }

  get view() {
    return this.play.view.value;
  }

  get visits() {
    return this.question.tour.visits;
  }

  get total() {
    return this.question.total;
  }

  edit(edit) {
    this.play.decide(editing(this.view, this.play.notes.value, this.question, edit));
    return this;
  }

  add(...ports) {
    for (const port of ports) this.edit({ type: 'add', index: this.visits.length, port: dotNamed(port) });
    return this;
  }

  /** Takes the dock's first row, so many times or until it offers nothing useful. */
  addNearest(most = Infinity) {
    for (let index = this.visits.length; most-- > 0; index++) {
      const [next] = nextCalls(this.view, this.question.tour, index).useful;
      if (!next) break;
      this.edit({ type: 'add', index, port: next.dot });
    }
    return this;
  }

  answerLoad(load) {
    this.play.decide(loadDecision(this.play.notes.value, this.question, load));
    return this.rest();
  }

  /** Presses the main button for as long as the plan answers, and gives the number of presses. */
  async sail() {
    let presses = 0;
    for (; this.play.decision.value || this.question?.kind === 'divert'; presses++) {
      const { kind, options, ship } = this.question;
      const planned = this.play.notes.value.plans[ship.id].calls.some(({ port }) => port !== ship.at);
      if (kind === 'course' && !planned) break;
      await this.press(kind === 'divert' ? options[0].key : undefined);
    }
    return presses;
  }

  events(type) {
    return this.play.history.value.flat().filter((event) => event.type === type);
  }
}
