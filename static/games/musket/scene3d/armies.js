// The armies: figures or blocks for each body, the fallen, their works, and their fire and smoke.
import * as THREE from "../../../scene3d/three.js";
import { Arm, DIGGING_TIME, Status, Task } from "../terms.js";
import { addBattery, addWagon } from "./armies/artillery.js";
import { addBlocks } from "./armies/blocks.js";
import { addCavalry } from "./armies/cavalry.js";
import { Fallen } from "./armies/fallen.js";
import { Figures } from "./armies/figures.js";
import { addFoot } from "./armies/foot.js";
import { addShot, addSmoke } from "./armies/gunfire.js";
import { Moment } from "./armies/moment.js";
import { Puffs } from "./armies/puffs.js";
import { Sight } from "./armies/sight.js";
import { addBreastwork, addCamp } from "./armies/works.js";

const ADD = { [Arm.FOOT]: addFoot, [Arm.HORSE]: addCavalry, [Arm.GUNS]: addBattery, [Arm.TRAIN]: addWagon };
const REACH = 42; // paces from a body's middle to the furthest of its figures

/** Triangles for the living and for the fallen, which spare the card; figures and puffs, which spare the script. */
function budgetFor(figureDistance) {
  const living = Math.max(40_000, 0.5 * figureDistance ** 2);
  return {
    living,
    fallen: 0.17 * living,
    figures: 1200 + 3 * figureDistance,
    puffs: Math.min(3000, 300 + living / 200),
  };
}

export class Armies {
  group = new THREE.Group();
  #scene = { figures: new Figures(), puffs: new Puffs(), moment: new Moment(), sight: new Sight() };
  #fallen = new Fallen();

  constructor() {
    this.group.add(this.#scene.figures.group, this.#scene.puffs.mesh);
  }

  update(frame) {
    const [scene, { track }, { figureDistance }] = [this.#scene, frame, frame.graphics];
    const { figures, puffs, moment, sight } = scene;
    const budget = budgetFor(figureDistance);
    moment.update(frame);
    sight.update(frame);
    figures.begin(frame);
    puffs.begin(frame);
    figures.paints.update(5 * moment.clock);

    figures.allow(budget.living, figureDistance);
    this.#addWorks(frame);
    this.#addBodies(frame, budget);
    figures.allow(0.7 * budget.fallen, 0.7 * figureDistance);
    this.#fallen.add(scene, track.fallen, budget.fallen, figureDistance);
    addShot(scene, track.shots);
    addSmoke(scene, track.shots, puffs.count + budget.puffs);
    figures.flush();
    puffs.flush();
  }

  dispose() {
    this.#scene.figures.dispose();
    this.#scene.puffs.dispose();
  }

  #gapTo({ x, y }) {
    const { sight } = this.#scene;
    return sight.gapTo(x, y, sight.stand(x, y), REACH);
  }

  #addWorks({ track, time }) {
    for (const [tick, x, y, facing] of track.works) {
      if (tick > time || this.#gapTo({ x, y }) === Infinity) continue;
      this.#scene.figures.about({ x, y, facing });
      addBreastwork(this.#scene);
    }
  }

  /** The nearest come first, so it is the furthest that become blocks once the `budget` is spent. */
  #addBodies({ bodies, ranksOf, graphics }, budget) {
    const [scene, { figures }] = [this.#scene, this.#scene];
    const seen = bodies.map((body) => ({ body, gap: this.#gapTo(body) })).filter(({ gap }) => gap < Infinity);
    for (const { body, gap } of seen.sort((a, b) => a.gap - b.gap)) {
      const detailed =
        gap < graphics.figureDistance && figures.triangles < budget.living && figures.count < budget.figures;
      figures.about(body);
      (detailed ? ADD[body.arm] : addBlocks)(scene, body, ranksOf(body));
      if (body.status === Status.CAMPED) addCamp(scene, body);
      if (body.task === Task.DIG && body.dug) addBreastwork(scene, Math.min(1, body.dug / DIGGING_TIME));
    }
  }
}
