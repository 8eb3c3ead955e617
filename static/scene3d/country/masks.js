// Two textures that tell the shaders what lies where, so that shores, ruts and furrows are sharp at any texture size.
import { boxAround, overlap } from "../../maps/geometry.js";
import { longestSide } from "../../maps/sheet/farmland.js";
import { smooth } from "../noise.js";
import * as THREE from "../three.js";
import { common } from "./raster.js";
import { REACH } from "./relief.js";

const FURROWS = { corn: 0.5, plough: 1, fallow: 0.22, pasture: 0.07 };
export const TALLEST = 2; // paces of growth
const GRASS = 0.75;

function maskOver({ columns, rows }) {
  const bytes = new Uint8ClampedArray(4 * columns * rows);
  const texture = Object.assign(new THREE.DataTexture(new Uint8Array(bytes.buffer), columns, rows), {
    wrapS: THREE.MirroredRepeatWrapping,
    wrapT: THREE.MirroredRepeatWrapping,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearFilter,
  });
  return { bytes, texture };
}

function encloses(points, x, y) {
  let inside = false;
  for (let i = 0, j = points.length - 1; i < points.length; j = i++) {
    const a = points[i];
    const b = points[j];
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0])) inside = !inside;
  }
  return inside;
}

export class Masks {
  constructor(relief, colours) {
    Object.assign(this, { relief, colours });
    this.land = maskOver(relief.water); // distance to water, distance to a way, shallows, cliff
    this.crops = maskOver(relief.water); // depth of furrows, their direction, height of growth
  }

  rebuild(box) {
    const { relief } = this;
    const { water, way, cliff, wood, map } = relief;
    const [land, crops] = [this.land.bytes, this.crops.bytes];
    const bare = (at) => {
      crops[4 * at] = crops[4 * at + 1] = 0;
      crops[4 * at + 2] = (255 * GRASS) / TALLEST;
    };
    water.each(box, (x, y, at) => {
      land[4 * at] = 255 * (0.5 + water.values[at] / (2 * REACH.water));
      land[4 * at + 1] = (255 * way.values[at]) / REACH.way;
      land[4 * at + 2] = water.values[at] < 14 ? 255 * relief.shallows(x, y) : 0;
      land[4 * at + 3] = 255 * cliff.at(x, y);
      bare(at);
    });
    for (const { crop, points } of map.farmed ? map.fields : []) {
      const around = boxAround(points);
      if (!overlap(around, box)) continue;
      const [a, b] = longestSide(points);
      const direction = (Math.atan2(b[1] - a[1], b[0] - a[0]) / Math.PI + 1) % 1;
      const growth = { corn: this.colours.cornHeight, plough: 0 }[crop] ?? GRASS;
      water.each(common(around, box), (x, y, at) => {
        if (water.values[at] < 17 || way.values[at] < 8 || !encloses(points, x, y) || wood.at(x, y) > 0.1) return;
        crops[4 * at] = 255 * FURROWS[crop] * smooth(17, REACH.water, water.values[at]);
        crops[4 * at + 1] = 255 * direction;
        crops[4 * at + 2] = (255 * growth) / TALLEST;
      });
    }
    for (const village of map.greens ?? map.villages) {
      water.each(common(boxAround([[village.x, village.y]], village.radius + 5), box), (x, y, at) => {
        if ((x - village.x) ** 2 + (y - village.y) ** 2 < (village.radius + 5) ** 2) bare(at);
      });
    }
    this.land.texture.needsUpdate = this.crops.texture.needsUpdate = true;
  }
}
