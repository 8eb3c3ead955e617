// Sets models down on the ground about a body, each with as much detail as its distance and the budget allow.
import { solid } from "../../../../scene3d/kit.js";
import * as THREE from "../../../../scene3d/three.js";
import { radians } from "../../terms.js";
import { Batch } from "./batch.js";
import { gun, limber, rocketFrame, wagon } from "./equipment.js";
import { Heights } from "./heights.js";
import { horse } from "./horse.js";
import { fallenMan, man } from "./man.js";
import { FIGURE, Paints } from "./material.js";
import { bank, block, colours, shade, tent } from "./props.js";
import { FINE, PLAIN, ROUGH, Rig } from "./rig.js";

// Each model, and the one of its own levels that serves for each of the three.
const [THREE_LEVELS, TWO_LEVELS, ONE_LEVEL] = [
  [FINE, PLAIN, ROUGH],
  [PLAIN, PLAIN, ROUGH],
  [PLAIN, PLAIN, PLAIN],
];
const MODELS = {
  man: [man, THREE_LEVELS],
  horse: [horse, THREE_LEVELS],
  gun: [gun, TWO_LEVELS],
  limber: [limber, TWO_LEVELS],
  wagon: [wagon, TWO_LEVELS],
  colours: [colours, TWO_LEVELS],
  bank: [bank, TWO_LEVELS],
  rocketFrame: [rocketFrame, ONE_LEVEL],
  tent: [tent, ONE_LEVEL],
  block: [block, ONE_LEVEL],
  fallenMan: [fallenMan, ONE_LEVEL],
  shade: [shade, ONE_LEVEL],
};
// The length and the width of the shade under a model.
const SHADES = { man: [3.4, 3.2], horse: [7.5, 3.8], gun: [8, 6], limber: [5.5, 5.5], tent: [10, 10], wagon: [16, 7] };
const FAR = 140;
const UNSHADOWED = ["fallenMan", "shade"];

export class Figures {
  group = new THREE.Group();
  paints = new Paints();
  models = {}; // by name, a batch for each level
  triangles = 0; // so far in this frame
  count = 0;
  shaded = false; // whether what is set down gets a shade under it
  // The last thing to be set down, in the world.
  x = 0;
  y = 0;
  height = 0;
  facing = 0;

  #batches = [];
  #origin = { x: 0, y: 0, facing: 0, cos: 1, sin: 0, side: 0 };
  #limits = { fineWithin: 0, plainWithin: 0, fineUntil: 0, plainUntil: 0 };
  #numbers; // of the last thing to be set down, from `#at`
  #at = 0;
  #heights;
  #far = false; // whether the origin is too far off for half a pace to show
  #eye;

  constructor() {
    for (const [name, [build, levels]] of Object.entries(MODELS)) {
      const batches = new Map([...new Set(levels)].map((level) => [level, this.#batchOf(name, build, level)]));
      this.models[name] = levels.map((level) => batches.get(level));
    }
  }

  begin({ stand, camera, graphics }) {
    this.shaded = !graphics.shadows;
    if (this.#heights?.stand !== stand) this.#heights = new Heights(stand);
    [this.#eye, this.triangles, this.count] = [camera.position, 0, 0];
  }

  /** What follows may have about so many more `triangles`. The finer levels get the first of them. */
  allow(triangles, figureDistance) {
    Object.assign(this.#limits, {
      fineWithin: (0.14 * figureDistance) ** 2,
      plainWithin: (0.45 * figureDistance) ** 2,
      fineUntil: this.triangles + 0.3 * triangles,
      plainUntil: this.triangles + 0.7 * triangles,
    });
  }

  /** Places that follow are paces ahead of this and to its right, and turns are radians from its facing. */
  about({ x, y, facing, side = 0 }) {
    const origin = this.#origin;
    origin.x = x;
    origin.y = y;
    origin.side = side;
    origin.facing = radians(facing);
    origin.cos = Math.cos(origin.facing);
    origin.sin = Math.sin(origin.facing);
    this.#far = (x - this.#eye.x) ** 2 + (y - this.#eye.z) ** 2 > FAR ** 2;
  }

  /** Moves to a place, at which `add` then sets things down. */
  at(ahead, across, turn = 0) {
    const { x, y, facing, cos, sin } = this.#origin;
    this.x = x + ahead * cos - across * sin;
    this.y = y + ahead * sin + across * cos;
    this.height = this.#stand(this.x, this.y);
    this.facing = facing + turn;
    return this;
  }

  /** `lower` and `upper` are rows of clips. */
  add(model, lower = 0, upper = 0, outfit = 0, brightness = 1, hide = 0) {
    const batch = model[this.#level()];
    if (this.shaded && batch.shade) this.add(this.models.shade).sized(batch.shade[0], 1, batch.shade[1]);
    const at = (this.#at = batch.next());
    const numbers = (this.#numbers = batch.numbers);
    this.triangles += batch.triangles;
    this.count++;
    numbers[at] = this.x;
    numbers[at + 1] = this.height;
    numbers[at + 2] = this.y;
    numbers[at + 3] = this.facing;
    numbers[at + 4] = lower;
    numbers[at + 5] = upper;
    numbers[at + 6] = numbers[at + 7] = 0;
    numbers[at + 8] = this.#origin.side;
    numbers[at + 9] = outfit;
    numbers[at + 10] = brightness;
    numbers[at + 11] = hide;
    numbers[at + 12] = numbers[at + 13] = numbers[at + 14] = 1;
    return this;
  }

  /** Scales the last thing. */
  sized(long, tall = long, wide = long) {
    this.#numbers[this.#at + 12] = long;
    this.#numbers[this.#at + 13] = tall;
    this.#numbers[this.#at + 14] = wide;
    return this;
  }

  /** Slants the last thing to meet the ground so many paces `ahead` of it, and `across` it. */
  slanted(ahead, across = 0) {
    const cos = Math.cos(this.facing);
    const sin = Math.sin(this.facing);
    this.#numbers[this.#at + 6] = this.#slope(cos, sin, ahead);
    if (across) this.#numbers[this.#at + 7] = this.#slope(-sin, cos, across);
    return this;
  }

  flush() {
    for (const batch of this.#batches) batch.flush();
  }

  dispose() {
    for (const { mesh } of this.#batches) mesh.geometry.dispose();
    this.paints.dispose();
  }

  #stand(x, y) {
    return this.#far ? this.#heights.at(x, y) : this.#heights.stand(x, y);
  }

  #slope(east, south, paces) {
    const slope = (this.#stand(this.x + east * paces, this.y + south * paces) - this.height) / paces;
    return Math.abs(slope) < 0.7 ? slope : 0; // anything steeper is the side of a bridge
  }

  #level() {
    const eye = this.#eye;
    const limits = this.#limits;
    const gap = (this.x - eye.x) ** 2 + (this.height - eye.y) ** 2 + (this.y - eye.z) ** 2;
    if (gap < limits.fineWithin && this.triangles < limits.fineUntil) return FINE;
    return gap < limits.plainWithin && this.triangles < limits.plainUntil ? PLAIN : ROUGH;
  }

  #batchOf(name, build, level) {
    const rig = new Rig();
    build(rig, level);
    const paint = { colours: this.paints.cloth, shade: this.paints.shade }[name] ?? this.paints.figures;
    const batch = new Batch(rig.geometry(), paint, FIGURE);
    batch.shade = SHADES[name];
    solid(batch.mesh, name, !UNSHADOWED.includes(name)).customDepthMaterial = this.paints.shadows;
    this.group.add(batch.mesh);
    this.#batches.push(batch);
    return batch;
  }
}
