// A man, as a painted miniature about twice life size. One model has every hat and weapon, and an outfit chooses.
import { BEARSKIN, BICORNE, CAP, CUIRASS, CZAPKA, GREEN_PLUME, HELMET, PACK, SHAKO } from "./outfits.js";
import { LANCE, MUSKET, RAMMER, SPADE, SWORD } from "./outfits.js";
import { ARM, HIP, KNEE } from "./poses.js";
import { BLACK, BRASS, COAT, FACING, FINE, ROUGH, STEEL, TROUSERS, TRUNK, UPPER, WHITE, WOOD } from "./rig.js";

const [SKIN, LEATHER, GREEN] = ["#e2ac86", "#74532f", "#3f8a48"];
const [HELD, WHOLE_ARMS] = [UPPER + 4, UPPER + 5];
const SIDES = [-1, 1];

export function man(rig, level) {
  if (level === ROUGH) return roughMan(rig);
  const fine = level === FINE;
  rig.on(TRUNK, () => {
    trunk(rig, fine);
    hats(rig, fine);
    if (fine) trimmings(rig);
  });
  SIDES.forEach((side, right) => {
    leg(rig, side * 0.25, TRUNK + 1 + 2 * right, fine);
    arm(rig, right, fine);
  });
  rig.on(HELD, () => weapons(rig, fine));
}

/** A flat strip on the chest or the back. */
function strap(rig, x, [top, bottom], half, colour) {
  const corners = [
    [x * 1.12, 3.15, top + half],
    [x * 1.12, 3.15, top - half],
    [x, 2, bottom - half],
    [x, 2, bottom + half],
  ];
  rig.face(x > 0 ? corners.reverse() : corners, colour);
}

function trunk(rig, fine) {
  rig.limb([0, 1.8, 0], [0, 3.15, 0], 0.58, 0.66, COAT, fine ? 8 : 6, false, 0.72);
  rig.limb([0, 3.15, 0], [0, 3.36, 0], 0.66, fine ? 0.25 : 0, COAT, fine ? 8 : 6, false, 0.72);
  if (fine) rig.ball([0.04, 3.64, 0], [0.34, 0.38, 0.33], SKIN, 6);
  else rig.limb([0.04, 3.25, 0], [0.04, 3.9, 0], 0.27, 0.36, SKIN, 4);
  for (const side of SIDES) strap(rig, 0.44, [0.36 * side, -0.3 * side], 0.08, WHITE);
  rig.only(PACK, () => rig.box([-0.6, 2.7, 0], [0.4, 0.8, 0.85], LEATHER));
  rig.only(CUIRASS, () => rig.limb([0, 2.1, 0], [0, 3.17, 0], 0.62, 0.72, STEEL, fine ? 6 : 4, false, 0.85));
}

function trimmings(rig) {
  const patch = (x, y, z, tall, wide, colour) =>
    rig.face(
      [
        [x, y - tall, z + wide],
        [x, y - tall, z - wide],
        [x, y + tall, z - wide],
        [x, y + tall, z + wide],
      ],
      colour,
    );
  for (const side of SIDES) {
    patch(0.35, 3.7, 0.125 * side, 0.035, 0.04, BLACK);
    rig.limb([0, 3.12, 0.66 * side], [0, 3.36, 0.55 * side], 0.3, 0, FACING, 5);
  }
  patch(0.385, 3.52, 0, 0.03, 0.15, "#5b3f2a");
  rig.limb([0, 3.25, 0], [0, 3.44, 0], 0.31, 0.28, FACING, 5);
  rig.limb([-0.2, 2, 0], [-0.42, 1.2, 0], 0.42, 0.3, COAT, 4, false, 0.5);
  rig.only(PACK, () => rig.limb([-0.6, 3.26, -0.52], [-0.6, 3.26, 0.52], 0.2, 0.2, "#a5a399", 4, true));
  rig.only(SHAKO | CZAPKA | BEARSKIN, () => patch(0.41, 4.12, 0, 0.14, 0.11, BRASS));
  rig.only(SHAKO | CZAPKA | CAP | HELMET, () => rig.limb([0.2, 3.8, 0], [0.15, 3.92, 0], 0.4, 0, BLACK, 5));
}

function hats(rig, fine) {
  const sides = fine ? 7 : 4;
  const crown = (from, to, lower, upper, colour, dome = 0.02, round = sides) => {
    rig.limb([0, from, 0], [0, to, 0], lower, upper, colour, round);
    rig.limb([0, to, 0], [0, to + dome, 0], upper, 0, colour, round);
  };
  const plume = (radius, colour) => rig.limb([0.25, 4.4, 0], [0.28, 4.92, 0], 0.6 * radius, radius, colour, 3, fine);
  rig.only(SHAKO | CZAPKA, () => crown(3.8, 4.48, 0.35, 0.41, BLACK));
  rig.only(SHAKO | CZAPKA | BEARSKIN, () => plume(0.13, FACING));
  rig.only(GREEN_PLUME, () => plume(0.19, GREEN));
  rig.only(CZAPKA, () => crown(4.1, 4.6, 0.36, 0.64, FACING, 0.02, 4));
  rig.only(BEARSKIN, () => crown(3.78, 4.7, 0.4, 0.5, BLACK, 0.35));
  rig.only(CAP, () => crown(3.8, 4.1, 0.36, 0.5, COAT, 0.08, fine ? 6 : 4));
  rig.only(HELMET, () => crown(3.78, 4.15, 0.43, 0.34, BRASS, 0.2, fine ? 6 : 4));
  rig.only(HELMET, () => rig.ball([-0.1, 4.35, 0], [0.56, 0.38, 0.14], BLACK, fine ? 4 : 3));
  rig.only(BICORNE, () => rig.ball([0, 4.02, 0], [0.86, 0.46, 0.32], BLACK, fine ? 6 : 4));
  if (fine) rig.only(BICORNE, () => plume(0.17, WHITE));
}

