// Small strokes that every part of the field uses.
import { SERIF, TURN, radians } from "./terms.js";

export function trace(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

export function stroke(pen, colour, width, dashes = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
  if (dashes.length) pen.setLineDash([]);
}

export function line(pen, points, colour, width, dashes) {
  trace(pen, points);
  stroke(pen, colour, width, dashes);
}

export function fill(pen, colour) {
  pen.fillStyle = colour;
  pen.fill();
}

/** Adds a circle to a path, or to the pen's own. */
export function circle(path, x, y, radius) {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, TURN);
}

export function dot(pen, x, y, radius, colour) {
  pen.beginPath();
  circle(pen, x, y, radius);
  fill(pen, colour);
}

/** Calls `draw` with the origin at a place and +x along its facing. */
export function placed(pen, { x, y, facing = 0 }, draw) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(radians(facing));
  draw();
  pen.restore();
}

/**
 * Calls `draw(pen, scale)` in pixels, with the origin at a place. In 3-D all else that an overlay draws lies on the
 * ground, so this is done later with another pen, `place.up` paces over it.
 */
export function upright(pen, place, scale, draw) {
  if (pen.standUp) return pen.standUp(place, draw);
  placed(pen, { x: place.x, y: place.y }, () => {
    pen.scale(1 / scale, 1 / scale);
    draw(pen, scale);
  });
}

/** Writes a name on the ground, the same size on the screen at any `scale`. */
export function letter(pen, text, place, scale, colour = "#3b3526") {
  upright(pen, place, scale, (pen) => {
    Object.assign(pen, { font: `italic 13px ${SERIF}`, textAlign: "center", textBaseline: "middle" });
    Object.assign(pen, { strokeStyle: "#f1e8cdee", lineWidth: 4, fillStyle: colour });
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
  });
}
