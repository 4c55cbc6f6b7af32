import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { at } from '../../../engine/lists.ts';
import { EnterCode } from '../../../ui/code/Code.tsx';
import { Primary } from '../../../ui/kit/Button.tsx';
import { Segmented } from '../../../ui/kit/fields.tsx';
import { Screen } from '../../../ui/kit/Screen.tsx';
import { ROLES } from '../data/cards.ts';
import { BERTHS, DEFAULT_SETUP, isSolo, type Setup } from '../rules/setup.ts';
import { titanic } from '../rules/titanic.ts';
import { Liner } from './board/Liner.tsx';
import { names } from './texts/names.ts';
import { setupTexts } from './texts/setup.ts';

/** One person with the computer as partner. */
const FIRST_SHARING = [0, null, null];

/** A person goes by the number of their first role, here as in play. */
function byFirstRole(roles: Setup['roles']): Setup['roles'] {
  return roles.map((holder) => (holder === null ? null : roles.indexOf(holder)));
}

/** The liner as the night begins. A shuffled deal is only a sample, since the real one comes with the dice. */
function Berths({ berths }: Pick<Setup, 'berths'>): JSX.Element {
  const { position } = useMemo(() => titanic.start({ ...DEFAULT_SETUP, berths }, 0), [berths]);
  return (
    <div class="liner-picture">
      <Liner position={position} label={setupTexts.value.picture} />
    </div>
  );
}

export function SetupScreen({
  initial,
  onStart,
}: {
  initial: Setup;
  onStart(setup: Setup): void;
}): JSX.Element {
  const texts = setupTexts.value;
  const chosen = useSignal<Setup>({ ...initial, roles: byFirstRole(initial.roles) });
  const sharing = useSignal(!isSolo(initial));
  const setup = chosen.value;

  // On a small screen the roles would appear out of sight.
  const end = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (sharing.value) end.current?.scrollIntoView({ block: 'nearest' });
  }, [sharing.value]);

  function change(changes: Partial<Setup>): void {
    chosen.value = { ...setup, ...changes };
  }

  function share(shared: boolean): void {
    sharing.value = shared;
    change({ roles: shared ? FIRST_SHARING : DEFAULT_SETUP.roles });
  }

  return (
    <Screen
      title={names.value.title}
      subtitle={texts.intro}
      reach
      bar={
        <>
          <EnterCode />
          <Primary onPress={() => onStart(setup)}>{texts.start}</Primary>
        </>
      }
    >
      <Berths berths={setup.berths} />
      <Segmented
        label={texts.berths}
        value={setup.berths}
        options={BERTHS.map((berths) => [berths, texts.berthNames[berths]])}
        onChange={(berths) => change({ berths })}
      />
      <p class="muted">{texts.berthNotes[setup.berths]}</p>
      <Segmented
        label={texts.who}
        value={sharing.value}
        options={[
          [false, texts.alone],
          [true, texts.shared],
        ]}
        onChange={share}
      />
      {sharing.value &&
        ROLES.map((role) => (
          <Segmented<number | null>
            key={role}
            label={at(texts.roles, role)}
            value={setup.roles[role] ?? null}
            options={[
              ...ROLES.filter((seat) => seat === role || (seat < role && setup.roles[seat] === seat)).map(
                (seat) => [seat, names.value.player(seat)] as const,
              ),
              [null, names.value.computer],
            ]}
            onChange={(holder) => change({ roles: byFirstRole(setup.roles.with(role, holder)) })}
          />
        ))}
      <div ref={end} />
    </Screen>
  );
}
