// A map for a battle that has none: quiet farmland round the origin, with what the field's options put on it.
import { distance } from "../../maps/geometry.js";
import { CELL, OPEN, TENTHS, WOOD } from "../../maps/land.js";
import { pick } from "../../maps/sheet/pen.js";
import { dice, hash, noise, smooth } from "../noise.js";
import { TILE } from "./tiles.js";

const POST = 25; // half of a body's share of its row
const [LEVEL, HILL] = [8, 15]; // paces
const [PLOT, SLANT] = [78, -0.19]; // slanted, so that field edges never pass for lines of battle
const CROPS = ["pasture", "pasture", "pasture", "fallow", "fallow", "plough"]; // corn would pass for cover
const [LEAST, MOST] = [
  { x: 800, y: 600 },
  { x: 1400, y: 1000 },
]; // from the middle to the edge

/** Returns the map, and the `origin` of its paces in the battle's. */
export function openMap({ distance: apart = 0, height: hill, crossing, cover, depots = [] }) {
  const furthest = (axis, more) =>
    Math.max(more, ...[hill, cover, ...depots].map((thing) => Math.abs(thing?.[axis] ?? 0)));
  const fight = {
    x: furthest("x", apart / 2) + 150,
    y: furthest("y", Math.max(cover?.end ?? 0, hill?.along ?? 0, 280)) + 100,
  };
  const [east, south] = ["x", "y"].map((axis) =>
    Math.min(MOST[axis], Math.max(LEAST[axis], TILE * Math.ceil((fight[axis] + 100) / TILE))),
  );
  const cells = (valueAt) =>
    Array.from({ length: (2 * south) / CELL }, (_, row) =>
      Array.from({ length: (2 * east) / CELL }, (_, column) =>
        valueAt((column + 0.5) * CELL - east, (row + 0.5) * CELL - south),
      ),
    );
  // Only well away from the fight are there woods and slopes that the rules know nothing of.
  const wild = (x, y) => smooth(0, 160, Math.max(Math.abs(x) - fight.x, Math.abs(y) - fight.y));
  const dry = (x) => (crossing ? smooth(40, 200, Math.abs(x - crossing.x)) : 1);
  const inCover = (x, y) =>
    cover?.slug === "wood" && x > cover.x - 22 && x < cover.x + 30 && Math.abs(y) < cover.end + POST;
  const parts = { lines: [], crossings: [], villages: [], houses: [], fields: patchwork(east, south) };
  if (crossing) addRiver(parts, crossing, south, east);
  if (cover) COVERS[cover.slug](parts, cover.x, cover.end + POST);
  for (const { x, y } of depots) addStreet(parts, x, y, 30);
  const origin = { x: -east, y: -south };
  const moved = (thing) => ({ ...thing, x: thing.x + east, y: thing.y + south });
  const redrawn = (thing) => ({ ...thing, points: thing.points.map(([x, y]) => [x + east, y + south]) });
  const map = {
    seed: 0,
    country: "low-countries",
    season: "summer",
    farmed: true,
    endless: true,
    fordable: crossing?.kind === "ford",
    heights: cells(
      (x, y) => TENTHS * (LEVEL + hillAt(hill, x, y) + 14 * wild(x, y) * dry(x) * noise(x / 260, y / 260)),
    ),
    ground: cells((x, y) => (inCover(x, y) || wild(x, y) * noise(x / 130, y / 130) > 0.68 ? WOOD : OPEN)).map((row) =>
      row.join(""),
    ),
    lines: parts.lines.map(redrawn),
    fields: parts.fields.map(redrawn),
    crossings: parts.crossings.map(moved),
    houses: parts.houses.map(moved),
    greens: parts.villages.map(moved),
    villages: [],
  };
  return { map, origin };
}

/** Flat on top, and falling away over the rings that the 2-D field draws. */
function hillAt(hill, x, y) {
  if (!hill) return 0;
  const [east, south] = [x - hill.x, y - hill.y];
  const share = Math.hypot(east / hill.across, south / hill.along);
  return HILL * (share <= 1 ? 1 : smooth(66, 0, Math.hypot(east, south) * (1 - 1 / share)));
}

function patchwork(east, south) {
  const corner = (column, row) => {
    const [u, v] = [
      column + 0.5 * hash(column, 1) + 0.2 * hash(column, row),
      row + 0.5 * hash(2, row) + 0.2 * hash(row, column),
    ];
    return [u * Math.cos(SLANT) - v * Math.sin(SLANT), u * Math.sin(SLANT) + v * Math.cos(SLANT)].map(
      (plots) => plots * PLOT,
    );
  };
  const [fields, reach] = [[], Math.ceil(distance([0, 0], [east, south]) / PLOT) + 1];
  for (let row = -reach; row < reach; row++) {
    for (let column = -reach; column < reach; column++) {
      const points = [
        corner(column, row),
        corner(column + 1, row),
        corner(column + 1, row + 1),
        corner(column, row + 1),
      ];
      fields.push({ crop: pick(CROPS, hash(column + 99, row)), points });
    }
  }
  return fields;
}

const column = (x, half, y = 0) => [-half, half].map((south) => [x, y + south]);

function addRiver({ lines, crossings }, { kind, x, width }, south, east) {
  const points = [];
  for (let y = -south - 20; y <= south + 20; y += 10)
    points.push([x + 2.2 * Math.sin(y / 37) * smooth(10, 60, Math.abs(y)), y]);
  lines.push({ kind: "river", width, points });
  if (kind !== "bridge") return;
  crossings.push({ kind, x, y: 0 });
  lines.push({ kind: "road", points: [-east, east].map((end) => [end, 0]) });
}

/** Houses on both sides of a road that runs north and south. */
function addStreet({ lines, houses, villages }, x, middle, half) {
  const roll = dice(Math.round(x));
  lines.push({ kind: "road", points: column(x, half + 12, middle) });
  for (let y = middle - half + 6; y < middle + half; y += 19) {
    villages.push({ x, y, radius: 22 });
    for (const side of [-15, 15]) {
      const angle = Math.PI / 2 + roll(-0.12, 0.12);
      houses.push({
        x: x + side + roll(-1, 1),
        y,
        angle,
        length: roll(10, 13),
        depth: roll(6.5, 8),
        roof: roll(),
        reach: 22,
      });
    }
  }
}

const barrier = (kind) => (parts, x, half) => parts.lines.push({ kind, points: column(x - 8, half) });

// Each lies along the row at `x`, whose front is to the west.
const COVERS = {
  wood() {}, // it is in the cells
  corn: ({ fields }, x, half) =>
    fields.push({ crop: "corn", points: [...column(x - 21, half + 5), ...column(x + 25, half + 7).reverse()] }),
  fence: barrier("fence"),
  hedge: barrier("hedge"),
  wall: barrier("wall"),
  breastwork: barrier("breastwork"),
  "sunken-lane": ({ lines }, x, half) => lines.push({ kind: "lane", points: column(x - 2, half + 10) }),
  village: (parts, x, half) => addStreet(parts, x - 1, 0, half),
};
