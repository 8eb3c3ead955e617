// Reading a map document. docs/map-format.md describes it.
import { clamp, nearestOnLines } from "./geometry.js";

export const CELL = 10;
export const TENTHS = 10; // of height, to a pace
export const [OPEN, WOOD, POND] = ".w~";
export const CROSSING_WIDTHS = { bridge: 20, ford: 40 };
const CLIFF_STEP = 70;

export const extent = (map) => ({ width: map.heights[0].length * CELL, height: map.heights.length * CELL });
export const linesOf = (map, ...kinds) => map.lines.filter((line) => kinds.includes(line.kind));
export const groundAt = (map, x, y) => map.ground[Math.floor(y / CELL)]?.[Math.floor(x / CELL)];

export function isCliff({ heights }, column, row) {
  const here = heights[row][column];
  const steep = (other = here) => Math.abs(other - here) > CLIFF_STEP;
  return steep(heights[row][column - 1]) || steep(heights[row][column + 1]) || steep(heights[row - 1]?.[column]) || steep(heights[row + 1]?.[column]);
}

/** Blends `valueOf(column, row)` between the centres of the four nearest cells. */
export function blended(map, valueOf, x, y) {
  const [lastColumn, lastRow] = [map.heights[0].length - 1, map.heights.length - 1];
  const [across, down] = [clamp(x / CELL - 0.5, 0, lastColumn), clamp(y / CELL - 0.5, 0, lastRow)];
  const [column, row] = [Math.min(Math.floor(across), lastColumn - 1), Math.min(Math.floor(down), lastRow - 1)];
  const inRow = (r) => valueOf(column, r) * (column + 1 - across) + valueOf(column + 1, r) * (across - column);
  return inRow(row) * (row + 1 - down) + inRow(row + 1) * (down - row);
}

/** In paces. */
export const heightAt = (map, x, y) => blended(map, (column, row) => map.heights[row][column], x, y) / TENTHS;

export const nearestRiver = (map, point) => nearestOnLines(linesOf(map, "river"), point);

/** Where a crossing lies: its middle, the angle of the way over, and the width of the water. */
export function spanOf(map, crossing) {
  const river = nearestRiver(map, [crossing.x, crossing.y]);
  return river && { x: river.point[0], y: river.point[1], angle: river.angle + Math.PI / 2, length: river.line.width };
}
