// Those who have fallen, where the map marks them.
import { marksOf } from "../../bodies.js";
import { Arm, scatter } from "../../terms.js";
import { once } from "./clips.js";
import { GREY_HORSE } from "./material.js";
import { MUSKET, dressOf } from "./outfits.js";
import { Arms, Horse, Legs } from "./poses.js";

const FALLING = 1.1; // beats
const EARLY = 0.2; // seconds before its tick at which a figure leaves the ranks
const DULL = 0.72;

export class Fallen {
  #losses; // the track's, which a war replaces as it forgets the oldest
  #read = 0;
  #lying = [];

  /** The latest come first. Near ones are whole figures until most of the `triangles` are spent; the rest lie flat. */
  add({ figures, moment, sight }, losses, triangles, figureDistance) {
    this.#catchUp(losses);
    figures.shaded = false;
    const { man, horse, fallenMan } = figures.models;
    const [whole, last] = [0.7, 1].map((share) => figures.triangles + share * triangles);
    for (let at = this.#lying.length - 1; at >= 0 && figures.triangles < last; at--) {
      const one = this.#lying[at];
      const fall = (moment.time + EARLY - one.tick) / (FALLING * moment.beat);
      if (fall < 0) continue;
      const gap = sight.gapTo(one.x, one.y, (one.height ??= sight.stand(one.x, one.y)), 4);
      if (gap > 1.5 * figureDistance) continue;
      figures.about(one);
      figures.at(0, 0);
      if (gap > 0.6 * figureDistance || figures.triangles > whole) {
        figures.add(fallenMan, 0, 0, 0, 0.7 * DULL);
        continue;
      }
      const [share, brightness] = [moment.still ? 1 : fall * fall, fall < 1 ? 0.95 : DULL];
      figures.add(man, once(one.legs, share), once(Arms.FALL, share), one.outfit, brightness).slanted(2);
      if (one.hide !== null) figures.at(0, 2).add(horse, once(Horse.FALL, share), 0, 0, brightness, one.hide);
    }
  }

  #catchUp(losses) {
    if (losses !== this.#losses) [this.#losses, this.#read, this.#lying] = [losses, 0, []];
    for (; this.#read < losses.length; this.#read++) {
      const loss = losses[this.#read];
      const { tick, body } = loss;
      (loss.marks ??= marksOf(loss)).forEach(([x, y, cos, sin], index) => {
        const luck = scatter(tick + body.id, index);
        this.#lying.push({
          tick,
          x,
          y,
          height: null,
          facing: (Math.atan2(sin, cos) * 180) / Math.PI,
          side: body.side,
          legs: luck < 0.6 ? Legs.FALL_BACK : Legs.FALL_FORWARD,
          outfit: dressOf(body) | (body.arm === Arm.FOOT ? MUSKET : 0),
          hide: body.arm === Arm.HORSE && luck < 0.5 ? Math.floor(2 * luck * GREY_HORSE) : null,
        });
      });
    }
  }
}
