// Which part of the field is on the screen. The world is in paces, and the screen in CSS pixels.
const CLOSEST = 9;
const FURTHEST = 0.12;
const CLOSEST_FIT = 3.4;
const BORDER = 130; // pixels that may show beyond its confines
const REACH = 6000; // how far from the origin it may look

const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

export class Camera {
  x = 0;
  y = 0;
  scale = 1; // pixels a pace
  width = 0;
  height = 0;
  steered = false; // by the player, since it was last fitted
  confines = null; // the width and height of a map that it may not wander from
  legible = 1; // the scale at which a place can be made out

  constructor(onChange) {
    this.onChange = onChange;
  }

  resize(width, height) {
    Object.assign(this, { width, height });
  }

  toScreen({ x, y }) {
    return { x: (x - this.x) * this.scale + this.width / 2, y: (y - this.y) * this.scale + this.height / 2 };
  }

  toWorld({ x, y }) {
    return { x: (x - this.width / 2) / this.scale + this.x, y: (y - this.height / 2) / this.scale + this.y };
  }

  /** What it shows, in paces, with `margin` pixels more all round. */
  bounds(margin = 0) {
    const { x: left, y: top } = this.toWorld({ x: -margin, y: -margin });
    const { x: right, y: bottom } = this.toWorld({ x: this.width + margin, y: this.height + margin });
    return { left, top, right, bottom };
  }

  /** The corners of the ground in view. */
  outline() {
    const { left, top, right, bottom } = this.bounds();
    return [left, right, right, left].map((x, corner) => ({ x, y: corner < 2 ? top : bottom }));
  }

  shows(point, margin = 0) {
    const { x, y } = this.toScreen(point);
    return x > -margin && x < this.width + margin && y > -margin && y < this.height + margin;
  }

  /** From now on `pen` draws in paces. */
  apply(pen) {
    pen.translate(this.width / 2, this.height / 2);
    pen.scale(this.scale, this.scale);
    pen.translate(-this.x, -this.y);
  }

  get furthest() {
    return this.confines
      ? 0.94 * Math.min(this.width / this.confines.width, this.height / this.confines.height)
      : FURTHEST;
  }

  lookAt({ x, y }, scale = this.scale) {
    this.#steer(x, y, clamp(scale, this.furthest, CLOSEST));
  }

  pan(across, down) {
    this.#steer(this.x + across / this.scale, this.y + down / this.scale, this.scale);
  }

  /** Carries the ground that was at one point to another. */
  drag(from, to) {
    this.pan(from.x - to.x, from.y - to.y);
  }

  showConfines() {
    this.lookAt({ x: this.confines.width / 2, y: this.confines.height / 2 }, this.furthest);
  }

  /** The ground under `pivot` stays where it is. */
  zoom(by, pivot = { x: this.width / 2, y: this.height / 2 }) {
    const [held, scale] = [this.toWorld(pivot), clamp(this.scale * by, this.furthest, CLOSEST)];
    const kept = this.scale / scale;
    this.#steer(held.x + (this.x - held.x) * kept, held.y + (this.y - held.y) * kept, scale);
  }

  /** Frames the points, with room for the bodies that stand on them and their labels. */
  fit(points) {
    if (!points.length || !this.width) return;
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const across = (this.width - Math.min(220, this.width * 0.3)) / (right - left + 50);
    const down = (this.height - Math.min(70, this.height * 0.12)) / (bottom - top + 60);
    [this.x, this.y] = [(left + right) / 2, (top + bottom) / 2];
    this.scale = clamp(Math.min(across, down), FURTHEST, CLOSEST_FIT);
    this.steered = false;
    this.onChange();
  }

  #steer(x, y, scale) {
    const kept = (at, screen, extent) => {
      if (!extent) return clamp(at, -REACH, REACH);
      const inset = Math.min(extent / 2, (screen / 2 - BORDER) / scale);
      return clamp(at, inset, extent - inset);
    };
    Object.assign(this, {
      x: kept(x, this.width, this.confines?.width),
      y: kept(y, this.height, this.confines?.height),
      scale,
      steered: true,
    });
    this.onChange();
  }
}
