import { batch, computed, signal } from '@preact/signals';
import { eventsOf, type Match, play, replay, rewind } from '../../engine/match.ts';
import type { GameTypes, Rules } from '../../engine/rules.ts';
import { StorageFailure } from '../../storage/failure.ts';
import { type Keeper, keep, type SaveStatus } from '../../storage/keeper.ts';
import type { Save, Stored } from '../../storage/save.ts';
import type { Session } from './session.ts';
import { reportSaving } from './unsaved.ts';

export interface LiveSession<G extends GameTypes = GameTypes> extends Session<G> {
  readonly keeper: Keeper;
}

/** The events met while a save was checked, so that opening a game replays it once. */
const checked = new WeakMap<object, (readonly unknown[])[]>();

/** The events of each action in the log. */
export function historyOf<G extends GameTypes>(match: Match<G>): (readonly G['event'][])[] {
  return checked.get(match) ?? eventsOf(match);
}

/** Null if the set-up or the log is not legal. */
export function matchOf<G extends GameTypes>(rules: Rules<G>, save: Save): Match<G> | null {
  const setup = rules.readSetup(save.setup);
  if (!setup.ok) return null;
  const history: (readonly G['event'][])[] = [];
  const replayed = replay(rules, setup.value, save.seed, save.actions, ({ events }) => history.push(events));
  if (!replayed.ok) return null;
  checked.set(replayed.match, history);
  return replayed.match;
}

export function liveSession<G extends GameTypes>(first: Match<G>, stored: Stored): LiveSession<G> {
  const { rules } = first;
  const match = signal(first);
  const save = signal(stored.save);
  const saveStatus = signal<SaveStatus>('saved');
  const generation = signal(0);

  const keeper = keep(
    {
      current: () => save.peek(),
      replace(newer, newLog) {
        const next = newLog ? matchOf(rules, newer) : match.peek();
        if (!next) throw new StorageFailure('protected');
        batch(() => {
          match.value = next;
          save.value = newer;
          if (newLog) generation.value = generation.peek() + 1;
        });
      },
      report(status, cause) {
        batch(() => {
          // A deleted game stays so while the next try is under way, or its notice would blink.
          if (status !== 'saving' || saveStatus.peek() !== 'deleted') saveStatus.value = status;
          reportSaving(session, cause, status === 'saved' || status === 'deleted');
        });
      },
    },
    stored.revision,
  );

  /** One batch, so that no screen ever sees a new action beside the old "saved". */
  function update(changes: Partial<Save>, next = match.peek()): void {
    batch(() => {
      match.value = next;
      save.value = { ...save.peek(), ...changes };
      void keeper.store();
    });
  }

  function advance(next: Match<G>, practice = save.peek().practice): void {
    update(
      { actions: next.actions, summary: rules.summary(next.state), updatedAt: Date.now(), practice },
      next,
    );
  }

  const session: LiveSession<G> = {
    keeper,
    save,
    match,
    view: computed(() => rules.view(match.value.state)),
    saveStatus,
    generation,
    act(action) {
      const played = play(match.peek(), action);
      if (played.ok) advance(played.match);
      return played;
    },
    undoTo(length) {
      const { actions, undoFloor } = match.peek();
      if (length >= actions.length) return;
      const { practice, summary } = save.peek();
      advance(rewind(match.peek(), Math.max(0, length)), practice || (summary.solo && length < undoFloor));
    },
    change(changes) {
      const { name, par, practice, notes, summary, updatedAt } = save.peek();
      update({
        name: changes.name ?? name,
        par: changes.par === undefined ? par : changes.par,
        practice: changes.practice ?? practice,
        notes: { ...notes, ...changes.notes },
        // Planning is play too, and decides which game Continue takes.
        updatedAt: changes.notes && !summary.finished ? Date.now() : updatedAt,
      });
    },
  };
  return session;
}
