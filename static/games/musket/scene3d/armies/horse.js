// A horse, with a saddle cloth in its side's colour.
import { HORSE_HIP, HORSE_KNEE, HORSE_LEGS } from "./poses.js";
import { COAT, FACING, FINE, HIDE, ROUGH, TRUNK, WHITE, darker } from "./rig.js";

const MANE = "#2a221d";
const NECK = TRUNK + 1;

export function horse(rig, level) {
  const [fine, rough, sides] = [level === FINE, level === ROUGH, [7, 5, 4][level]];
  rig.on(TRUNK, () => {
    rig.limb([-1.5, 2.85, 0], [1.3, 2.8, 0], 0.86, 0.84, HIDE, sides);
    if (fine) {
      rig.ball([-1.4, 2.88, 0], [0.98, 0.9, 0.86], HIDE, sides);
      rig.ball([1.2, 2.82, 0], [0.85, 0.92, 0.84], HIDE, sides);
      rig.limb([-1.08, 2.95, 0], [0.68, 2.95, 0], 0.9, 0.9, FACING, sides);
    } else {
      rig.limb([-1.5, 2.85, 0], [-2.35, 3, 0], 0.86, 0, HIDE, sides);
      rig.limb([1.3, 2.8, 0], [2.05, 2.9, 0], 0.84, 0, HIDE, sides);
    }
    rig.limb([-0.95, 2.98, 0], [0.55, 2.98, 0], 0.93, 0.93, COAT, sides);
    if (!rough) rig.limb([-2.9, 1.6, 0], [-2.2, 3.4, 0], 0.32, 0.14, MANE, 3);
  });
  rig.on(NECK, () => {
    rig.limb([1.3, 2.9, 0], [2.55, 4.55, 0], 0.7, 0.35, HIDE, rough ? 3 : sides);
    rig.limb([2.35, 4.58, 0], [3.45, 3.8, 0], 0.42, rough ? 0 : 0.2, HIDE, rough ? 3 : sides, fine);
    if (!rough) rig.limb([0.9, 3.55, 0], [2.35, 4.8, 0], 0.22, 0.2, MANE, 3);
    if (fine) for (const z of [-0.18, 0.18]) rig.limb([2.45, 4.7, z], [2.42, 5.2, z], 0.12, 0, HIDE, 3);
  });
  HORSE_LEGS.forEach(([x, z], leg) => {
    const [upper, round] = [NECK + 1 + 2 * leg, fine ? 5 : 3];
    const [hip, knee, hoof] = [HORSE_HIP, HORSE_KNEE, 0].map((y) => [x, y, z]);
    if (rough) return rig.on(upper, () => rig.limb(hip, [x, -0.5, z], 0.5, 0, darker(HIDE, 0.7), 3));
    rig.on(upper, () => rig.limb(hip, knee, leg < 2 ? 0.4 : 0.54, 0.19, HIDE, round));
    rig.on(upper + 1, () => rig.limb(knee, hoof, 0.19, 0.16, leg === 2 ? WHITE : darker(HIDE, 0.35), round));
  });
}
