import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { at } from '../../engine/lists.ts';
import { type Match, rewind } from '../../engine/match.ts';
import type { GameTypes, Step } from '../../engine/rules.ts';
import '../../ui/game/game.css';
import { GAMES, type GameId } from '../../games/index.ts';
import { gameTexts } from '../../ui/game/texts.ts';
import { Bar, Button, Primary } from '../../ui/kit/Button.tsx';
import { useNeeded } from '../../ui/kit/loading.tsx';
import { Title } from '../../ui/kit/Title.tsx';
import { kitTexts } from '../../ui/kit/texts.ts';
import { number } from '../../ui/language/numbers.ts';
import { resultTexts } from '../../ui/results/texts.ts';
import { goBack, type Route } from '../../ui/routes.ts';
import { thinker } from '../../ui/thinking/think.ts';
import { type GameOnShow, OpenedGame } from '../play/OpenedGame.tsx';
import { titleOf } from './describe.ts';
import './library.css';
import { libraryTexts } from './texts.ts';

interface Frame extends Pick<Step<GameTypes>, 'state' | 'events'> {
  /** How many actions lead here. */
  readonly played: number;
}

/** Milliseconds that a step stays when the replay plays by itself, with more for each letter to read. */
const PACE = { step: 350, letter: 25 };

/** The start, and the position after each action that shows: an order by itself does not. */
function framesOf(match: Match): Frame[] {
  const frames: Frame[] = [{ state: match.rules.start(match.setup, match.seed), events: [], played: 0 }];
  const { length } = match.actions;
  let played = 0;
  rewind(match, length, (step) => {
    played++;
    if (step.events.length > 0 || played === length) frames.push({ ...step, played });
  });
  return frames;
}

interface ReplayProps extends Pick<GameOnShow, 'screens'> {
  readonly run: Match;
  readonly title: string;
}

function Replay({ run, title, screens }: ReplayProps): JSX.Element {
  const texts = libraryTexts.value;
  const [whole] = useState(run);
  const frames = useMemo(() => framesOf(whole), [whole]);
  const last = frames.length - 1;
  const [position, setPosition] = useState(0);
  const [playing, setPlaying] = useState(false);
  const { state, events, played } = at(frames, position);
  const match = useMemo(
    () => ({ ...whole, state, actions: whole.actions.slice(0, played), undoFloor: played }),
    [position],
  );
  const { turn, achieved, goal } = whole.rules.summary(state);
  const told = events.map((event) => screens.describeEvent(event, match)).filter(Boolean);
  const caption = position === 0 ? texts.start : told.join(' ');

  useEffect(() => {
    if (!playing) return;
    if (position === last) return setPlaying(false);
    const timer = setTimeout(() => setPosition(position + 1), PACE.step + PACE.letter * caption.length);
    return () => clearTimeout(timer);
  }, [playing, position]);

  function goTo(target: number): void {
    setPlaying(false);
    setPosition(Math.max(0, target));
  }

  function togglePlaying(): void {
    if (position === last) setPosition(0);
    setPlaying(!playing);
  }

  return (
    <main class="game replay" data-testid="replay">
      <Title unseen>{`${texts.replay}: ${title}`}</Title>
      <div class="status">
        <p class="figure">
          <small>{texts.move}</small>{' '}
          <b data-testid="move-count" data-value={turn}>
            {number(turn)}
          </b>
        </p>
        <p class="figure replay-name">
          <small>{texts.replay}</small> <b dir="auto">{title}</b>
        </p>
        <p class="figure">
          <small>{texts.progress}</small> <b>{`${number(achieved)} / ${number(goal)}`}</b>
        </p>
      </div>
      <section class="board" aria-label={gameTexts.value.board}>
        <screens.Board match={match} events={events} />
      </section>
      <section class="dock" data-testid="dock" aria-label={kitTexts.value.controls}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area must be reachable by keyboard */}
        <p class="replay-caption" tabIndex={0} aria-live={playing ? 'off' : 'polite'}>
          <small class="muted">{texts.step(position, last)}</small> {caption}
        </p>
        <input
          type="range"
          max={last}
          value={position}
          aria-label={texts.position}
          aria-valuetext={texts.step(position, last)}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <Bar>
          <Button icon="back" label={kitTexts.value.back} onPress={goBack} />
          <Button icon="play" label={texts.autoplay} pressed={playing} onPress={togglePlaying} />
          <Button icon="undo" repeats label={texts.previous} onPress={() => goTo(position - 1)} />
          <Primary
            repeats
            refusal={position === last ? texts.atEnd : null}
            onPress={() => goTo(position + 1)}
          >
            {texts.next}
          </Primary>
        </Bar>
      </section>
    </main>
  );
}

function ParReplay({ session, screens }: GameOnShow): JSX.Element | null {
  const match = session.match.peek();
  const { rules, setup, seed } = match;
  const actions = useNeeded(() => {
    const think = thinker(rules.game, GAMES[rules.game as GameId].bots);
    return think('par', { edition: rules.edition, setup, seed });
  }, [session]);
  return actions ? (
    <Replay run={{ ...match, actions }} title={resultTexts.value.par} screens={screens} />
  ) : null;
}

/** `replay/<id>/par` shows par on that game's deal and dice, but only once the run can no longer gain from it. */
export function ReplayScreen({ route: [, id = '', whose] }: { route: Route }): JSX.Element {
  function show({ session, screens }: GameOnShow): JSX.Element {
    const save = session.save.peek();
    if (whose === 'par' && save.summary.solo && save.summary.finished && save.summary.stars === undefined)
      return <ParReplay session={session} screens={screens} />;
    return <Replay run={session.match.peek()} title={titleOf(save)} screens={screens} />;
  }
  return <OpenedGame id={id} show={show} />;
}
