// Many geometries in one draw call. Each is copied in once, and showing another choice of them rewrites only the index.
import * as THREE from "../../../../scene3d/three.js";

const ATTRIBUTES = { position: 3, normal: 3, color: 3, lamp: 1 };
const CORNERS_A_VERTEX = 3; // the most that a kit's parts have

export class Pool {
  #starts = new Map(); // the first vertex of each geometry that it holds
  #used = 0;
  #shown = new Set();

  constructor(material) {
    this.mesh = Object.assign(new THREE.Mesh(new THREE.BufferGeometry(), material), { frustumCulled: false });
    this.#makeRoom(1024);
  }

  show(geometries) {
    if (geometries.length === this.#shown.size && geometries.every((each) => this.#shown.has(each))) return;
    this.#shown = new Set(geometries);
    const vertices = (list) => list.reduce((sum, { attributes }) => sum + attributes.position.count, 0);
    const room = this.mesh.geometry.attributes.position.count;
    if (this.#used + vertices(geometries.filter((each) => !this.#starts.has(each))) > room) {
      [this.#starts, this.#used] = [new Map(), 0];
      if (1.5 * vertices(geometries) > room) this.#makeRoom(2 * vertices(geometries));
    }
    const { geometry } = this.mesh;
    const [corners, first] = [geometry.index.array, this.#used];
    let filled = 0;
    for (const each of geometries) {
      const [start, own] = [this.#starts.get(each) ?? this.#copy(each), each.index.array];
      for (let at = 0; at < own.length; at++) corners[filled++] = start + own[at];
    }
    for (const attribute of Object.values(geometry.attributes)) send(attribute, first, this.#used - first);
    send(geometry.index, 0, filled);
    geometry.setDrawRange(0, filled);
    this.mesh.visible = filled > 0;
  }

  #copy(geometry) {
    const [start, { attributes }] = [this.#used, geometry];
    for (const [name, size] of Object.entries(ATTRIBUTES))
      this.mesh.geometry.attributes[name].array.set(attributes[name].array, start * size);
    this.#used += attributes.position.count;
    this.#starts.set(geometry, start);
    return start;
  }

  #makeRoom(vertices) {
    this.mesh.geometry.dispose();
    const geometry = (this.mesh.geometry = new THREE.BufferGeometry());
    const changing = (array, size) => new THREE.BufferAttribute(array, size).setUsage(THREE.DynamicDrawUsage);
    for (const [name, size] of Object.entries(ATTRIBUTES))
      geometry.setAttribute(name, changing(new Float32Array(vertices * size), size));
    geometry.setIndex(changing(new Uint32Array(CORNERS_A_VERTEX * vertices), 1)).setDrawRange(0, 0);
    this.mesh.visible = false;
  }
}

function send(attribute, first, count) {
  if (!count) return;
  attribute.addUpdateRange(first * attribute.itemSize, count * attribute.itemSize);
  attribute.needsUpdate = true;
}
