import { at } from '../../../../engine/lists.ts';
import { canalFeeAt, PORTS } from '../../data/board.ts';
import { type Condition, changeCash } from '../draft.ts';

/** M22. */
export const fees: Condition = {
  onSail(draft, ship, path) {
    for (const dot of path.slice(1)) changeCash(draft, ship.seat, -canalFeeAt(dot), 'canal-fee', dot);
  },
  onCall(draft, ship) {
    changeCash(draft, ship.seat, -at(PORTS, ship.at).fee, 'port-fee', ship.at);
  },
};
