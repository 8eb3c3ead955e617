// The light that lamps and torches throw, as one texture round the camera's focus. Any number of them costs a
// material one look-up, where three's own lights would cost it a sum for each.
import * as THREE from "../three.js";

const SIZE = 256;
const LEAST_SIDE = 1024; // paces
const KEPT_FOR = 0.15; // seconds of a fight, in which a torch moves a fraction of a texel

export class Pools {
  area = new THREE.Vector3(); // left, top and side
  #texels = new Uint8Array(2 * SIZE * SIZE); // the root of the light, and its height
  texture = Object.assign(new THREE.DataTexture(this.#texels, SIZE, SIZE, THREE.RGFormat), {
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearFilter,
    needsUpdate: true,
  });

  #lights = 0; // how many were painted
  #age = 0; // the fight's seconds since then

  /** `seconds` are the fight's since the last frame. While its clock runs, a torch must move a little to be repainted. */
  paint(lights, focus, seconds = 0) {
    const side = Math.max(LEAST_SIDE, 2 ** Math.ceil(Math.log2(2.5 * focus.distance)));
    const step = side / SIZE;
    const [left, top] = [focus.x, focus.y].map((middle) => step * Math.round(middle / step) - side / 2);
    const { area } = this;
    const same = area.x === left && area.y === top && area.z === side && lights.length === this.#lights;
    this.#age += seconds;
    if (same && seconds > 0 && this.#age < KEPT_FOR) return;
    [this.#lights, this.#age] = [lights.length, 0];
    area.set(left, top, side);
    this.#texels.fill(0);
    for (const { x, y, height, reach } of lights)
      this.#add((x - left) / step - 0.5, (y - top) / step - 0.5, Math.max(1.5, reach / step), height);
    this.texture.needsUpdate = true;
  }

  /** The rim is left dark, since it is what shows beyond the area. */
  #add(x, y, reach, height) {
    const texels = this.#texels;
    const [left, right] = [Math.max(1, Math.floor(x - reach)), Math.min(SIZE - 2, Math.ceil(x + reach))];
    const [top, bottom] = [Math.max(1, Math.floor(y - reach)), Math.min(SIZE - 2, Math.ceil(y + reach))];
    const level = Math.min(255, Math.max(0, height));
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const at = 2 * (row * SIZE + column);
        const light = 235 * Math.max(0, 1 - Math.sqrt((column - x) ** 2 + (row - y) ** 2) / reach);
        if (light >= texels[at]) texels[at + 1] = level;
        texels[at] = Math.min(255, Math.sqrt(texels[at] ** 2 + light ** 2));
      }
    }
  }
}
