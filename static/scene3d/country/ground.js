// The map's ground as a mesh: two triangles to a cell where that is true enough, and finer on banks, lanes and crags.
import { grown } from "../../maps/geometry.js";
import { CELL } from "../../maps/land.js";
import { solid } from "../kit.js";
import { mix } from "../noise.js";
import * as THREE from "../three.js";
import { Raster } from "./raster.js";

const ERROR = 0.09; // how far a plain cell may stray from the land, for each pace of the fine step

export class Ground {
  #index;

  constructor(relief, { groundStep }, material) {
    this.relief = relief;
    this.parts = Math.round(CELL / groundStep); // to a cell's side
    const { columns, rows } = relief.base;
    this.heights = new Raster(columns * this.parts + 1, rows * this.parts + 1, CELL / this.parts);
    this.fine = new Raster(columns, rows, CELL, CELL / 2); // 1 for a cell that needs every vertex
    this.mesh = solid(new THREE.Mesh(new THREE.BufferGeometry(), material), "ground", false);
    this.mesh.frustumCulled = false;
    for (const name of ["position", "normal"]) {
      const values = new Float32Array(3 * this.heights.values.length);
      this.mesh.geometry.setAttribute(name, new THREE.BufferAttribute(values, 3));
    }
    this.#index = new Uint32Array(columns * rows * 6 * this.parts ** 2);
    this.mesh.geometry.setIndex(new THREE.BufferAttribute(this.#index, 1));
    this.rebuild(relief.whole);
  }

  get triangles() {
    return this.mesh.geometry.drawRange.count / 3;
  }

  rebuild(box) {
    const { heights, relief } = this;
    const { geometry } = this.mesh;
    const { position, normal } = geometry.attributes;
    const { step } = heights;
    heights.fill(grown(box, step), (x, y) => relief.surface(x, y));
    let [first, last] = [Infinity, 0];
    heights.each(grown(box, 3 * step), (x, y, at) => {
      const east = heights.at(x - step, y) - heights.at(x + step, y);
      const south = heights.at(x, y - step) - heights.at(x, y + step);
      const length = Math.sqrt(east * east + 4 * step * step + south * south);
      position.setXYZ(at, x, heights.values[at], y);
      normal.setXYZ(at, east / length, (2 * step) / length, south / length);
      first = Math.min(first, at);
      last = at;
    });
    if (first > last) return;
    this.fine.fill(grown(box, 2 * CELL), (x, y, cell) => this.#strays(cell));
    const count = this.#join();
    geometry.setDrawRange(0, count);
    for (const attribute of [position, normal]) attribute.addUpdateRange(3 * first, 3 * (last - first + 1));
    geometry.index.addUpdateRange(0, count);
    position.needsUpdate = normal.needsUpdate = geometry.index.needsUpdate = true;
  }

  #cornerOf(cell) {
    const { columns } = this.fine;
    return this.parts * (Math.floor(cell / columns) * this.heights.columns + (cell % columns));
  }

  #strays(cell) {
    const { parts } = this;
    const { values, columns, step } = this.heights;
    const corner = this.#cornerOf(cell);
    const height = (across, down) => values[corner + down * columns + across];
    for (let down = 0; down <= parts; down++) {
      const west = mix(height(0, 0), height(0, parts), down / parts);
      const east = mix(height(parts, 0), height(parts, parts), down / parts);
      for (let across = 0; across <= parts; across++) {
        if (Math.abs(mix(west, east, across / parts) - height(across, down)) > ERROR * step) return true;
      }
    }
    return false;
  }

  /** Writes every triangle, and returns how many corners they have. */
  #join() {
    const [index, { parts }, down] = [this.#index, this, this.heights.columns];
    const { values: fine, columns } = this.fine;
    let count = 0;
    const triangle = (a, b, c) => {
      index[count++] = a;
      index[count++] = b;
      index[count++] = c;
    };
    const square = (corner, side) => {
      triangle(corner, corner + side * down, corner + side);
      triangle(corner + side, corner + side * down, corner + side * down + side);
    };
    // A plain cell shares every vertex of a fine neighbour's side, or cracks would show.
    const fan = (hub, from, stride, split) => {
      if (!split) return triangle(hub, from, from + parts * stride);
      for (let part = 0; part < parts; part++) triangle(hub, from + part * stride, from + (part + 1) * stride);
    };
    for (let cell = 0; cell < fine.length; cell++) {
      const corner = this.#cornerOf(cell);
      const west = cell % columns && fine[cell - 1];
      const east = (cell + 1) % columns && fine[cell + 1];
      const north = cell >= columns && fine[cell - columns];
      const south = cell + columns < fine.length && fine[cell + columns];
      if (fine[cell]) {
        for (let part = 0; part < parts * parts; part++) {
          square(corner + Math.floor(part / parts) * down + (part % parts), 1);
        }
      } else if (west || east || north || south) {
        const hub = corner + (parts >> 1) * (down + 1);
        fan(hub, corner, down, west);
        fan(hub, corner + parts * down, 1, south);
        fan(hub, corner + parts * (down + 1), -down, east);
        fan(hub, corner + parts, -1, north);
      } else square(corner, parts);
    }
    return count;
  }
}
