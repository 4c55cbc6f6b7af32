import type { Language } from '../../../../engine/languages.ts';
import type { Dot } from '../../data/board.ts';
import type { Colour } from '../../data/certificates.ts';
import type { ShipColour } from '../../rules/setup.ts';

export interface ChartShip {
  readonly id: number;
  readonly at: Dot;
  readonly colour: ShipColour;
  /** Empty, or a short letter or number. */
  readonly badge: string;
  readonly active: boolean;
  readonly ghost?: boolean;
}

export interface ChartVoyage {
  readonly ship: number;
  /** Ends at the ship's `at`. The dot it leaves may be left out. */
  readonly path: readonly Dot[];
  readonly milliseconds: number;
}

export interface ChartCargo {
  /** Null when unknown. */
  readonly colour: Colour | null;
  readonly reservedBy?: ShipColour;
}

export interface ChartCourse {
  readonly dots: readonly Dot[];
  readonly kind: 'course' | 'queued' | 'played' | 'better';
}

export interface ChartArrow {
  readonly from: Dot;
  readonly to: Dot;
  readonly colour: Colour;
  readonly strong: boolean;
}

export interface ChartMark {
  readonly dot: Dot;
  readonly kind: 'landing' | 'delivery' | 'stop';
  readonly selected: boolean;
  readonly label?: string;
}

export interface ChartFlourish {
  readonly dot: Dot;
  readonly text: string;
}

export interface ChartProps {
  readonly ships: readonly ChartShip[];
  /** A new object starts that ship gliding along the path; null finishes it at once. */
  readonly voyage: ChartVoyage | null;
  /** By port dot: the waiting cargo, top first. */
  readonly cargo: readonly (readonly ChartCargo[])[];
  /** Drawn along the lanes. */
  readonly courses: readonly ChartCourse[];
  /** From a port to its cargo's destination, for the overview. */
  readonly arrows: readonly ChartArrow[];
  readonly marks: readonly ChartMark[];
  /** Whether the yellow numbered dots show. */
  readonly surprises: boolean;
  /** Framed whenever it changes. The first dot must stay in view. The world fills the window from north to south. */
  readonly focus: readonly Dot[] | 'world';
  /** Pixels at the bottom that something else covers. Framing keeps them free. */
  readonly coveredBelow?: number;
  /** A new object stamps its text beside the port for a moment, once the voyage has ended. */
  readonly flourish: ChartFlourish | null;
  /** The nearest dot within a fingertip, marks and ports first. */
  onTap?(dot: Dot | null): void;
}

/** What the chart takes from the settings and the device. */
export interface Look {
  readonly theme: 'light' | 'dark';
  readonly language: Language;
  /** Motion is reduced. */
  readonly still: boolean;
  /** A bitmap's pixels to one CSS pixel. */
  readonly density: number;
  /** The size of a port's name, in pixels. */
  readonly textSize: number;
}

/** All that is drawn. It is plain data, since it crosses to a worker. */
export type Scene = Omit<ChartProps, 'onTap'> & Look;
