// The ribbon that lies on the ground round a selected body.
import { fill, stroke } from "../pen.js";
import { INK } from "../terms.js";

const GOLD = "#ffd45e";

/** Broader than the map's outline, since it is seen aslant and past the figures. */
export function drawRibbon(pen, { back, front, half }, scale) {
  const wide = Math.max(1.3, 3 / scale);
  const room = 2.5 + wide;
  pen.beginPath();
  pen.roundRect(back - room, -half - room, front - back + 2 * room, 2 * (half + room), room);
  fill(pen, `${GOLD}2a`);
  stroke(pen, `${INK}bb`, 1.7 * wide);
  stroke(pen, GOLD, wide);
}
