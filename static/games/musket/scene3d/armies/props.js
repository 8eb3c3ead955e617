// Colours, tents, breastworks, and the blocks that stand for far-off men.
import { placing } from "../../../../scene3d/kit.js";
import * as THREE from "../../../../scene3d/three.js";
import { BANNER, BRASS, COAT, ROUGH, TROUSERS, WOOD, darker } from "./rig.js";

const [CANVAS, EARTH, WICKER] = ["#efe7d2", "#8a6c44", "#a68a52"];

/** The cloth flies towards +x from a staff at the origin. */
export const CLOTH = { long: 4.6, tall: 3.8, middle: 9.1 };

export function colours(rig, level) {
  const [rough, { long, tall, middle }] = [level === ROUGH, CLOTH];
  rig.add(new THREE.PlaneGeometry(long, tall, rough ? 3 : 12, rough ? 1 : 3), BANNER, placing(long / 2, middle, 0));
  rig.limb([0, 1.5, 0], [0, 11.3, 0], 0.1, rough ? 0 : 0.09, WOOD, 3);
  if (!rough) rig.limb([0, 11.1, 0], [0, 12.1, 0], 0.24, 0, BRASS, 4);
}

/** The dark under a figure, when the sun casts no shadows. It is a pace square, to be stretched. */
export function shade(rig) {
  rig.add(new THREE.PlaneGeometry().rotateX(-Math.PI / 2), "#000");
}

/** A pace square, to be stretched. */
export function block(rig) {
  const band = (from, to, lower, upper, colour) => {
    const sides = new THREE.CylinderGeometry(upper, lower, to - from, 4, 1, true, Math.PI / 4).toNonIndexed();
    sides.computeVertexNormals();
    rig.add(sides, colour, placing(0, (from + to) / 2, 0, 0, Math.SQRT1_2, 1, Math.SQRT1_2));
  };
  band(-1, 1.2, 0.94, 0.94, TROUSERS);
  band(1.2, 3.5, 1, 1, darker(COAT, 0.85));
  band(3.5, 4.3, 1, 0, darker(COAT, 0.6));
}

/** A ridge along x, from a `profile` of [z, y] points that run from +z to -z. */
function ridge(rig, half, profile, colour) {
  const at = (x, [z, y]) => [x, y, z];
  profile.slice(1).forEach((point, before) => {
    rig.face([at(-half, profile[before]), at(half, profile[before]), at(half, point), at(-half, point)], colour);
  });
  const end = (x) => profile.map((point) => at(x, point));
  rig.face(end(-half), colour);
  rig.face(end(half).reverse(), colour);
}

const gable = (half, foot, top) => [
  [half, foot],
  [0, top],
  [-half, foot],
];

/** Its door is to +x. */
export function tent(rig) {
  ridge(rig, 3, gable(3.2, -0.4, 4.6), CANVAS);
  const door = gable(1.1, 0, 3.3).map(([z, y]) => [3.03, y, z]);
  rig.face(door.reverse(), "#40382c");
  ridge(rig, 3.06, gable(0.4, 4.08, 4.68), COAT);
}

export const BANK_LENGTH = 8;

/** A length of breastwork, which faces +x: a bank, with gabions behind it and stakes before. */
export function bank(rig, level) {
  const profile = [[1.3, -0.6], [0.9, 2.2], [-0.5, 2], [-2.8, -0.6]]; // prettier-ignore
  rig.within(placing(0, 0, 0, Math.PI / 2), () => ridge(rig, BANK_LENGTH / 2 + 0.3, profile, EARTH));
  if (level === ROUGH) return;
  for (let z = 1 - BANK_LENGTH / 2; z < BANK_LENGTH / 2; z += 2) {
    rig.limb([-1, -0.4, z], [-1, 2.4, z], 0.9, 0.9, WICKER, 6);
    rig.limb([-1, 2.4, z], [-1, 2.65, z], 0.9, 0, EARTH, 6);
    rig.limb([1.6, 0.5, z], [4.6, 2.2, z + 0.2], 0.2, 0, WOOD, 3);
  }
}
