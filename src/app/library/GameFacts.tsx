import type { JSX } from 'preact';
import { isDay } from '../../storage/files/check-run.ts';
import type { SaveHeader } from '../../storage/save.ts';
import { joined } from '../../ui/language/phrases.ts';
import { localDay } from '../../ui/results/days.ts';
import { type Describers, dateOf, titleOf } from './describe.ts';
import './library.css';
import { unsavedSession } from './shelves.ts';
import { libraryTexts } from './texts.ts';

interface GameFactsProps {
  readonly header: SaveHeader;
  readonly describers: Describers;
}

/** How a game stands, what it is, and its marks. */
export function GameFacts({ header, describers }: GameFactsProps): JSX.Element {
  const { tags } = libraryTexts.value;
  const { id, game, setup, summary, day, origin, practice } = header;
  const screens = describers.get(game)?.screens;
  const result = [screens?.describeResult(setup, summary), summary.rank && screens?.rankName(summary.rank)];
  return (
    <span class="game-facts">
      <span>{joined(...result)}</span> <small>{screens?.describeSetup(setup)}</small>{' '}
      <span class="game-tags">
        {isDay(day) && <span>{`${tags.daily} · ${dateOf(day)} `}</span>}
        {origin === 'imported' && <span>{`${tags.imported} `}</span>}
        {practice && <span>{`${tags.practice} `}</span>}
        {unsavedSession(id) && <span class="bad">{tags.unsaved}</span>}
      </span>
    </span>
  );
}

/** Without `onPress` it is only read. */
export function GameRow({ header, describers, onPress }: GameFactsProps & { onPress?(): void }): JSX.Element {
  const content = (
    <>
      <img class="game-picture" src={`${header.game}.svg`} alt="" />
      <span class="row-text">
        <span class="game-heading">
          <b dir="auto">{titleOf(header)}</b> <small>{dateOf(localDay(new Date(header.updatedAt)))}</small>
        </span>{' '}
        <GameFacts header={header} describers={describers} />
      </span>
    </>
  );
  return onPress ? (
    <button type="button" class="row" data-testid="saved-game" onClick={onPress}>
      {content}
    </button>
  ) : (
    <div class="row">{content}</div>
  );
}
