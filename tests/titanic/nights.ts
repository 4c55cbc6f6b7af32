import { tasks } from '../../src/games/titanic/bots/index.ts';
import type { Setup } from '../../src/games/titanic/rules/setup.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';
import { createDriver } from '../../src/games/titanic/ui/driver/driver.ts';
import type { OrderQuestion } from '../../src/games/titanic/ui/driver/questions.ts';
import type { Option, Situation } from '../../src/games/titanic/ui/driver/rows.ts';
import { Table } from './table.ts';

export const driver = createDriver((async (name, input) => tasks[name](input)) as never);

/** A night played from the dock, by the real driver, with no screen and no clock. */
export class Night extends Table {
  notes = driver.readNotes({}, this.position.setup);
  question: OrderQuestion = null;
  log: string[] = [];
  presses = 0;
  /** How things stood as each turn was played. */
  turns: Situation[] = [];

  static start(setup: Setup, seed: number) {
    return new Night(titanic.start(setup, seed)).settle();
  }

  static from(table: Table) {
    return new Night(table.state).settle();
  }

  private change({ notes = {}, actions = [] }, events = []) {
    this.notes = { ...this.notes, ...notes };
    for (const token of actions.map(titanic.encode)) {
      const from = this.events.length;
      if (token === 'play') this.turns[this.view.turn] = { view: this.view, intents: this.notes.intents };
      this.act(token).log.push(token);
      events.push(...this.events.slice(from));
      this.notes = { ...this.notes, ...driver.notesAfter(this.notes, this.events.slice(from), this.view) };
    }
  }

  private settle(run = null) {
    for (;;) {
      const next = driver.next(this.view, this.notes, run);
      if (next.kind === 'auto') this.change(next as never, run?.events);
      else if (next.kind === 'computer') {
        const actions = tasks.decide({ view: this.view });
        this.change({ notes: { consulted: !this.view.choice }, actions } as never, run?.events);
      } else {
        this.question = next.kind === 'ask' ? next.question : null;
        return this;
      }
    }
  }

  /** Presses the main button, with this row chosen. */
  commit(option: Option | null = null) {
    if (++this.presses > 400) throw new Error(`The night does not end: ${this.log.slice(-9)}`);
    const decision = driver.answer(this.view, this.notes, this.question, option);
    const run = { going: decision.goOn === true, events: [] };
    this.change(decision as never, run.events);
    return this.settle(run);
  }

  open(opened) {
    this.notes = { ...this.notes, opened };
    return this.settle();
  }

  /** Asks for a hint, and turns to the cards that it is about. */
  async hint() {
    const hint = await driver.advise(this.view, this.notes, this.question);
    if (hint.notes) this.open(hint.notes.opened);
    return hint;
  }

  playOut(choose: (night: Night) => Option | null) {
    while (this.question) this.commit(choose(this));
    return this;
  }
}

export const firstRow = ({ question }: Night) => question.options[0] ?? null;

const ROLES = [
  [0, 0, 0],
  [0, 0, 0],
  [0, 1, 2],
  [0, null, 0],
  [null, 0, 1],
];

/** Both kinds of berths, alone and with the roles shared. */
export function setupFor(seed: number): Setup {
  return { berths: seed % 2 === 0 ? 'standard' : 'shuffled', roles: ROLES[seed % ROLES.length] };
}
