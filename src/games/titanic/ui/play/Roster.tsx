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
import { isPersons } from '../../rules/roles.ts';
import type { Card } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { Token } from '../board/Piece.tsx';
import type { Opened } from '../driver/questions.ts';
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
  return [...crew.map((card) => [card]), ...kinds, duty]
    .map((cards) => cards.filter((card) => isPersons(view, card)))
    .filter((cards) => cards.length > 0);
}

/** A word or a sign for what the card is doing. */
function caption(view: View, card: Card): string {
  const { chips } = playTexts.value;
  const { order } = card;
  if (isIdle(view, card)) return chips.idle;
  if (order?.type === 'go' || order?.type === 'lead') {
    return `→ ${order.goal === POOP ? names.value.poopSign : STATION_NUMERALS[STATIONS.indexOf(order.goal)]}`;
  }
  if (order?.type === 'brief') return `→ ${names.value.letters.officer}${order.officer}`;
  if (order) return chips[order.type];
  if (card.id === view.commander && view.loading !== null) return chips.boat(view.loading + 1);
  return card.kind === 'officer' ? chips.wait : chips.ready;
}

/** "sailors ×2: on the way to station I; sailor: no order" */
function describeParty(view: View, cards: readonly Card[]): string {
  const doings = cards.map((card) => describeDoing(view, card));
  const doers = (doing: string): number[] => idsOf(cards.filter((_, index) => doings[index] === doing));
  return [...new Set(doings)].map((doing) => `${listCards(view, doers(doing))}: ${doing}`).join('; ');
}

function refusalFor(view: View, card: Card): string | null {
  const texts = playTexts.value;
  if (card.status === 'waiting') return texts.awaitsOrder;
  return view.choice ? texts.chooseFirst : null;
}

/** Everyone who can be given an order. A touch opens his orders. */
export function Roster({ play }: { play: Night }): JSX.Element {
  const view = play.view.value;
  const held = view.choice
    ? []
    : legalOfType(view, 'launch').flatMap((action) => (action.type === 'launch' ? [action.boat] : []));

  function open(opened: Opened): void {
    if (play.running.peek()) play.stop();
    else play.adjust({ opened });
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset loses its scroll position when it gains a child
    <div role="group" class="liner-roster" aria-label={playTexts.value.orders}>
      {held.map((boat) => (
        <Button key={`boat${boat}`} onPress={() => open({ type: 'launch', boat, cards: [] })}>
          <span class="unseen">{boatName(boat)}:</span>
          <b aria-hidden="true">{boat + 1}</b> <small>{playTexts.value.chips.launch}</small>
        </Button>
      ))}
      {parties(view).map((cards) => {
        const first = cards.find(({ order }) => order && order.type !== 'wait') ?? at(cards, 0);
        const ids = idsOf(cards);
        const doing = caption(view, first);
        const doers = cards.filter((card) => caption(view, card) === doing).length;
        const key = first.kind === 'officer' || first.order?.type === 'duty' ? first.id : first.kind;
        return (
          <Button
            key={key}
            refusal={refusalFor(view, first)}
            onPress={() => open({ type: 'orders', cards: ids })}
          >
            <span class="unseen">{capitalised(describeParty(view, cards))}</span>
            <span aria-hidden="true">
              <Token card={first} />
              {cards.length > 1 && <i>×{cards.length}</i>}
            </span>
            <small aria-hidden="true">{doers < cards.length ? `×${doers}\u00a0${doing}` : doing}</small>
          </Button>
        );
      })}
    </div>
  );
}
