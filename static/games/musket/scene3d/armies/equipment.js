// Guns, limbers, rocket frames and wagons.
import { placing } from "../../../../scene3d/kit.js";
import * as THREE from "../../../../scene3d/three.js";
import { AXLE, WHEELBASE } from "./poses.js";
import { BLACK, BRASS, COAT, ROUGH, STEEL, WHITE, WOOD, darker } from "./rig.js";

const [CARRIAGE, TYRE] = ["#85825c", "#54483a"];

/** A gun's outfit is its barrel. */
export const [LONG_BARREL, SHORT_BARREL] = [1, 2];

/** `axle` is 0 for the one at x = 0, and 1 for that a wheelbase behind. */
function wheels(rig, level, axle = 0, half = 1.6) {
  const [x, rough] = [-axle * WHEELBASE, level === ROUGH];
  for (const z of [-half, half]) {
    rig.on(1 + axle, () => {
      const rims = rough
        ? [0, Math.PI].map((turn) => new THREE.RingGeometry(1.1, 1.65, 6).rotateY(turn))
        : [new THREE.TorusGeometry(1.42, 0.2, 3, 12)];
      for (const rim of rims) rig.add(rim, TYRE, placing(x, AXLE, z));
      for (let spoke = 0; spoke < (rough ? 0 : 6); spoke++) {
        const [along, up] = [Math.cos, Math.sin].map((part) => 1.4 * part((spoke * Math.PI) / 6));
        rig.limb([x - along, AXLE - up, z], [x + along, AXLE + up, z], 0.1, 0.1, CARRIAGE, 3);
      }
    });
  }
  rig.limb([x, AXLE, -half - 0.3], [x, AXLE, half + 0.3], 0.28, 0.28, CARRIAGE, rough ? 3 : 4, !rough);
}

export function gun(rig, level) {
  const rough = level === ROUGH;
  const barrel = (breech, muzzle, wide, narrow) => {
    rig.limb(breech, muzzle, wide, narrow, BRASS, rough ? 4 : 8, !rough);
    if (rough) return;
    const along = (share) => breech.map((from, axis) => from + (muzzle[axis] - from) * share);
    rig.limb(along(0.93), along(1.01), narrow + 0.09, narrow + 0.09, BRASS, 8, true);
    rig.limb(along(1), along(1.02), narrow * 0.7, 0, BLACK, 6);
    rig.ball(along(-0.06), 0.26, BRASS, 4);
  };
  wheels(rig, level);
  for (const z of rough ? [0] : [-0.5, 0.5])
    rig.box([-1.7, 1.2, z], [5.2, 0.62, rough ? 1.1 : 0.3], CARRIAGE, [0, 0, 0.36]);
  rig.only(LONG_BARREL, () => barrel([-1.3, 2.25, 0], [3.1, 2.55, 0], 0.48, 0.3));
  rig.only(SHORT_BARREL, () => barrel([-0.8, 2.1, 0], [1.6, 3.1, 0], 0.55, 0.52));
}

/** Its pole points to +x. */
export function limber(rig, level) {
  wheels(rig, level);
  rig.box([0, 2.35, 0], [2.2, 1.3, 2.4], level === ROUGH ? darker(COAT, 0.6) : CARRIAGE);
  if (level !== ROUGH) rig.box([0, 3.1, 0], [2.4, 0.3, 2.6], darker(COAT, 0.6));
  rig.limb([0, 1.6, 0], [5.5, 2, 0], 0.14, 0.1, WOOD, 3);
}

/** With any outfit but 0 it has a rocket on it. */
export function rocketFrame(rig) {
  for (const z of [-1.3, 1.3]) rig.limb([1.6, 0, z], [0.9, 3.3, 0], 0.14, 0.12, WOOD, 3);
  rig.limb([-3, 0, 0], [1.6, 3.9, 0], 0.18, 0.18, CARRIAGE, 4);
  rig.only(LONG_BARREL, () => {
    rig.limb([0.3, 3.15, 0], [1.9, 4.5, 0], 0.26, 0.26, BLACK, 5);
    rig.limb([1.9, 4.5, 0], [2.5, 5, 0], 0.3, 0, STEEL, 5);
  });
}

export function wagon(rig, level) {
  for (const axle of [0, 1]) wheels(rig, level, axle, 2.3);
  rig.box([-2.6, 2.6, 0], [9.4, 1.6, 3.8], darker(COAT, 0.7));
  rig.limb([-7.1, 3.7, 0], [0.4, 3.7, 0], 1.95, 1.95, WHITE, 8, true);
  if (level !== ROUGH) for (const x of [-6.2, -3.4, -0.6]) rig.limb([x, 3.7, 0], [x + 0.25, 3.7, 0], 2, 2, COAT, 8);
  rig.limb([0, 1.7, 0], [7.5, 2, 0], 0.14, 0.1, WOOD, 3);
}
