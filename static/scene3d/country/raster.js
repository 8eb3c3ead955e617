// Numbers on a square lattice over the map, and blends between them.
import { clamp } from "../../maps/geometry.js";

export class Raster {
  /** The first point is at (`inset`, `inset`), and the others `step` paces apart. */
  constructor(columns, rows, step, inset = 0) {
    Object.assign(this, { columns, rows, step, inset });
    this.values = new Float32Array(columns * rows);
  }

  /** Off the lattice, the value at its edge. */
  at(x, y) {
    const { columns, rows, step, inset, values } = this;
    const across = clamp((x - inset) / step, 0, columns - 1.0001);
    const down = clamp((y - inset) / step, 0, rows - 1.0001);
    const at = (down | 0) * columns + (across | 0);
    const east = across - (across | 0); // not `% 1`, which is several times slower
    const upper = values[at] + (values[at + 1] - values[at]) * east;
    const lower = values[at + columns] + (values[at + columns + 1] - values[at + columns]) * east;
    return upper + (lower - upper) * (down - (down | 0));
  }

  /** Calls `visit(x, y, index)` for each point in the box. */
  each(box, visit) {
    const { columns, rows, step, inset } = this;
    const first = (edge) => Math.max(0, Math.ceil((edge - inset) / step));
    const last = (edge, count) => Math.min(count - 1, Math.floor((edge - inset) / step));
    const [left, right, bottom] = [first(box.left), last(box.right, columns), last(box.bottom, rows)];
    for (let row = first(box.top); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        visit(inset + column * step, inset + row * step, row * columns + column);
      }
    }
  }

  fill(box, valueAt) {
    this.each(box, (x, y, at) => (this.values[at] = valueAt(x, y, at)));
  }
}

/** What two boxes share. If they do not meet, its edges are crossed and it holds no point. */
export const common = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});
