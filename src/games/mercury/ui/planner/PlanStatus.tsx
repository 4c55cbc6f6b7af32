import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Figure } from '../../../../ui/game/GameLayout.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Stars } from '../../../../ui/ladder/Stars.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { rankColumn, rankFor } from '../../rules/outcome.ts';
import { isSolo } from '../../rules/setup.ts';
import { bestOf, routeStars, voyageOf } from '../../rules/voyage.ts';
import type { Controls } from '../controls.ts';
import { Scores } from '../rivals/Scoreboard.tsx';
import { menuTexts } from '../texts/menu.ts';
import { names } from '../texts/names.ts';
import { plannerTexts } from '../texts/planner.ts';
import { voyageTexts } from '../texts/voyages.ts';
import { AimFigure } from '../voyages/AimFigure.tsx';

/** A whole route shows what it would earn. */
function RouteLabel({ stars }: { stars: number | false }): JSX.Element {
  return (
    <>
      {voyageTexts.value.route} {stars && <Stars earned={stars} />}
    </>
  );
}

/** The plan's live total: what it leaves undone or earns, its moves, and the rank that they would get. */
export function PlanStatus({
  controls,
  otherwise,
}: {
  controls: Controls;
  otherwise: JSX.Element;
}): JSX.Element {
  const question = controls.planner.value;
  if (!question) return otherwise;
  const texts = plannerTexts.value;
  const { setup, play } = controls;
  const view = play.view.value;
  const player = at(view.players, view.turn.seat);
  const { moves, cash, open, deliveries, late } = question.total;
  const unplanned = view.remaining - deliveries;
  const business = setup.variant === 'business';
  const complete = setup.target === null ? unplanned === 0 : cash >= setup.target;
  const spoilt = !business && (player.uncounted + player.sunk > 0 || late >= 0.5);
  const rank = rankFor(setup, Math.round(moves));
  const explain = controls.explainer('plan');
  const exact =
    setup.shipsEach === 1 &&
    !setup.conditions.some((id) => id === 'fees' || id === 'surprise' || id === 'dispatcher');
  const [label, value] = business
    ? [
        setup.target ? menuTexts.value.cashOf(setup.target) : texts.cash,
        `${exact ? '' : '≈\u00a0'}${number(Math.round(cash / 1000) * 1000)}${open ? '+' : ''}`,
      ]
    : isSolo(setup)
      ? [texts.unplanned, unplanned]
      : [texts.deliveries, deliveries + (setup.voyage ? player.counted : 0)];
  const column = rankColumn(setup);
  const [voyage, best] = [voyageOf(setup), bestOf(setup)];
  // At the table nobody counts the moves already made.
  const shown = isSolo(setup) ? moves : (moves - player.moves) / setup.shipsEach;
  const verdict =
    late >= 0.05 && (spoilt || !rank)
      ? [texts.late, `≈\u00a0${number(late)}`]
      : column &&
        (!complete && !spoilt && moves < column.under
          ? [menuTexts.value.topRank, `< ${column.under}`]
          : [
              complete ? texts.wouldEarn : texts.atBest,
              rank && !spoilt ? names.value.ranks[rank] : texts.noRank,
            ]);
  return (
    <>
      <Figure
        label={
          play.session.save.peek().practice ? `${label} · ${gameTexts.value.practice.toLowerCase()}` : label
        }
        onExplain={explain}
      >
        {value}
      </Figure>
      <Figure
        label={
          best ? (
            <RouteLabel stars={complete && routeStars(moves, best)} />
          ) : isSolo(setup) ? (
            texts.moves
          ) : (
            texts.rounds
          )
        }
        onExplain={explain}
      >
        <span data-testid="plan-total" data-value={moves}>
          {!best && '≈\u00a0'}
          {best || shown < 20 ? number(shown) : Math.round(shown)}
        </span>
        <span data-testid="move-count" data-value={play.session.save.peek().summary.turn} />
      </Figure>
      {verdict && (
        <Figure label={verdict[0]} onExplain={controls.explainer(late >= 0.05 ? 'dispatcher' : 'rank')}>
          <span class="plan-rank">{verdict[1]}</span>
        </Figure>
      )}
      {voyage && <AimFigure controls={controls} voyage={voyage} />}
      {!isSolo(setup) && <Scores controls={controls} />}
    </>
  );
}
