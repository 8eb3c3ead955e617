// Horsemen, and the horses that draw guns and wagons.
import { Gait } from "../../terms.js";
import { looped } from "./clips.js";
import { Horse, Legs } from "./poses.js";

const GALLOP_STRIDES = 1.6; // a second

/** Adds a horse at the last place. `luck`, from 0 to 1, keeps it out of step with the next. */
export function addHorse({ figures, moment: { clock } }, gait, luck, hide) {
  const row =
    gait > Gait.MARCH
      ? looped(Horse.GALLOP, clock * GALLOP_STRIDES + 9 * luck)
      : gait === Gait.STAND
        ? looped(Horse.STAND, 0.15 * clock + 9 * luck)
        : looped(Horse.WALK, clock + 9 * luck);
  return figures.add(figures.models.horse, row, 0, 0, 0.85 + 0.3 * luck, hide);
}

export function addRider(scene, gait, luck, arms, outfit, hide) {
  const { figures, moment } = scene;
  const seat =
    gait > Gait.MARCH
      ? looped(Legs.GALLOP, moment.clock * GALLOP_STRIDES + 9 * luck)
      : looped(Legs.RIDE, gait === Gait.STAND ? 0 : moment.clock + 9 * luck);
  addHorse(scene, gait, luck, hide).slanted(1.5);
  figures.add(figures.models.man, seat, arms, outfit, 0.9 + 0.15 * luck);
}
