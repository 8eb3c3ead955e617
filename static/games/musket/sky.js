// The light and the weather over the field, and the shade over what one side cannot see.
import { circle, dot, fill, stroke } from "./pen.js";
import { Gait, Status, scatter } from "./terms.js";

export const VEILS = { cloud: "#6d747c1c", rain: "#4d5c6c33", storm: "#323d4c52", mist: "#f4f5f099" };
const DROPS = { rain: 110, storm: 240 };
const COARSE = 6; // pixels to one of the shade's, which softens its edge

/** Tints the whole view. `veils` are colours, each of which may be missing. */
export function drawVeils(pen, { left, top, right, bottom }, veils) {
  for (const veil of veils.filter(Boolean)) {
    pen.fillStyle = veil;
    pen.fillRect(left, top, right - left, bottom - top);
  }
}

const veilsOf = ({ night, hour, weather }) => [
  VEILS[weather],
  night ? "#141e4670" : hour <= 6 || hour >= 19 ? "#d9772b24" : null,
];

/** Differs whenever a picture of the ground under these conditions must be painted again. */
export const tintOf = (conditions) => veilsOf(conditions).join();

/** The ground, tinted by the hour and the weather that `conditions` has when it is painted. */
export function underSky(ground, conditions) {
  return {
    paint(pen, bounds, scale) {
      ground.paint(pen, bounds, scale);
      drawVeils(pen, bounds, veilsOf(conditions));
    },
  };
}

export const carriesTorches = ({ gait }) => gait >= Gait.MARCH && gait !== Gait.RUN;

/** MUS-38: by night, those on the march carry torches, and a camp has its fire. */
export function drawTorches(pen, bodies) {
  for (const { x, y, gait, status } of bodies) {
    if (status !== Status.CAMPED && !carriesTorches({ gait })) continue;
    const glow = pen.createRadialGradient(x, y, 4, x, y, 36);
    glow.addColorStop(0, "#ffcf7a88");
    glow.addColorStop(1, "#ffcf7a00");
    dot(pen, x, y, 36, glow);
  }
}

/** Draws rain in screen pixels. `phase` is in seconds of the viewer's time, and stands still during a pause. */
export function drawRain(pen, { width, height }, weather, phase) {
  if (!DROPS[weather]) return;
  pen.beginPath();
  for (let drop = 0; drop < (DROPS[weather] * width * height) / 500_000; drop++) {
    const y = ((scatter(drop, 1) + phase * (0.7 + scatter(drop, 2) / 2)) % 1) * height;
    const x = (scatter(drop) * width + y / 4) % width;
    pen.moveTo(x, y);
    pen.lineTo(x + 3.5, y + 14);
  }
  stroke(pen, "#eef4fa99", 1);
}

let shade;

/** On the screen: shades whatever lies beyond the sight of all the `watchers`. */
export function drawUnseen(pen, camera, watchers) {
  const { left, top, right, bottom } = camera.bounds();
  const furthest = ({ x, y }) => Math.hypot(Math.max(x - left, right - x), Math.max(y - top, bottom - y));
  if (watchers.some((watcher) => furthest(watcher) <= watcher.sight)) return;
  shade ??= document.createElement("canvas");
  [shade.width, shade.height] = [Math.ceil(camera.width / COARSE), Math.ceil(camera.height / COARSE)];
  const brush = shade.getContext("2d");
  brush.fillStyle = "#2b2a2447";
  brush.fillRect(0, 0, shade.width, shade.height);
  brush.scale(1 / COARSE, 1 / COARSE);
  camera.apply(brush);
  brush.globalCompositeOperation = "destination-out";
  for (const { x, y, sight } of watchers) circle(brush, x, y, sight);
  fill(brush, "#000");
  pen.drawImage(shade, 0, 0, shade.width * COARSE, shade.height * COARSE);
}
