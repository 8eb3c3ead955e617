// Whatever moves is put together afresh each frame from rods, trunks and heads, in three draw calls.
import { extended } from "../../../../scene3d/country/materials.js";
import { Kit, solid } from "../../../../scene3d/kit.js";
import * as THREE from "../../../../scene3d/three.js";

const MOST = { rod: 4000, trunk: 400, head: 400 };
const GLOW = { fragment: { emissivemap_fragment: "totalEmissiveRadiance = diffuseColor.rgb * .1;" } };
const tints = new Map();

// Each is a pace high, from the origin up.
const SHAPES = {
  rod: (kit) => kit.add(new THREE.CylinderGeometry(0.5, 0.5, 1, 4, 1, true).translate(0, 0.5, 0), "#fff"),
  trunk: (kit) => kit.limb([0, 0, 0], [0, 1, 0], 0.5, 0.3, "#fff", 5),
  head(kit) {
    kit.limb([0, -0.1, 0], [0, 0.7, 0], 0.3, 0.46, "#e2b48e", 5);
    kit.limb([0, 0.58, 0], [0, 1.1, 0], 0.85, 0, "#c9ab66", 6);
  },
};

export class Puppets {
  group = new THREE.Group();
  triangles = 0;
  #meshes = {};
  #origin = [0, 0, 0, 1, 0, 1]; // x, height and z; the cosine and sine of its facing; its size

  constructor() {
    const material = extended("puppets", { vertexColors: true }, {}, GLOW);
    for (const [name, build] of Object.entries(SHAPES)) {
      const kit = new Kit();
      build(kit);
      const mesh = solid(new THREE.InstancedMesh(kit.geometry(), material, MOST[name]), name);
      mesh.setColorAt(0, new THREE.Color());
      this.group.add((this.#meshes[name] = Object.assign(mesh, { frustumCulled: false })));
    }
  }

  begin() {
    this.triangles = 0;
    for (const mesh of this.group.children) mesh.count = 0;
  }

  /** Parts are then placed ahead of there, up, and to the right. */
  about(x, height, y, facing, size = 1) {
    this.#origin = [x, height, y, Math.cos(facing), Math.sin(facing), size];
  }

  /** From one point to another, each [ahead, up, right]. It is `thick` from left to right, and `wide` the other way. */
  add(name, from, to, wide, thick, colour) {
    const mesh = this.#meshes[name];
    if (mesh.count === MOST[name]) return;
    const [x, height, y, cos, sin, size] = this.#origin;
    const [ahead, up, right] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
    const across = wide / (Math.hypot(ahead, up) || 1);
    const { array } = mesh.instanceMatrix;
    const column = (at, ahead, up, right) => {
      at = 16 * mesh.count + 4 * at;
      array[at] = size * (ahead * cos - right * sin);
      array[at + 1] = size * up;
      array[at + 2] = size * (ahead * sin + right * cos);
      return at;
    };
    column(0, up * across, -ahead * across, 0);
    column(1, ahead, up, right);
    column(2, 0, 0, thick);
    const at = column(3, from[0], from[1], from[2]);
    array[at] += x;
    array[at + 1] += height;
    array[at + 2] += y;
    if (!tints.has(colour)) tints.set(colour, new THREE.Color(colour));
    mesh.setColorAt(mesh.count++, tints.get(colour));
    this.triangles += mesh.geometry.index.count / 3;
  }

  rod(from, to, wide, colour, thick = wide) {
    this.add("rod", from, to, wide, thick, colour);
  }

  flush() {
    for (const mesh of this.group.children) {
      mesh.visible = mesh.count > 0;
      for (const attribute of mesh.visible ? [mesh.instanceMatrix, mesh.instanceColor] : []) {
        attribute.clearUpdateRanges();
        attribute.addUpdateRange(0, mesh.count * attribute.itemSize);
        attribute.needsUpdate = true;
      }
    }
  }
}
