// What the field's scripts share: the rules' enums and figures, geometry, colours, and a body's state in words.

// The page holds these, from battles/games/musket/frames/constants.py.
const constants = JSON.parse(document.getElementById("game-constants").textContent);
export const { Arm, Drill, Form, Gait, Hindrance, Lay, Shot, Status, Task } = constants;
export const { ARC_DEGREES, CLEAR, COMPASS, DIGGING_TIME, MIST_SIGHT, RANGED_IN, UNITS_A_PACE } = constants;

export const TURN = 2 * Math.PI;
export const radians = (degrees) => (degrees * TURN) / 360;
export const gapBetween = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);
export const bearingOf = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 360) / TURN;

// The field is paper in either theme, so its colours are fixed.
export const INK = "#22251f";
export const PAPER = "#fffaf0";
export const BRASS = "#e9c05a";
// By side. A war puts its own colours here before anything is drawn.
export const COATS = ["#b23e16", "#23578f"];
export const SHADES = ["#5c1d06", "#0f2b4b"];
export const TINTS = ["#f59468", "#8cbaee"]; // on ink
export const CLOTHS = [...COATS]; // of figures and flags, which may be too pale to write in
export const PIPINGS = [PAPER, PAPER]; // round that cloth
// Only the system's faces: a canvas is not redrawn when a bundled one arrives.
export const SERIF = 'Charter, "Sitka Text", Cambria, Georgia, serif';
export const SANS = 'system-ui, "Segoe UI", Roboto, sans-serif';

/** A bearing of 0 is east, and bearings run clockwise. North is up, and the attacker comes from the west. */
export const compassPoint = (degrees) => COMPASS[(Math.round(degrees / 45) + 16) % 8];

export const clockText = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** The same number from 0 to 1 for the same keys, so that any moment can be drawn again. */
export function scatter(first, second = 0) {
  let bits = Math.imul(first ^ 0x9e3779b9, 0x85ebca6b) + Math.imul(second + 1, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** A seeded source of random numbers. */
export function sequence(seed) {
  let drawn = 0;
  return (least = 0, most = 1) => least + (most - least) * scatter(seed, drawn++);
}

/** In a war, a new company may take the id of one that has gone. */
export const isSameBody = (one, other) => one.name === other.name && one.origin === other.origin;

/** What is amiss with a body, if anything. */
export function statusNote(body) {
  if (body.status === Status.GONE) return "Gone";
  if (body.status === Status.BROKEN) return "Broken";
  if (body.wavering) return "Wavering";
  return body.status === Status.CAMPED ? "In camp" : "";
}

const FORMS = {
  [Form.LINE]: "In line",
  [Form.COLUMN]: "In column",
  [Form.SQUARE]: "In square",
  [Form.OPEN_ORDER]: "In open order",
  [Form.BATTERY]: "Unlimbered",
  [Form.LIMBERED]: "Limbered",
};
const FORMING = {
  [Form.LINE]: "Forming line",
  [Form.COLUMN]: "Forming column",
  [Form.SQUARE]: "Forming square",
  [Form.OPEN_ORDER]: "Opening out",
  [Form.BATTERY]: "Unlimbering",
  [Form.LIMBERED]: "Limbering up",
};
const GAITS = {
  [Gait.WHEEL]: "wheeling",
  [Gait.MARCH]: "marching",
  [Gait.DOUBLE]: "at the double",
  [Gait.CHARGE]: "charging",
  [Gait.RUN]: "running",
};
const HINDRANCES = {
  [Hindrance.QUEUE]: "waiting behind friends",
  [Hindrance.BRIDGE]: "waiting for the bridge",
  [Hindrance.GOING_ROUND]: "going round friends",
  [Hindrance.PASSING]: "passing through friends",
  [Hindrance.DISORDER]: "disordered by friends",
  [Hindrance.MASKED]: "holding fire, friends in the way",
};
const LAYS = { [Lay.POINT]: "bombarding", [Lay.HAND]: "laid by hand" };

/** What a body is doing, such as "In line, marching". */
export function activity(body) {
  if (body.status === Status.GONE) return "Out of the battle";
  if (body.status === Status.BROKEN) return body.gait === Gait.RUN ? "Broken, running" : "Broken, halted";
  if (body.status === Status.CAMPED) return "In camp";
  if (body.forming) return FORMING[body.form];
  const laid = LAYS[body.lay];
  const digging = body.task === Task.DIG && "digging in";
  const going = !(body.gait === Gait.WHEEL && body.comeRound) && GAITS[body.gait];
  const doing = body.engaged ? "in mêlée" : HINDRANCES[body.hindrance] || going || digging || laid || "halted";
  return FORMS[body.form] ? `${FORMS[body.form]}, ${doing}` : doing[0].toUpperCase() + doing.slice(1);
}
