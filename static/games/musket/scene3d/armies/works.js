// Breastworks and camps, where the map draws them.
import { campOf } from "../../bodies.js";
import { scatter } from "../../terms.js";
import { BANK_LENGTH } from "./props.js";
import { Puff } from "./puffs.js";

// Ahead, across and the turn of each length: a straight front, with its ends drawn back.
const LENGTHS = [
  ...[-2, -1, 0, 1, 2].map((along) => [8, along * BANK_LENGTH, 0]),
  ...[-1, 1].map((end) => [5, 22 * end, 0.98 * end]),
];

/** About the last origin. It rises as the `share` that is dug goes to 1. */
export function addBreastwork({ figures }, share = 1) {
  for (const [ahead, across, turn] of LENGTHS)
    figures.at(ahead, across, turn).add(figures.models.bank).sized(1, share, 1).slanted(2, 4);
}

export function addCamp({ figures, moment, puffs }, body) {
  const { half, back, spacing } = campOf(body);
  for (let across = -half; across <= half; across += spacing) {
    figures.at(back - 3, across);
    figures.add(figures.models.tent).slanted(3, 3);
  }
  figures.at(back + 4, 0);
  puffs.addAhead(figures, 0, 1.2, 2.6 + 0.7 * scatter(body.id, Math.floor(8 * moment.clock)), Puff.FIRE);
  for (let wisp = 0; wisp < 4; wisp++) {
    const age = (0.2 * moment.clock + wisp / 4) % 1;
    puffs.addAhead(figures, 0, 2.5 + 9 * age, 2 + 4 * age, Puff.SMOKE, 1.4 * age * (1 - age), wisp / 4);
  }
}
