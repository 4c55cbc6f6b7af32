import { at } from '../../../../engine/lists.ts';
import { forecast, hangsOnOthers, horizonOf } from '../../bots/forecast.ts';
import { isManner } from '../../bots/intents.ts';
import { KINDS } from '../../data/cards.ts';
import { encode } from '../../rules/actions.ts';
import { offerOf } from '../../rules/boarding.ts';
import { isClass, officerOf } from '../../rules/cards.ts';
import { floodTurn } from '../../rules/paths.ts';
import { withPassengers } from './harm.ts';
import { withColumn } from './proposals.ts';
import { lossOf, type Option, ordersOf, presentForecast, type Situation, weigh } from './rows.ts';
import { curesFor, reaching, remains, standing } from './warning-rows.ts';
import type { Warning } from './warnings.ts';
import { missingBoats } from './way-back.ts';

const delays = new WeakMap<object, Situation>();

/** How things would stand two turns on. The second leaves those reached at the last a turn to get away. */
function delayed(situation: Situation): Situation {
  const { view, intents } = situation;
  const present = presentForecast(situation);
  let later = delays.get(present);
  if (!later) {
    const ahead = forecast(view, { actions: [], intents }, { watched: [], least: view.turn + 1 });
    later = { view: ahead.end, intents: ahead.intents };
    delays.set(present, later);
  }
  return later;
}

/** This turn's throw could seat the officer of these passengers, with no choice about it. */
export function mayLoseOfficer(situation: Situation, { reason, cards, early }: Warning): boolean {
  const { view, intents } = situation;
  if (reason !== 'unreached' || !early) return false;
  const { kind } = at(view.cards, at(cards, 0));
  if (!isClass(kind) || view.loading === null) return false;
  const officer = officerOf(kind);
  if (at(presentForecast(situation).doubt, officer) > view.turn + 1) return false;
  const [moved = view] = forecast(view, { actions: [], intents }, { watched: [], framed: true }).frames;
  const { cards: seated } = offerOf(moved, at(moved.boats, view.loading), KINDS.indexOf('officer') + 1);
  return seated.length === 1 && at(seated, 0).id === officer;
}

/** The present orders as a row, if they lose fewer than the best cure would. */
function leaving(situation: Situation, warning: Warning, best: Option): Option[] {
  const { view } = situation;
  // What a boat or the lights are worth is no count of cards.
  if (warning.reason === 'boat' || warning.reason === 'duty') return [];
  if (best.harm.doomed.length + best.stranded.length === 0) return [];
  const unreached = warning.reason === 'unreached';
  const cards = warning.cards.flatMap((id) =>
    unreached ? withPassengers(view, presentForecast(situation), id) : id,
  );
  const floods = unreached ? cards.map((id) => floodTurn(at(view.cards, id).place)) : [];
  const least = Math.max(best.forecast.end.turn, ...floods);
  const left = weigh(situation, { ...standing(view, cards), least, help: [{ type: 'leave', cards }] });
  return lossOf(left) < lossOf(best) ? [left] : [];
}

/** A warning's rows. To turn a column back for fear of one face is seldom wise, so leading on is a row too. */
export function rowsFor(situation: Situation, warning: Warning): Option[] {
  const { view } = situation;
  const cures = curesFor(situation, warning);
  const [best] = cures;
  if (!best) return cures;
  const { kind } = at(view.cards, warning.cards[0] ?? 0);
  const mayLose = isClass(kind) && mayLoseOfficer(situation, warning);
  const cards = mayLose ? withColumn(view, at(view.cards, officerOf(kind))) : [];
  if (cards.length <= 1) return [...leaving(situation, warning, best), ...cures];
  return [weigh(situation, { ...standing(view, cards), help: [{ type: 'onward', cards }] }), ...cures];
}

function lostAtBest(situation: Situation, warning: Warning): number {
  const cured = curesFor(situation, warning).map(({ forecast }) =>
    remains(situation.view, warning, forecast),
  );
  return Math.min(warning.cards.length, ...cured);
}

/** How many would be lost if their officer came when he is next asked for an order, as he will be after an errand. */
function lostAfterErrand(situation: Situation, warning: Warning): number {
  const { view, intents } = situation;
  const { cards } = warning;
  const { kind, group } = at(view.cards, at(cards, 0));
  if (!isClass(kind)) return cards.length;
  const card = officerOf(kind);
  const { released } = at(presentForecast(situation).courses, card);
  if (released === null || intents.some((one) => one.card === card && !isManner(one))) return cards.length;
  const next = { card, does: encode({ type: 'fetch', card, group, pace: 'together' }) };
  const watched = [view.commander ?? card, ...withColumn(view, at(view.cards, card)), ...cards];
  return remains(view, warning, forecast(view, { actions: [], intents: [...intents, next] }, { watched }));
}

/** The fewest who would be lost, if nothing were done about it yet. */
function lostByDelay(situation: Situation, warning: Warning): number {
  const { cards, reason, turn } = warning;
  const later = delayed(situation);
  const { view } = later;
  if (reason === 'danger') {
    const { courses } = presentForecast(situation);
    const troubles = cards.flatMap((id) => [at(courses, id).strays ?? [], at(courses, id).halts].flat());
    // Until they come up against the others, there is time.
    return troubles.every(({ turn }) => turn > view.turn + 1) ? 0 : lostAtBest(later, warning);
  }
  let fewest = cards.length;
  if (mayLoseOfficer(situation, warning)) return fewest;
  const briefing = situation.view.cards.some(({ order }) => order?.type === 'brief');
  const waiting = cards.every((id) => at(view.cards, id).status === 'waiting');
  for (const proposal of waiting ? reaching(view, cards) : []) {
    const tried = forecast(view, ordersOf(later, proposal), { watched: [...proposal.cards, ...cards] });
    // While the commander goes round the officers, those in the way for want of an order will have had one.
    const passing =
      briefing &&
      proposal.order?.type === 'brief' &&
      turn > horizonOf(view) &&
      proposal.cards.some((id) => hangsOnOthers(at(tried.courses, id)));
    fewest = passing ? 0 : Math.min(fewest, remains(view, warning, tried));
    if (fewest === 0) return 0;
  }
  return Math.min(fewest, lostAfterErrand(situation, warning));
}

/** Their officer was told to wait. He could still reach them later, but fewer would then get back to a boat. */
function isLastChanceOfBoat(situation: Situation, { cards, reason }: Warning): boolean {
  const { view } = situation;
  const { kind } = at(view.cards, at(cards, 0));
  if (reason !== 'unreached' || !isClass(kind) || at(view.cards, officerOf(kind)).order?.type !== 'wait')
    return false;
  const missing = (when: Situation): number => {
    const [errand] = reaching(when.view, cards);
    return (errand ? missingBoats(when.view, ordersOf(when, errand), officerOf(kind), cards) : cards).length;
  };
  const later = missing(delayed(situation));
  return later > 0 && missing(situation) < later;
}

/** A warning that is held back falls due once an order now would save more than one given later. */
export function isDue(situation: Situation, warning: Warning): boolean {
  if (!warning.early) return true;
  const lost = lostByDelay(situation, warning);
  return lost > 0 ? lostAtBest(situation, warning) < lost : isLastChanceOfBoat(situation, warning);
}
