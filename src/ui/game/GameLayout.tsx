import type { ReadonlySignal } from '@preact/signals';
import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { StartingCode } from '../code/Code.tsx';
import { guarding } from '../kit/TapGuard.tsx';
import { Title } from '../kit/Title.tsx';
import { kitTexts } from '../kit/texts.ts';
import { SaveNotice } from '../session/SaveNotice.tsx';
import type { Session } from '../session/session.ts';
import { roomy } from '../theme.ts';
import './game.css';
import { gameTexts } from './texts.ts';

export interface GameLayoutProps {
  readonly session: Session;
  readonly title: string;
  readonly busy?: ReadonlySignal<boolean>;
  /** Three `Figure`s. */
  readonly status: ComponentChildren;
  /** Fills the space between the status and the dock. */
  readonly board: ComponentChildren;
  /** The dock's rows, ending in a `Bar`. */
  readonly children: ComponentChildren;
  /** The game's log, for the room that a large screen leaves above the dock. */
  readonly log?: ComponentChildren;
  /** The starting code joins the figures, for a run that opens on a board with no corner to spare. */
  readonly codeInStatus?: boolean;
  /** Dark whatever the theme. */
  readonly night?: boolean;
}

export function GameLayout({
  session,
  title,
  busy,
  status,
  board,
  children,
  log,
  codeInStatus,
  night,
}: GameLayoutProps): JSX.Element {
  const saved = useComputed(() => String(session.saveStatus.value === 'saved'));
  const ignoring = useComputed(() => String(busy?.value === true || guarding.value));
  const logged = log && roomy.value;
  return (
    <main
      class={logged ? 'game with-log' : 'game'}
      data-testid="game"
      data-busy={ignoring}
      data-saved={saved}
      data-theme={night ? 'dark' : undefined}
    >
      <Title unseen>{title}</Title>
      <div class="status">
        {status}
        {codeInStatus && <StartingCode session={session} look="figure" />}
      </div>
      <section class="board" aria-label={gameTexts.value.board}>
        {board}
        {!codeInStatus && <StartingCode session={session} look="corner" />}
        <SaveNotice session={session} />
      </section>
      <section class="dock" data-testid="dock" aria-label={kitTexts.value.controls}>
        {children}
      </section>
      {logged && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area must be reachable by keyboard
        <section class="game-log" tabIndex={0} aria-label={gameTexts.value.log}>
          {log}
        </section>
      )}
    </main>
  );
}

interface FigureProps {
  readonly label: ComponentChildren;
  readonly children: ComponentChildren;
  /** Marks this as the move or turn number. */
  readonly moveCount?: number;
  onExplain(): void;
}

/** One figure of the status. A tap asks what it means. */
export function Figure({ label, children, moveCount, onExplain }: FigureProps): JSX.Element {
  return (
    <button type="button" class="figure" onClick={onExplain}>
      <small>{label}</small>{' '}
      <b data-testid={moveCount === undefined ? undefined : 'move-count'} data-value={moveCount}>
        {children}
      </b>
    </button>
  );
}

/** The dock's question, with an aside such as the dice at its far end. */
export function Prompt({
  children,
  aside,
}: {
  children: ComponentChildren;
  aside?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="prompt">
      <p>{children}</p>
      {aside}
    </div>
  );
}
