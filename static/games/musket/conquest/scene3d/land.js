// What a war finds on the land and leaves on it: ore, coal, fertile ground, and the tracks between buildings.
import { CELL } from "../../../../maps/land.js";
import { shade } from "../../../../scene3d/kit.js";
import { mix } from "../../../../scene3d/noise.js";
import { COAL, ORE, groundsOf } from "./paints.js";
import { FAR, FINE } from "./plot.js";
import { lump } from "./props.js";

const [YARD, HALF_TRACK, STEP] = [15, 1.7, 5]; // paces

export const inYard = (place, { x, y }, half = YARD) => Math.max(Math.abs(place.x - x), Math.abs(place.y - y)) < half;

/** Rusty boulders, or black ledges that all lie one way. None is left in the yard of one of the `buildings`. */
export function deposit(plot, { kind, radius }, buildings) {
  const [seam, rocks] = [kind === "seam", [14, 22, 44][plot.detail]];
  plot.blot(0, 0, radius + 2, groundsOf(plot.colours)[kind], -1, 0.2);
  for (let rock = 0; rock < rocks; rock++) {
    const [angle, out] = [rock * 2.4, (radius - 4) * Math.sqrt((rock * 0.618 + 0.3) % 1)];
    const [x, z] = [out * Math.cos(angle), out * Math.sin(angle)];
    if (buildings.some((each) => inYard(each, { x: plot.x + x, y: plot.y + z }, YARD + 3))) continue;
    const size = mix(0.7, 1.2, plot.luck(rock)) * (rock < 14 ? 3.4 : 1.5);
    const colour = shade(seam ? COAL : ORE, mix(0.7, 1.5, plot.luck(-rock)));
    if (!seam) lump(plot, x, z, 0.2 * size, [1.2 * size, size, size], colour);
    else plot.on(x, z, -0.44, (kit) => kit.box([0, 0, 0], [2.6 * size, 1.4 * size, size], colour, [0.7, 0, 0.08]));
  }
}

/** The middles of the fertile cells, by squares of the map, each as {x, y, cells}. */
export function fertileSquares(fertile, cellsASide = 8) {
  const squares = new Map();
  fertile.forEach((letters, row) => {
    for (const { index: column } of letters.matchAll(/f/g)) {
      const [x, y] = [column, row].map((at) => (Math.floor(at / cellsASide) + 0.5) * cellsASide * CELL);
      if (!squares.has(`${x} ${y}`)) squares.set(`${x} ${y}`, { x, y, cells: [] });
      squares.get(`${x} ${y}`).cells.push({ x: (column + 0.5) * CELL, y: (row + 0.5) * CELL });
    }
  });
  return [...squares.values()];
}

/** Lush tufts, where the map has its own. They are too small to see from afar. */
export function tufts(plot, { cells }, buildings) {
  if (plot.detail === FAR) return;
  const colour = plot.colours.snow ? "#8f8a5c" : "#4f8a34";
  cells.forEach((cell, at) => {
    if (plot.luck(at) > 0.22 * plot.detail || buildings.some((each) => inYard(each, cell, YARD + 5))) return;
    const [x, z] = [cell.x - plot.x + 8 * plot.luck(at + 0.3) - 4, cell.y - plot.y + 8 * plot.luck(at + 0.6) - 4];
    for (let blade = 0; blade < (plot.detail === FINE ? 4 : 2); blade++) {
      const [east, south] = [Math.cos(at + 2.6 * blade), Math.sin(at + 2.6 * blade)];
      const corners = [plot.point(x - south / 2, z + east / 2), plot.point(x + south / 2, z - east / 2)];
      corners.push(plot.point(x + 1.1 * east, z + 1.1 * south, 2.3));
      for (const side of [corners, corners.toReversed()]) plot.solid.face(side, colour);
    }
  });
}

/** Even steps along a building's road, whose corners are rounded as on the map. It ends at a village's green. */
export function stepsAlong(road, village) {
  let points = road.map(([x, y]) => ({ x, y }));
  const towards = (from, to, share) => ({ x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) });
  for (let round = 0; round < 2; round++) {
    const cut = points.slice(1).flatMap((to, at) => [0.25, 0.75].map((share) => towards(points[at], to, share)));
    points = [points[0], ...cut, points.at(-1)];
  }
  const steps = [points[0]];
  for (const point of points) {
    for (let gap; (gap = Math.hypot(point.x - steps.at(-1).x, point.y - steps.at(-1).y)) >= STEP;)
      steps.push(towards(steps.at(-1), point, STEP / gap));
  }
  const green = steps.findIndex(({ x, y }) => Math.hypot(x - village.x, y - village.y) < village.radius - 6);
  return green < 0 ? steps : steps.slice(0, green);
}

/** It gives way to the country's own roads, and so to its bridges and fords. */
export function track(plot, steps) {
  const { way, water } = plot.relief;
  const kept = steps.filter((_, at) => plot.detail > FAR || at % 2 === 0 || at === steps.length - 1);
  const across = (at, out) => {
    const [from, to] = [kept[at - 1] ?? kept[at], kept[at + 1] ?? kept[at]];
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    return [kept[at].x - plot.x - out * Math.sin(angle), kept[at].y - plot.y + out * Math.cos(angle)];
  };
  const strip = (at, left, right, colour, layer) =>
    plot.lay([across(at - 1, left), across(at - 1, right), across(at, right), across(at, left)], colour, layer);
  const colour = groundsOf(plot.colours).track;
  for (let at = 1; at < kept.length; at++) {
    const ends = [kept[at - 1], kept[at]];
    if (ends.every(({ x, y }) => way.at(x, y) < 4.5) || ends.some(({ x, y }) => water.at(x, y) < 1)) continue;
    strip(at, -HALF_TRACK, HALF_TRACK, colour, -0.7);
    for (const rut of plot.detail === FINE ? [-0.9, 0.9] : [])
      strip(at, rut - 0.2, rut + 0.2, shade(colour, 0.75), -0.4);
  }
}
