import type { JSX } from 'preact';
import { sum } from '../../engine/lists.ts';
import { Row, Rows } from '../../ui/kit/fields.tsx';
import { dealtStars, MOST_STARS, progressOn } from '../../ui/ladder/ladder.ts';
import { navigate } from '../../ui/routes.ts';
import type { HistoryViewProps } from './HistoryScreen.tsx';
import { recordTexts } from './texts.ts';

const tally = (stars: readonly number[]): string => `★ ${sum(stars)} / ${stars.length * MOST_STARS}`;

/** Runs that earn stars set no record, so their stars are added up instead. */
export function StarTally({
  game,
  screens,
  history,
}: Pick<HistoryViewProps, 'game' | 'screens' | 'history'>): JSX.Element {
  const texts = recordTexts.value;
  const ladder = screens.ladder.value;
  const dealt = dealtStars(history);
  return (
    <Rows>
      <Row
        icon="star"
        title={ladder.title}
        value={tally(progressOn(ladder, history).stars)}
        onPress={() => navigate(['ladder', game])}
      />
      {dealt.length > 0 && (
        <Row icon="die" title={texts.dealt} detail={texts.runs(dealt.length)} value={tally(dealt)} />
      )}
    </Rows>
  );
}
