import { at } from '../../../../engine/lists.ts';
import { forecast } from '../../bots/forecast.ts';
import { KINDS } from '../../data/cards.ts';
import { offerOf } from '../../rules/boarding.ts';
import { isClass, officerOf } from '../../rules/cards.ts';
import { ordersOf, presentForecast, type Situation } from './rows.ts';
import { curesFor, reaching, remains } from './warning-rows.ts';
import type { Warning } from './warnings.ts';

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
function mayLoseOfficer(situation: Situation, { cards }: Warning): boolean {
  const { view, intents } = situation;
  const { kind } = at(view.cards, at(cards, 0));
  if (!isClass(kind) || view.loading === null) return false;
  const officer = officerOf(kind);
  if (at(presentForecast(situation).doubt, officer) > view.turn + 1) return false;
  const [moved = view] = forecast(view, { actions: [], intents }, { watched: [], framed: true }).frames;
  const { cards: seated } = offerOf(moved, at(moved.boats, view.loading), KINDS.indexOf('officer') + 1);
  return seated.length === 1 && at(seated, 0).id === officer;
}

function lostAtBest(situation: Situation, warning: Warning): number {
  const cured = curesFor(situation, warning).map(({ forecast }) =>
    remains(situation.view, warning, forecast),
  );
  return Math.min(warning.cards.length, ...cured);
}

/** The fewest who would be lost, if nothing were done about it yet. */
function lostByDelay(situation: Situation, warning: Warning): number {
  const { cards, reason } = warning;
  const later = delayed(situation);
  const { view } = later;
  if (reason === 'danger') {
    const { courses } = presentForecast(situation);
    const troubles = cards.flatMap((id) => [at(courses, id).strays ?? [], at(courses, id).halts].flat());
    // Until they come up against the others, there is time.
    return troubles.every(({ turn }) => turn > view.turn + 1) ? 0 : lostAtBest(later, warning);
  }
  let fewest = cards.length;
  if (mayLoseOfficer(situation, warning) || cards.some((id) => at(view.cards, id).status !== 'waiting'))
    return fewest;
  for (const proposal of reaching(view, cards)) {
    const watched = [...proposal.cards, ...(proposal.watched ?? []), ...cards];
    fewest = Math.min(fewest, remains(view, warning, forecast(view, ordersOf(later, proposal), { watched })));
    if (fewest === 0) return 0;
  }
  return fewest;
}

/** A warning that is held back falls due once an order now would save more than one given later. */
export function isDue(situation: Situation, warning: Warning): boolean {
  if (!warning.early) return true;
  const lost = lostByDelay(situation, warning);
  return lost > 0 && lostAtBest(situation, warning) < lost;
}
