import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { GAME_IDS } from '../../games/index.ts';
import { Button, Primary } from '../../ui/kit/Button.tsx';
import { Row, Rows, Segmented } from '../../ui/kit/fields.tsx';
import { useNeeded } from '../../ui/kit/loading.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { number } from '../../ui/language/numbers.ts';
import { RescueSheet } from '../play/RescueSheet.tsx';
import { appTexts } from '../texts.ts';
import { tryStorageAgain } from '../try-again.ts';
import { BackupSheet } from './BackupSheet.tsx';
import { titleOf } from './describe.ts';
import { GameRow } from './GameFacts.tsx';
import { GameSheet } from './GameSheet.tsx';
import { chosenShelf, type Library, openImport, readLibrary, type Shelf, shelfOf } from './shelves.ts';
import { libraryTexts } from './texts.ts';

/** Rows drawn at a time, so that the list opens as quickly with thousands of games. */
const PAGE = 30;

/** The screen opens on a shelf that has games, but never changes shelf under the player. */
async function readShelves(opening: boolean): Promise<Library> {
  const library = await readLibrary();
  const [latest] = library.headers;
  const bare = !library.headers.some((header) => shelfOf(header) === chosenShelf.peek());
  if (opening && latest && bare) chosenShelf.value = shelfOf(latest);
  return library;
}

interface ShelfListProps {
  readonly library: Library;
  readonly shelf: Shelf;
  onOpen(id: string): void;
}

function ShelfList({ library, shelf, onOpen }: ShelfListProps): JSX.Element {
  const texts = libraryTexts.value;
  const [shown, setShown] = useState(PAGE);
  const [search, setSearch] = useState('');
  const all = library.headers.filter((header) => shelfOf(header) === shelf);
  const wanted = search.trim().toLowerCase();
  const found = all.filter((header) => titleOf(header).toLowerCase().includes(wanted));
  return (
    <>
      {(all.length > PAGE || search) && (
        <input
          type="search"
          class="text-field"
          aria-label={texts.search}
          placeholder={texts.search}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <Rows>
        {found.slice(0, shown).map((header) => (
          <GameRow
            key={header.id}
            header={header}
            describers={library.describers}
            onPress={() => onOpen(header.id)}
          />
        ))}
      </Rows>
      {found.length > shown && (
        <Button onPress={() => setShown(2 * shown)}>{texts.more(found.length - shown)}</Button>
      )}
      {found.length === 0 && !library.failed && (
        <p class="panel muted">{wanted ? texts.noMatch : texts.none[shelf]}</p>
      )}
    </>
  );
}

export function GamesScreen(): JSX.Element {
  const texts = libraryTexts.value;
  const readings = useSignal(0);
  const reread = (): void => void readings.value++;
  // The last list stays while the next is read, so that the scroll position and focus do too.
  const last = useRef<Library | undefined>(undefined);
  last.current = useNeeded(() => readShelves(readings.value === 0), [readings.value]) ?? last.current;
  const library = last.current;
  const [openId, setOpenId] = useState<string | null>(null);
  const [backingUp, setBackingUp] = useState(false);
  const close = (): void => setOpenId(null);

  const headers = library?.headers ?? [];
  const count = (shelf: Shelf): number => headers.filter((header) => shelfOf(header) === shelf).length;
  const shelf = chosenShelf.value;
  const opened = headers.find(({ id }) => id === openId);
  const counted = library && !library.failed;

  const dock = (
    <Segmented
      bare
      label={texts.shelf}
      value={shelf}
      options={(['unfinished', 'finished'] as const).map((each) => [
        each,
        `${texts.shelves[each]}${counted ? ` · ${number(count(each))}` : ''}`,
      ])}
      onChange={(chosen) => {
        chosenShelf.value = chosen;
      }}
    />
  );
  const bar = library?.failed ? (
    <Primary onPress={() => tryStorageAgain(reread)}>{appTexts.value.tryAgain}</Primary>
  ) : (
    <>
      <Button class="fill" onPress={() => setBackingUp(true)}>
        {texts.backup}
      </Button>
      <Button class="fill" onPress={() => openImport('list')}>
        {texts.import}
      </Button>
    </>
  );
  const latestGame = headers.find((header) => shelfOf(header) === shelf)?.game ?? GAME_IDS[0];
  const picture = new URL(`${latestGame}.svg`, location.href);
  return (
    <div class="library" style={library && { '--picture': `url("${picture}")` }}>
      <Screen
        title={texts.title}
        subtitle={counted ? texts.count(headers.length) : '\u00a0'}
        reach
        dock={dock}
        bar={bar}
      >
        {library?.failed && (
          <p class="panel bad" role="alert">
            {texts.couldNotRead}
          </p>
        )}
        <Rows>
          {library?.unreadable.map(({ id, why }) => (
            <Row
              key={id}
              icon="download"
              title={texts.unreadable[why]}
              detail={texts.unreadableDetail}
              onPress={() => setOpenId(id)}
            />
          ))}
        </Rows>
        {library && <ShelfList key={shelf} library={library} shelf={shelf} onOpen={setOpenId} />}
      </Screen>
      {library && opened && (
        <GameSheet header={opened} describers={library.describers} onChange={reread} onClose={close} />
      )}
      {openId !== null && !opened && <RescueSheet id={openId} onClose={close} />}
      {backingUp && <BackupSheet onClose={() => setBackingUp(false)} />}
    </div>
  );
}
