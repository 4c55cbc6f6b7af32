import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { CAPTAIN, CLASSES, OFFICERS } from '../../data/cards.ts';
import { POOP, STATIONS } from '../../data/liner.ts';
import { freeOfKind, isAboard } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { legalOfType } from '../../rules/handlers.ts';
import { isIdle } from '../../rules/progress.ts';
import type { Card } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { Token } from '../board/Piece.tsx';
import { isPersons, type Subject } from '../driver/questions.ts';
import type { Night } from '../driver/types.ts';
import { boatName } from '../texts/events.ts';
import { listCards, names, STATION_NUMERALS } from '../texts/names.ts';
import { playTexts } from '../texts/play.ts';
import { describeDoing } from './describe-option.ts';

/** The crew one by one, then each kind that has free cards. */
function parties(view: View): Card[][] {
  const crew = [CAPTAIN, ...OFFICERS]
    .map((id) => at(view.cards, id))
    .filter((card) => isAboard(card) && card.status !== 'bridge');
  const kinds = (['sailor', ...CLASSES] as const).map((kind) => freeOfKind(view, kind));
  const duty = view.cards.filter((card) => card.order?.type === 'duty');
  return [...crew.map((card) => [card]), ...kinds, duty].filter((cards) => cards.length > 0);
}

/** A word or a sign for what the card is doing. */
function caption(view: View, card: Card): string {
  const { chips } = playTexts.value;
  const { order } = card;
  if (isIdle(view, card)) return chips.idle;
  if (order?.type === 'go' || order?.type === 'lead') {
    return `→ ${order.goal === POOP ? names.value.poop : STATION_NUMERALS[STATIONS.indexOf(order.goal)]}`;
  }
  if (order?.type === 'brief') return `→ ${names.value.letters.officer}${order.officer}`;
  if (order) return chips[order.type];
  if (card.id === view.commander && view.loading !== null) return chips.boat(view.loading + 1);
  return card.kind === 'officer' ? chips.wait : chips.ready;
}

function refusalFor(view: View, card: Card): string | null {
  const texts = playTexts.value;
  if (!isPersons(view, card)) return texts.computerRole;
  if (card.status === 'waiting') return texts.awaitsOrder;
  return view.choice ? texts.chooseFirst : null;
}

/** Everyone who can be given an order. One touch opens his orders, and the second gives one. */
export function Roster({ play }: { play: Night }): JSX.Element {
  const view = play.view.value;
  const asked = play.question.value?.subject ?? undefined;
  const held = view.choice
    ? []
    : legalOfType(view, 'launch').flatMap((action) => (action.type === 'launch' ? [action.boat] : []));

  function toggle(subject: Subject, shown: boolean): void {
    if (play.running.peek()) play.stop();
    else play.adjust({ opened: shown && play.notes.peek().opened ? null : subject });
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset loses its scroll position when it gains a child
    <div role="group" class="liner-roster" aria-label={playTexts.value.orders}>
      {held.map((boat) => {
        const shown = asked?.type === 'launch' && asked.boat === boat;
        return (
          <Button
            key={`boat${boat}`}
            pressed={shown}
            onPress={() => toggle({ type: 'launch', boat, cards: [] }, shown)}
          >
            <span class="unseen">{boatName(boat)}:</span>
            <b aria-hidden="true">{boat + 1}</b> <small>{playTexts.value.chips.launch}</small>
          </Button>
        );
      })}
      {parties(view).map((cards) => {
        const first = cards.find(({ order }) => order && order.type !== 'wait') ?? at(cards, 0);
        const ids = idsOf(cards);
        const shown = asked?.type !== 'choice' && ids.some((id) => asked?.cards.includes(id));
        const key = first.kind === 'officer' || first.order?.type === 'duty' ? first.id : first.kind;
        return (
          <Button
            key={key}
            pressed={shown}
            refusal={refusalFor(view, first)}
            onPress={() => toggle({ type: 'orders', cards: ids }, shown)}
          >
            <span class="unseen">{`${capitalised(listCards(view, ids))}: ${describeDoing(view, first)}`}</span>
            <span aria-hidden="true">
              <Token card={first} />
              {cards.length > 1 && <i>×{cards.length}</i>}
            </span>
            <small aria-hidden="true">{caption(view, first)}</small>
          </Button>
        );
      })}
    </div>
  );
}
