import type { JSX } from 'preact';
import { GameMenu } from '../../../../ui/game/GameMenu.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Button, Primary } from '../../../../ui/kit/Button.tsx';
import type { IconName } from '../../../../ui/kit/Icon.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import type { Action } from '../../rules/actions.ts';
import { isSolo } from '../../rules/setup.ts';
import type { Controls, OpenSheet } from '../controls.ts';
import { ladder } from '../ladder.ts';
import { PaceSheet } from '../pace/PaceSheet.tsx';
import { DiceHistory } from '../review/DiceHistory.tsx';
import { dockTexts } from '../texts/dock.ts';
import { menuTexts } from '../texts/menu.ts';
import { describeSetup } from '../texts/result.ts';
import { TERM_TOPICS, type Term } from '../texts/terms.ts';
import { wording } from '../wording.ts';
import { Ledger, Logbook } from './Books.tsx';
import { BrokerSheet } from './BrokerSheet.tsx';
import { CargoSheet } from './CargoSheet.tsx';
import { DotSheet, TermSheet } from './Explanations.tsx';
import { Standings } from './Standings.tsx';

function endingAction({ setup }: Controls): Action {
  return { type: isSolo(setup) ? 'give-up' : 'last-round' };
}

function Menu({ controls }: { controls: Controls }): JSX.Element {
  const { play, setup, opener } = controls;
  const texts = menuTexts.value;
  const solo = isSolo(setup);
  const { rules, state } = play.session.match.value;
  const ending = rules.apply(state, endingAction(controls));
  const notNow = play.question.value ? null : texts.notNow;
  const tile = (icon: IconName, label: string, sheet: OpenSheet, refusal?: string | null): JSX.Element => (
    <Button icon={icon} refusal={refusal} onPress={opener(sheet)}>
      {label}
    </Button>
  );

  function hint(): void {
    controls.sheet.value = null;
    play.askHint();
  }

  return (
    <GameMenu
      session={play.session}
      subtitle={describeSetup(setup)}
      idea={ladder.value.levels.find(({ id }) => id === setup.voyage)?.idea}
      onClose={opener(null)}
    >
      {tile(
        'flag',
        solo ? texts.giveUp : texts.lastRound,
        { kind: 'end' },
        ending.ok ? null : wording.refusal(ending.reason),
      )}
      {tile('die', texts.dice, { kind: 'dice' })}
      {tile('question', gameTexts.value.whatIsThis, {
        kind: 'terms',
        terms: Object.keys(TERM_TOPICS) as Term[],
      })}
      {tile('coins', texts.ledger, { kind: 'ledger' })}
      {tile('pencil', texts.logbook, { kind: 'logbook' })}
      {tile('list', dockTexts.value.cargoList, { kind: 'cargo' })}
      {solo
        ? !setup.voyage && tile('plot', texts.pace, { kind: 'pace' })
        : tile('people', texts.standings, { kind: 'standings' })}
      <Button icon="bulb" refusal={notNow} onPress={hint}>
        {gameTexts.value.hint}
      </Button>
    </GameMenu>
  );
}

function EndSheet({ controls }: { controls: Controls }): JSX.Element {
  const texts = menuTexts.value;
  const solo = isSolo(controls.setup);
  const close = controls.opener(null);

  function end(): void {
    controls.play.decide({ actions: [endingAction(controls)] });
    close();
  }

  return (
    <Sheet
      title={solo ? texts.giveUpQuestion : texts.lastRoundQuestion}
      onClose={close}
      bar={
        <Primary testId={null} onPress={close}>
          {texts.playOn}
        </Primary>
      }
    >
      <p>{solo ? texts.giveUpEffect : texts.lastRoundEffect}</p>
      <Button tone="danger" icon="flag" onPress={end}>
        {solo ? texts.giveUp : texts.lastRound}
      </Button>
    </Sheet>
  );
}

/** Whichever sheet is open over the game. */
export function Sheets({ controls }: { controls: Controls }): JSX.Element | null {
  const { play, opener } = controls;
  const { session } = play;
  const sheet = controls.sheet.value;
  const close = opener(null);
  switch (sheet?.kind) {
    case undefined:
      return null;
    case 'menu':
      return <Menu controls={controls} />;
    case 'standings':
      return (
        <Sheet title={menuTexts.value.standings} onClose={close}>
          <Standings table={play.view.value} />
        </Sheet>
      );
    case 'dice':
      return (
        <Sheet title={menuTexts.value.dice} onClose={close}>
          <DiceHistory
            dice={play.history.value.flat().flatMap((event) => (event.type === 'thrown' ? event.dice : []))}
          />
        </Sheet>
      );
    case 'logbook':
      return (
        <Sheet title={menuTexts.value.logbook} onClose={close}>
          <Logbook controls={controls} />
        </Sheet>
      );
    case 'ledger':
      return <Ledger session={session} onClose={close} />;
    case 'cargo':
      return <CargoSheet controls={controls} />;
    case 'broker':
      return <BrokerSheet controls={controls} />;
    case 'pace':
      return <PaceSheet session={controls.play.session} onClose={controls.opener(null)} />;
    case 'end':
      return <EndSheet controls={controls} />;
    case 'terms':
      return <TermSheet terms={sheet.terms} onClose={close} />;
    case 'dot':
      return <DotSheet controls={controls} dot={sheet.dot} />;
  }
}
