// Names, spot heights and the grid.
import { clamp, distance } from "../geometry.js";
import { CELL, TENTHS } from "../land.js";
import { INK } from "./palette.js";
import { at, fill, stroke, trace } from "./pen.js";

const SERIF = 'Charter, "Charis SIL", "Sitka Text", Cambria, Georgia, serif';
const GRID = 200;
const LONGEST_NAME = 220; // paces: a longer one is squeezed
const SUMMIT = { cells: 9, rise: 20 }; // the highest for this many cells around, by this many tenths

export function letteringOf(scene) {
  const { map, width, height } = scene;
  const size = 9 + width / 170;
  const label = (text, x, y, font, spacing = 0.4) => {
    const reach = Math.min(LONGEST_NAME, text.length * (size * 0.75 + spacing)) / 2 + size;
    return { text, x: clamp(x, reach - size, width - reach + size), y: clamp(y, size + 4, height - 8), font, spacing, reach };
  };
  const villages = map.villages.map(({ name, x, y, radius }) => {
    const below = y + radius + size + 8 < height ? y + radius + size * 0.7 : y - radius;
    return radius >= 50 ? label(name.toUpperCase(), x, below, `bold ${size}px`, 2.2) : label(name, x, below, `italic ${size}px`);
  });
  const crossings = scene.spans.map(({ kind, x, y, length }) => label(kind === "ford" ? "Ford" : "Bridge", x + length / 2 + 32, y + 36, `italic ${size * 0.88}px`));
  const summits = summitsOf(map)
    .filter(({ x, y }) => map.villages.every((village) => distance([village.x, village.y], [x, y]) > village.radius + 25))
    .map(({ x, y, tenths }) => ({ ...label(String(Math.round(tenths / TENTHS)), x + size, y + 4, `italic ${size * 0.8}px`), summit: [x, y], reach: 3 * size }));
  return [...summits, ...crossings, ...villages];
}

function summitsOf({ heights }) {
  const summits = [];
  for (let row = 2; row < heights.length - 2; row++) {
    for (let column = 2; column < heights[0].length - 2; column++) {
      if (isSummit(heights, column, row)) summits.push({ x: (column + 0.5) * CELL, y: (row + 0.5) * CELL, tenths: heights[row][column] });
    }
  }
  return summits;
}

/** Of equal heights, the first in reading order counts. */
function isSummit(heights, column, row) {
  const here = heights[row][column];
  if (heights[row][column - 1] >= here || heights[row - 1][column] >= here || heights[row][column + 1] > here || heights[row + 1][column] > here) return false;
  let lowest = here;
  for (let down = -SUMMIT.cells; down <= SUMMIT.cells; down++) {
    for (let across = -SUMMIT.cells; across <= SUMMIT.cells; across++) {
      const other = heights[row + down]?.[column + across];
      if (other > here || (other === here && (down || across) < 0)) return false;
      if (other < lowest) lowest = other;
    }
  }
  return here - lowest >= SUMMIT.rise;
}

export function drawLettering(scene) {
  const { pen, palette, width, height } = scene;
  if (scene.scale < 0.5) return; // too small to read
  for (let x = GRID; x < width; x += GRID) stroke(pen, trace([[x, 0], [x, height]]), `${INK}18`, 0.5);
  for (let y = GRID; y < height; y += GRID) stroke(pen, trace([[0, y], [width, y]]), `${INK}18`, 0.5);
  for (const label of scene.lettering) {
    if (!scene.shows(label.x, label.y, label.reach)) continue;
    if (label.summit) fill(pen, trace([[0, -3], [3, 2.5], [-3, 2.5]].map(([x, y]) => [label.summit[0] + x, label.summit[1] + y])), INK);
    at(pen, label, () => {
      Object.assign(pen, { font: `${label.font} ${SERIF}`, letterSpacing: `${label.spacing}px`, textAlign: "center" });
      Object.assign(pen, { strokeStyle: `${palette.paper}e0`, lineWidth: 3.5, fillStyle: INK });
      pen.strokeText(label.text, 0, 0, LONGEST_NAME);
      pen.fillText(label.text, 0, 0, LONGEST_NAME);
    });
  }
}
