// Trees and bushes. Their colours are shades of white, which each tree's own colour tints.
import { clamp } from "../../maps/geometry.js";
import { Kit, placing, welded } from "../kit.js";
import { dataTexture, dice, hash, mix, TAU } from "../noise.js";
import * as THREE from "../three.js";

/** Clumps of foliage, as x, y, z, radius, and how many times taller than wide. */
export const CROWNS = {
  oak: [
    [0, 13.4, 0, 4.6],
    [3.9, 10, 1, 3.9],
    [-3.6, 10.4, 2, 3.8],
    [-0.6, 9.8, -4, 3.9],
    [0.8, 8.8, 4.2, 3.2],
    [2.6, 12.6, -2.8, 3],
    [-3.6, 8.2, -1.6, 2.8],
  ],
  plainOak: [
    [0, 12, 0, 5.4],
    [2.7, 8.4, 1.8, 4.4],
    [-2.7, 8.8, -1.6, 4.4],
  ],
  farOak: [[0, 8.6, 0, 6.4, 1.15]],
  poplar: [
    [0, 6.5, 0, 2.6],
    [0.3, 9.5, 0, 3],
    [0, 13, 0.3, 3],
    [-0.2, 16.4, 0, 2.6],
    [0, 19.4, 0, 2.1],
    [0, 22.4, 0, 1.4, 1.6],
  ],
  farPoplar: [[0, 13, 0, 2.9, 4]],
  bush: [[0, 1.5, 0, 2.1]],
};
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const CORE = new THREE.IcosahedronGeometry(1, 0).rotateZ(0.55).attributes.position;
const FRONT = new THREE.Vector3(0, 0, 1);

/** A spray of leaves, or of twigs. Its middle is solid, and that is what a crown's core and trunk show. */
export function sprayTexture(bare) {
  const size = 128;
  const light = new Float32Array(size * size); // 0 where there is nothing
  const roll = dice(5);
  const dab = (x, y, radius, value) => {
    for (let v = Math.ceil(y - radius); v <= y + radius; v++) {
      for (let u = Math.ceil(x - radius); u <= x + radius; u++) {
        if (Math.hypot(u - x, v - y) <= radius && u >= 0 && u < size) light[v * size + u] = value;
      }
    }
  };
  const twig = (x, y, angle, length, radius) => {
    const [east, south] = [Math.cos(angle), Math.sin(angle)];
    for (let step = 0; step < length; step++) dab(x + east * step, y + south * step, radius, 0.9);
    if (length < 9) return;
    for (const turn of [roll(-0.7, -0.2), roll(0.2, 0.7)]) {
      twig(x + east * length, y + south * length, angle + turn, length * roll(0.62, 0.76), Math.max(0.8, radius * 0.7));
    }
  };
  if (bare) for (let arm = 0; arm < 7; arm++) twig(size / 2, size / 2, (arm * TAU) / 7 + roll(0, 0.4), 22, 1.7);
  for (let leaf = 0; leaf < (bare ? 0 : 120); leaf++) {
    const [angle, out, value] = [roll(0, TAU), 52 * roll() ** 0.62, roll(0.55, 1)];
    for (const along of [-4, -2, 0, 2, 4]) {
      const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => size / 2 + part * (out + along));
      dab(x, y, 4.6 - Math.abs(along) / 2, value);
    }
  }
  dab(size / 2, size / 2, 3, 0.8);
  return dataTexture(size, (u, v) => {
    const value = light[(v * size + u) * size];
    return [value || 0.8, value || 0.8, 0.92 * (value || 0.8), value ? 1 : 0];
  });
}

/** Gives a kit's geometry the attributes that a crown has. Bark is not tinted. */
export function untextured(kit, bark = false) {
  const geometry = kit.geometry();
  const filled = (size, value) =>
    new THREE.BufferAttribute(new Float32Array(size * geometry.attributes.position.count).fill(value), size);
  return geometry.setAttribute("uv", filled(2, 0.5)).setAttribute("bark", filled(1, Number(bark)));
}

