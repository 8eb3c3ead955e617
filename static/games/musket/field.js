// The field's model: a track, the clock that runs along it, and the selection. A view draws it.
//
// A view has a `camera` and `labels`, and can `draw(pen, moment)`, `fit(bodies, landmarks)` and find the `bodyAt(point)`.
import { el } from "../../base/dom.js";
import { labelAt } from "./labels.js";
import { MapView } from "./map-view.js";
import { mapGround } from "./map.js";
import { openField } from "./open-field.js";
import { Ranks } from "./ranks.js";
import { underSky } from "./sky.js";
import { Status } from "./terms.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Field {
  canvas = el("canvas", { role: "img" }); // takes the pointer in either view. In 3-D it is clear but for the labels
  views = { map: new MapView(this) };
  view = this.views.map;
  selected = new Set();
  bodies = []; // as last drawn, with those that are gone
  time = 0;
  density = Math.min(2, devicePixelRatio);
  side = null; // the player's, if only what it sees is known
  replay = false; // the track holds what is still to come
  landmarks = []; // points that the camera frames along with the bodies
  reserved = () => []; // boxes of the screen that labels must keep clear of
  lookouts = []; // { x, y, sight } of whatever else the player sees from
  scenery = () => {}; // draws under the troops, in paces
  drawOverlay = () => {}; // draws on the ground in paces, in either view
  drawOnScreen = () => {}; // draws over all, in pixels
  moreLayers = async () => []; // for the 3-D view, which it is given
  onDraw = () => {};

  #ranks = new Map();
  #until = 0;
  #rate = 0; // seconds of the fight to one of the viewer's
  #paused = false;
  #drawnTime = null; // null after a jump
  #lastFrameAt = 0;
  #phase = 0; // the viewer's seconds for which the clock has run
  #waiting = false;

  constructor() {
    new ResizeObserver(() => this.#resize()).observe(this.canvas);
  }

  get camera() {
    return this.view.camera;
  }

  /** `conditions` is a scene's `field`, and `sheet` the drawn map if it is fought on one. */
  load(conditions, track, sheet) {
    const ground = underSky(sheet ? mapGround(sheet, conditions) : openField(conditions), conditions);
    this.loadGround(conditions, track, ground, sheet?.map);
  }

  loadGround(conditions, track, ground, map) {
    Object.assign(this, { conditions, track, map, landmarks: conditions.depots });
    this.#ranks = new Map();
    this.views.map.load(ground);
  }

  /** Changes to another view, which looks at the same place. */
  show(view) {
    const before = this.camera;
    this.view = view;
    view.camera.resize(before.width, before.height);
    view.labels.forgetPlaces();
    if (before.steered) view.camera.lookAt(before, before.scale);
    else if (this.track.latest) this.fit();
    this.redraw();
  }

  jumpTo(time) {
    [this.time, this.#until, this.#drawnTime] = [time, time, null];
    this.view.labels.forgetPlaces();
    this.redraw();
  }

  /** Runs the clock on from where it stands, to reach `time` in `seconds`. */
  runTo(time, seconds) {
    if (reducedMotion.matches || time < this.time) return this.jumpTo(time);
    if (this.time === this.#until) this.#lastFrameAt = performance.now();
    [this.#until, this.#rate] = [time, (time - this.time) / seconds || this.#rate];
    this.redraw();
  }

  speedUp(by) {
    this.#rate *= by;
  }

  pause(paused) {
    if (this.#paused && !paused) this.#lastFrameAt = performance.now();
    this.#paused = paused;
    this.redraw();
  }

  fit() {
    const present = this.track.at(this.time).filter(({ status }) => status !== Status.GONE);
    this.view.fit(present, this.landmarks);
    this.view.labels.forgetPlaces();
  }

  /** Where a body's figures stand, as last drawn. */
  ranksOf = (body) => this.#ranks.get(body.id);

  labelAt(point) {
    return labelAt(this.labels, point);
  }

  /** The body whose label or figures are at a point of the screen. */
  bodyAt(point) {
    const label = this.labelAt(point);
    return label ? this.bodies.find(({ id }) => id === label.id) : this.view.bodyAt(point);
  }

  get labels() {
    return this.view.labels.placed;
  }

  redraw() {
    if (this.#waiting) return;
    this.#waiting = true;
    requestAnimationFrame(() => this.#frame());
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.density = Math.min(2, devicePixelRatio);
    this.camera.resize(width, height);
    [this.canvas.width, this.canvas.height] = [width * this.density, height * this.density];
    if (!this.track?.latest || !width) return;
    if (!this.camera.steered) this.fit();
    this.draw(); // at once, since resizing has wiped it
  }

  #frame() {
    this.#waiting = false;
    if (!this.#paused && this.time < this.#until) {
      const elapsed = (performance.now() - this.#lastFrameAt) / 1000;
      this.#lastFrameAt += elapsed * 1000;
      this.#phase += elapsed;
      this.time = Math.min(this.#until, this.time + elapsed * this.#rate);
      this.redraw();
    }
    this.draw();
  }

  /** Draws at once. `redraw` is cheaper, since it draws only once a frame. */
  draw() {
    const { camera, density, time } = this;
    if (!this.track?.latest || !camera.width) return;
    Object.assign(this.conditions, this.track.skyAt(time));
    this.bodies = this.track.at(time);
    const bodies = this.bodies.filter(({ status }) => status !== Status.GONE);
    const seconds = this.#drawnTime === null ? Infinity : time - this.#drawnTime;
    const outOfView = (body) => body.status !== Status.BROKEN && !camera.shows(body, -8);
    if (seconds && !camera.steered && bodies.some(outOfView)) this.fit();
    this.#drawnTime = time;
    this.#ranks = new Map(bodies.map(({ id }) => [id, this.#ranks.get(id) ?? new Ranks()]));
    for (const body of bodies) this.ranksOf(body).update(body, seconds);

    const pen = this.canvas.getContext("2d");
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.lineJoin = pen.lineCap = "round";
    this.view.draw(pen, { bodies, seconds, rate: this.#rate, phase: this.#phase, still: reducedMotion.matches });
    this.drawOnScreen(pen);
    this.canvas.dataset.time = time.toFixed(2);
    this.onDraw();
  }
}
