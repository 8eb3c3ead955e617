// Where shots leave from and fall, and how their smoke drifts, for the map and the 3-D view alike.
import { gunSpacing } from "./ranks.js";
import { Form, Shot, bearingOf, radians, scatter } from "./terms.js";

// How many seconds smoke lasts, and the paces a second that it drifts to the south.
export const WINDS = { still: [55, 0.05], breeze: [26, 0.8], strong: [11, 2.4] };

/** How many seconds of the fight the eye needs to catch something, when `rate` of them pass in one of the viewer's. */
export const beatAt = (rate) => Math.max(1, rate * 0.3);

/** The face of a square that fired, clockwise from its front. Any other body fires to its front. */
export const faceOf = ({ from, to }) =>
  from.form === Form.SQUARE ? Math.round((bearingOf(from, to) - from.facing) / 90) & 3 : 0;

/** How far a rocket strays from its line, as a share of its flight. */
export const swerveOf = ({ kind, seed }, index) => (kind === Shot.ROCKET ? (scatter(seed, index) - 0.5) * 0.3 : 0);

/** The points along a body's front from which a shot leaves. */
function muzzlesOf({ from, to, kind }) {
  if (!from) return [];
  const inSquare = from.form === Form.SQUARE;
  const angle = radians(from.facing + 90 * faceOf({ from, to }));
  const narrow = inSquare || from.form === Form.COLUMN;
  const count = kind === Shot.BALL ? (narrow ? 4 : 9) : Math.max(1, Math.min(8, from.guns));
  const spacing = kind === Shot.BALL ? (narrow ? 3.6 : 2 + (3 * Math.min(600, from.men)) / 600) : gunSpacing(count);
  return Array.from({ length: count }, (_, index) => {
    const [ahead, along] = [inSquare ? 13 : 6, (index - (count - 1) / 2) * spacing];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return { x: from.x + ahead * cos - along * sin, y: from.y + ahead * sin + along * cos, cos, sin };
  });
}

/** The shots of the last `seconds`, with their ages. One leaves as its tick begins. */
export function* recent(shots, time, seconds) {
  for (let index = shots.findLastIndex(({ tick }) => tick - 1 < time); index >= 0; index--) {
    const age = time - shots[index].tick + 1;
    if (age > seconds) return;
    shots[index].muzzles ??= muzzlesOf(shots[index]);
    yield [shots[index], age];
  }
}

export function fallOf({ to, seed, kind }, index) {
  const spread = kind === Shot.ROCKET ? 70 : 24;
  return { x: to.x + (scatter(seed, index + 40) - 0.5) * spread, y: to.y + (scatter(seed, index + 60) - 0.5) * spread };
}
