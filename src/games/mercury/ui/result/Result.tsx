import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { openNewRun } from '../../../../ui/code/new-run.ts';
import { ResultLayout } from '../../../../ui/game/ResultLayout.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { lazy } from '../../../../ui/kit/loading.tsx';
import { joined } from '../../../../ui/language/phrases.ts';
import { SoloComparison } from '../../../../ui/results/SoloComparison.tsx';
import { shareResult } from '../../../../ui/results/share.ts';
import { outcome, rankColumn } from '../../rules/outcome.ts';
import type { View } from '../../rules/view.ts';
import { codeKinds } from '../code-kinds.ts';
import type { Controls } from '../controls.ts';
import { parAsker } from '../pace/ghosts.ts';
import { callsOf, dealsAlike, notesWithCalls } from '../plan/calls.ts';
import { wasLeftInReview } from '../review/work.ts';
import { Ledger } from '../sheets/Books.tsx';
import { eventTexts } from '../texts/events.ts';
import { menuTexts } from '../texts/menu.ts';
import { names } from '../texts/names.ts';
import { describeResult, describeSetup, resultTexts } from '../texts/result.ts';
import { Medal } from './Medal.tsx';
import { ParSheet } from './ParSheet.tsx';
import './result.css';
import { VoyageMap } from './VoyageMap.tsx';

const Review = lazy(async () => (await import('../review/Review.tsx')).Review);

/** The rank, and how far it is from the next. */
function Verdict({ view }: { view: View }): JSX.Element | null {
  const texts = resultTexts.value;
  const { ranks } = names.value;
  const column = rankColumn(view.setup);
  const rank = outcome(view)?.rank;
  const { moves } = at(view.players, 0);
  if (view.ending === 'gave-up' || view.ending === 'move-limit')
    return <p class="verdict">{eventTexts.value.endings[view.ending]}.</p>;
  if (!column) return view.setup.deal === 'fresh' ? null : <p class="verdict">{texts.noColumn}</p>;
  if (!rank) return <p class="verdict">{texts.incomplete}</p>;
  const row = column.ranks.indexOf(rank);
  const needed = row === 2 ? column.upTo : column.under - 1;
  return (
    <p class="verdict">
      <b>{ranks[rank]}</b>{' '}
      {row === 0
        ? texts.topRank(needed - moves)
        : texts.toNextRank(moves - needed, ranks[at(column.ranks, row - 1)])}
    </p>
  );
}

/** The result of a solo run. */
export function Result({ play: { session, history } }: Pick<Controls, 'play'>): JSX.Element {
  const texts = resultTexts.value;
  const open = useSignal<'ledger' | 'review' | 'par' | null>(wasLeftInReview(session) ? 'review' : null);
  const show = (part: typeof open.value) => (): void => {
    open.value = part;
  };
  const view = session.view.value;
  const { setup } = view;
  const { summary } = session.save.value;

  const rank = outcome(view)?.rank;
  const title = describeResult(setup, summary);
  const stars = rank ? 3 - (rankColumn(setup)?.ranks.indexOf(rank) ?? 0) : null;
  const { cash, moves } = at(view.players, 0);
  const medal = <Medal colour={at(setup.seats, 0).colour} stars={stars} />;

  const hasTour = summary.solo && moves > 0;
  const tourNotes = (): Record<string, unknown> =>
    hasTour ? notesWithCalls(callsOf(session.match.peek()), true) : {};

  function sailAgain(): void {
    void openNewRun(session.match.peek().rules, codeKinds, { setup, notes: tourNotes() });
  }

  if (open.value === 'review') return <Review session={session} onClose={show(null)} />;

  const actions = (
    <>
      {hasTour && dealsAlike(setup) && (
        <Button class="tour-again" icon="pencil" tone="strong" onPress={sailAgain}>
          {texts.tourAgain}
        </Button>
      )}
      {summary.solo && (
        <Button
          icon="share"
          onPress={() =>
            void shareResult(
              session,
              joined(`${names.value.game}: ${title}`, rank && names.value.ranks[rank]),
            )
          }
        >
          {gameTexts.value.share}
        </Button>
      )}
      {moves > 0 && (
        <Button icon="search" onPress={show('review')}>
          {texts.review}
        </Button>
      )}
      {summary.solo && (
        <Button icon="anchor" onPress={show('par')}>
          {texts.watchPar}
        </Button>
      )}
    </>
  );

  return (
    <>
      <ResultLayout
        session={session}
        title={title}
        subtitle={describeSetup(setup)}
        picture={
          <VoyageMap setup={setup} history={history.value}>
            {medal}
          </VoyageMap>
        }
        actions={actions}
        sameDiceNotes={tourNotes}
      >
        {setup.target !== null && (
          <Button class="result-cash" icon="coins" onPress={show('ledger')}>
            {texts.cash(cash)}
          </Button>
        )}
        <Verdict view={view} />
        {cash < 0 && <p class="verdict bad">{joined(menuTexts.value.ledger, names.value.bankrupt)}</p>}
        {summary.solo && (
          <SoloComparison
            session={session}
            think={parAsker(session)}
            fresh={setup.deal === 'fresh'}
            describe={(other) => describeResult(setup, other)}
          />
        )}
      </ResultLayout>
      {open.value === 'par' && <ParSheet session={session} onClose={show(null)} />}
      {open.value === 'ledger' && <Ledger session={session} onClose={show(null)} />}
    </>
  );
}
