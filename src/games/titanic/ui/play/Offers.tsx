import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Choice, Choices } from '../../../../ui/kit/Choices.tsx';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { sayWhyNot } from '../../../../ui/kit/messages.tsx';
import type { Action } from '../../rules/actions.ts';
import { leaderOf } from '../../rules/cards.ts';
import { refusalOf } from '../../rules/handlers.ts';
import { Token } from '../board/Piece.tsx';
import { canOpen, type Opened, type OrderQuestion } from '../driver/questions.ts';
import type { Option } from '../driver/rows.ts';
import { type Night, situationOf } from '../driver/types.ts';
import { orderTexts } from '../texts/orders.ts';
import { describeRefusal } from '../texts/play.ts';
import { rowTexts } from '../texts/rows.ts';
import { describeOption } from './describe-option.ts';
import { describePicks } from './describe-picks.ts';
import { describeQuestion } from './describe-stop.ts';

interface Props {
  readonly play: Night;
  readonly question: OrderQuestion;
  onExplain(action: Action | undefined): void;
}

function Offer({ play, question, onExplain, option }: Props & { option: Option }): JSX.Element {
  const { title, card, line, value, tone } = useMemo(
    () => describeOption(play.view.peek(), option, question.subject),
    [option, orderTexts.value],
  );
  const [hinted, chosen] = useMemo(
    () => [
      computed(() => play.hint.value?.option?.key === option.key),
      computed(() => play.chosen.value?.key === option.key),
    ],
    [option.key],
  ).map(({ value }) => value);
  return (
    <Choice
      title={
        <>
          {hinted && <Icon name="bulb" />}
          {card && <Token card={card} />} {title}
        </>
      }
      value={
        <span class={tone ?? undefined}>
          {value}
          {hinted && <span class="unseen"> {gameTexts.value.advice}</span>}
        </span>
      }
      chosen={chosen}
      onChoose={() => play.choose(option.key)}
      onExplain={() => onExplain(option.order ?? undefined)}
    >
      {line}
    </Choice>
  );
}

/** The rows that lead on to a single card, to moving by hand, to other cards, or back. */
function Asides({ play, question: { subject, options } }: Props): JSX.Element | null {
  const texts = orderTexts.value;
  const view = play.view.value;
  const { type } = subject;
  const cards = [...new Set(subject.cards.map((id) => leaderOf(view, at(view.cards, id)).id))];
  const open = (opened: Opened): void => play.adjust({ opened });
  const aside = (title: string, opened: Opened): JSX.Element => (
    <Choice testId={null} title={title} onChoose={() => open(opened)} />
  );
  function byHand(): void {
    const { id, place } = at(view.cards, at(cards, 0));
    const refusal = refusalOf(view, { type: 'move', card: id, to: place });
    if (refusal) sayWhyNot(describeRefusal(refusal));
    else open({ type: 'hand', cards });
  }
  function decline(): void {
    play.choose(null);
    play.commit();
  }
  if (type === 'choice') return null;
  if (type === 'hand') return aside(texts.back, { type: 'orders', cards });
  return (
    <>
      {type === 'pick' &&
        describePicks(view, cards).map(({ card, title, line }) => (
          <Choice
            key={card.id}
            title={
              <>
                <Token card={card} /> {title}
              </>
            }
            onChoose={() => open({ type: 'orders', cards: [card.id] })}
          >
            {line}
          </Choice>
        ))}
      {type === 'orders' &&
        (cards.length > 1 ? (
          aside(texts.oneCard, { type: 'pick', cards })
        ) : (
          <Choice testId={null} title={texts.byHand} onChoose={byHand} />
        ))}
      {type === 'warning' && options[0] && options[0].help?.[0]?.type !== 'leave' && (
        <Choice testId={null} title={rowTexts.value.leave} onChoose={decline} />
      )}
      {type === 'warning' &&
        cards.length > 0 &&
        canOpen(view, { type: 'orders', cards }) &&
        aside(texts.otherOrders, { type: 'orders', cards })}
      {aside(texts.otherCards, { type: 'roster', cards: [] })}
    </>
  );
}

export function Offers(props: Props): JSX.Element {
  const { play, question } = props;
  const { subject, options } = question;
  const asked = `${play.history.value.length} ${subject.type} ${subject.cards}`;
  return (
    <Choices
      label={describeQuestion(situationOf(play), question)}
      question={`${asked} ${play.hint.value !== null}`}
    >
      {subject.type === 'warning' && options.length === 0 && (
        <p class="muted no-cure">{rowTexts.value.noCure}</p>
      )}
      {options.map((option, index) => (
        // A new question gets a new first button, so that focus starts again from it and it is read out.
        <Offer key={index === 0 ? asked : index} {...props} option={option} />
      ))}
      <Asides {...props} />
    </Choices>
  );
}
