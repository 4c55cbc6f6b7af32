import type { JSX } from 'preact';
import { range } from '../../../../engine/lists.ts';
import { compartmentOf, DECKS, FUNNEL_COLUMNS, STATIONS } from '../../data/liner.ts';
import { columnLeft, columnMiddle, deckTop, KEEL, LENGTH } from './geometry.ts';
import { DAVIT_HEIGHT, davitOf } from './layout.ts';

const SHEER = deckTop(2);
const BOOT_TOP = deckTop(6) - 4;
const BOTTOM = KEEL + 15;
const STERN = LENGTH + 40;
const FOREMAST = 78;
const MAINMAST = LENGTH - 84;

/** A straight stem, a sheer that rises to both ends, and a counter stern over the rudder. */
const PLATING = `M-46 ${SHEER - 20}Q30 ${SHEER - 5} 130 ${SHEER - 3}H${LENGTH - 116}V${SHEER + 38}H${LENGTH + 4}V${SHEER + 28}L${STERN + 4} ${SHEER + 25}
C${STERN + 4} ${SHEER + 62} ${STERN - 4} ${SHEER + 84} ${LENGTH + 12} ${SHEER + 108}V${BOOT_TOP + 8}
Q${LENGTH - 44} ${BOOT_TOP + 14} ${LENGTH - 48} ${BOTTOM}H14Q-22 ${BOTTOM} -26 ${KEEL - 24}Z`;

function Funnel({ column }: { column: number }): JSX.Element {
  return (
    <g transform={`translate(${columnMiddle(column)}) skewX(-7)`}>
      <path d="M-15-66L-40 0M15-66L40 0" stroke="#8a97a8" stroke-width=".5" stroke-opacity=".6" />
      <rect x="-15" y="-84" width="30" height={84 + deckTop(1)} fill="url(#liner-funnel)" />
      <path d="M-15-68v-18q15-4 30 0v18q-15-3-30 0" fill="#12161d" stroke="#46566b" stroke-width=".6" />
      <path d="M-15-46q15-3 30 0M-15-23q15-3 30 0M-18 0v-74" fill="none" stroke="#7a4f1b" stroke-width=".9" />
      <path d="M-6-90q-4-16 14-22t46-12q-14 14-34 18t-12 16z" fill="#9db0c8" fill-opacity=".1" />
    </g>
  );
}

function Rigging(): JSX.Element {
  return (
    <g fill="none">
      <path
        d={`M-44 ${SHEER - 20}L${FOREMAST + 20} -112Q${LENGTH / 2} -94 ${MAINMAST + 22} -108L${STERN} ${SHEER + 25}
        M${FOREMAST + 12} -30L${FOREMAST - 24} ${SHEER}M${FOREMAST + 12} -30L${FOREMAST + 26} ${SHEER}`}
        stroke="#8a97a8"
        stroke-width=".6"
        stroke-opacity=".7"
      />
      <path
        d={`M${FOREMAST} ${SHEER}l21-220M${MAINMAST} ${SHEER + 40}l23-256`}
        stroke="#b78e52"
        stroke-width="3"
      />
      <path d={`M${FOREMAST + 2} 8h14l-2 12h-11z`} fill="#e8e2d2" />
      <circle cx={FOREMAST + 12} cy="-58" r="2.5" fill="#fff3cf" />
      <path
        d={`M-44 ${SHEER - 24}Q30 ${SHEER - 9} ${columnLeft(3)} ${SHEER - 7}M${LENGTH + 4} ${SHEER + 24}l38-3`}
        stroke="#d8d2c2"
        stroke-width="8"
        stroke-dasharray=".8 6"
      />
    </g>
  );
}

function Davits(): JSX.Element {
  const arms = range(STATIONS.length * 2).map((boat) => {
    const side = boat % 2 === 0 ? 1 : -1;
    return `M${davitOf(boat) - side * 12} ${deckTop(1)}V${DAVIT_HEIGHT - 14}m-14 0q0-8 14-8t14 8`;
  });
  return <path d={arms.join('')} fill="none" stroke="#aab4c0" stroke-width="1.4" stroke-opacity=".6" />;
}

/** The liner from outside. Her rooms are drawn over this. */
export function Hull(): JSX.Element {
  const portholes = [3, 4, 5].map((deck) => `M${-30 + deck * 3} ${deckTop(deck) - 4}h0`);
  return (
    <g>
      <Rigging />
      {FUNNEL_COLUMNS.map((column) => (
        <Funnel key={column} column={column} />
      ))}
      <Davits />
      <path d={`M${LENGTH + 14} ${SHEER + 112}q20 14 18 60t-14 ${BOTTOM - SHEER - 172}h-8z`} fill="#6d2420" />
      <path d={`M${LENGTH - 46} ${KEEL - 4}h34`} stroke="#3d3f45" stroke-width="5" />
      <path d={`M${LENGTH - 12} ${KEEL - 4}q-10-20 0-22t0 22q10 18 0 20t0-20`} fill="#c8963e" />
      <clipPath id="liner-plating">
        <path d={PLATING} />
      </clipPath>
      <g clip-path="url(#liner-plating)">
        <path d={PLATING} fill="#10151d" />
        <rect x="-50" y={BOOT_TOP} width={LENGTH + 100} height="70" fill="#a5372c" />
        <path
          d={`M-48 ${SHEER - 15}Q30 ${SHEER} 130 ${SHEER + 2}M${LENGTH} ${SHEER + 33}l48-3`}
          fill="none"
          stroke="#e8e2d2"
          stroke-width="11"
        />
        <path
          d={`M-48 ${SHEER - 6}Q30 ${SHEER + 9} 130 ${SHEER + 11}M${LENGTH} ${SHEER + 42}l48-3`}
          fill="none"
          stroke="#d9a441"
          stroke-width="1.5"
        />
      </g>
      <path d={PLATING} fill="none" stroke="#5d7188" />
      <path
        d={`${portholes.join('')}M${LENGTH + 24} ${SHEER + 54}h0m9-1h0`}
        stroke="#ffd68a"
        stroke-width="4"
        stroke-linecap="round"
      />
      <path d={`M-28 ${SHEER + 8}v16m-6-5q6 9 12 0m-9-8h6`} fill="none" stroke="#8a97a8" stroke-width="1.6" />
      <path
        d={`M${columnLeft(3) - 5} ${SHEER}V22l5-8V${deckTop(1)}H${columnLeft(9)}V${SHEER}z`}
        fill="#e8e2d2"
      />
    </g>
  );
}

/** Deck letters and compartment numbers, by which places are named. */
export function Markings(): JSX.Element {
  const foremost = (deck: number): number => (deck < 2 ? columnLeft(compartmentOf(0).column) - 14 : -8);
  return (
    <g class="liner-marking">
      {DECKS.map((letter, deck) => (
        <text key={letter} x={foremost(deck)} y={deckTop(deck + 1) - 16}>
          {letter}
        </text>
      ))}
      {range(11).map((index) => (
        <text key={index} x={columnMiddle(index + 1)} y={(index < 10 ? KEEL : deckTop(6)) + 12}>
          {index + 1}
        </text>
      ))}
    </g>
  );
}
