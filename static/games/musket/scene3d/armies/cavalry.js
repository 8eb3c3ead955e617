// A body of horse.
import { Gait, Status, scatter } from "../../terms.js";
import { looped } from "./clips.js";
import { addColours, luckOf, walkOf } from "./foot.js";
import { GREY_HORSE } from "./material.js";
import { BICORNE, LANCE, SWORD, dressOf } from "./outfits.js";
import { Arms } from "./poses.js";
import { Puff } from "./puffs.js";
import { addHorse, addRider } from "./riders.js";

const DUSTY = ["clear", "cloud"];

export function addCavalry(scene, body, ranks) {
  const { figures, moment, puffs } = scene;
  const [{ clock }, going, dress] = [moment, moment.gaitOf(body), dressOf(body)];
  const formed = body.status === Status.READY;
  const outfit = formed ? dress | (body.lances ? LANCE : SWORD) : dress;
  const bearer = formed && ranks.figures.find(({ place }) => !place.rank && Math.abs(place.y) < 3);
  const dusty = going > Gait.MARCH && DUSTY.includes(moment.conditions.weather) && !moment.still;

  for (const figure of ranks.figures) {
    const luck = luckOf(body, figure.place);
    const hide = Math.floor(scatter(figure.place.file, figure.place.rank + body.id) * (GREY_HORSE + 0.3));
    const walk = going === Gait.STAND ? walkOf(figure) : null;
    const gait = body.engaged || walk !== null ? Gait.MARCH : going;
    const surge = gait > Gait.MARCH || body.engaged ? 1.4 * Math.sin(0.7 * clock + 40 * luck) : 0;
    const straying = body.engaged ? 1.3 : formed ? 0.12 : gait === Gait.STAND ? 40 : 0.6;
    // A crowd's places are a man apart, and a horse needs more.
    const spread = formed ? 1 : 1.3;
    figures.at(figure.x * spread + surge, figure.y * spread, walk ?? straying * (luck - 0.5));
    if (body.status === Status.CAMPED) {
      addHorse(scene, gait, luck, hide);
    } else if (figure === bearer) {
      addRider(scene, gait, luck, Arms.STAFF, dress, hide);
      addColours(scene, luck, 0.72, 3.2);
    } else {
      addRider(scene, gait, luck, armsOf(body, gait, clock, luck), outfit, hide);
    }
    if (dusty && luck < 0.5) {
      const age = (0.8 * clock + 20 * luck) % 1;
      puffs.addAhead(figures, -3 - 10 * age, 1.2 + 2 * age, 4 + 6 * age, Puff.DUST, 1.2 * age * (1 - age), luck);
    }
  }
  if (!formed || !body.officer) return;
  figures.at(1, -ranks.box.half - 1.5);
  addRider(scene, going, 0.5, going === Gait.CHARGE ? Arms.POINT : Arms.CARRY, BICORNE | SWORD, GREY_HORSE);
}

function armsOf({ engaged, lances }, gait, clock, luck) {
  if (engaged) return looped(lances ? Arms.THRUST : Arms.CUT, clock * (0.7 + 0.4 * luck) + 7 * luck);
  if (gait !== Gait.CHARGE) return Arms.CARRY;
  return lances ? Arms.THRUST : luck < 0.3 ? Arms.CUT : Arms.POINT;
}
