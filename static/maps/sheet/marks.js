// Names, houses and bridges can shift because of a change some way off, so a redraw must look for them.
import { boxAround } from "../geometry.js";

export class Marks {
  #boxes = new Map();

  /** A box round each mark, {x, y, reach}, that has come or gone since the last call. */
  moved(marks) {
    const before = this.#boxes;
    this.#boxes = new Map(marks.map((mark) => [JSON.stringify(mark), boxAround([[mark.x, mark.y]], mark.reach)]));
    const only = (these, those) => [...these].filter(([key]) => !those.has(key)).map(([, box]) => box);
    return [...only(before, this.#boxes), ...only(this.#boxes, before)];
  }
}
