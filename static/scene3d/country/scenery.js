// Draws the tiles in view, one call for each model: finely where near, and as finely as the triangles allow.
import { solid } from "../kit.js";
import * as THREE from "../three.js";
import { KINDS, modelsFor, TREES } from "./models.js";
import { TILE } from "./tiles.js";

const [SHRINK, LEAST_REACH] = [0.85, 30];

export class Scenery {
  group = new THREE.Group();
  #meshes = new Map(); // by model
  #costs = new WeakMap(); // a tile's triangles at each level, by its things
  #asked = [];
  #shown = []; // what the meshes hold, as {tile, things, level}

  constructor(tiles, colours, { levels }, materials) {
    Object.assign(this, { tiles, levels });
    for (const [material, models] of Object.entries(modelsFor(colours))) {
      for (const [name, geometry] of Object.entries(models)) {
        const yields = new Float32Array(geometry.attributes.position.count).fill(Number(TREES.has(name)));
        geometry.setAttribute("yields", new THREE.BufferAttribute(yields, 1));
        const mesh = solid(new THREE.InstancedMesh(geometry, undefined, 0), name);
        this.#meshes.set(name, Object.assign(mesh, materials[material], { frustumCulled: false, visible: false }));
        this.group.add(mesh);
      }
    }
  }

  /** `eye` and the camera's whole `projection` are in the map's paces. */
  update(eye, projection, reach, triangles) {
    const asked = [...projection.elements, reach, triangles, this.tiles.version];
    if (asked.every((value, at) => value === this.#asked[at])) return;
    this.#asked = asked;
    const frustum = new THREE.Frustum().setFromProjectionMatrix(projection);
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
      each.level = 0;
      while (each.level < this.levels.length && away > reach * this.levels[each.level]) each.level++;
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
  const outgrown = mesh.count > mesh.instanceMatrix.count;
  if (outgrown) {
    mesh.dispose(); // frees the buffers that it has outgrown
    const room = (size) =>
      new THREE.InstancedBufferAttribute(new Float32Array(2 * mesh.count * size), size).setUsage(
        THREE.DynamicDrawUsage,
      );
    [mesh.instanceMatrix, mesh.instanceColor] = [room(16), room(3)];
  }
  let [filled, kept] = [0, 0]; // those before the first change stay as they are
  packs.forEach((pack, at) => {
    const count = pack.colours.length / 3;
    if (kept === filled && pack === held[at] && !outgrown) kept += count;
    else {
      mesh.instanceMatrix.array.set(pack.matrices, 16 * filled);
      mesh.instanceColor.array.set(pack.colours, 3 * filled);
    }
    filled += count;
  });
  if (kept === filled) return;
  for (const attribute of [mesh.instanceMatrix, mesh.instanceColor]) {
    attribute.addUpdateRange(kept * attribute.itemSize, (filled - kept) * attribute.itemSize);
    attribute.needsUpdate = true;
  }
}
