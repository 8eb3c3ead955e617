// Movements, baked into one texture of bones' matrices. A figure names a row of it, and the shader does the rest.
import { mix } from "../../../../scene3d/noise.js";
import * as THREE from "../../../../scene3d/three.js";

const STEPS = 16; // rows from a clip's start to its end
const BONES = 11;
const clips = [];

/** `bonesAt(share)` gives the matrices from bone 1, or from bone `UPPER`, on. Returns the clip's first row. */
export const clip = (bonesAt) => (clips.push(bonesAt) - 1) * (STEPS + 1);

/** The row that is a `share` of the way through a clip, which holds at its ends. */
export const once = (first, share) => first + STEPS * (share > 0 ? Math.min(1, share) : 0);

/** The row after so many `rounds` of a clip. */
export const looped = (first, rounds) => first + STEPS * (rounds - Math.floor(rounds));

const blend = (from, to, share) =>
  Array.isArray(from) ? from.map((part, at) => blend(part, to[at], share)) : mix(from, to, share);

/** A function of a share, which passes evenly through poses that are alike nests of numbers. */
export const through =
  (...poses) =>
  (share) => {
    const at = share * (poses.length - 1);
    return blend(poses[Math.floor(at)], poses[Math.ceil(at)], at % 1);
  };

/** Turns about a point: by `pitch`, which swings a hanging limb forwards, after `roll`, which swings it to the left. */
export function hinge([x, y, z = 0], pitch, roll = 0) {
  return new THREE.Matrix4()
    .makeRotationFromEuler(new THREE.Euler(roll, 0, pitch, "ZYX"))
    .setPosition(x, y, z)
    .multiply(new THREE.Matrix4().makeTranslation(-x, -y, -z));
}

export const moved = (x, y) => new THREE.Matrix4().makeTranslation(x, y, 0);

/** Every clip. A bone is three texels, which are its matrix's rows. Half floats can be blended by any card. */
export function clipTexture() {
  const [width, height] = [3 * BONES, clips.length * (STEPS + 1)];
  const data = new Uint16Array(4 * width * height);
  for (let row = 0; row < height; row++) {
    const bones = clips[Math.floor(row / (STEPS + 1))]((row % (STEPS + 1)) / STEPS);
    bones.forEach((matrix, bone) => {
      const numbers = matrix.clone().transpose().elements.slice(0, 12);
      data.set(numbers.map(THREE.DataUtils.toHalfFloat), 4 * (row * width + 3 * bone));
    });
  }
  const texture = new THREE.DataTexture(data, width, height, THREE.RGBAFormat, THREE.HalfFloatType);
  return Object.assign(texture, { magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter, needsUpdate: true });
}
