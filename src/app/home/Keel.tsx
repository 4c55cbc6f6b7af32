import type { JSX } from 'preact';

const WAVE = `q15-7 30 0${'t30 0'.repeat(59)}`;

/** The sailors' good wish that names the app: a ship with seven feet of water under her keel. */
export function Keel(): JSX.Element {
  return (
    <svg class="keel" viewBox="0 0 360 190" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
      <circle class="sun" cx="292" cy="50" r="27" />
      <path class="birds" d="M30 34q6-6 11 1q5-7 11-3M62 16q4-4 8 1q4-5 8-2" />
      <path class="far-sea" d={`M-735 101${WAVE}V200H-735z`} />
      <path fill="#f6efdd" d="M78 84V56h6V40h36v7h-4v37z" />
      <path
        fill="#1d2733"
        d="M88 44h30v4H88zM83 61h5v4h-5zM93 61h5v4h-5zM103 61h5v4h-5zM83 71h5v4h-5zM93 71h5v4h-5zM103 71h5v4h-5z"
      />
      <path fill="#d9531e" d="M87 40l1-17h13l2 17zM126 84V71h28v13zM186 70V57h28v13zM216 84V71h28v13z" />
      <path fill="#1d2733" d="M88 26v-5h13v5z" />
      <path fill="#2f7fae" d="M156 84V71h28v13zM126 70V57h28v13z" />
      <path fill="#e9b43c" d="M156 70V57h28v13zM186 84V71h28v13z" />
      <path fill="#3c8d5a" d="M156 56V43h28v13z" />
      <path class="rigging" d="M266 78V46M260 55h12M111 40V24M107 29h8" />
      <path class="hull" d="M62 84h186l6-7h46l-18 35H70z" />
      <path fill="#b8430f" d="M69 109h215l-4 9q9 3 5 9-2 3-10 3H100q-14 0-18-13H71z" />
      <path class="near-sea" d={`M-720 108${WAVE}V200H-720z`} />
      <path class="seabed" d="M-720 184L0 180q50-14 110-6t140-3 110 7l720 6v20H-720z" />
      <path class="sounding" d="M180 134v37M175 140l5-6 5 6M175 165l5 6 5-6" />
      <text x="191" y="160">
        7′
      </text>
    </svg>
  );
}
