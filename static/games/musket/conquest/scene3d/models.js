// Draws the things in view, in two calls: the nearest finely, for as long as the triangles last.
import { buildingMaterial } from "../../../../scene3d/country/materials.js";
import { solid } from "../../../../scene3d/kit.js";
import * as THREE from "../../../../scene3d/three.js";
import { FAR, FINE, PLAIN } from "./plot.js";
import { Pool } from "./pool.js";

const REACHES = { [PLAIN]: 1.5, [FINE]: 0.35 }; // of the scenery's detail distance
const MADE_A_FRAME = 4000; // triangles of finer models, so that a jump of the camera does not hold the page up

export class Models {
  group = new THREE.Group();
  shown = []; // the things in view, nearest first, as { thing, gap, model }
  unfinished = false; // whether another frame would be finer
  #kept = new Map(); // by key, its model at each detail
  #pools;

  constructor(grain, snow) {
    const material = (snow) => buildingMaterial({ grain: { value: grain }, snow: { value: snow } });
    // Yards and tracks have winter colours of their own, or snow would hide them.
    const onGround = Object.assign(material(0), {
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -4,
    });
    this.#pools = { solid: new Pool(material(snow)), flat: new Pool(onGround) };
    this.group.add(solid(this.#pools.solid.mesh, "war's buildings"), solid(this.#pools.flat.mesh, "yards", false));
  }

  /** How many things it has models of. */
  get size() {
    return this.#kept.size;
  }

  /** Forgets the models of all but these things. */
  keep(things) {
    this.#kept = new Map(things.map(({ key }) => [key, this.#kept.get(key) ?? []]));
    this.things = things;
  }

  modelOf(thing, land, detail = FAR) {
    return (this.#kept.get(thing.key)[detail] ??= thing.model(land, detail));
  }

  update(land, sight, reach, triangles) {
    const seen = this.things
      .map((thing) => ({ thing, gap: sight.gapTo(thing.x, thing.y, land.stand(thing.x, thing.y) + 6, thing.radius) }))
      .filter(({ gap }) => gap < Infinity)
      .sort((a, b) => a.gap - b.gap);
    let [spare, made] = [triangles, 0];
    this.shown = seen.filter((each) => {
      each.model = this.modelOf(each.thing, land);
      return (spare -= each.model.triangles) >= 0;
    });
    this.unfinished = false;
    const refine = (detail, chosen) => {
      for (const each of chosen.filter(({ gap, thing }) => gap - thing.radius < reach * REACHES[detail])) {
        const known = this.#kept.get(each.thing.key)[detail];
        if (!known && made > MADE_A_FRAME) return void (this.unfinished = true);
        const model = this.modelOf(each.thing, land, detail);
        if (!known) made += model.triangles;
        if (model.triangles - each.model.triangles > spare) return;
        spare -= model.triangles - each.model.triangles;
        each.model = model;
      }
    };
    refine(PLAIN, this.shown);
    refine(FINE, this.shown);
    for (const [part, pool] of Object.entries(this.#pools)) pool.show(this.shown.map(({ model }) => model[part]));
  }

  /** The first building that a ray meets, as it is drawn: its `place`, and the `gap` to it. Null if none. */
  hitBy(ray) {
    const [corners, point] = [[0, 1, 2].map(() => new THREE.Vector3()), new THREE.Vector3()];
    let nearest = null;
    for (const { thing, model } of this.shown.filter(({ thing }) => thing.place)) {
      const { index, attributes } = model.solid;
      if (ray.distanceToPoint(point.set(thing.x, model.life.roofs[0].ground + 8, thing.y)) > thing.radius) continue;
      for (let at = 0; at < index.count; at += 3) {
        corners.forEach((corner, which) => corner.fromBufferAttribute(attributes.position, index.getX(at + which)));
        const gap = ray.intersectTriangle(...corners, false, point)?.distanceTo(ray.origin);
        if (gap < (nearest?.gap ?? Infinity)) nearest = { gap, place: thing.place };
      }
    }
    return nearest;
  }
}
