import type { JSX } from 'preact';
import { Explanation } from '../../../../ui/game/Explanation.tsx';
import { Glossary } from '../../../../ui/game/Glossary.tsx';
import { Button } from '../../../../ui/kit/Button.tsx';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { CARGO_PORTS, canalFeeAt, type Dot, isPort, PORTS, surpriseAt } from '../../data/board.ts';
import type { Controls } from '../controls.ts';
import { withCourse } from '../driver/decisions.ts';
import { SurprisePicture } from '../pictures/SurprisePicture.tsx';
import { waitingIn } from '../plan/port-facts.ts';
import { dockTexts } from '../texts/dock.ts';
import { menuTexts } from '../texts/menu.ts';
import { placeName } from '../texts/places.ts';
import { surpriseText } from '../texts/surprises.ts';
import { TERM_TOPICS, type Term, termTexts } from '../texts/terms.ts';
import { Pile, ShipRow } from './CargoSheet.tsx';

interface TermSheetProps {
  readonly terms: readonly Term[];
  onClose(): void;
}

/** One term with its meaning, or a list of them. */
export function TermSheet({ terms, onClose }: TermSheetProps): JSX.Element {
  const entries = [...new Set(terms)].map((term) => {
    const [title, detail] = termTexts.value[term];
    return { title, detail, topic: TERM_TOPICS[term] };
  });
  const [only] = entries;
  if (!only || entries.length > 1) return <Glossary game="mercury" entries={entries} onClose={onClose} />;
  return (
    <Explanation game="mercury" title={only.title} topic={only.topic} onClose={onClose}>
      <p>{only.detail}</p>
    </Explanation>
  );
}

export function SurpriseRow({ number }: { number: number }): JSX.Element {
  const { title, story, effect } = surpriseText(number);
  return (
    <Row
      picture={<SurprisePicture number={number} />}
      title={`${number}. ${title}`}
      detail={
        <>
          {story} <span class="warning">{capitalised(effect)}</span>
        </>
      }
    />
  );
}

function termFor(dot: Dot, surprise: number): Term {
  if (isPort(dot)) return dot < CARGO_PORTS.length ? 'port' : 'haven';
  if (canalFeeAt(dot) > 0) return 'canal';
  return surprise > 0 ? 'surprise' : 'dot';
}

/** What a dot is, and what lies there. */
export function DotSheet({ controls: { play, opener }, dot }: { controls: Controls; dot: Dot }): JSX.Element {
  const view = play.view.value;
  const { conditions } = view.setup;
  const question = play.question.value;
  const surprise = conditions.includes('surprise') ? surpriseAt(dot) : 0;
  const term = termFor(dot, surprise);
  const fee = conditions.includes('fees') ? (PORTS[dot]?.fee ?? 0) : 0;
  const close = opener(null);
  const maySteer =
    question && isPort(dot) && dot !== question.ship.at && !['divert', 'plan'].includes(question.kind);

  function steer(): void {
    if (question?.kind === 'place' || question?.kind === 'course') play.choose(dot);
    else if (question) play.adjust({ plans: withCourse(view, play.notes.peek(), question.ship, dot) });
    close();
  }

  return (
    <Explanation game="mercury" title={placeName(dot)} topic={TERM_TOPICS[term]} onClose={close}>
      <p>
        <b>{termTexts.value[term][0]}.</b> {termTexts.value[term][1]}{' '}
        {fee > 0 && `${capitalised(dockTexts.value.fees(fee))}.`}
      </p>
      <Rows>
        {surprise > 0 && <SurpriseRow number={surprise} />}
        {isPort(dot) && waitingIn(view, dot).length > 0 && (
          <Row title={dockTexts.value.offer(dot)} detail={<Pile view={view} port={dot} />} />
        )}
        {view.ships.map((ship) => ship.at === dot && <ShipRow key={ship.id} view={view} ship={ship} />)}
      </Rows>
      {maySteer && (
        <Button icon="anchor" tone="strong" onPress={steer}>
          {menuTexts.value.setCourse}
        </Button>
      )}
    </Explanation>
  );
}
