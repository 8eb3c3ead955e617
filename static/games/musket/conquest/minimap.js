// The whole country in small: places, troops, alerts, and the part that the field shows.
import { el } from "../../../base/dom.js";
import { dot, fill, stroke, trace } from "../pen.js";
import { CLOTHS, INK, PAPER, PIPINGS, Status } from "../terms.js";

const WIDTH = 400; // of its picture, which is shown at half that or less
const [PING_MS, MOST_PINGS] = [5000, 4];
const EVERY_MS = 120;

export class Minimap {
  #pings = [];
  #waiting = false;

  constructor(war, field, ground) {
    const { width, height } = field.camera.confines;
    Object.assign(this, { war, field, scale: WIDTH / width });
    const size = { width: WIDTH, height: Math.round(height * this.scale) };
    this.canvas = el("canvas", {
      ...size,
      role: "img",
      "aria-label": "The whole country. Click or drag to look elsewhere.",
    });
    this.element = el("div", { class: "minimap" }, this.canvas);
    this.picture = el("canvas", size);
    const pen = this.picture.getContext("2d");
    pen.scale(this.scale, this.scale);
    ground.paint(pen, { left: 0, top: 0, right: width, bottom: height }, this.scale / 2);

    const look = ({ offsetX, offsetY }) =>
      field.camera.lookAt({
        x: (offsetX / this.canvas.clientWidth) * width,
        y: (offsetY / this.canvas.clientHeight) * height,
      });
    this.canvas.addEventListener("pointerdown", (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      look(event);
    });
    this.canvas.addEventListener(
      "pointermove",
      (event) => this.canvas.hasPointerCapture(event.pointerId) && look(event),
    );
  }

  ping({ x, y, tone }) {
    this.#pings = [...this.#pings.slice(1 - MOST_PINGS), { x, y, tone, since: performance.now() }];
    this.redraw();
  }

  redraw() {
    if (this.#waiting) return;
    this.#waiting = true;
    setTimeout(() => this.#draw(), EVERY_MS / (this.canvas.matches(":active") ? 8 : 1));
  }

  #draw() {
    this.#waiting = false;
    const [{ war, field }, pen, pixel] = [this, this.canvas.getContext("2d"), 2 / this.scale];
    pen.resetTransform();
    pen.drawImage(this.picture, 0, 0);
    pen.scale(this.scale, this.scale);
    for (const { x, y, side, radius, fire, contested, type } of war.places) {
      const half = pixel * { village: 5, enemyVillage: 5, hamlet: 3.5, building: 1.8, sighting: 1.8 }[type];
      pen.beginPath();
      pen.roundRect(x - half, y - half, 2 * half, 2 * half, type === "hamlet" ? radius : 0);
      fill(pen, fire || contested ? "#f59a23" : (CLOTHS[side] ?? "#cfc7a9"));
      stroke(pen, INK, 0.7 * pixel);
    }
    for (const body of field.bodies.filter(({ status }) => status !== Status.GONE)) {
      dot(pen, body.x, body.y, 2.4 * pixel, CLOTHS[body.side]);
      stroke(pen, field.selected.has(body.id) ? "#ffd04a" : PIPINGS[body.side], pixel);
    }
    this.#drawPings(pen, pixel);
    trace(
      pen,
      field.camera.outline().map(({ x, y }) => [x, y]),
    );
    pen.closePath();
    stroke(pen, PAPER, 3 * pixel);
    stroke(pen, INK, 1.2 * pixel);
    this.element.dataset.looksAt = [field.camera.x, field.camera.y].map(Math.round).join();
  }

  #drawPings(pen, pixel) {
    const now = performance.now();
    this.#pings = this.#pings.filter(({ since }) => now - since < PING_MS);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const { x, y, tone, since } of this.#pings) {
      dot(pen, x, y, pixel * (still ? 9 : 15 - 11 * (((now - since) / 1250) % 1)), "#0000");
      stroke(pen, PAPER, 3.5 * pixel);
      stroke(pen, tone === "bad" ? "#d42a0c" : INK, 1.8 * pixel);
    }
    if (this.#pings.length) this.redraw();
  }
}
