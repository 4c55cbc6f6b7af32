import { at } from '../../../../engine/lists.ts';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { fails, forecast } from '../../bots/forecast.ts';
import type { Finding } from '../../bots/lesson.ts';
import { withColumn } from '../driver/proposals.ts';
import { orderName } from '../play/describe-option.ts';
import { boatName } from '../texts/events.ts';
import { listCards, names, partyName } from '../texts/names.ts';
import { resultTexts } from '../texts/result.ts';

/** The good player changes orders on the way, so its first one may lose people if left alone. */
function needsMore({ before, better }: Finding): boolean {
  const watched = better.flatMap(({ cards }) =>
    cards.flatMap((id) => withColumn(before, at(before.cards, id))),
  );
  const { courses } = forecast(
    before,
    { actions: better.map(({ action }) => action), intents: [] },
    { watched },
  );
  return watched.some((id) => fails(at(courses, id)));
}

/** What was decided, what came of it, what it cost and what was better. */
export function describeFinding(finding: Finding): { title: string; sentences: string[] } {
  const { before, actions, cards, better, cost, sequel } = finding;
  const texts = resultTexts.value;
  const order = at(actions, 0);
  const { choice } = before;
  const boat = 'boat' in order ? order.boat : choice && 'boat' in choice ? choice.boat : null;
  const moved = order.type === 'choose' || !('card' in order) ? [] : [order.card];
  const who =
    cards.length + moved.length > 0
      ? partyName(before, [...cards, ...moved])
      : boat === null
        ? null
        : boatName(boat);
  const { blocked, closed, lost, strayed, dark } = sequel;
  const followed = [
    blocked && texts.blocked(partyName(before, [blocked.card]), blocked.from, blocked.to),
    strayed > 0 && texts.strayed(strayed),
    dark && texts.dark,
    closed > 0 && texts.boatsClosed(closed),
    lost.length > 0 && texts.lost(listCards(before, lost)),
  ].filter((one) => typeof one === 'string');
  const advised = [...new Set(better.map(({ action }) => orderName(before, action)))];
  const ordered = [who && capitalised(who), orderName(before, order)].filter(Boolean).join(': ');
  return {
    title: `${capitalised(names.value.turn(before.turn))}. ${capitalised(ordered)}`,
    sentences: [
      ...(followed.length > 0 ? [`${capitalised(followed.slice(0, 2).join(texts.and))}.`] : []),
      texts.cost(cost),
      advised.length === 0
        ? texts.leave
        : advised.join() === orderName(before, order)
          ? texts.changeSooner
          : (needsMore(finding) ? texts.betterWithMore : texts.better)(advised.join(texts.also)),
    ],
  };
}
