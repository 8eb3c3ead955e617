// Where the sheet's view looks. Screen points are CSS pixels from the stage's top left.
import { clamp, distance } from "../maps/geometry.js";
import { OVERHANG } from "../maps/land.js";

const CLOSEST = 5; // pixels a pace
const BORDER = 14; // pixels left round the whole sheet

export class Camera extends EventTarget {
  fitted = true; // until the player moves it, it follows the stage's size

  constructor(stage, { width, height }) {
    super();
    Object.assign(this, { stage, width, height });
    this.fit();
    new ResizeObserver(() => (this.fitted ? this.fit() : this.#moved())).observe(stage);
  }

  get middle() {
    return [this.stage.clientWidth / 2, this.stage.clientHeight / 2];
  }

  get matrix() {
    return new DOMMatrix()
      .translate(...this.middle)
      .rotate(this.angle)
      .scale(this.zoom)
      .translate(-this.x, -this.y);
  }

  get #wholeZoom() {
    const [across, down] = this.middle.map((half) => Math.max(1, half - BORDER) * 2);
    return Math.min(across / this.width, down / this.height);
  }

  toMap([x, y]) {
    const point = this.matrix.inverse().transformPoint({ x, y });
    return [point.x, point.y];
  }

  /** Pixels a pace, at a point on the map. */
  scaleAt() {
    return this.zoom;
  }

  /** How far apart two points on the map look. */
  pixelsBetween(one, other) {
    return distance(one, other) * this.zoom;
  }

  lookAt([x, y], zoom = this.zoom, angle = this.angle) {
    Object.assign(this, { x, y, zoom, angle });
    this.move({});
  }

  turn(degrees) {
    if (degrees) this.move({ turn: degrees });
  }

  fit() {
    Object.assign(this, { x: this.width / 2, y: this.height / 2, zoom: this.#wholeZoom, angle: 0 });
    this.#moved();
    this.fitted = true;
  }

  /** Zooms and turns (in degrees), and carries the ground that was under `from` to `to`. */
  move({ from = this.middle, to = from, zoom = 1, turn = 0 }) {
    const held = this.toMap(from);
    this.zoom = clamp(this.zoom * zoom, this.#wholeZoom * 0.6, CLOSEST);
    this.angle = (this.angle + turn) % 360;
    const under = this.toMap(to);
    this.x = clamp(this.x + held[0] - under[0], -OVERHANG, this.width + OVERHANG);
    this.y = clamp(this.y + held[1] - under[1], -OVERHANG, this.height + OVERHANG);
    this.#moved();
  }

  #moved() {
    this.fitted = false;
    this.dispatchEvent(new Event("moved"));
  }
}
