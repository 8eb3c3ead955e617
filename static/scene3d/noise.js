// Dice and noise that are fixed by a seed or a place, and the textures made of them.
import { clamp } from "../maps/geometry.js";
import * as THREE from "./three.js";

export const TAU = 2 * Math.PI;
export const mix = (from, to, share) => from + (to - from) * share;

/** 0 at `from` and 1 at `to`, which may be the lesser, and eased between them. */
export function smooth(from, to, value) {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** From 0 to 1, for two whole numbers. */
export function hash(x, y) {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A function whose every call gives the next number from `least` to `most`. */
export function dice(seed) {
  let thrown = 0;
  return (least = 0, most = 1) => mix(least, most, hash(hash(seed, 1) * 2 ** 31, ++thrown));
}

/** From 0 to 1, with bumps about 1 apart. It repeats after `period`, a power of two. */
export function noise(x, y, period = 1 << 20) {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = smooth(0, 1, x - column);
  const last = period - 1;
  const inRow = (r) => mix(hash(column & last, r & last), hash((column + 1) & last, r & last), across);
  return mix(inRow(row), inRow(row + 1), smooth(0, 1, y - row));
}

/** Noise with finer noise upon it. */
export function fbm(x, y, octaves = 4, period = 1 << 20) {
  let [sum, total] = [0, 0];
  for (let scale = 1; scale < 2 ** octaves; scale *= 2) {
    const weight = scale ** -0.8;
    sum += weight * noise(x * scale, y * scale, period * scale);
    total += weight;
  }
  return sum / total;
}

/** A square that tiles. `texel(u, v)` gives red, green, blue and alpha from 0 to 1. */
export function dataTexture(size, texel) {
  const data = new Uint8ClampedArray(size * size * 4);
  for (let at = 0; at < size * size; at++) {
    const channels = texel((at % size) / size, Math.floor(at / size) / size);
    for (let channel = 0; channel < 4; channel++) data[4 * at + channel] = 255 * channels[channel];
  }
  return Object.assign(new THREE.DataTexture(new Uint8Array(data.buffer), size, size), {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

let grain;

/** Noise for shaders: broad in red, fine in green and middling in blue. The caller disposes of it. */
export function grainTexture() {
  grain ??= dataTexture(256, (u, v) => [
    fbm(u * 4, v * 4, 5, 4),
    fbm(u * 32, v * 32, 3, 32),
    fbm(u * 8 + 3, v * 8 + 5, 3, 8),
    1,
  ]);
  return grain.clone();
}
