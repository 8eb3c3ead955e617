// The paper, and the patchwork of fields.
import { between, boxAround, distance, overlap } from "../geometry.js";
import { fill, pick, stroke, trace } from "./pen.js";

const FURROW_GAPS = { corn: 4.5, plough: 3.2, fallow: 8 };
const OPACITY = "b4"; // of a field's colour

export function drawPaper(scene) {
  const { pen, palette, box } = scene;
  pen.fillStyle = palette.paper;
  pen.fillRect(box.left - 1, box.top - 1, box.right - box.left + 2, box.bottom - box.top + 2);
  for (const [x, y] of scene.scatter(30, 5, 10)) {
    if (scene.chance(x, y) < 0.3) stroke(pen, tuft(x, y), `${palette.twig}50`, 0.5);
  }
}

export function tuft(x, y) {
  const path = new Path2D();
  for (const lean of [-2, 0, 2])
    trace(
      [
        [x + lean * 0.6, y],
        [x + lean, y - 3 + Math.abs(lean) * 0.4],
      ],
      path,
    );
  return path;
}

export function drawFields(scene) {
  const { map, pen, palette, box } = scene;
  if (!map.farmed) return;
  for (const { crop, points } of map.fields) {
    if (!overlap(box, boxAround(points, 1))) continue;
    const shape = trace(points);
    shape.closePath();
    fill(pen, shape, pick(palette[crop], scene.chance(...between(points[0], points[2], 0.5))) + OPACITY);
    if (FURROW_GAPS[crop] && scene.scale >= 0.5) drawFurrows(scene, points, FURROW_GAPS[crop]);
    stroke(pen, shape, "#9c8a5c70", 0.6);
  }
}

const sidesOf = (points) => points.map((point, i) => [points.at(i - 1), point]);
export const longestSide = (points) =>
  sidesOf(points).reduce((longest, side) => (distance(...side) > distance(...longest) ? side : longest));

/** Parallel to the longest side, as a ploughman would go. */
function drawFurrows({ pen, palette }, points, gap) {
  const [sides, [a, b]] = [sidesOf(points), longestSide(points)];
  const length = distance(a, b) || 1;
  const offset = ([x, y]) => ((y - a[1]) * (b[0] - a[0]) - (x - a[0]) * (b[1] - a[1])) / length;
  const offsets = points.map(offset);
  pen.strokeStyle = palette.furrow;
  pen.lineWidth = 0.5;
  pen.beginPath();
  for (let line = Math.min(...offsets) + gap; line < Math.max(...offsets) - gap / 2; line += gap) {
    const cuts = sides
      .filter(([from, to]) => offset(from) < line !== offset(to) < line)
      .map(([from, to]) => between(from, to, (line - offset(from)) / (offset(to) - offset(from))))
      .sort((p, q) => distance(a, p) - distance(a, q));
    cuts.forEach((cut, i) => (i % 2 ? pen.lineTo(...cut) : pen.moveTo(...cut)));
  }
  pen.stroke();
}
