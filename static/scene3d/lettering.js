// What stands upright on a 2-D canvas over the picture: the villages' names, and an overlay's signs.
const SERIF = 'Charter, "Sitka Text", Cambria, Georgia, serif';
const LEAST_SCALE = 0.3; // pixels a pace, below which a village is lost in the haze
const WITH_SPIRE = 45; // a village's radius
const TYPE = 16; // pixels, for the nearest names

const widths = new WeakMap(); // by village, its name and how wide that is

function widthOf(pen, village) {
  const { name } = village;
  if (widths.get(village)?.name !== name) widths.set(village, { name, width: pen.measureText(name).width });
  return widths.get(village).width;
}

/** A name gives way to the boxes that are `taken`, and to the names before it. */
export function drawVillageNames(pen, { camera, map }, taken = []) {
  const boxes = [...taken];
  pen.save();
  // One font, scaled: each new size would have the browser find the font and shape the name afresh.
  Object.assign(pen, { font: `italic 600 ${TYPE}px ${SERIF}`, textAlign: "center", textBaseline: "middle" });
  Object.assign(pen, { strokeStyle: "#f7f0dcf2", fillStyle: "#2f2a1e", lineJoin: "round" });
  for (const village of map?.villages ?? []) {
    const { x, y: foot, scale } = camera.toScreen(village, village.radius >= WITH_SPIRE ? 56 : 24);
    if (!village.name || scale < LEAST_SCALE) continue;
    const size = Math.min(TYPE, 10 + 3.5 * scale) / TYPE;
    const half = (size * widthOf(pen, village)) / 2;
    if (x + half < 0 || x - half > camera.width) continue;
    const inLine = boxes.filter(({ left, width }) => x + half > left && x - half < left + width);
    const isFree = (y) => !inLine.some(({ top, height }) => y + 10 > top && y - 10 < top + height);
    const y = [10, 28, 46, 64].map((up) => foot - up).find(isFree);
    if (y === undefined) continue;
    boxes.push({ left: x - half, top: y - 7, width: 2 * half, height: 14 });
    pen.save();
    pen.transform(size, 0, 0, size, x, y);
    pen.lineWidth = 4 / size;
    pen.strokeText(village.name, 0, 0);
    pen.fillText(village.name, 0, 0);
    pen.restore();
  }
  pen.restore();
}

/** Draws what the last overlay handed to `pen.standUp(place, draw)`: `draw(pen, scale)` has its origin there. */
export function drawUpright(pen, { camera, upright }) {
  for (const { place, draw } of upright) {
    const { x, y, scale } = camera.toScreen(place, place.up);
    if (!scale) continue;
    pen.save();
    pen.translate(x, y);
    draw(pen, scale);
    pen.restore();
  }
}
