import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Choice, Choices } from '../../../../ui/kit/Choices.tsx';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { sayWhyNot } from '../../../../ui/kit/messages.tsx';
import { capitalised, joined } from '../../../../ui/language/phrases.ts';
import type { Action } from '../../rules/actions.ts';
import { refusalOf } from '../../rules/handlers.ts';
import { Token } from '../board/Piece.tsx';
import type { Option } from '../driver/options.ts';
import type { OrderQuestion, Subject } from '../driver/questions.ts';
import type { Night } from '../driver/types.ts';
import { exactPlaceName } from '../texts/names.ts';
import { orderTexts } from '../texts/orders.ts';
import { describeRefusal, playTexts } from '../texts/play.ts';
import { describeDoing, describeOption } from './describe-option.ts';
import { describeQuestion } from './describe-stop.ts';

interface Props {
  readonly play: Night;
  readonly question: OrderQuestion;
  onExplain(action: Action | undefined): void;
}

function Offer({ play, question, onExplain, option }: Props & { option: Option }): JSX.Element {
  const { title, card, lines, risk } = useMemo(
    () => describeOption(play.view.value, option, question.subject),
    [option],
  );
  const hinted = play.hint.value?.option?.key === option.key;
  return (
    <Choice
      title={
        <>
          {hinted && <Icon name="bulb" />}
          {card && <Token card={card} />} {title}
        </>
      }
      chosen={play.chosen.value === option}
      onChoose={() => play.choose(option.key)}
      onExplain={() => onExplain(option.actions[0])}
    >
      {joined(...lines)} {risk && <span class="warning">⚠︎ {risk}</span>}
      {hinted && <span class="unseen"> {gameTexts.value.advice}</span>}
    </Choice>
  );
}

/** The cards that lead on to a single card, to moving by hand, or back. */
function Asides({ play, question: { subject } }: Props): JSX.Element | null {
  const texts = orderTexts.value;
  const view = play.view.value;
  const { type, cards } = subject;
  const open = (opened: Subject): void => play.adjust({ opened });
  if (type === 'pick') {
    return (
      <>
        {cards.map((id) => (
          <Choice
            key={id}
            title={
              <>
                <Token card={at(view.cards, id)} /> {capitalised(exactPlaceName(at(view.cards, id).place))}
              </>
            }
            onChoose={() => open({ type: 'orders', cards: [id] })}
          >
            <span>{describeDoing(view, at(view.cards, id))}</span>
          </Choice>
        ))}
      </>
    );
  }
  if (type === 'hand')
    return <Choice testId={null} title={texts.back} onChoose={() => open({ type: 'orders', cards })} />;
  if (type !== 'orders' && type !== 'blocked') return null;
  if (cards.length > 1)
    return <Choice testId={null} title={texts.oneCard} onChoose={() => open({ type: 'pick', cards })} />;
  const card = at(view.cards, at(cards, 0));
  const refusal = refusalOf(view, { type: 'move', card: card.id, to: card.place });
  const byHand = (): void => (refusal ? sayWhyNot(describeRefusal(refusal)) : open({ type: 'hand', cards }));
  return <Choice testId={null} title={texts.byHand} onChoose={byHand} />;
}

export function Offers(props: Props): JSX.Element {
  const { play, question } = props;
  const { subject, options, owed } = question;
  const asked = `${play.history.value.length} ${subject.type} ${subject.cards}`;
  return (
    <Choices
      label={describeQuestion(play.view.value, question)}
      question={`${asked} ${play.hint.value !== null}`}
    >
      {options.map((option) => (
        // A new question gets new buttons, so that focus starts again from the first and is read out.
        <Offer key={`${asked} ${option.key}`} {...props} option={option} />
      ))}
      <Asides {...props} />
      {!owed && (
        <Choice
          testId={null}
          title={playTexts.value.noChange}
          onChoose={() => play.adjust({ opened: null })}
        />
      )}
    </Choices>
  );
}
