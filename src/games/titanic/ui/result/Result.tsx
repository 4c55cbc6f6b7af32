import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ResultLayout } from '../../../../ui/game/ResultLayout.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { useLoaded } from '../../../../ui/kit/loading.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import { capitalised, joined } from '../../../../ui/language/phrases.ts';
import { SoloComparison } from '../../../../ui/results/SoloComparison.tsx';
import { shareResult } from '../../../../ui/results/share.ts';
import { navigate } from '../../../../ui/routes.ts';
import type { Session } from '../../../../ui/session/session.ts';
import { CARD_COUNT, GROUPS, PEOPLE_PER_CARD } from '../../data/cards.ts';
import { SQUARES } from '../../data/night.ts';
import { isClass } from '../../rules/cards.ts';
import { outcomeOf, savedCount } from '../../rules/outcome.ts';
import { peopleOf } from '../../rules/setup.ts';
import type { Position } from '../../rules/state.ts';
import type { Titanic } from '../../rules/titanic.ts';
import { Liner } from '../board/Liner.tsx';
import { Token } from '../board/Piece.tsx';
import { names } from '../texts/names.ts';
import { playTexts } from '../texts/play.ts';
import { resultTexts } from '../texts/result.ts';
import { describeResult, describeSetup, rankName } from '../texts/setup.ts';
import { think } from '../think.ts';
import { describeFates, setbacksOf } from './fates.ts';
import { LessonOfTheNight } from './Lesson.tsx';
import './result.css';

function Fates({ position }: { position: Position }): JSX.Element {
  return (
    <Rows>
      {GROUPS.map(({ id, kind }) => {
        const cards = position.cards.filter((card) => card.group === id);
        const saved = cards.filter(({ status }) => status === 'saved').length;
        const group = names.value.groups[id];
        return (
          <Row
            key={id}
            title={capitalised(isClass(kind) ? `${names.value.kinds[kind]}, ${group}` : group)}
            value={playTexts.value.outOf(saved, cards.length)}
            detail={
              <>
                <span class="fate-cards">
                  {cards.map((card) => (
                    <span key={card.id} class={`fate-${card.status}`}>
                      <Token card={card} />
                    </span>
                  ))}
                </span>
                {describeFates(cards).map((line) => (
                  <span key={line} class="fate-line">
                    {line}{' '}
                  </span>
                ))}
              </>
            }
          />
        );
      })}
    </Rows>
  );
}

export function Result({ session }: { session: Session<Titanic> }): JSX.Element {
  const texts = resultTexts.value;
  const view = session.view.value;
  const reviewing = useSignal(false);
  const match = session.match.value;
  const { setup, seed, actions } = match;
  const lesson = useLoaded(() => think('lesson', { setup, seed, actions }), [session]);
  const taught = peopleOf(setup.roles).length > 0;
  const { solo } = session.save.value.summary;
  const outcome = outcomeOf(view);
  const saved = savedCount(view);
  const title = texts.title(saved, CARD_COUNT);
  const rank = outcome?.rank ? rankName(outcome.rank) : null;
  const headline = joined(`${names.value.title}: ${title}`, rank);

  function review(open: boolean): void {
    reviewing.value = open;
  }

  return (
    <ResultLayout
      session={session}
      night
      title={title}
      subtitle={describeSetup(view.setup)}
      picture={
        <div class="liner-picture">
          <Liner position={{ ...view, turn: Math.max(view.turn, SQUARES.sinking) }} label={texts.picture} />
        </div>
      }
      actions={
        <>
          <Button icon="plot" onPress={() => review(true)}>
            {texts.reviewButton}
          </Button>
          {solo && (
            <Button icon="anchor" onPress={() => navigate(['replay', session.save.peek().id, 'par'])}>
              {texts.watchPar}
            </Button>
          )}
          {solo && (
            <Button icon="share" onPress={() => void shareResult(session, headline)}>
              {gameTexts.value.share}
            </Button>
          )}
        </>
      }
    >
      <div class="liner-verdict">
        {rank && <h2>{rank}</h2>}
        <p class="muted">
          {saved > 0 && texts.people(saved * PEOPLE_PER_CARD)}{' '}
          {outcome?.carpathiaArrived ? texts.came(view.turn) : view.turn === SQUARES.last && texts.late}
        </p>
      </div>
      <SoloComparison
        session={session}
        think={think}
        fresh={view.setup.berths === 'shuffled'}
        describe={describeResult}
      />
      {taught && <h2>{texts.lesson}</h2>}
      {taught && <LessonOfTheNight match={match} lesson={lesson} />}
      <h2>{texts.fates}</h2>
      <Fates position={view} />
      {reviewing.value && (
        <Sheet title={texts.lesson} onClose={() => review(false)}>
          {taught && <LessonOfTheNight match={match} lesson={lesson} />}
          <h3>{texts.review}</h3>
          <Rows>
            {setbacksOf(view).map(({ turn, title, detail }) => (
              <Row
                key={`${turn} ${title} ${detail}`}
                picture={
                  <b class="turn-number">
                    <span class="unseen">{playTexts.value.turn}</span> {turn}{' '}
                  </b>
                }
                title={title}
                detail={detail}
              />
            ))}
          </Rows>
        </Sheet>
      )}
    </ResultLayout>
  );
}
