import { pick, stream } from '../../src/engine/chance.ts';
import { takeUpOrders } from '../../src/games/titanic/bots/intents.ts';
import { STEAM_ENGINE_ROOM } from '../../src/games/titanic/data/liner.ts';
import { SQUARES } from '../../src/games/titanic/data/night.ts';
import { encode } from '../../src/games/titanic/rules/actions.ts';
import { startDraft } from '../../src/games/titanic/rules/draft.ts';
import { legalActions, perform } from '../../src/games/titanic/rules/handlers.ts';
import { turnOf } from '../../src/games/titanic/ui/driver/driver.ts';
import { isSure } from '../../src/games/titanic/ui/driver/outcome.ts';
import type { Option } from '../../src/games/titanic/ui/driver/rows.ts';
import { Night, setupFor } from './nights.ts';
import { WarningWatch } from './warning-watch.ts';

/** Takes the row and plays on with the night's real dice and no further orders. Choices are answered at random. */
function whatHappens({ state }: Night, { orders, forecast }: Option) {
  const draft = startDraft(state.position, state.seed);
  const { position, events } = draft;
  const draw = stream(state.seed, 'choices', position.turn);
  const cards = position.cards.map(({ place }) => ({
    stops: [[position.turn, place]],
    met: [],
    strays: null,
  }));
  const gone = [];
  let { turn } = position;
  let { intents } = orders;
  for (const action of orders.actions) perform(draft, action);
  while (!position.over && position.turn < SQUARES.sinking && position.turn <= forecast.end.turn) {
    if (!position.choice) ({ intents } = takeUpOrders(draft, intents));
    for (const action of position.choice
      ? [pick(legalActions(position), draw)]
      : turnOf(position, { intents }))
      perform(draft, action);
  }
  for (const event of events) {
    if (event.type === 'turn') turn = event.turn;
    if (event.type === 'moved') cards[event.card].stops.push([turn, event.to]);
    if (event.type === 'briefed') cards[event.officer].met.push(turn);
    if (event.type === 'strayed') for (const id of event.cards) cards[id].strays = turn;
    const met = event.type === 'sailors-released' ? 'sailors' : event.type === 'joined' && event.group;
    for (const { id, group } of position.cards) if (group === met) cards[id].met.push(turn);
    if (event.type === 'launched' || event.type === 'closed') gone[event.boat] = turn;
  }
  return { cards, gone, position };
}

/** Compares all that a row's forecast holds certain, for every card, with what then happens. */
export function checkRow(night: Night, option: Option): { checked: number; wrong: string[] } {
  const { forecast, outcome, order } = option;
  const real = whatHappens(night, option);
  const result = { checked: 0, wrong: [] };
  const check = (what: string, said: unknown, found: unknown) => {
    result.checked++;
    if (JSON.stringify(said) === JSON.stringify(found)) return;
    const row = `seed ${night.state.seed}, turn ${night.position.turn}, "${option.key}"`;
    result.wrong.push(`${row}: ${what} was to be ${JSON.stringify(said)}, and is ${JSON.stringify(found)}`);
  };
  for (const [id, course] of forecast.courses.entries()) {
    const { stops, met, strays } = real.cards[id];
    const { fate, status } = real.position.cards[id];
    const doubt = forecast.doubt[id];
    if (course.lost && course.lost.turn < doubt) check(`the loss of ${id}`, course.lost, fate);
    if (course.strays && course.strays.turn < doubt)
      check(`the straying of ${id}`, course.strays.turn, strays);
    const lostEarly =
      status === 'gone' && fate.cause !== 'bridge' && fate.turn < Math.min(doubt, forecast.end.turn);
    if (lostEarly && !course.lost && !night.card(id).fate) check(`the loss of ${id}`, null, fate);
    if (course.arrives === null || !isSure(forecast, id)) continue;
    const [since, place] = stops.findLast(([turn]) => turn <= course.arrives);
    check(`the place of ${id} on turn ${course.arrives}`, course.at, place);
    if (course.reached !== null) check(`the turn on which ${id} is reached`, [course.reached], met);
    else if (option.cards.includes(id) && !option.intents?.some(({ does }) => does.includes('.'))) {
      const sought =
        order?.type === 'brief' ? order.officer : order?.type === 'fetch' ? option.cards.at(-1) : null;
      if (order?.type === 'duty')
        check(
          `the watch of ${id}`,
          outcome.arrives,
          stops.find(([, place]) => place === STEAM_ENGINE_ROOM)?.[0],
        );
      else if (sought === null && ['go', 'lead', 'load'].includes(order?.type) && stops.length > 1 && !strays)
        check(`the arrival of ${id}`, course.arrives, since);
      else if (sought !== null && real.cards[sought].met.length > 0 && !strays)
        check(`the errand of ${id}`, course.arrives, real.cards[sought].met[0]);
    }
  }
  if (outcome.sure && outcome.boat && !outcome.boat.mayLeave)
    check(
      `boat ${outcome.boat.id + 1} being there for ${order && encode(order)}`,
      true,
      (real.gone[outcome.boat.id] ?? 99) >= outcome.arrives,
    );
  return result;
}

/** Checks every row and every warning of one night, which is played mostly by the first row and otherwise anyhow. */
export function checkNight(seed: number) {
  const total = { checked: 0, wrong: [], rows: 0, sureRows: 0 };
  const draw = stream(seed, 'rows');
  const watch = new WarningWatch();
  const night = Night.start(setupFor(seed), seed).playOut((now) => {
    const { options, owed } = now.question;
    for (const option of options) {
      const { checked, wrong } = checkRow(now, option);
      total.checked += checked;
      total.wrong.push(...wrong);
      total.rows += Number(option.cards.length > 0);
      total.sureRows += Number(option.cards.length > 0 && option.outcome.sure);
    }
    const chosen = (draw(0, 3) === 0 ? pick(owed ? options : [...options, null], draw) : options[0]) ?? null;
    watch.see(now, chosen);
    return chosen;
  });
  return { ...total, ...watch.verdict(night) };
}
