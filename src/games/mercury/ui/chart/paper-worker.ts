import { printTile, type Tile } from './paper.ts';

addEventListener('message', ({ data: tile }: MessageEvent<Tile>) => {
  const canvas = new OffscreenCanvas(tile.pixels, tile.pixels);
  printTile(canvas, tile);
  const picture = canvas.transferToImageBitmap();
  postMessage(picture, { transfer: [picture] });
});

// Ready.
postMessage(null);
