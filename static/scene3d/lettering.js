// What stands upright on a 2-D canvas over the picture: the villages' names, and an overlay's signs.
const SERIF = 'Charter, "Sitka Text", Cambria, Georgia, serif';
const LEAST_SCALE = 0.3; // pixels a pace, below which a village is lost in the haze
const WITH_SPIRE = 45; // a village's radius

/** A name gives way to the boxes that are `taken`, and to the names before it. */
export function drawVillageNames(pen, { camera, map }, taken = []) {
  const boxes = [...taken];
  pen.save();
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineWidth: 4 });
  Object.assign(pen, { strokeStyle: "#f7f0dcf2", fillStyle: "#2f2a1e" });
  for (const village of map?.villages ?? []) {
    const { x, y: foot, scale } = camera.toScreen(village, village.radius >= WITH_SPIRE ? 56 : 24);
    if (!village.name || scale < LEAST_SCALE) continue;
    pen.font = `italic 600 ${Math.min(16, 10 + 3.5 * scale).toFixed(1)}px ${SERIF}`;
    const half = pen.measureText(village.name).width / 2;
    const covers = (y, { left, top, width, height }) =>
      x + half > left && x - half < left + width && y + 10 > top && y - 10 < top + height;
    const y = [10, 28, 46, 64].map((up) => foot - up).find((y) => !boxes.some((box) => covers(y, box)));
    if (y === undefined) continue;
    boxes.push({ left: x - half, top: y - 7, width: 2 * half, height: 14 });
    pen.strokeText(village.name, x, y);
    pen.fillText(village.name, x, y);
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
