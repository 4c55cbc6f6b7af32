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

let audio: AudioContext | undefined;
let sounding = 0;

function sound({ wave, notes, seconds }: Cue): void {
  audio ??= new AudioContext();
  const context = audio;
  context.resume().catch(() => {});
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * seconds * 0.8;
    const oscillator = new OscillatorNode(context, { type: wave, frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(wave === 'square' ? 0.04 : 0.16, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds * 1.6);
    oscillator.connect(volume).connect(context.destination);
    sounding++;
    // A running audio context keeps the phone awake.
    oscillator.onended = () => --sounding === 0 && context.suspend();
    oscillator.start(start);
    oscillator.stop(start + seconds * 1.6);
  });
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
