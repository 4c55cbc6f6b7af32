import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Choice, Choices } from '../../../../ui/kit/Choices.tsx';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { sayWhyNot } from '../../../../ui/kit/messages.tsx';
import { capitalised } from '../../../../ui/language/phrases.ts';
import type { Action } from '../../rules/actions.ts';
import { refusalOf } from '../../rules/handlers.ts';
import { Token } from '../board/Piece.tsx';
import { exactPlaceName } from '../texts/names.ts';
import { orderTexts } from '../texts/orders.ts';
import { describeRefusal } from '../texts/play.ts';
import { describeDoing, describeOption } from './describe-option.ts';
import { describeQuestion } from './describe-stop.ts';
import type { Option } from './options.ts';
import type { Subject } from './questions.ts';
import type { Asked, Table } from './table.ts';

interface Props {
  readonly table: Table;
  readonly question: Asked;
  onExplain(action: Action | undefined): void;
}

/** Shows a card's way on the board when it is touched, and underlines the card whose way is shown. */
function Previewing({
  table,
  option,
  children,
}: {
  table: Table;
  option: Option;
  children: ComponentChildren;
}): JSX.Element {
  const preview = (): void => table.preview(option);
  const shown = option.forecast && table.previewed.value === option;
  return (
    <div class={shown ? 'liner-offer previewed' : 'liner-offer'} onPointerOver={preview} onFocusIn={preview}>
      {children}
    </div>
  );
}

function Offer({
  table,
  question,
  onExplain,
  option,
  hinted,
}: Props & { option: Option; hinted: boolean }): JSX.Element {
  const { title, card, lines, risk } = describeOption(table.view.value, option, question.subject);
  return (
    <Previewing table={table} option={option}>
      <Choice
        title={
          <>
            {hinted && <Icon name="bulb" />}
            {card && <Token card={card} />} {title}
          </>
        }
        chosen={hinted}
        onChoose={() => table.answer(option)}
        onExplain={() => onExplain(option.actions[0])}
      >
        {lines.map((line) => line && <span key={line}>{line} </span>)}
        {risk && <span class="warning">⚠︎ {risk}</span>}
        {hinted && <span class="unseen"> {gameTexts.value.advice}</span>}
      </Choice>
    </Previewing>
  );
}

/** The cards that lead on to a single card, to moving by hand, or back. */
function Asides({ table, question: { subject } }: Props): JSX.Element | null {
  const texts = orderTexts.value;
  const view = table.view.value;
  const { type, cards } = subject;
  function open(next: Subject): void {
    if (table.pacer.busy.peek()) return;
    table.open(next);
    table.pacer.guard();
  }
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
  const { table, question } = props;
  const { subject, options, hinted } = question;
  const asked = `${table.match.value.actions.length} ${subject.type} ${subject.cards} ${hinted}`;
  const swiped = useRef('');
  /** A tap commits, so a swipe is how ways are compared. Each card gets its turn, the last ones too. */
  function followSwipe({ target }: Event): void {
    if (swiped.current !== asked) return;
    const row = target as HTMLElement;
    const reached = (row.scrollWidth * row.scrollLeft) / (row.scrollWidth - row.clientWidth);
    const cards = [...row.querySelectorAll('button')];
    const option = options[cards.findIndex((card) => card.offsetLeft + card.offsetWidth > reached)];
    if (option) table.preview(option);
  }
  return (
    <div
      class={table.view.value.choice?.type === 'launch' ? 'liner-offers launching' : 'liner-offers'}
      onPointerDown={() => {
        swiped.current = asked;
      }}
      onScrollCapture={followSwipe}
    >
      <Choices label={describeQuestion(table.view.value, question)} question={asked}>
        {options.map((option, index) => (
          // A new question gets new buttons, so that focus starts again from the first and is read out.
          <Offer
            key={`${subject.type} ${subject.cards} ${JSON.stringify(option.actions)}`}
            {...props}
            option={option}
            hinted={index === hinted}
          />
        ))}
        <Asides {...props} />
      </Choices>
    </div>
  );
}
