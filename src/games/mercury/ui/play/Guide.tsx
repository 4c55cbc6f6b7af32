import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { GuideNote } from '../../../../ui/game/BoardNotes.tsx';
import { dotNamed } from '../../data/board.ts';
import { HOLDS } from '../../rules/state.ts';
import { guideTexts } from '../texts/guide.ts';
import type { Bridge } from './bridge.ts';
import { type Controls, chooseDot } from './controls.ts';

const IDEAS = [
  'place',
  'load',
  'course',
  'sail',
  'second',
  'deliver',
  'landing',
  'delivered',
  'plan',
] as const;

/** `empty` stands in for `load`, for a player who has left the first cargo. */
type Idea = (typeof IDEAS)[number] | 'empty';

/** The idea follows the game, so that a player who strays still gets the one that fits. */
function ideaFor({ stage, view }: Bridge): Idea {
  const now = stage.value;
  const held = now.ship.holds.length;
  const ready = now.kind === 'course' && now.ready;
  if (now.kind === 'place' || now.kind === 'landing') return now.kind;
  if (at(view.value.players, 0).counted > 0) return now.kind === 'load' ? 'delivered' : 'plan';
  if (now.kind === 'load') return held === 0 ? 'load' : 'second';
  if (held === HOLDS) return 'deliver';
  return ready ? 'sail' : held === 0 ? 'empty' : 'course';
}

/** The guided first game. Its note `guide` is 0 at first, 1 after the landing by hand, and 2 once all is said. */
export function Guide({ controls: { bridge, pilot } }: { controls: Controls }): JSX.Element | null {
  const idea = ideaFor(bridge);
  const running = pilot.pacer.running.value;
  const lastIdeaShown = useRef(false);
  const change = (notes: Record<string, unknown>): void => bridge.session.change({ notes });

  useEffect(() => {
    if (running) {
      if (lastIdeaShown.current) change({ guide: 2 });
      return;
    }
    lastIdeaShown.current = idea === 'plan';
    if (idea === 'place') chooseDot(bridge, dotNamed('odessa'));
    if (bridge.note('guide').peek() !== 0) return;
    if (idea === 'deliver') change({ askOnce: true });
    if (idea === 'landing') change({ askOnce: false, guide: 1 });
  }, [idea, running]);

  if (running) return null;
  return (
    <GuideNote
      step={`${IDEAS.indexOf(idea === 'empty' ? 'load' : idea) + 1}/${IDEAS.length}`}
      onSkip={() => change({ guide: null, askOnce: false })}
    >
      {guideTexts.value[idea]}
    </GuideNote>
  );
}
