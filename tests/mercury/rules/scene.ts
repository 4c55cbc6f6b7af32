import { expect } from 'vitest';
import { throwDie } from '../../../src/engine/chance.ts';
import { dotNamed, isPort, NEIGHBOURS } from '../../../src/games/mercury/data/board.ts';
import { COLOURS } from '../../../src/games/mercury/data/certificates.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { DEFAULT_SETUP, SHIP_COLOURS } from '../../../src/games/mercury/rules/setup.ts';

export const dot = (place) => (typeof place === 'string' ? dotNamed(place) : place);

/** An unchecked set-up. `registers` lists every ship's colour, seat by seat. */
export function draftSetup({ players = 1, registers = [], ...changes } = {}) {
  const each = changes.shipsEach ?? 1;
  return {
    ...DEFAULT_SETUP,
    target: changes.variant === 'business' && players === 1 ? 10_000_000 : null,
    seats: SHIP_COLOURS.slice(0, players).map((colour, seat) => ({
      name: '',
      captain: null,
      colour,
      registers: registers.slice(seat * each, (seat + 1) * each),
    })),
    ...(registers.length > 0 && { colours: COLOURS.filter((colour) => registers.includes(colour)) }),
    ...changes,
  };
}

export function setupWith(changes = {}) {
  const checked = mercury.readSetup(draftSetup(changes));
  if (!checked.ok) throw new Error(checked.reason);
  return checked.value;
}

/** A game played through the real rules, whose pieces and dice a test may also arrange. */
export class Scene {
  state;
  /** Of the latest action. */
  events = [];
  revealed = false;

  /** `ports` are the ships' starting ports by ship number; without them the ships stay unplaced. */
  constructor(changes = {}, ports = [], seed = 1) {
    this.state = mercury.start(setupWith(changes), seed);
    while (ports.length > 0 && this.state.placing) {
      const ship = this.state.ships.find(({ seat, at }) => seat === this.seat && at < 0);
      this.act({ type: 'place', port: dot(ports[ship.id]) });
    }
  }

  get seat() {
    return mercury.actor(this.state);
  }
  get view() {
    return mercury.view(this.state);
  }
  get outcome() {
    return mercury.outcome(this.state);
  }
  get summary() {
    return mercury.summary(this.state);
  }
  ship(id = 0) {
    return this.state.ships[id];
  }
  player(seat = 0) {
    return this.state.players[seat];
  }
  pile(port) {
    return this.state.piles[dot(port)].map((card) => card.certificate);
  }
  seen(port) {
    return this.view.piles[dot(port)].map((card) => card.certificate);
  }
  legal(type) {
    return mercury.legal(this.state).filter((action) => action.type === type);
  }

  act(action) {
    const step = mercury.apply(this.state, action);
    expect(step.reason, JSON.stringify(action)).toBeUndefined();
    this.state = step.state;
    this.events = step.events;
    this.revealed = step.revealed;
    return this;
  }
  refusal(action) {
    return mercury.apply(this.state, action).reason;
  }
  load(certificate, ship = 0) {
    return this.act({ type: 'load', ship, certificate: certificate.id });
  }
  loadRefusal(certificate, ship = 0) {
    return this.refusal({ type: 'load', ship, certificate: certificate.id });
  }
  look(port) {
    return this.act({ type: 'look', port: dot(port) });
  }
  reserve(certificate) {
    return this.act({ type: 'reserve', certificate: certificate.id });
  }
  /** Skips ahead in the seed's dice to where these come next. */
  throw(...dice) {
    let { throws } = this.state;
    while (dice.some((die, index) => throwDie(this.state.seed, throws + index) !== die)) throws++;
    return this.set({ throws }).act({ type: 'throw' });
  }
  move(die, to, ship = 0) {
    return this.act({ type: 'move', ship, die, to: dot(to) });
  }
  /** Ends the turn, unless it has passed by itself. */
  end() {
    return this.state.turn.thrown && !this.state.ending ? this.act({ type: 'end' }) : this;
  }
  /** One move of a player's only ship, from a sea dot next to `place`. */
  arrive(place, ship = 0) {
    const beside = NEIGHBOURS[dot(place)].find((next) => !isPort(next));
    return this.put(beside, ship).throw(1).move(1, place, ship);
  }
  /** One move of a player's only ship, in open water. */
  cruise(ship = 0) {
    return this.arrive('fiji', ship);
  }
  /** One turn in which all the player's ships stay in port. */
  rest() {
    for (const action of this.legal('stay')) this.act(action);
    return this.throw().end();
  }

  set(changes) {
    this.state = { ...this.state, ...changes };
    return this;
  }
  setShip(changes, id = 0) {
    return this.set({ ships: this.state.ships.with(id, { ...this.ship(id), ...changes }) });
  }
  setPlayer(changes, seat = 0) {
    return this.set({ players: this.state.players.with(seat, { ...this.player(seat), ...changes }) });
  }
  put(place, ship = 0) {
    return this.setShip({ at: dot(place) }, ship);
  }
  /** Takes every certificate out of the piles but these, as if the first player had delivered them. */
  keepOnly(wanted) {
    const piles = this.state.piles.map((pile) => pile.filter(({ certificate }) => wanted(certificate)));
    const gone = this.state.piles.flat().length - piles.flat().length;
    return this.set({ piles, remaining: this.state.remaining - gone }).setPlayer({
      counted: this.player().counted + gone,
    });
  }
}

export const from =
  (...ports) =>
  (certificate) =>
    ports.map(dot).includes(certificate.from);

/** A solo game whose ship has just loaded black's Odessa to Havana, with a term of 9. */
export function boundForHavana(changes = {}) {
  const scene = new Scene(changes, ['odessa']);
  return scene.load(scene.pile('odessa')[0]);
}
