// The land beyond the edge: the map mirrored, so that rivers and roads run on, and then hills in the haze.
import { solid } from "../kit.js";
import { fbm, mix, smooth } from "../noise.js";
import * as THREE from "../three.js";

const [STEP, HORIZON] = [20, 6000];
const TUCK = 30; // it dips this far under the map's own ground, which hides the seam

/** The place on a map of that size which a place beyond it mirrors. */
export const folded = (paces, size) => size - Math.abs((Math.abs(paces) % (2 * size)) - size);

/** Even along the map, and ever wider beyond it. */
function ticksOf(size, growth) {
  const out = [];
  for (let away = 0, step = STEP / 2; away < HORIZON; step *= growth) out.push((away += step));
  const within = Array.from({ length: Math.ceil(size / STEP) }, (_, tick) => tick * STEP);
  return [...out.map((away) => -away).reverse(), ...within, size, ...out.map((away) => size + away)];
}

/** The tick before a place, and the share of the way to the next. */
function among(ticks, paces) {
  let [low, high] = [0, ticks.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (ticks[middle] <= paces) low = middle;
    else high = middle;
  }
  return [low, Math.min(1, Math.max(0, (paces - ticks[low]) / (ticks[high] - ticks[low])))];
}

export class Surround {
  constructor(relief, { growth }, material) {
    this.relief = relief;
    const [xs, ys] = [relief.width, relief.height].map((size) => ticksOf(size, growth));
    Object.assign(this, { xs, ys });
    const index = [];
    for (let row = 0; row < ys.length - 1; row++) {
      for (let column = 0; column < xs.length - 1; column++) {
        if (this.#isUnder(xs[column], ys[row]) && this.#isUnder(xs[column + 1], ys[row + 1])) continue;
        const [above, below] = [row, row + 1].map((each) => each * xs.length + column);
        index.push(above, below, above + 1, above + 1, below, below + 1);
      }
    }
    const geometry = new THREE.BufferGeometry().setIndex(index);
    geometry.setAttribute("position", new THREE.BufferAttribute(new Float32Array(3 * xs.length * ys.length), 3));
    this.mesh = solid(new THREE.Mesh(geometry, material), "surround", false);
    this.mesh.frustumCulled = false;
    this.triangles = index.length / 3;
    this.rebuild(relief.whole);
  }

  rebuild(box) {
    const { xs, ys, relief } = this;
    const { geometry } = this.mesh;
    const { position } = geometry.attributes;
    const mirrors = (paces, size, least, most) => folded(paces, size) >= least && folded(paces, size) <= most;
    ys.forEach((y, row) => {
      if (!mirrors(y, relief.height, box.top, box.bottom)) return;
      xs.forEach((x, column) => {
        if (!mirrors(x, relief.width, box.left, box.right)) return;
        position.setXYZ(row * xs.length + column, x, this.#shape(x, y), y);
      });
    });
    position.needsUpdate = true;
    // The slope of the tuck would darken the edge, so it is sunk only once the normals are known.
    const under = [];
    for (let at = 0; at < position.count; at++) if (this.#isUnder(position.getX(at), position.getZ(at))) under.push(at);
    const sink = (by) => {
      for (const at of under) position.setY(at, relief.base.at(position.getX(at), position.getZ(at)) - by);
    };
    sink(0);
    geometry.computeVertexNormals();
    sink(TUCK);
  }

  /** The height of the mesh, at a place off the map. */
  heightAt(x, y) {
    const { position } = this.mesh.geometry.attributes;
    const [[column, east], [row, south]] = [among(this.xs, x), among(this.ys, y)];
    const corner = (across, down) => position.getY((row + down) * this.xs.length + column + across);
    return mix(mix(corner(0, 0), corner(1, 0), east), mix(corner(0, 1), corner(1, 1), east), south);
  }

  #isUnder(x, y) {
    return x > 0 && y > 0 && x < this.relief.width && y < this.relief.height;
  }

  #shape(x, y) {
    const { relief } = this;
    const away = relief.beyond(x, y);
    const mirrored = relief.surface(folded(x, relief.width), folded(y, relief.height));
    if (away < 250) return mirrored;
    const hills = 15 + 150 * fbm(x / 700 + 9, y / 700 + 4, 3) ** 2;
    return mix(mirrored, hills, smooth(250, 2000, away));
  }
}
