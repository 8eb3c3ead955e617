// Draws the tiles in view, one call for each model: finely where near, and as finely as the triangles allow.
import { solid } from "../kit.js";
import * as THREE from "../three.js";
import { KINDS, modelsFor } from "./models.js";
import { TILE } from "./tiles.js";

const LEVELS = [0.18, 1, 1.3, 3]; // where each level of detail ends, in detail distances
const COARSEST = LEVELS.length;
const [SHRINK, LEAST_REACH] = [0.85, 30];

export class Scenery {
  group = new THREE.Group();
  #meshes = new Map(); // by model
  #costs = new WeakMap(); // a tile's triangles at each level, by its things
  #shown = []; // what the meshes hold, as {tile, things, level}

  constructor(tiles, colours, { finest }, materials) {
    Object.assign(this, { tiles, finest });
    for (const [material, models] of Object.entries(modelsFor(colours))) {
      for (const [name, geometry] of Object.entries(models)) {
        const mesh = solid(new THREE.InstancedMesh(geometry, materials[material], 0), name);
        this.#meshes.set(name, Object.assign(mesh, { frustumCulled: false, visible: false }));
        this.group.add(mesh);
      }
    }
  }

  /** `eye` and `frustum` are in the map's paces. */
  update(eye, frustum, reach, triangles) {
    const seen = this.tiles.all
      .filter((tile) => frustum.intersectsSphere(tile.sphere))
      .map((tile) => ({ tile, things: tile.things, away: tile.sphere.center.distanceTo(eye) - TILE / 2, level: 0 }));
    let total = this.#setLevels(seen, reach);
    while (total > triangles && reach > LEAST_REACH) total = this.#setLevels(seen, (reach *= SHRINK));
    if (total > triangles) {
      // Even the coarsest is too much, so the land beyond goes bare, and then the furthest of the field.
      seen.sort((a, b) => a.tile.beyond - b.tile.beyond || a.away - b.away);
      while (total > triangles && seen.length) total -= this.#costOf(seen.pop());
    }
    const same = ({ things, level }, at) => things === this.#shown[at].things && level === this.#shown[at].level;
    if (seen.length === this.#shown.length && seen.every(same)) return;
    this.#shown = seen;
    this.#fill();
  }

  #setLevels(seen, reach) {
    let total = 0;
    for (const each of seen) {
      const away = each.away + 1.5 * each.tile.beyond; // the field comes first
      each.level = this.finest;
      while (each.level < COARSEST && away > reach * LEVELS[each.level]) each.level++;
      total += this.#costOf(each);
    }
    return total;
  }

  #costOf({ things, level }) {
    if (!this.#costs.has(things)) this.#costs.set(things, []);
    return (this.#costs.get(things)[level] ??= Object.entries(things).reduce((sum, [kind, { length }]) => {
      const mesh = this.#meshes.get(KINDS[kind][level]);
      return sum + (mesh ? (length * mesh.geometry.index.count) / 3 : 0);
    }, 0));
  }

  #fill() {
    const batches = new Map([...this.#meshes.keys()].map((model) => [model, []]));
    for (const { tile, things, level } of this.#shown) {
      for (const kind in things) batches.get(KINDS[kind][level])?.push(tile.packed(kind));
    }
    for (const [model, packs] of batches) fillMesh(this.#meshes.get(model), packs);
  }
}

function fillMesh(mesh, packs) {
  const held = mesh.userData.packs ?? [];
  if (packs.length === held.length && packs.every((pack, at) => pack === held[at])) return;
  mesh.userData.packs = packs;
  mesh.count = packs.reduce((sum, { colours }) => sum + colours.length / 3, 0);
  mesh.visible = mesh.count > 0;
  if (!mesh.visible) return;
  if (mesh.count > mesh.instanceMatrix.count) {
    mesh.dispose(); // frees the buffers that it has outgrown
    const room = (size) =>
      new THREE.InstancedBufferAttribute(new Float32Array(2 * mesh.count * size), size).setUsage(
        THREE.DynamicDrawUsage,
      );
    [mesh.instanceMatrix, mesh.instanceColor] = [room(16), room(3)];
  }
  let filled = 0;
  for (const { matrices, colours } of packs) {
    mesh.instanceMatrix.array.set(matrices, 16 * filled);
    mesh.instanceColor.array.set(colours, 3 * filled);
    filled += colours.length / 3;
  }
  for (const attribute of [mesh.instanceMatrix, mesh.instanceColor]) {
    attribute.addUpdateRange(0, filled * attribute.itemSize);
    attribute.needsUpdate = true;
  }
}
