// The 3-D camera, worked as the sheet's is: points are [x, y], and `angle` is how far the map is turned clockwise.
import { OVERHANG } from "../../maps/land.js";
import { NORTH } from "../../scene3d/camera.js";

const TILT = 48; // degrees down, steep enough to draw by

const named = ([x, y]) => ({ x, y });

export class SceneCamera extends EventTarget {
  constructor(stage, camera) {
    super();
    Object.assign(this, { stage, camera });
    camera.centre({ tilt: TILT, overhang: OVERHANG });
  }

  get x() {
    return this.camera.x;
  }

  get y() {
    return this.camera.y;
  }

  get zoom() {
    return this.camera.scale;
  }

  get angle() {
    return NORTH - this.camera.bearing;
  }

  get fitted() {
    return !this.camera.steered;
  }

  get #middle() {
    return [this.camera.width / 2, this.camera.height / 2];
  }

  /** Null for the sky. */
  toMap(onScreen) {
    const place = this.camera.toWorld(named(onScreen));
    return place && [place.x, place.y];
  }

  scaleAt(point) {
    return this.camera.toScreen(named(point)).scale || this.zoom;
  }

  pixelsBetween(one, other) {
    const [a, b] = [one, other].map((point) => this.camera.toScreen(named(point)));
    return a.scale && b.scale ? Math.hypot(a.x - b.x, a.y - b.y) : Infinity;
  }

  lookAt(point, zoom = this.zoom, angle = this.angle) {
    const { camera } = this;
    camera.centre({ bearing: NORTH - angle });
    camera.lookAt(named(point), zoom);
    // It aims at the mean height of the ground there, and the crosshair must be on the point itself.
    for (let round = 0; round < 2; round++) camera.drag(camera.toScreen(named(point)), named(this.#middle));
  }

  fit() {
    this.camera.centre({ bearing: NORTH, tilt: TILT });
    this.camera.showConfines();
    this.camera.steered = false;
  }

  move({ from = this.#middle, to = from, zoom = 1, turn = 0 }) {
    const { camera } = this;
    const held = camera.onLevel(camera.belowHorizon(named(from)));
    camera.set({ distance: camera.distance / zoom, bearing: camera.bearing - turn });
    if (held) {
      const under = camera.onLevel(camera.belowHorizon(named(to))) ?? held;
      camera.lookAt({ x: camera.x + held.x - under.x, y: camera.y + held.y - under.y });
    }
  }

  turn(right, down) {
    this.camera.turn(right, down);
  }
}
