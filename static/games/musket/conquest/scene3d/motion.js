// Flags, sails and wheels, and the smoke and flame of chimneys, furnaces and burning roofs.
import { TAU, hash, mix } from "../../../../scene3d/noise.js";
import { Puff } from "../../scene3d/armies/puffs.js";
import { BEAM, TRIM } from "./paints.js";

const DOWNWIND = { x: 0.2, y: 0.98 }; // as the guns' smoke drifts
const FLYING = 0.5; // radians south of east, so that a flag shows its side to the first view

/** A pole `up` paces high, with a flag `size` paces long. It is drawn `larger` from afar. */
export function addFlag(puppets, { x, y, ground, up, size }, [cloth, piping], clock, { larger = 1, folds = 4 }) {
  puppets.about(x, ground, y, FLYING, larger);
  puppets.rod([0, -1, 0], [0, up + 0.5, 0], 0.07 * size, TRIM);
  const deep = 0.62 * size;
  const fold = (at) => {
    const [out, wave] = [(size * at) / folds, Math.sin(4 * clock - (5 * at) / folds + x)];
    return [out, up - deep / 2 - 0.08 * out, 0.16 * out * wave];
  };
  for (let at = 0; at < folds; at++) {
    puppets.rod(fold(at), fold(at + 1), deep, cloth, 0.1);
    if (folds > 1) puppets.rod(fold(at), fold(at + 1), deep / 5, piping, 0.2);
  }
}

/** It faces south. */
export function addWheel(puppets, { x, y, ground, up, radius, sails, colour }, clock, near) {
  puppets.about(x, ground + up, y, 0);
  const spokes = sails ? 4 : 8;
  const out = (at, share, aside = 0) => {
    const angle = (sails ? 0.5 : 1.2) * clock + (TAU * at) / spokes + 0.6;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [share * radius * cos - aside * sin, share * radius * sin + aside * cos, 0];
  };
  for (let at = 0; at < spokes; at++) {
    if (sails) puppets.rod(out(at, 0.22, 1.2), out(at, 1, 1.2), 2.4, TRIM, 0.15);
    else if (near) puppets.rod(out(at, 1), out(at + 1, 1), 0.5, colour);
    if (near && sails) puppets.rod(out(at, 0), out(at, 1.03), 0.5, BEAM);
    else if (near && at < spokes / 2) puppets.rod(out(at, -1), out(at, 1), 0.3, colour);
  }
}

/** A column of `count` puffs, which rises `tall` paces and is `wide` at the top. */
function addPlume(puffs, { x, y, ground, up }, clock, { count, tall, wide, kind, thick }) {
  for (let at = 0; at < count; at++) {
    const age = (2.6 * (clock / tall) + at / count + hash(x, y)) % 1;
    const [blown, wander] = [0.5 * tall * age ** 1.6, 0.15 * wide * age * Math.sin(7 * at + x)];
    const [east, south] = [x + DOWNWIND.x * blown + wander, y + DOWNWIND.y * blown];
    const opacity = thick * Math.min(1, 8 * age) * (1 - age);
    puffs.add(east, south, ground, up + tall * age, mix(0.25, 1, age) * wide, kind, opacity, at + age);
  }
}

const HEARTH = { count: 5, tall: 13, wide: 6, kind: Puff.SMOKE, thick: 0.5 };
const WORKS = { count: 9, tall: 26, wide: 13, kind: Puff.EARTH, thick: 0.7 };
const EMBERS = { count: 6, tall: 24, wide: 11, kind: Puff.SMOKE, thick: 0.4 };

export const addChimneySmoke = (puffs, place, clock) => addPlume(puffs, place, clock, place.sooty ? WORKS : HEARTH);

export const addSmoulder = (puffs, roof, clock) => addPlume(puffs, { ...roof, up: 2 }, clock, EMBERS);

export function addGlow(puffs, { x, y, ground, up }, clock) {
  puffs.add(x, y, ground, up, 3 + 0.6 * Math.sin(9 * clock + up), Puff.FIRE, 0.9, clock);
}

/** Flames along a roof, more and taller as the `heat` goes to 1, under black smoke. */
export function addBlaze(puffs, roof, heat, clock) {
  const { x, y, ground, up, turn, length } = roof;
  const tongues = Math.ceil((length / 3.5) * mix(0.4, 1, heat));
  for (let tongue = 0; tongue < tongues; tongue++) {
    const luck = hash(x + tongue, y);
    const along = (((tongue * 0.618 + 0.4) % 1) - 0.5) * 0.85 * length;
    const [east, south] = [x + along * Math.cos(turn), y + along * Math.sin(turn) + 3 * luck - 1];
    for (let lick = 0; lick < 4; lick++) {
      const age = (0.9 * clock + lick / 4 + luck) % 1;
      const [size, rise] = [mix(7, 11, heat) * (1 - 0.7 * age), mix(4, 8, heat) * age * (0.6 + luck)];
      const sway = age * Math.sin(3 * clock + tongue);
      puffs.add(
        east + sway,
        south,
        ground,
        up + 1 + rise,
        size,
        Puff.BLAZE,
        Math.min(0.9, 6 * age, 4 * (1 - age)),
        9 * luck + age,
      );
    }
  }
  const smoke = { count: 12, tall: 64, wide: mix(18, 32, heat), kind: Puff.EARTH, thick: mix(0.6, 1, heat) };
  addPlume(puffs, { ...roof, up: up + 4 }, 2.5 * clock, smoke);
}
