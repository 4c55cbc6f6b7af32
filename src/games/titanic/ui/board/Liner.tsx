import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { lowest } from '../../../../engine/lists.ts';
import { type Point, span } from '../../../../ui/camera/view.ts';
import { LATE_STAIRS_OPEN, type Place } from '../../data/liner.ts';
import { SQUARES } from '../../data/night.ts';
import { isDark, nextLitTurn } from '../../rules/darkness.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Position } from '../../rules/state.ts';
import { Boats } from './Boats.tsx';
import { PIECE_RADIUS, PIVOT, placeAt, SCENE, toLiner, trimDegrees } from './geometry.ts';
import { Hull, Markings } from './Hull.tsx';
import { boatSpot, cardSpot, carpathiaSpot } from './layout.ts';
import { type Marks, MarksLayer, NO_MARKS } from './Marks.tsx';
import { Carpathia, Paints, Sea, Sky } from './Night.tsx';
import { Pieces } from './Pieces.tsx';
import { Frames, Rooms, Signs } from './Rooms.tsx';
import { FloodNumbers, Water } from './Water.tsx';
import './liner.css';
import { useCamera } from './use-camera.ts';

/** Something on the board that can be asked about. */
export type Thing =
  | { readonly type: 'card'; readonly card: number; readonly place: Place | null }
  | { readonly type: 'boat'; readonly boat: number }
  | { readonly type: 'place'; readonly place: Place }
  | { readonly type: 'carpathia' };

interface Props {
  readonly position: Position;
  readonly events?: readonly GameEvent[];
  readonly marks?: Marks;
  /** The places to keep in view, the most important first. With none, the whole liner shows. */
  readonly focus?: readonly Place[];
  /** How many pixels at the bottom are hidden under notes. */
  readonly covered?: ReadonlySignal<number>;
  readonly label: string;
  onTap?(thing: Thing): void;
}

function thingAt(position: Position, scenePoint: Point): Thing | null {
  const point = toLiner(scenePoint, position.turn);
  const place = position.turn < SQUARES.sinking ? placeAt(point) : null;
  const shown = position.cards.filter(
    (card) => card.status !== 'seated' && card.status !== 'saved' && cardSpot(position, card).count > 0,
  );
  const card = lowest(shown, (one) => span(point, cardSpot(position, one)));
  if (card && span(point, cardSpot(position, card)) < PIECE_RADIUS + 3)
    return { type: 'card', card: card.id, place };
  const boat = position.boats.find((one) => span(point, boatSpot(one, position.turn)) < 26);
  if (boat) return { type: 'boat', boat: boat.id };
  if (place !== null) return { type: 'place', place };
  return position.turn >= SQUARES.carpathia && span(scenePoint, carpathiaSpot(position)) < 70
    ? { type: 'carpathia' }
    : null;
}

interface LayerProps {
  readonly class?: string;
  readonly transform?: string;
  readonly children: ComponentChildren;
}

/** One sheet of the picture. It is tilted as a whole, since a tilt within would lay its text out again. */
function Layer({ class: classes, transform, children }: LayerProps): JSX.Element {
  return (
    <svg
      aria-hidden="true"
      class={classes}
      width={SCENE.width}
      height={SCENE.height}
      viewBox={`${SCENE.x} ${SCENE.y} ${SCENE.width} ${SCENE.height}`}
      style={{ transform, transformOrigin: `${PIVOT.x - SCENE.x}px ${PIVOT.y - SCENE.y}px` }}
    >
      {children}
    </svg>
  );
}

function tilt(degrees: number, drop: number): string {
  return `translateY(${drop}px) rotate(${degrees}deg)`;
}

/** The board: a cutaway of the liner at night. It fills its parent. */
export function Liner(props: Props): JSX.Element {
  const { position, events = [], marks = NO_MARKS, focus = [], covered, label } = props;
  const { turn } = position;
  const sunk = turn >= SQUARES.sinking;
  const element = useCamera({ places: focus, sunk }, covered, (point) => {
    const thing = thingAt(position, point);
    if (thing) props.onTap?.(thing);
  });
  // The same elements each time, so that Preact skips all that has not changed.
  const still = useMemo(
    () => ({
      paints: <Paints />,
      sky: <Sky />,
      hull: <Hull />,
      rooms: <Rooms />,
      markings: <Markings />,
      signs: <Signs />,
    }),
    [],
  );
  const stairsOpen = turn >= LATE_STAIRS_OPEN;
  const frames = useMemo(() => <Frames stairsOpen={stairsOpen} />, [stairsOpen]);
  const doomedBy = nextLitTurn(position);
  const trim = tilt(trimDegrees(turn), 0);
  const hull = sunk ? { class: 'liner-sunk', transform: tilt(-14, 330) } : { transform: trim };
  const backdrop = useMemo(
    () => (
      <>
        <Layer>
          {still.paints}
          {still.sky}
          <Sea turn={turn} />
          <Carpathia position={position} />
        </Layer>
        <Layer {...hull}>{still.hull}</Layer>
        <Layer>
          <Sea turn={turn} veil />
        </Layer>
        <Layer {...hull}>
          {still.rooms}
          <Water turn={turn} doomedBy={doomedBy} />
          {frames}
          <FloodNumbers turn={turn} doomedBy={doomedBy} />
          {still.markings}
          {still.signs}
        </Layer>
      </>
    ),
    [turn, doomedBy, position.carpathia],
  );
  return (
    <div
      ref={element}
      class={`liner${isDark(position.duty, turn) ? ' liner-dark' : ''}${marks.future ? ' liner-future' : ''}`}
      role="img"
      aria-label={label}
    >
      <div class="liner-carrier">
        <div class="liner-scene">
          {backdrop}
          <div class="liner-front">
            <Layer transform={trim}>
              <MarksLayer marks={marks} />
              <Boats position={position} />
              <Pieces position={position} events={events} marks={marks} />
            </Layer>
          </div>
        </div>
      </div>
    </div>
  );
}
