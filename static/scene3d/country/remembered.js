// Remembers the heights of recent places. A frame asks for the same ones many times, and most of them stand still.
const SLOTS = 8192;

export class RememberedHeights {
  #slots = new Float64Array(3 * SLOTS).fill(NaN); // x, y and the height
  #heightAt;

  constructor(heightAt) {
    this.#heightAt = heightAt;
  }

  at(x, y) {
    const slots = this.#slots;
    const at = 3 * ((x * 7919.37 + y * 613.11) & (SLOTS - 1));
    if (slots[at] !== x || slots[at + 1] !== y) {
      slots[at] = x;
      slots[at + 1] = y;
      slots[at + 2] = this.#heightAt(x, y);
    }
    return slots[at + 2];
  }

  forget() {
    this.#slots.fill(NaN);
  }
}
