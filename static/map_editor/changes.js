// Finds the part of a map that differs from when it was last drawn.
import { boxAround, joined } from "../maps/geometry.js";
import { CELL, CROSSING_WIDTHS, extent } from "../maps/land.js";

export function snapshotOf(map) {
  const { seed, country, season, farmed, fields, lines, crossings, villages } = map;
  return {
    everywhere: JSON.stringify([seed, country, season, farmed, fields]),
    heights: map.heights.map((row) => [...row]),
    ground: [...map.ground],
    shapes: new Map([
      ...lines.map((line) => [JSON.stringify(line), boxAround(line.points, (line.width ?? 0) / 2)]),
      ...villages.map(({ x, y, radius }) => [`${x} ${y} ${radius}`, boxAround([[x, y]], radius)]),
      ...crossings.map(({ kind, x, y }) => [`${kind} ${x} ${y}`, boxAround([[x, y]], CROSSING_WIDTHS[kind])]),
    ]),
    // The sheet itself finds where these show.
    marks: JSON.stringify(villages),
  };
}

/** The box to redraw, or null. */
export function changedBox(before, after) {
  const { width, height } = extent(after);
  if (before.everywhere !== after.everywhere) return { left: 0, top: 0, right: width, bottom: height };
  const only = (these, those) => [...these.shapes].filter(([key]) => !those.shapes.has(key)).map(([, box]) => box);
  const boxes = [...only(before, after), ...only(after, before)];
  const cells = [];
  after.heights.forEach((heights, row) => {
    for (let column = 0; column < heights.length; column++) {
      const same =
        heights[column] === before.heights[row][column] && after.ground[row][column] === before.ground[row][column];
      if (!same) cells.push([(column + 0.5) * CELL, (row + 0.5) * CELL]);
    }
  });
  if (cells.length) boxes.push(boxAround(cells, CELL / 2));
  if (boxes.length) return joined(boxes);
  return before.marks === after.marks ? null : boxAround([[0, 0]]);
}
