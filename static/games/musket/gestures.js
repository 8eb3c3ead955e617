// Mouse, touch and keys on the field: they move the camera, or are passed on as taps and drags.
import { bearingOf, gapBetween } from "./terms.js";

const SLOP = 6; // pixels that a tap may wander
const KEY_PAN = 70;
const PANS = {
  a: [-1, 0],
  d: [1, 0],
  w: [0, -1],
  s: [0, 1],
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const TURNS = { q: [-10, 0], e: [10, 0], pageup: [0, -4], pagedown: [0, 4] }; // degrees right and down
const DRAG_TURN = 0.25; // degrees a pixel
const FOLLOW = "9";
const ZOOMS = { "+": 1.3, "=": 1.3, "-": 1 / 1.3 };

/** One of two fingers has moved. They pinch to zoom. In 3-D they twist to turn and slide to tilt. */
function pinch(camera, before, point, other) {
  const twist = ((bearingOf(other, point) - bearingOf(other, before) + 540) % 360) - 180;
  if (camera.turn) camera.turn(-twist, (DRAG_TURN * (point.y - before.y)) / 2);
  else camera.pan((before.x - point.x) / 2, (before.y - point.y) / 2);
  const middle = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
  camera.zoom(Math.max(1, gapBetween(point, other)) / Math.max(1, gapBetween(before, other)), middle);
}

/**
 * Points are on the screen. `claim(event)` may return `{ move(from, to), end(from, to, event) }` to take over a press,
 * which otherwise pans if it moves and calls `tap(point, event)` if not. A claim with no `move` still pans.
 */
export function watchPointers(field, { tap, claim = () => null, hover = () => {} }) {
  const { canvas } = field;
  const pointers = new Map();
  let press = null;
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    const turns = event.button === 1 || (event.button === 0 && event.altKey);
    press = pointers.size === 1 ? { from: pointOf(event), claimed: claim(event), turns, moved: false } : null;
    if (event.button === 1) event.preventDefault(); // or the browser would scroll
  });

  canvas.addEventListener("pointermove", (event) => {
    const [before, point] = [pointers.get(event.pointerId), pointOf(event)];
    if (!before) return hover(point);
    if (press && !press.moved && gapBetween(press.from, point) < SLOP) return;
    if (press) press.moved = true;
    pointers.set(event.pointerId, point);
    if (press?.claimed?.move) return press.claimed.move(press.from, point);
    const [{ camera }, other] = [field, [...pointers].find(([id]) => id !== event.pointerId)?.[1]];
    if (other) pinch(camera, before, point, other);
    else if (press?.turns && camera.turn)
      camera.turn(DRAG_TURN * (point.x - before.x), DRAG_TURN * (point.y - before.y));
    else camera.drag(before, point);
  });

  canvas.addEventListener("pointerup", (event) => {
    if (press?.claimed) press.claimed.end(press.from, press.moved ? pointOf(event) : null, event);
    else if (press && !press.moved && event.button === 0) tap(press.from, event);
  });
  canvas.addEventListener("lostpointercapture", ({ pointerId }) => {
    pointers.delete(pointerId);
    press = null;
  });
  canvas.addEventListener("pointerleave", () => hover(null));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  const onWheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    field.camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.0015)), pointOf(event));
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/** MUS-59 has Q and E turn. Where the camera can, what else they do needs Shift. */
export const turnsCamera = ({ key, shiftKey }, { camera }) =>
  Boolean(camera.turn) && !shiftKey && key.toLowerCase() in TURNS;

/** Pans, turns, zooms, follows or fits for a key that was pressed. */
export function steerByKey(event, field) {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const key = event.key.toLowerCase();
  if (key in PANS) field.camera.pan(...PANS[key].map((way) => way * KEY_PAN));
  else if (key in ZOOMS) field.camera.zoom(ZOOMS[key]);
  else if (turnsCamera(event, field)) field.camera.turn(...TURNS[key]);
  else if (key === FOLLOW && field.view.follow) field.view.follow();
  else if (key === "0") field.fit();
  else return;
  event.preventDefault();
}
