import { replay } from '../../../../engine/match.ts';
import { readSave } from '../../../../storage/reading.ts';
import type { Play } from '../../../../ui/loop/play.ts';
import type { Dot } from '../../data/board.ts';
import type { MercuryPlay } from './types.ts';

/** Queues, ship by ship, the ports where an earlier run started, loaded and delivered. */
export async function queueEarlierTour(play: Play<MercuryPlay>, id: string): Promise<void> {
  const { rules } = play.session.match.peek();
  const read = await readSave(id);
  const setup = read.ok ? rules.readSetup(read.save.setup) : read;
  if (!read.ok || !setup.ok) return;
  const tours: Dot[][] = play.view.peek().ships.map(() => []);
  replay(rules, setup.value, read.save.seed, read.save.actions, ({ events }) => {
    for (const event of events) {
      if (event.type !== 'placed' && event.type !== 'loaded' && event.type !== 'delivered') continue;
      const port =
        event.type === 'placed' ? event.port : event.certificate[event.type === 'loaded' ? 'from' : 'to'];
      const tour = tours[event.ship];
      if (tour && tour.at(-1) !== port) tour.push(port);
    }
  });
  play.adjust({ plans: tours.map((queue) => ({ course: null, queue, declined: [] })), tourOf: null });
}
