import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { DealButton } from '../../../../ui/code/Code.tsx';
import { openNewRun } from '../../../../ui/code/new-run.ts';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Button, Primary } from '../../../../ui/kit/Button.tsx';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import { LevelResult } from '../../../../ui/ladder/LevelResult.tsx';
import { MOST_STARS } from '../../../../ui/ladder/ladder.ts';
import { Stars } from '../../../../ui/ladder/Stars.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import { dayName } from '../../../../ui/results/days.ts';
import { resultOf } from '../../../../ui/results/par.ts';
import { shareResult } from '../../../../ui/results/share.ts';
import { resultTexts } from '../../../../ui/results/texts.ts';
import { navigate } from '../../../../ui/routes.ts';
import type { Voyage } from '../../data/voyages.ts';
import { standings } from '../../rules/outcome.ts';
import { TWO_STARS } from '../../rules/voyage.ts';
import { codeKinds } from '../code-kinds.ts';
import type { Controls } from '../controls.ts';
import { describeMark, ladder } from '../ladder.ts';
import { callsOf, notesWithCalls } from '../plan/calls.ts';
import { dealtSize } from './deals.ts';
import '../result/result.css';
import { VoyageMap } from '../result/VoyageMap.tsx';
import { names } from '../texts/names.ts';
import { describeResult, describeRun, describeSetup } from '../texts/result.ts';
import { voyageTexts } from '../texts/voyages.ts';
import { Answer } from './Answer.tsx';

interface Props {
  readonly play: Controls['play'];
  readonly voyage: Voyage;
}

/** What the stars were measured against. */
function Marks({ play: { session }, voyage }: Props): JSX.Element {
  const texts = voyageTexts.value;
  const { summary, rival, origin, day, game } = session.save.value;
  const match = session.match.peek();
  const theirs = rival && resultOf(match, rival.actions);
  return (
    <Rows>
      {voyage.teaching ? (
        (['expert', 'sensible'] as const).map((level, captain) => (
          <Row
            key={level}
            picture={<Stars earned={MOST_STARS - captain} />}
            title={names.value.levels[level]}
            detail={texts.sameDice}
            value={describeMark(voyage, captain)}
          />
        ))
      ) : (
        <>
          <Row picture={<Stars earned={MOST_STARS} />} title={texts.best} value={describeMark(voyage)} />
          {summary.stars === 1 && (
            <Row
              picture={<Stars earned={2} />}
              title={texts.twoStars}
              value={`≤ ${number(Math.floor(voyage.best * TWO_STARS * 10) / 10)}`}
            />
          )}
          <Row icon="die" title={texts.thrown} value={summary.turn} />
        </>
      )}
      {theirs && (
        <Row icon="flag" title={resultTexts.value.rival} detail={describeResult(match.setup, theirs)} />
      )}
      {origin === 'daily' && day && (
        <Row
          icon="calendar"
          title={resultTexts.value.daily(dayName(day))}
          detail={resultTexts.value.calendar}
          value={<Icon name="forward" />}
          onPress={() => navigate(['daily', game])}
        />
      )}
    </Rows>
  );
}

/** The result of a short deal. */
export function VoyageResult({ play, voyage }: Props): JSX.Element {
  const { session, history } = play;
  const texts = voyageTexts.value;
  const warning = useSignal(false);
  const match = session.match.value;
  const { setup } = match;
  const { summary, practice, notes, origin, day } = session.save.value;
  const { uncounted, sunk, counted } = at(match.state.players, 0);
  const rivals = match.state.players[1]?.counted;
  const answered = summary.stars === MOST_STARS || notes.answered === true;
  // Any other deal counts once, so its answer can no longer help.
  const costly = summary.level !== undefined && origin !== 'imported';
  const answerTitle = voyage.teaching ? texts.expertRoute : texts.answer;

  function reveal(): void {
    warning.value = false;
    session.change({ ...(costly && { practice: true }), notes: { answered: true } });
  }

  function ask(): void {
    if (costly && !practice && summary.stars) warning.value = true;
    else reveal();
  }

  const decline = (): void => {
    warning.value = false;
  };
  const deal = (): void => void openNewRun(match.rules, codeKinds, { setup });
  const share = (): void =>
    void shareResult(
      session,
      `${names.value.game}: ${describeSetup(setup)}\n${describeResult(setup, summary)}`,
    );

  return (
    <>
      <LevelResult
        session={session}
        ladder={ladder.value}
        title={describeRun(setup, summary)}
        subtitle={joined(day && resultTexts.value.daily(dayName(day)), describeSetup(setup))}
        picture={<VoyageMap setup={setup} history={history.value} />}
        sameDiceNotes={() => notesWithCalls(callsOf(match).slice(0, setup.shipsEach), true)}
        main={dealtSize(setup) && <DealButton label={texts.another} onPress={deal} />}
        actions={
          <>
            {!answered && (
              <Button icon="bulb" onPress={ask}>
                {answerTitle}
              </Button>
            )}
            <Button icon="share" onPress={share}>
              {gameTexts.value.share}
            </Button>
          </>
        }
      >
        {(!summary.stars || uncounted + sunk > 0) && (
          <p class="verdict">{summary.stars ? texts.late : texts.unfinished}</p>
        )}
        {rivals !== undefined && summary.stars !== 0 && (
          <p class="verdict">
            <b>
              {standings(match.state)[0]?.seat === 0 ? texts.won : texts.lost}, {counted}:{rivals}
            </b>
          </p>
        )}
        <Marks play={play} voyage={voyage} />
        {answered && <Answer session={session} title={answerTitle} />}
      </LevelResult>
      {warning.value && (
        <Sheet
          title={answerTitle}
          onClose={decline}
          bar={
            <Primary testId={null} onPress={decline}>
              {texts.keep}
            </Primary>
          }
        >
          <p>{texts.answerCost}</p>
          <Button onPress={reveal}>{texts.show}</Button>
        </Sheet>
      )}
    </>
  );
}