function leg(rig, z, thigh, fine) {
  const sides = fine ? 5 : 3;
  rig.on(thigh, () => rig.limb([0, HIP - 0.08, z], [0, KNEE - 0.1, z], fine ? 0.3 : 0.36, 0.25, TROUSERS, sides));
  rig.on(thigh + 1, () => {
    rig.limb([0, KNEE, z], [0, 0, z], 0.23, fine ? 0.16 : 0.2, BLACK, sides);
    if (fine) rig.limb([-0.16, 0.12, z], [0.45, 0.07, z], 0.19, 0.11, BLACK, 4);
  });
}

function arm(rig, right, fine) {
  const sleeve = (upper, lower) => rig.limb([0, 0.08, 0], [0, -ARM, 0], upper, lower, COAT, fine ? 5 : 3);
  if (fine) rig.on(UPPER + 2 * right, () => sleeve(0.24, 0.21));
  rig.on(fine ? UPPER + 2 * right + 1 : WHOLE_ARMS + right, () => {
    sleeve(fine ? 0.21 : 0.3, 0.17);
    if (fine) rig.ball([0, -ARM - 0.05, 0], 0.19, SKIN, 3);
  });
}

/** Each stands on its butt, along y. */
function weapons(rig, fine) {
  const rod = (from, to, lower, upper, colour) => rig.limb([0, from, 0], [0, to, 0], lower, upper, colour, 3);
  rig.only(MUSKET, () => {
    rod(0, 2.7, 0.16, 0.08, WOOD);
    rod(2.5, 4.05, 0.075, 0, STEEL);
  });
  rig.only(SWORD, () => rod(0, 2.3, 0.12, 0, STEEL));
  rig.only(LANCE | RAMMER | SPADE, () => rod(-0.6, 2.7, 0.08, 0.08, WOOD));
  rig.only(LANCE, () => {
    rod(2.7, 5.8, 0.08, 0, WOOD);
    rig.limb([0, 4.9, 0], [-1.3, 4.8, 0], 0.33, 0, FACING, 3);
  });
  rig.only(RAMMER | SPADE, () => rig.limb([0, 2.4, 0], [0, 3.1, 0], 0.28, 0.28, "#77736a", 3, fine));
}

/** Thicker than life, so that a few pixels still show the coat. */
function roughMan(rig) {
  rig.on(TRUNK, () => {
    rig.limb([0, 1.7, 0], [0, 3.1, 0], 0.7, 0.98, COAT, 4, false, 0.7);
    rig.limb([0, 3.1, 0], [0, 3.45, 0], 0.98, 0, COAT, 4, false, 0.7);
    rig.limb([0.05, 3.2, 0], [0.05, 3.85, 0], 0.3, 0.42, SKIN, 3);
    rig.limb([0, 3.8, 0], [0, 4.5, 0], 0.44, 0.46, BLACK, 3);
    rig.limb([0, 4.5, 0], [0.1, 4.9, 0], 0.46, 0, FACING, 3);
  });
  SIDES.forEach((side, right) =>
    rig.on(TRUNK + 1 + 2 * right, () => rig.limb([0, HIP, side * 0.3], [0, -0.5, side * 0.3], 0.5, 0, TROUSERS, 3)),
  );
  for (const right of [0, 1])
    rig.on(WHOLE_ARMS + right, () => rig.limb([0, 0, 0], [0, -1.3 * ARM, 0], 0.36, 0, COAT, 3));
  rig.on(HELD, () => {
    rig.only(MUSKET | RAMMER | SPADE, () => rig.limb([0, 0, 0], [0, 4, 0], 0.2, 0, WOOD, 3));
    rig.only(SWORD, () => rig.limb([0, 0, 0], [0, 2.4, 0], 0.18, 0, STEEL, 3));
    rig.only(LANCE, () => rig.limb([0, -0.6, 0], [0, 6, 0], 0.18, 0, WOOD, 3));
  });
}

/** A fallen man from afar, flat on the ground. */
export function fallenMan(rig) {
  const strip = (from, to, narrow, wide, colour) =>
    rig.face(
      [
        [from, 0.5, -narrow],
        [from, 0.5, narrow],
        [to, 0.5, wide],
        [to, 0.5, -wide],
      ],
      colour,
    );
  strip(-1.7, 0.3, 0.5, 0.8, COAT);
  strip(0.3, 2, 0.5, 0.4, TROUSERS);
}
