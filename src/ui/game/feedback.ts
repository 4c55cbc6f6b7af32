import { settings } from '../settings.ts';

interface Cue {
  readonly buzz: readonly number[];
  readonly wave: OscillatorType;
  /** Pitches in hertz, played one after another. */
  readonly notes: readonly number[];
  readonly seconds: number;
}

const CUES = {
  die: { buzz: [8], wave: 'square', notes: [190, 140], seconds: 0.03 },
  load: { buzz: [15], wave: 'triangle', notes: [220, 165], seconds: 0.08 },
  success: { buzz: [20, 40, 20], wave: 'sine', notes: [660, 880], seconds: 0.14 },
  trouble: { buzz: [60], wave: 'triangle', notes: [196, 147], seconds: 0.2 },
  turn: { buzz: [12], wave: 'sine', notes: [523], seconds: 0.12 },
  water: { buzz: [30], wave: 'sine', notes: [110, 82], seconds: 0.22 },
  record: { buzz: [30, 50, 30, 50, 80], wave: 'sine', notes: [523, 659, 784, 1047], seconds: 0.16 },
} as const satisfies Record<string, Cue>;

interface Audio {
  readonly context: AudioContext;
  /** Notes that have not ended. */
  sounding: number;
  /** Made in a tap, and the page has not been hidden since. */
  trusted: boolean;
}

let audio: Audio | undefined;

function renewAudio(trusted: boolean): Audio {
  audio?.context.close().catch(() => {});
  audio = { context: new AudioContext(), sounding: 0, trusted };
  return audio;
}

/** A running audio context keeps the phone awake. */
function restIfSilent({ context, sounding }: Audio): void {
  if (sounding === 0) context.suspend().catch(() => {});
}

/** An iPhone starts a context only in a tap, and may never resume one after locking: https://github.com/goldfire/howler.js/pull/928 */
export function prepareSoundOnTaps(): void {
  document.addEventListener('visibilitychange', () => {
    if (audio) audio.trusted = false;
  });
  function prepare(): void {
    if (!settings.peek().sound || !globalThis.AudioContext) return;
    if (audio?.trusted && audio.context.state !== 'interrupted') return;
    const fresh = renewAudio(true);
    fresh.context.resume().then(
      () => restIfSilent(fresh),
      () => {},
    );
  }
  document.addEventListener('click', prepare, true);
}

function sound({ wave, notes, seconds }: Cue): void {
  const output = audio ?? renewAudio(false);
  const { context } = output;
  context.resume().catch(() => {});
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * seconds * 0.8;
    const oscillator = new OscillatorNode(context, { type: wave, frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(wave === 'square' ? 0.04 : 0.16, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds * 1.6);
    oscillator.connect(volume).connect(context.destination);
    output.sounding++;
    oscillator.onended = () => {
      output.sounding--;
      restIfSilent(output);
    };
    oscillator.start(start);
    oscillator.stop(start + seconds * 1.6);
  });
}

/** Firefox for Android has the function, and it does nothing. */
export function canVibrate(): boolean {
  return typeof navigator.vibrate === 'function' && !navigator.userAgent.includes('Firefox');
}

/** A buzz and a synthesised sound, as far as the settings and the device allow. */
export function feedback(name: keyof typeof CUES): void {
  const { haptics, sound: audible } = settings.peek();
  try {
    if (haptics && navigator.userActivation?.hasBeenActive !== false)
      navigator.vibrate?.([...CUES[name].buzz]);
    if (audible) sound(CUES[name]);
  } catch {
    // Both are optional, and must never stop a game.
  }
}
