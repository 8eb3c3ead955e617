// The ground of a battle on a map: the drawn map, and a flag over each village that is held.
import { paintFeatures } from "./features.js";
import { fill, line, stroke, trace, upright } from "./pen.js";
import { CLOTHS, INK, PIPINGS } from "./terms.js";

export const BEYOND = "#cfc7a9";

/** `sheet` is a Sheet. Its picture serves until the camera is so near that it would blur. */
export function mapGround(sheet, conditions) {
  return {
    paint(pen, bounds, scale) {
      pen.fillStyle = BEYOND;
      pen.fillRect(bounds.left, bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top);
      pen.imageSmoothingQuality = "high";
      if (pen.getTransform().a > 1.2 * sheet.scale) sheet.drawOn(pen, bounds);
      else pen.drawImage(sheet.canvas, 0, 0, sheet.width, sheet.height);
      pen.beginPath();
      pen.rect(0, 0, sheet.width, sheet.height);
      stroke(pen, `${INK}99`, 1.5 / scale);
      paintFeatures(pen, conditions, bounds, scale);
    },
  };
}

/** `held` has a number for each side, with a bit for each of the `villages`. */
export function drawFlags(pen, villages, held, scale) {
  villages.forEach((village, number) => {
    const side = held.findIndex((bits) => (bits >> number) & 1);
    if (side < 0) return;
    upright(pen, village, scale, (pen) => {
      line(
        pen,
        [
          [0, 0],
          [0, -30],
        ],
        INK,
        1.5,
      );
      trace(pen, [
        [0, -30],
        [19, -30],
        [14, -24],
        [19, -18],
        [0, -18],
      ]);
      pen.closePath();
      fill(pen, CLOTHS[side]);
      stroke(pen, PIPINGS[side], 1);
    });
  });
}
