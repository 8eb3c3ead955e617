// The 3-D view of a country: its renderer, camera and layers. It knows no troops, and draws only when told to.
import { el } from "../base/dom.js";
import { extent } from "../maps/land.js";
import { graphicsCard } from "../maps/view-switch.js";
import { Camera } from "./camera.js";
import { Country } from "./country/index.js";
import { Drape } from "./drape.js";
import { FrameRateHold } from "./frame-rate.js";
import { rememberGraphics, rememberedGraphics } from "./graphics.js";
import { Sky } from "./sky/index.js";
import { ACESFilmicToneMapping, LinearToneMapping, Scene, WebGLRenderer } from "./three.js";

const AFTERNOON = { hour: 15, night: false, weather: "clear", wind: "breeze" };
const RESTORE_MS = 3000; // how long the browser has to give a lost context back
const REST_MS = 500; // a picture that has stood this long has no frame rate to hold

function usualPreset() {
  if (graphicsCard() !== "hardware") return "low";
  return matchMedia("(pointer: coarse)").matches ? "medium" : "high";
}

export class View {
  element = el("div", { class: "scene3d", "aria-hidden": "true" }); // holds the canvas
  scene = new Scene();
  layers = [];
  graphics = rememberedGraphics(usualPreset()); // as the player set them
  upright = []; // what the last `overlay` wants drawn over the picture, as { place, draw }
  onFail = () => {}; // it can draw no more, as when a lost context cannot be replaced
  #hold = new FrameRateHold(this.graphics);
  #drape = new Drape();
  #size = "";
  #restoreTimer;
  #restTimer;
  #sharp = false;

  /** Shows a `map`, or with none the open field of the `conditions`. `redraw` must lead to a `draw` soon. */
  constructor({ map, conditions = AFTERNOON, redraw }) {
    Object.assign(this, { map, conditions, redraw });
    this.#makeRenderer();
    this.camera = new Camera(this.stand, redraw);
    this.load(map);
    this.sky = this.add(new Sky(() => this.country));
  }

  stand = (x, y) => this.country.stand(x, y);

  /** Builds the country afresh. */
  load(map) {
    const { graphics, conditions } = this;
    if (this.country) this.remove(this.country);
    this.map = map;
    this.country = map ? new Country(map, { season: map.season, graphics }) : Country.open(conditions, { graphics });
    this.scene.add(this.country.group);
    this.layers.unshift(this.country);
    this.camera.confines = map ? extent(map) : null;
    this.redraw();
  }

  /** A layer is `{ group, update(frame), dispose() }`. Overlays show on the part of its group that is `draped`. */
  add(layer) {
    this.layers.push(layer);
    this.scene.add(layer.group);
    this.redraw();
    return layer;
  }

  remove(layer) {
    this.layers = this.layers.filter((each) => each !== layer);
    this.scene.remove(layer.group);
    layer.dispose();
  }

  /** The settings in force, which Hold frame rate may have lowered. */
  get drawnWith() {
    return this.#hold.graphics;
  }

  setGraphics(graphics) {
    const before = this.graphics;
    [this.graphics, this.#hold] = [graphics, new FrameRateHold(graphics)];
    rememberGraphics(graphics);
    if (graphics.preset !== before.preset) {
      this.load(this.map);
      if ([graphics.preset, before.preset].includes("low")) this.#replaceRenderer(); // antialiasing is fixed in one
    }
    this.redraw();
  }

  /** The next picture is drawn at the player's own render scale, whatever Hold frame rate has taken. */
  sharpen() {
    this.#sharp = true;
  }

  /** `overlay(pen, scale)` draws on the ground, in paces. All else in `more` reaches the layers in their frame. */
  draw({ overlay = () => {}, ...more } = {}) {
    const { renderer, scene, camera, conditions, stand, drawnWith: held } = this;
    if (!camera.width || !camera.height) return;
    const [started, hold, { renderScale }] = [performance.now(), this.#hold, this.graphics];
    const graphics = this.#sharp && held.renderScale < renderScale ? { ...held, renderScale } : held;
    this.#sharp = false;
    clearTimeout(this.#restTimer);
    this.upright = this.#drape.paint(camera, graphics, overlay, more.seconds);
    if (renderer.getContext().isContextLost()) return;
    this.#fitCanvas(graphics);
    renderer.toneMapping = graphics.filmic ? ACESFilmicToneMapping : LinearToneMapping;
    const focus = { x: camera.x, y: camera.y, distance: camera.distance };
    const frame = { time: 0, camera: camera.lens, focus, graphics, conditions, stand, scene, renderer, ...more };
    for (const layer of this.layers) layer.update(frame);
    for (const { draped } of [{ draped: this.country.group }, ...this.layers]) if (draped) this.#drape.cover(draped);
    renderer.render(scene, camera.lens);
    if (graphics === held) requestAnimationFrame(() => hold.note(performance.now() - started));
    if (graphics.renderScale < renderScale) this.#sharpenAtRest();
  }

  dispose() {
    for (const layer of this.layers) this.remove(layer);
    this.#drape.dispose();
    this.#dropRenderer();
    this.element.remove();
  }

  /** The wait starts after the next frame, so that one slow frame does not pass for rest. */
  #sharpenAtRest() {
    const drawn = this.renderer.info.render.frame;
    requestAnimationFrame(() => {
      if (this.renderer?.info.render.frame !== drawn) return;
      this.#restTimer = setTimeout(() => {
        this.sharpen();
        this.redraw();
      }, REST_MS);
    });
  }

  #fitCanvas({ renderScale }) {
    const size = [this.camera.width, this.camera.height, Math.min(2, devicePixelRatio) * renderScale];
    if (size.join() !== this.#size) this.renderer.setDrawingBufferSize(...size);
    this.#size = size.join();
  }

  #makeRenderer() {
    const renderer = new WebGLRenderer({ antialias: this.graphics.preset !== "low" });
    renderer.shadowMap.enabled = true; // the sun says whether it casts any
    renderer.domElement.addEventListener("webglcontextlost", () => {
      if (renderer === this.renderer) this.#restoreTimer = setTimeout(() => this.#replaceRenderer(), RESTORE_MS);
    });
    renderer.domElement.addEventListener("webglcontextrestored", () => {
      clearTimeout(this.#restoreTimer);
      this.redraw();
    });
    [this.renderer, this.#size] = [renderer, ""];
    this.element.replaceChildren(renderer.domElement);
  }

  #dropRenderer() {
    const { renderer } = this;
    clearTimeout(this.#restoreTimer);
    clearTimeout(this.#restTimer);
    this.renderer = null;
    renderer?.dispose();
    if (renderer && !renderer.getContext().isContextLost()) renderer.forceContextLoss();
  }

  #replaceRenderer() {
    this.#dropRenderer();
    try {
      this.#makeRenderer();
    } catch (error) {
      return this.onFail(error);
    }
    this.redraw();
  }
}
