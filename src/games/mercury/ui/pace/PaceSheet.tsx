import type { JSX } from 'preact';
import { Explanation } from '../../../../ui/game/Explanation.tsx';
import { Row, Rows, Segmented } from '../../../../ui/kit/fields.tsx';
import type { Session } from '../../../../ui/session/session.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { ghostSetting } from '../settings.ts';
import { menuTexts } from '../texts/menu.ts';
import { termTexts } from '../texts/terms.ts';
import type { Finish } from './race.ts';
import { racingOf } from './racing.ts';
import { paceTexts } from './texts.ts';

function FinishRow({ title, of: { finish, lost } }: { title: string; of: Finish }): JSX.Element {
  const texts = paceTexts.value;
  return <Row title={title} detail={lost > 0 && texts.lost(lost)} value={texts.about(finish)} />;
}

/** The two projections behind the lead, what they mean, and whom to race. */
export function PaceSheet({ session, onClose }: { session: Session<Mercury>; onClose(): void }): JSX.Element {
  const texts = paceTexts.value;
  const racing = racingOf(session);
  const [source, pace] = [racing.source.value, racing.pace.value];
  const setting = ghostSetting.texts.value;
  const about = { par: termTexts.value.par.join('. '), best: texts.bestNote, rival: texts.rivalNote };
  return (
    <Explanation game="mercury" title={menuTexts.value.pace} topic="records" onClose={onClose}>
      {source && pace && (
        <Rows>
          <FinishRow title={texts.you} of={pace} />
          {pace.ghost && <FinishRow title={texts.names[source]} of={pace.ghost} />}
        </Rows>
      )}
      <p>{texts.meaning}</p>
      {source && (
        <p class="muted">
          {about[source]} {texts.hiddenShip}
        </p>
      )}
      {source !== 'rival' && (
        <Segmented
          bare
          label={setting.label}
          value={ghostSetting.chosen.value}
          options={ghostSetting.values.map((value) => [value, setting.values[value]])}
          onChange={ghostSetting.choose}
        />
      )}
    </Explanation>
  );
}
