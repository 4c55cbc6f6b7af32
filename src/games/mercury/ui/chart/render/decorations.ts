import type { Language } from '../../../../../engine/languages.ts';
import { nearestCopy, type Point, type Rectangle } from '../../../../../ui/camera/view.ts';
import { boxAt, overlap } from '../boxes.ts';
import { project, WORLD } from '../projection.ts';
import type { Context2D } from './canvas.ts';

/** Longitude, latitude, the letters' height in units of the chart, and the name in English and Russian. */
const WATERS: readonly (readonly [number, number, number, string, string])[] = [
  [-128, -8, 5.5, 'PACIFIC\nOCEAN', 'ТИХИЙ\nОКЕАН'],
  [169, 12, 4, 'PACIFIC\nOCEAN', 'ТИХИЙ\nОКЕАН'],
  [-38, 13, 2.4, 'ATLANTIC\nOCEAN', 'АТЛАНТИЧЕСКИЙ\nОКЕАН'],
  [82, -31, 4, 'INDIAN\nOCEAN', 'ИНДИЙСКИЙ\nОКЕАН'],
  [-165, 74.5, 4, 'ARCTIC\nOCEAN', 'СЕВЕРНЫЙ\nЛЕДОВИТЫЙ\nОКЕАН'],
  [40, -55, 4.5, 'SOUTHERN OCEAN', 'ЮЖНЫЙ ОКЕАН'],
  [18.5, 34, 0.95, 'Mediterranean\nSea', 'Средиземное\nморе'],
  [-3, 67.5, 1.7, 'Norwegian\nSea', 'Норвежское\nморе'],
  [-5, 45.4, 0.85, 'Bay of\nBiscay', 'Бискайский\nзалив'],
  [36.6, 42.7, 0.75, 'Black Sea', 'Чёрное море'],
  [33, 74.6, 1.9, 'Barents\nSea', 'Баренцево\nморе'],
  [-70, 14.8, 1.3, 'Caribbean Sea', 'Карибское море'],
  [-90.5, 25.5, 1.3, 'Gulf of\nMexico', 'Мексиканский\nзалив'],
  [64.5, 5.5, 1.5, 'Arabian\nSea', 'Аравийское\nморе'],
  [87.5, 14.5, 1.4, 'Bay of\nBengal', 'Бенгальский\nзалив'],
  [133, 19, 1.5, 'Philippine\nSea', 'Филиппинское\nморе'],
  [149.5, 54.5, 1.6, 'Sea of\nOkhotsk', 'Охотское\nморе'],
  [37, 31, 0.9, 'Suez\nCanal', 'Суэцкий\nканал'],
  [-74, 7, 0.9, 'Panama\nCanal', 'Панамский\nканал'],
  [161, -40, 1.6, 'Tasman\nSea', 'Тасманово\nморе'],
];

const ROSES: readonly Point[] = [project(-14, -42), project(-118, -40), project(-30, 55.5), project(172, 36)];
const ROSE_RADIUS = 9;
const RHUMB_LENGTH = 42;

function copyNear(point: Point, area: Rectangle): Point {
  return { x: nearestCopy(point.x, area.x + area.width / 2, WORLD.width), y: point.y };
}

/** Names of oceans, seas and canals, each at the scales where it is legible without shouting. */
export function paintSeaNames(ctx: Context2D, area: Rectangle, scale: number, language: Language): void {
  ctx.globalAlpha = 0.55;
  for (const [longitude, latitude, height, en, ru] of WATERS) {
    const place = copyNear(project(longitude, latitude), area);
    if (height * scale < 7 || !overlap(boxAt(place, height * 14, height * 7), area)) continue;
    const size = Math.min(height * scale, 14);
    const lines = { en, ru }[language].split('\n');
    ctx.save();
    ctx.translate(place.x, place.y);
    ctx.scale(1 / scale, 1 / scale);
    ctx.font = `italic ${size}px Georgia, serif`;
    ctx.letterSpacing = `${size / 9}px`;
    for (const [index, line] of lines.entries())
      ctx.fillText(line, 0, (index + 0.8 - lines.length / 2) * size * 1.25);
    ctx.restore();
  }
}

function paintRose(ctx: Context2D, pixel: number): void {
  const radius = Math.min(ROSE_RADIUS, 44 * pixel);
  ctx.lineWidth = 0.6 * pixel;
  ctx.globalAlpha = 0.4;
  for (const share of [0.66, 0.74]) {
    ctx.beginPath();
    ctx.arc(0, 0, radius * share, 0, 2 * Math.PI);
    ctx.stroke();
  }
  for (let point = 0; point < 16; point++) {
    const length = radius * (point === 0 ? 1.25 : point % 4 === 0 ? 1 : point % 2 === 0 ? 0.64 : 0);
    ctx.globalAlpha = 0.09;
    ctx.fillRect(0, -RHUMB_LENGTH, 0.6 * pixel, RHUMB_LENGTH - radius * 0.74);
    ctx.globalAlpha = 0.4;
    for (const side of length > 0 ? [-1, 1] : []) {
      ctx.beginPath();
      ctx.moveTo(0, 0);
      ctx.lineTo(side * radius * 0.09, -radius * 0.22);
      ctx.lineTo(0, -length);
      if (side > 0) ctx.fill();
      ctx.stroke();
    }
    ctx.rotate(Math.PI / 8);
  }
}

/** Compass roses with their rhumb lines. */
export function paintRoses(ctx: Context2D, area: Rectangle, pixel: number): void {
  for (const rose of ROSES) {
    const place = copyNear(rose, area);
    if (!overlap(boxAt(place, 2 * RHUMB_LENGTH), area)) continue;
    ctx.save();
    ctx.translate(place.x, place.y);
    paintRose(ctx, pixel);
    ctx.restore();
  }
}