/** Cards of leaves round solid cores. With no cards the cores make a far tree, and with no cores a bare one. */
export function crown(clumps, { cards = 0, cores = true, spread = 1.15 } = {}) {
  const [kit, uvs, roll] = [new Kit(), [], dice(clumps.length)];
  const top = Math.max(...clumps.map(([, y, , radius, tall = 1]) => y + radius * tall));
  const foot = Math.min(...clumps.map(([, y, , radius, tall = 1]) => y - radius * tall));
  const put = (point, centre, uv, light) => {
    const up = clamp((point.y - foot) / (top - foot), 0, 1);
    const outward = new THREE.Vector3(point.x, (up - 0.35) * 9, point.z).normalize();
    const normal = point.clone().sub(centre).setLength(0.8).add(outward);
    const value = mix(0.66, 1.32, up) * light;
    kit.positions.push(...point);
    kit.normals.push(...normal.setY(normal.y + 0.45).normalize());
    kit.colours.push(value * mix(0.88, 1.12, up), value, value * mix(1.1, 0.88, up));
    uvs.push(...uv);
    return uvs.length / 2 - 1;
  };
  for (const [x, y, z, radius, tall = 1] of clumps) {
    const centre = new THREE.Vector3(x, y, z);
    const placed = (offset) => offset.setY(offset.y * tall).add(centre);
    const corners = new Map();
    for (let at = 0; cores && at < CORE.count; at++) {
      const corner = new THREE.Vector3().fromBufferAttribute(CORE, at);
      const key = hash(Math.round(corner.x * 99 + x), Math.round(corner.y * 99) * 500 + Math.round(corner.z * 99));
      const point = placed(corner.multiplyScalar(radius * (cards ? 0.84 : 1 + 0.24 * key)));
      if (!corners.has(key)) corners.set(key, put(point, centre, [0.5, 0.5], cards ? 0.8 : 0.74));
      kit.index.push(corners.get(key));
    }
    for (let card = 0; card < cards; card++) {
      const way = new THREE.Vector3().setFromSphericalCoords(
        1,
        Math.acos(1 - (1.7 * (card + 0.5)) / cards),
        card * 2.4 + x,
      );
      const facing = new THREE.Vector3(roll(-1, 1), roll(-1, 1), roll(-1, 1)).multiplyScalar(0.75).add(way).normalize();
      const turned = new THREE.Quaternion().setFromUnitVectors(FRONT, facing);
      const [middle, light] = [way.multiplyScalar(radius * roll(0.74, 0.96) * (cores ? 1 : 0.3)), roll(0.88, 1.15)];
      const [a, b, c, d] = CORNERS.map(([u, v]) => {
        const corner = new THREE.Vector3(u - 0.5, v - 0.5, 0).multiplyScalar(radius * spread).applyQuaternion(turned);
        return put(placed(corner.add(middle)), centre, [u, v], light);
      });
      kit.index.push(a, b, c, a, c, d);
    }
  }
  return untextured(kit).setAttribute("uv", new THREE.Float32BufferAttribute(uvs, 2));
}

/** A crown on its trunk, with a bough to each of `boughs`. */
export function onTrunk(foliage, { sides = 5, boughs = [] } = {}) {
  const kit = new Kit();
  kit.limb([0, -1.5, 0], [0.2, 8, 0], 0.85, 0.45, "#66523c", sides);
  for (const [x, y, z] of boughs) kit.limb([0.1, Math.min(7.5, y - 4.5), 0], [x, y, z], 0.42, 0.14, "#66523c", 3);
  return welded([foliage, untextured(kit, true)]);
}

export function pine(tiers, sides) {
  const kit = new Kit();
  for (let tier = 0; tier < tiers; tier++) {
    const foot = 3 + (15 * tier) / tiers;
    const [radius, height] = [5.2 * (1 - tier / (tiers + 0.8)), Math.min(22 - foot, 4 + 15 / tiers)];
    const cone = new THREE.ConeGeometry(radius, height, sides, 1, true);
    kit.add(cone, new THREE.Color().setScalar(1 + (0.5 * tier) / tiers), placing(0, foot + height / 2, 0, tier));
  }
  return untextured(kit);
}

/** A pace of hedge, to be stretched. */
export function hedgerow() {
  const kit = new Kit();
  const section = [
    [-0.5, 2],
    [2.5, 1.3],
    [2.5, -1.3],
    [-0.5, -2],
  ];
  section.forEach(([y, z], at) => {
    for (const x of [-0.5, 0.5]) {
      kit.positions.push(x * (y > 0 ? 0.9 : 1.1), y + (y > 0 ? 0.4 + x * 0.7 : 0), z);
      kit.normals.push(0, y > 0 ? 0.8 : 0, Math.sign(z) * (y > 0 ? 0.6 : 1));
      kit.colours.push(...Array(3).fill(y > 0 ? 0.9 : 0.5));
    }
    if (at) kit.index.push(...[-2, -1, 1, -2, 1, 0].map((corner) => 2 * at + corner));
  });
  kit.index.push(0, 2, 4, 0, 4, 6, 1, 5, 3, 1, 7, 5);
  return untextured(kit);
}
