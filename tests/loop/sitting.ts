import { pick } from '../../src/engine/chance.ts';
import { replay } from '../../src/engine/match.ts';
import { tasks as mercuryTasks } from '../../src/games/mercury/bots/index.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { createDriver as mercuryDriver } from '../../src/games/mercury/ui/driver/driver.ts';
import { tasks as titanicTasks } from '../../src/games/titanic/bots/index.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';
import { createDriver as titanicDriver } from '../../src/games/titanic/ui/driver/driver.ts';
import { createPlay } from '../../src/ui/loop/loop.ts';
import { liveSession } from '../../src/ui/session/live-session.ts';

const thinker = (tasks) => async (name, input) => tasks[name](input, () => {});

export const MERCURY = { rules: mercury, driver: () => mercuryDriver(thinker(mercuryTasks), () => 'auto') };
export const TITANIC = { rules: titanic, driver: () => titanicDriver(thinker(titanicTasks)) };

/** A game open in the real loop, on a clock that moves only when told to. */
export class Sitting {
  timer = null;
  refusals = [];
  stops = [];

  constructor(game, setup, seed, saved = {}) {
    const { actions = [], notes = {}, practice = false } = saved;
    const { match } = replay(game.rules, setup, seed, actions);
    const save = { setup, seed, actions, notes, practice, summary: game.rules.summary(match.state) };
    this.game = game;
    this.session = liveSession(match, { save, revision: 1 });
    this.play = createPlay(this.session, game.driver(), {
      after: (_, work) => {
        this.timer = work;
        return () => {
          this.timer = null;
        };
      },
      cue() {},
      refuse: (reason) => this.refusals.push(reason),
      stopped: (events) => this.stops.push(events),
    });
    this.play.hold(false);
  }

  get question() {
    return this.play.question.value;
  }

  get actions() {
    return this.session.match.value.actions;
  }

  /** Lets the next pause end, or the computer answer. */
  async tick() {
    const work = this.timer;
    this.timer = null;
    await (work ? work() : null);
    if (this.play.failure.value) throw this.play.failure.value;
  }

  async rest() {
    do await this.tick();
    while (this.play.running.value);
    return this;
  }

  /** Chooses a card if one is named, presses the main button, and waits for the next stop. */
  press(key) {
    if (key !== undefined) this.play.choose(key);
    this.play.commit();
    return this.rest();
  }

  /** Undoes, agreeing to practice if that is asked. */
  undo() {
    this.play.undo();
    this.play.answerWarning(true);
    return this.rest();
  }

  /** The same game as a new page finds it in storage. */
  reloaded() {
    const save = JSON.parse(JSON.stringify(this.session.save.value));
    return new Sitting(this.game, save.setup, save.seed, save);
  }

  /** All that the driver shows, as plain data. */
  shows() {
    const { question, chosen, news, notes, canUndo, decision } = this.play;
    const signals = { question, chosen, news, notes, canUndo, decision };
    const values = Object.entries(signals).map(([name, signal]) => [name, signal.value]);
    // A row's forecast is large, and what the row says of it is compared instead.
    const shown = (key, value) => (key === 'forecast' ? undefined : value);
    return JSON.parse(JSON.stringify({ ...Object.fromEntries(values), actions: this.actions }, shown));
  }

  /** Chooses one of the first few cards, unless something is chosen already. */
  chooseAny(draw) {
    const { options } = this.question;
    if (!this.play.decision.value && options.length > 0)
      this.play.choose(pick(options.slice(0, 2), draw).key);
  }
}
