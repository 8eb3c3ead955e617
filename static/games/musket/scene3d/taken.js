// Boxes of the screen that labels keep clear of. A crowd asks thousands of times a frame, so they are plain numbers.
import { GAP } from "../labels.js";

export class Taken {
  #edges = []; // each box's left, top, right and bottom, with the gap round it
  #length = 0;

  clear() {
    this.#length = 0;
  }

  add(left, top, width, height) {
    const edges = this.#edges;
    edges[this.#length++] = left - GAP;
    edges[this.#length++] = top - GAP;
    edges[this.#length++] = left + width + GAP;
    edges[this.#length++] = top + height + GAP;
  }

  meets(left, top, width, height) {
    const edges = this.#edges;
    const right = left + width;
    const bottom = top + height;
    for (let at = this.#length - 4; at >= 0; at -= 4)
      if (top < edges[at + 3] && edges[at + 1] < bottom && left < edges[at + 2] && edges[at] < right) return true;
    return false;
  }
}
