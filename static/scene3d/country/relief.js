// The shape of the land as it is drawn. A map's heights hold no river bed, sunken lane or bridge, so these are added.
import { boxAround, clamp, grown, joined, overlap } from "../../maps/geometry.js";
import { CELL, CROSSING_WIDTHS, extent, isCliff, linesOf, POND, spanOf, TENTHS, WOOD } from "../../maps/land.js";
import { mix, noise, smooth } from "../noise.js";
import { common, Raster } from "./raster.js";

export const FINE = 2; // paces between the points at which distances are kept
export const BANK = 3.2; // a river lies this far under the map's height
export const RAMP = 13; // how far past the bank a bridge reaches
export const REACH = { water: 22, way: 16 }; // greater distances are not told apart
const SPILL = { dry: 34, wet: 70 }; // how far a change shows: by the widest river, its level is felt further off
const [POND_BANK, LANE_DEPTH, WADING, HUMP] = [1.5, 2.4, 0.4, 4.6];

/** Low ground is exaggerated so that it shows, and high ground flattened so that it does not hide the field. */
export const drawnHeight = (paces) => 0.5 * paces + 50 * Math.tanh(paces / 42);

/** How far a point is along a crossing from its middle, and to its side. */
function over(span, x, y) {
  const [east, south] = [x - span.x, y - span.y];
  return [east * span.cos + south * span.sin, south * span.cos - east * span.sin];
}

/** The height of a bridge's roadway at `run` paces from its middle. */
export function deckOf({ ends, half, level }, run) {
  const share = clamp(run / half, -1, 1);
  const chord = mix(ends[0], ends[1], (share + 1) / 2);
  const rise = Math.max(0, level + BANK + HUMP - (ends[0] + ends[1]) / 2);
  return chord + 0.25 + rise * Math.cos((share * Math.PI) / 2) ** 1.3;
}

export class Relief {
  spans = [];

  constructor(map) {
    Object.assign(this, extent(map));
    this.whole = { left: 0, top: 0, right: this.width, bottom: this.height };
    const cells = () => new Raster(this.width / CELL, this.height / CELL, CELL, CELL / 2);
    const fine = () => new Raster(this.width / FINE, this.height / FINE, FINE, FINE / 2);
    [this.base, this.wood, this.cliff, this.ponds] = [cells(), cells(), cells(), cells()];
    this.water = fine(); // paces to the water's edge, and negative within it
    this.level = fine(); // of the nearest water
    this.way = fine(); // paces to the middle of a road or lane
    this.lane = fine();
    this.rebuild(map, this.whole);
  }

