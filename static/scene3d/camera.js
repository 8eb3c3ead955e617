// The 3-D camera. It looks at a place on the ground from a bearing, a tilt and a distance.
// Places are { x, y } in paces, and points { x, y } in CSS pixels, as for the map's camera.
import { clamp } from "../maps/geometry.js";
import { groundUnder } from "./country/pick.js";
import { MathUtils, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from "./three.js";

const { degToRad, radToDeg, euclideanModulo } = MathUtils;
const FIELD_OF_VIEW = 42; // degrees, from top to bottom of a wide screen
const HALF_HEIGHT = Math.tan(degToRad(FIELD_OF_VIEW / 2));
const [CLOSEST, FURTHEST, CLOSEST_FIT] = [22, 3600, 150]; // paces
const [FLATTEST, STEEPEST] = [5, 88]; // degrees down
const CLEARANCE = 5; // paces between the eye and the ground
const REACH = 3000; // how far from the origin it may look, with no confines
const FRAMED = { left: 0.07, right: 0.93, top: 0.27, bottom: 0.87 }; // the share of the screen that `fit` fills
const STEEPEST_FIT = 55; // how far `fit` tilts to see over a hill
const [HEAD, TREETOPS] = [4, 16]; // paces up
const OFF_SCREEN = { x: -1e6, y: -1e6, scale: 0 };
export const NORTH = -90;

const [spot, caster, UP] = [new Vector3(), new Raycaster(), new Vector3(0, 1, 0)];

export class Camera {
  lens = new PerspectiveCamera();
  x = 0;
  y = 0;
  distance = 450;
  bearing = -58; // the way that it looks, in degrees clockwise from east
  tilt = 25;
  width = 0;
  height = 0;
  steered = false; // by the player, since it was last fitted
  followed = null; // whatever its owner keeps in the middle with `centre`, until the player pans
  confines = null; // the width and height of a map that it may not wander from
  overhang = 0; // how far past them it may look
  legible = 2.4; // the scale at which a place can be made out
  #level = 0; // of the place that it looks at

  /** `stand(x, y)` is the height of the ground. */
  constructor(stand, onChange) {
    Object.assign(this, { stand, onChange });
  }

  /** Pixels a pace, in the middle of the screen. */
  get scale() {
    return this.#focalLength / this.distance;
  }

  get #focalLength() {
    return Math.min(this.height, 1.15 * this.width) / 2 / HALF_HEIGHT;
  }

  get #middle() {
    return { x: this.width / 2, y: this.height / 2 };
  }

  resize(width, height) {
    Object.assign(this, { width, height });
    this.#aim();
  }

  /** Where the place shows, `up` paces over the ground, and the `scale` there. */
  toScreen({ x, y }, up = 0) {
    const height = this.stand(x, y) + up;
    const view = this.lens.matrixWorldInverse.elements;
    const depth = -(view[2] * x + view[6] * height + view[10] * y + view[14]);
    if (depth < this.lens.near) return OFF_SCREEN;
    const scale = this.#focalLength / depth;
    return {
      x: this.width / 2 + (view[0] * x + view[4] * height + view[8] * y + view[12]) * scale,
      y: this.height / 2 - (view[1] * x + view[5] * height + view[9] * y + view[13]) * scale,
      scale,
    };
  }

  /** The ground at a point, even beyond the map's edge, or null for the sky. */
  toWorld(point) {
    return groundUnder(this.rayAt(point), this.stand);
  }

  rayAt({ x, y }) {
    caster.setFromCamera(new Vector2((2 * x) / this.width - 1, 1 - (2 * y) / this.height), this.lens);
    return caster.ray;
  }

  /** Where a point would lie if all the ground were `level` high. */
  onLevel(point, level = this.#level) {
    const hit = this.rayAt(point).intersectPlane(new Plane(UP, -level), spot);
    return hit && hit.distanceTo(this.lens.position) < this.lens.far ? { x: hit.x, y: hit.z } : null;
  }

  shows(place, margin = 0) {
    const { x, y } = this.toScreen(place);
    return x > -margin && x < this.width + margin && y > -margin && y < this.height + margin;
  }

  /** The corners of the ground in view, short of the far distance. */
  outline() {
    const [{ width, height }, top] = [this, this.belowHorizon({ y: 0 }).y];
    const corners = [{ y: top }, { x: width, y: top }, { x: width, y: height }, { y: height }];
    return corners.map(({ x = 0, y }) => this.onLevel({ x, y }) ?? { x: this.x, y: this.y });
  }

  /** A square round all that can be made out, in paces. */
  bounds() {
    const half = Math.max(1400, 2.5 * this.distance);
    return { left: this.x - half, top: this.y - half, right: this.x + half, bottom: this.y + half };
  }

  lookAt({ x, y }, scale = this.scale) {
    this.set({ x, y, distance: this.#focalLength / scale || this.distance, followed: null });
  }

  /** Steers to any of `x`, `y`, `distance`, `bearing`, `tilt` and `followed`. */
  set(pose) {
    Object.assign(this, pose, { steered: true });
    this.#aim();
    this.onChange();
  }

  /** As `set`, but for the drawing in hand: it asks for no other. */
  centre(pose) {
    Object.assign(this, pose);
    this.#aim();
  }

  pan(across, down) {
    const [cos, sin] = [Math.cos(degToRad(this.bearing)), Math.sin(degToRad(this.bearing))];
    const [right, ahead] = [across / this.scale, (-1.5 * down) / this.scale];
    this.lookAt({ x: this.x + ahead * cos - right * sin, y: this.y + ahead * sin + right * cos });
  }

  /** Carries the ground that was at one point to another. */
  drag(from, to) {
    const lift = this.belowHorizon(from).y - from.y;
    const [held, under] = [from, to].map(({ x, y }) => this.onLevel(this.belowHorizon({ x, y: y + lift })));
    if (held && under) this.lookAt({ x: this.x + held.x - under.x, y: this.y + held.y - under.y });
  }

  /** The ground under `pivot` stays where it is, unless something is followed. */
  zoom(by, pivot = this.#middle) {
    const held = (this.followed === null && this.onLevel(this.belowHorizon(pivot))) || this;
    const distance = clamp(this.distance / by, CLOSEST, FURTHEST);
    const kept = distance / this.distance;
    this.set({ x: held.x + (this.x - held.x) * kept, y: held.y + (this.y - held.y) * kept, distance });
  }

  /** Turns to the right and tilts down, in degrees. */
  turn(right, down = 0) {
    this.set({ bearing: this.bearing + right, tilt: this.tilt + down });
  }

  /** Frames the places, from the `bearing` and `tilt` in `from` or else the present ones, or from higher over a hill. */
  fit(places, from = {}) {
    if (!places.length || !this.width) return;
    const mean = (axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
    const [x, y] = [mean("x"), mean("y")];
    const radius = Math.max(...places.map((place) => Math.hypot(place.x - x, place.y - y)));
    this.centre({ ...from, x, y, distance: 3 * radius + CLOSEST_FIT, followed: null, steered: false });
    for (let round = 0; round < 24; round++) this.#closeIn(places);
    while (this.tilt < STEEPEST_FIT && places.filter((place) => this.#isHidden(place)).length > places.length / 4) {
      this.centre({ tilt: this.tilt + 6 });
      for (let round = 0; round < 12; round++) this.#closeIn(places);
    }
    // The confines or a hill may have kept it from centring them.
    while (this.distance < FURTHEST && !places.every((place) => this.shows(place, -12)))
      this.centre({ distance: 1.1 * this.distance });
    this.onChange();
  }

  showConfines() {
    const { width, height } = this.confines;
    const corners = [0, width].flatMap((x) => [0, height].map((y) => ({ x, y })));
    this.fit(corners, { tilt: Math.max(this.tilt, 32) });
    this.steered = true;
  }

  /** Whether a hill, or what may grow on it, stands between the eye and a figure at the place. */
  #isHidden({ x, y }) {
    const head = new Vector3(x, this.stand(x, y) + HEAD, y);
    for (let step = 1; step < 32; step++) {
      spot.lerpVectors(head, this.lens.position, step / 32);
      if (spot.y - Math.min(TREETOPS, (spot.y - head.y) / 2) < this.stand(spot.x, spot.z)) return true;
    }
    return false;
  }

  /** Moves part of the way to the pose in which the places just fill the frame. */
  #closeIn(places) {
    const points = places.map((place) => this.toScreen(place));
    if (points.includes(OFF_SCREEN)) return this.centre({ distance: 1.3 * this.distance });
    const room = Math.min(120, 30 * Math.max(...points.map(({ scale }) => scale))); // for what stands there
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const filled = Math.max(
      (right - left + room) / (this.width * (FRAMED.right - FRAMED.left)),
      (bottom - top + room / 3) / (this.height * (FRAMED.bottom - FRAMED.top)),
    );
    const held = this.onLevel(this.belowHorizon({ x: (left + right) / 2, y: (top + bottom) / 2 })) ?? this;
    const wanted = this.onLevel({ x: this.width / 2, y: (this.height * (FRAMED.top + FRAMED.bottom)) / 2 }) ?? this;
    this.centre({
      x: this.x + (held.x - wanted.x) / 2,
      y: this.y + (held.y - wanted.y) / 2,
      distance: Math.max(CLOSEST_FIT, this.distance * filled ** 0.4),
    });
  }

  /** Near the horizon a pixel is miles, so a point up there is taken lower down. */
  belowHorizon({ x, y }) {
    const pitch = Math.asin(-this.lens.getWorldDirection(spot).y);
    return { x, y: Math.max(y, this.height / 2 - this.#focalLength * Math.tan(0.62 * pitch)) };
  }

  #aim() {
    const { lens, stand, confines, overhang } = this;
    this.x = confines ? clamp(this.x, -overhang, confines.width + overhang) : clamp(this.x, -REACH, REACH);
    this.y = confines ? clamp(this.y, -overhang, confines.height + overhang) : clamp(this.y, -REACH, REACH);
    this.distance = clamp(this.distance, CLOSEST, FURTHEST);
    this.tilt = clamp(this.tilt, FLATTEST, STEEPEST);
    this.bearing = euclideanModulo(this.bearing + 180, 360) - 180;
    if (!this.width || !this.height) return;

    const { x, y, distance } = this;
    const round = (x, y, by) => [0, 1, 2, 3].map((n) => stand(x + (n & 1 ? by : -by), y + (n & 2 ? by : -by)));
    // The mean of some ground, so that the view does not jolt at each bank.
    this.#level = round(x, y, distance / 16).reduce((sum, height) => sum + height) / 4;
    const [bearing, tilt] = [degToRad(this.bearing), degToRad(this.tilt)];
    const back = distance * Math.cos(tilt);
    const [eyeX, eyeY] = [x - back * Math.cos(bearing), y - back * Math.sin(bearing)];
    const under = Math.max(stand(eyeX, eyeY), ...round(eyeX, eyeY, 3));
    lens.position.set(eyeX, Math.max(this.#level + distance * Math.sin(tilt), under + CLEARANCE), eyeY);
    lens.lookAt(x, this.#level, y);
    lens.fov = 2 * radToDeg(Math.atan(this.height / 2 / this.#focalLength));
    lens.aspect = this.width / this.height;
    lens.near = clamp((lens.position.y - under) / 5, 1, 60);
    lens.far = 7000 + 2 * distance;
    lens.updateProjectionMatrix();
    lens.updateMatrixWorld();
  }
}
