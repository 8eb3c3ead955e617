// The ground's height to the nearest half pace, remembered, since finding it is the dearest part of a far figure.
const SIDE = 256; // cells, after which the slots come round again
const CELLS_A_PACE = 2;

export class Heights {
  #cells = new Int32Array(SIDE * SIDE).fill(2 ** 31 - 1); // the cell that each slot holds
  #heights = new Float32Array(SIDE * SIDE);

  constructor(stand) {
    this.stand = stand;
  }

  at(x, y) {
    const column = Math.round(x * CELLS_A_PACE);
    const row = Math.round(y * CELLS_A_PACE);
    const slot = (column & (SIDE - 1)) + SIDE * (row & (SIDE - 1));
    const cell = (column << 16) + row;
    if (this.#cells[slot] !== cell) {
      this.#cells[slot] = cell;
      this.#heights[slot] = this.stand(column / CELLS_A_PACE, row / CELLS_A_PACE);
    }
    return this.#heights[slot];
  }
}
