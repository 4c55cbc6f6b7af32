import type { JSX } from 'preact';
import { stream } from '../../../../engine/chance.ts';
import { range } from '../../../../engine/lists.ts';
import { SQUARES } from '../../data/night.ts';
import type { Position } from '../../rules/state.ts';
import { LENGTH, seaLevel, translation } from './geometry.ts';
import { carpathiaSpot } from './layout.ts';

/** Wider and deeper than any window can show. */
const FAR = 1500;

const draw = stream(1912, 'night');

function stars(count: number): string {
  return range(count)
    .map(() => `M${draw(-300, LENGTH + 400)} ${draw(-520, 230)}h0`)
    .join('');
}

const FAINT_STARS = stars(260);
const BRIGHT_STARS = stars(50);
const RIPPLES = range(150)
  .map(() => `M${draw(-300, LENGTH + 400)} ${4 + draw(0, 24) * draw(1, 20)}h${draw(8, 34)}`)
  .join('');

export function Paints(): JSX.Element {
  return (
    <defs>
      <linearGradient id="liner-sky" gradientUnits="userSpaceOnUse" x2="0" y1="-260" y2="260">
        <stop stop-color="#040a16" />
        <stop offset=".6" stop-color="#0c1e3a" />
        <stop offset="1" stop-color="#24466b" />
      </linearGradient>
      <linearGradient id="liner-sea" gradientUnits="userSpaceOnUse" x2="0" y2="300">
        <stop stop-color="#11466b" />
        <stop offset="1" stop-color="#061626" />
      </linearGradient>
      <radialGradient id="liner-lamp" cy="0" r="1">
        <stop stop-color="#8a6a3c" />
        <stop offset=".55" stop-color="#4d3f31" />
        <stop offset="1" stop-color="#352f2c" />
      </radialGradient>
      <radialGradient id="liner-glow" cy="1" r=".95">
        <stop stop-color="#ffd68a" stop-opacity=".5" />
        <stop offset="1" stop-color="#ffd68a" stop-opacity=".04" />
      </radialGradient>
      <linearGradient id="liner-flood" x2="0" y2="1">
        <stop stop-color="#1c6c9e" />
        <stop offset="1" stop-color="#11507c" />
      </linearGradient>
      <linearGradient id="liner-funnel">
        <stop stop-color="#a8702c" />
        <stop offset=".35" stop-color="#e9b05c" />
        <stop offset="1" stop-color="#94601f" />
      </linearGradient>
    </defs>
  );
}

export function Sky(): JSX.Element {
  return (
    <g stroke="#dfeaff" stroke-linecap="round">
      <rect x={-FAR} y={-FAR} width={3 * FAR} height={2 * FAR} fill="url(#liner-sky)" stroke="none" />
      <path d={FAINT_STARS} stroke-width="1.3" stroke-opacity=".5" />
      <path d={BRIGHT_STARS} stroke-width="2.3" stroke-opacity=".9" />
    </g>
  );
}

/** Drawn twice: behind the liner, and as a veil over her plating. */
export function Sea({ turn, veil }: { turn: number; veil?: boolean }): JSX.Element {
  const opacity = !veil ? 1 : turn < SQUARES.sinking ? 0.5 : 0.8;
  return (
    <g class="liner-glide" style={{ transform: translation({ x: 0, y: seaLevel(turn) }), opacity }}>
      <rect x={-FAR} width={3 * FAR} height={FAR} fill="url(#liner-sea)" />
      <path d={`M${-FAR} 0h${3 * FAR}`} stroke="#8cc6ee" stroke-opacity=".6" />
      {!veil && <path d={RIPPLES} stroke="#6fb1dd" stroke-linecap="round" stroke-opacity=".3" />}
      {!veil && turn < SQUARES.carpathia && <Iceberg turn={turn} />}
    </g>
  );
}

/** It fades astern, where the Carpathia will appear. */
function Iceberg({ turn }: { turn: number }): JSX.Element {
  return (
    <g transform={`translate(${LENGTH + 66}) scale(.6)`} opacity={1 - turn / SQUARES.carpathia}>
      <path d="M-44 0l12-26 10 5 13-37 14 20 9-6 14 26 9 4 7 14z" fill="#9fbfd9" />
      <path d="M-9-58l3 30-12 28h62l-7-14-9-4-14-26-9 6z" fill="#5f87ab" />
    </g>
  );
}

export function Carpathia({ position }: { position: Position }): JSX.Element {
  const spot = carpathiaSpot(position);
  const opacity = position.turn >= SQUARES.carpathia ? 1 : 0;
  return (
    <g class="liner-glide" style={{ transform: translation(spot, spot.scale), opacity }}>
      <path d="M-58-20l3-46M-30-24l3-44M36-24l3-44M60-20l3-42" stroke="#b79a68" stroke-width="1.5" />
      <path d="M-2-30l2-32h13l-2 32z" fill="#d9532f" />
      <path d="M0-62l.5-8h13l-.5 8z" fill="#11151c" />
      <path d="M-44-20v-7h16v-6h58v6h18v7z" fill="#e8e2d2" />
      <path d="M-82-23q80 6 160 1q2 12-10 22h-146z" fill="#10151e" stroke="#6b7f96" />
      <path
        d="M-68-13h136M-38-23.5h82"
        stroke="#ffd68a"
        stroke-width="2.5"
        stroke-linecap="round"
        stroke-dasharray="0 8"
      />
      <circle cx="-55" cy="-68" r="4" fill="#9dffc4" />
    </g>
  );
}