  /** Takes in a change to the map inside `box`, and returns the box in which the land may now differ. */
  rebuild(map, box) {
    this.map = map;
    const cell = (valueOf) => (x, y) => valueOf(Math.floor(x / CELL), Math.floor(y / CELL));
    const cells = grown(box, 2 * CELL);
    for (const [raster, valueOf] of [
      [this.base, (column, row) => drawnHeight(map.heights[row][column] / TENTHS)],
      [this.wood, (column, row) => map.ground[row][column] === WOOD],
      [this.cliff, (column, row) => isCliff(map, column, row)],
    ]) {
      raster.fill(cells, cell(valueOf));
    }
    const spill = this.#touchesWater(cells) ? SPILL.wet : SPILL.dry;
    const changed = common(grown(joined([box, ...this.#levelPonds()]), spill), this.whole);
    this.#measureWater(changed);
    for (const [raster, lines] of [
      [this.way, linesOf(map, "road", "lane")],
      [this.lane, linesOf(map, "lane")],
    ]) {
      raster.fill(changed, () => REACH.way);
      measure(raster, lines, REACH.way, changed);
    }
    this.#placeSpans();
    return changed;
  }

  /** How far a point is off the map. */
  beyond(x, y) {
    return Math.hypot(Math.max(0, -x, x - this.width), Math.max(0, -y, y - this.height));
  }

  /** The top of the ground or the water. */
  surface(x, y) {
    let height = this.base.at(x, y) - LANE_DEPTH * smooth(9, 4, this.lane.at(x, y));
    const cliff = this.cliff.at(x, y);
    if (cliff > 0.5) height += (cliff - 0.5) * 11 * (noise(x / 8, y / 8) - 0.5);
    const fromWater = this.water.at(x, y);
    if (fromWater > 14) return height;
    const climbed = clamp((fromWater - 1) / 11, 0, 1);
    return mix(this.level.at(x, y), height, 1 - (1 - climbed) ** 2);
  }

  /** Where a man's feet are: on the ground or a bridge, or a little under water. */
  stand(x, y) {
    for (const span of this.spans) {
      if (span.kind !== "bridge" || Math.abs(x - span.x) + Math.abs(y - span.y) > 2 * span.half) continue;
      const [run, side] = over(span, x, y);
      if (Math.abs(run) < span.half && Math.abs(side) < CROSSING_WIDTHS.bridge / 2) return deckOf(span, run);
    }
    return this.surface(x, y) - WADING * smooth(0, -3, this.water.at(x, y));
  }

  /** 1 in a ford, and 0 in deep water. */
  shallows(x, y) {
    let most = this.map.fordable ? 0.8 : 0;
    for (const span of this.spans) {
      if (span.kind !== "ford" || Math.abs(x - span.x) + Math.abs(y - span.y) > 2 * span.half + 30) continue;
      const [run, side] = over(span, x, y);
      const halfWidth = CROSSING_WIDTHS.ford / 2;
      most = Math.max(most, smooth(5, -4, Math.abs(side) - halfWidth) * smooth(0, -9, Math.abs(run) - span.half));
    }
    return most;
  }

  /** Whether there was water in the box, or a river may be there now. */
  #touchesWater(box) {
    let wet = false;
    this.water.each(box, (x, y, at) => (wet ||= this.water.values[at] < 0));
    const crosses = ({ points }) => points.some((point, i) => i && overlap(box, boxAround([points[i - 1], point])));
    return wet || linesOf(this.map, "river").some(crosses);
  }

  /** Each pond is level, just under its lowest cell. Returns a box round each cell whose water has moved. */
  #levelPonds() {
    const { columns, rows, values: before } = this.ponds;
    const ground = this.map.ground.join("");
    const levels = new Float32Array(columns * rows); // 0 is dry
    for (let first = ground.indexOf(POND); first >= 0; first = ground.indexOf(POND, first + 1)) {
      if (levels[first]) continue;
      const pond = new Set([first]);
      let lowest = Infinity;
      for (const at of pond) {
        lowest = Math.min(lowest, this.base.values[at]);
        const sides = [at - columns, at + columns, at % columns ? at - 1 : -1, (at + 1) % columns ? at + 1 : -1];
        for (const next of sides) if (ground[next] === POND) pond.add(next);
      }
      for (const at of pond) levels[at] = lowest - POND_BANK || Number.EPSILON;
    }
    this.ponds.values = levels;
    const moved = [];
    this.ponds.each(this.whole, (x, y, at) => levels[at] !== before[at] && moved.push([x, y]));
    return moved.length ? [boxAround(moved)] : [];
  }

  #measureWater(box) {
    const { water, level, base, ponds } = this;
    water.fill(box, () => REACH.water);
    level.fill(box, () => 0);
    measure(water, linesOf(this.map, "river"), REACH.water, box, (at, x, y) => {
      level.values[at] = base.at(x, y) - BANK;
    });
    const radius = 0.85 * CELL;
    ponds.each(grown(box, REACH.water + radius + CELL), (pondX, pondY, cell) => {
      if (!ponds.values[cell]) return;
      const amid = [-1, 1, -ponds.columns, ponds.columns].every((side) => ponds.values[cell + side]);
      const near = boxAround([[pondX, pondY]], amid ? CELL / 2 : REACH.water + radius);
      water.each(common(near, box), (x, y, at) => {
        const away = amid
          ? -radius
          : Math.sqrt((x - pondX) ** 2 + (y - pondY) ** 2) - radius + 7 * (noise(x / 17, y / 17) - 0.5);
        if (Math.fround(away) >= water.values[at]) return;
        water.values[at] = away;
        level.values[at] = ponds.values[cell];
      });
    });
  }

  #placeSpans() {
    this.spans = this.map.crossings.flatMap((crossing) => {
      const span = spanOf(this.map, crossing);
      if (!span) return [];
      const { x, y, angle } = span;
      const [cos, sin, half] = [Math.cos(angle), Math.sin(angle), span.length / 2 + RAMP];
      const ends = [-half, half].map((run) => this.surface(x + run * cos, y + run * sin));
      return [{ kind: crossing.kind, x, y, angle, cos, sin, half, ends, level: this.surface(x, y) }];
    });
  }
}

/** Lowers each value in the box to its distance from a line's side, telling `onNearer` the nearest place on the line. */
function measure(raster, lines, reach, box, onNearer) {
  const { values } = raster;
  for (const { points, width = 0 } of lines) {
    for (let i = 1; i < points.length; i++) {
      const near = boxAround([points[i - 1], points[i]], reach + width / 2);
      if (!overlap(near, box)) continue;
      const [fromX, fromY] = points[i - 1];
      const [east, south] = [points[i][0] - fromX, points[i][1] - fromY];
      const squared = east * east + south * south || 1;
      // This is `nearestOnSegment` without its arrays, since it runs a million times for a map.
      raster.each(common(near, box), (x, y, at) => {
        const share = clamp(((x - fromX) * east + (y - fromY) * south) / squared, 0, 1);
        const lineX = fromX + share * east;
        const lineY = fromY + share * south;
        const away = Math.sqrt((x - lineX) ** 2 + (y - lineY) ** 2) - width / 2;
        if (away >= values[at]) return;
        values[at] = away;
        onNearer?.(at, lineX, lineY);
      });
    }
  }
}
