// Men on foot: in their ranks, in camp and in flight, with their officers and colours.
import { WINDS } from "../../shots.js";
import { Form, Gait, Shot, Status, TURN, Task, radians, scatter } from "../../terms.js";
import { looped, once } from "./clips.js";
import { GREY_HORSE } from "./material.js";
import { delayOf, facesOf } from "./moment.js";
import { BICORNE, MUSKET, SPADE, SWORD, dressOf } from "./outfits.js";
import { Arms, Legs } from "./poses.js";
import { Puff } from "./puffs.js";
import { addRider } from "./riders.js";

const DOWNWIND = Math.atan2(5, 1); // as the smoke drifts
const [MARCH_STEPS, RUN_STEPS] = [0.95, 1.5]; // strides a second

/** The row for the legs of one who goes at a gait, or stands. `lag` puts him out of step. */
export function legsAt(gait, clock, lag = 0) {
  if (gait === Gait.STAND) return Legs.STAND;
  return gait > Gait.MARCH ? looped(Legs.RUN, clock * RUN_STEPS + lag) : looped(Legs.MARCH, clock * MARCH_STEPS + lag);
}

/** A number from 0 to 1 that stays with a figure while it keeps its place. */
export const luckOf = (body, { file, rank }) => scatter(body.id * 8 + rank, file);

/** The turn of one who is walking to his place, or null if he is there. */
export const walkOf = ({ x, y, place }) =>
  Math.abs(place.x - x) + Math.abs(place.y - y) < 0.01 ? null : Math.atan2(place.y - y, place.x - x);

const inCorn = ({ terrain }, { terrains }) => terrains[terrain][0] === "Standing corn";

export function addFoot(scene, body, ranks) {
  if (body.status !== Status.READY) return addCrowd(scene, body, ranks);
  const { figures, moment, puffs } = scene;
  const { clock, beat } = moment;
  const [gait, dress, { half }] = [moment.gaitOf(body), dressOf(body), ranks.box];
  const [square, open] = [body.form === Form.SQUARE, body.form === Form.OPEN_ORDER];
  const volleys = Array.from({ length: facesOf(body) }, (_, face) => ({
    since: moment.sinceShot(body, face),
    until: moment.untilShot(body, face) / beat,
  }));
  const halted = gait === Gait.STAND && !body.engaged;
  const digging = halted && body.task === Task.DIG;
  // MUS-60: foot lie down in corn, but not on the move, nor between a volley and the next.
  const hiding = halted && !digging && !square && inCorn(body, moment.conditions);
  const lying = hiding ? Math.min(1, (volleys[0].since - body.reload) / 2, volleys[0].until - 2) : 0;

  for (const figure of ranks.figures) {
    const { file, rank } = figure.place;
    const luck = luckOf(body, figure.place);
    const walk = walkOf(figure);
    const face = square ? file % 4 : 0;
    const { since, until } = volleys[face];
    const fires = open || (square ? rank > 0 : rank < 2);
    // Beats since his own shot.
    const fired = since / beat - delayOf(Shot.BALL, 0.35 + (0.35 * figure.y) / half + 0.3 * luck);
    let ahead = figure.x + 0.3 * (luck - 0.5);
    let turn = (face * TURN) / 4 + 0.16 * (luck - 0.5);
    let legs = legsAt(gait, clock, gait > Gait.MARCH || open ? luck : 0.06 * luck);
    let arms = Arms.SHOULDER;
    let held = MUSKET;

    if (body.engaged) {
      const blows = clock * (0.6 + 0.5 * luck) + 7 * luck;
      legs = rank < 2 ? looped(Legs.LUNGE, blows) : Legs.BRACE;
      arms = rank < 2 ? looped(Arms.THRUST, blows) : Arms.READY;
      ahead += square ? 0 : 0.8 * Math.sin(blows * 1.3) + 1.5 * luck;
      turn += 0.7 * (luck - 0.5);
    } else if (fires && fired < 2) {
      if (halted) legs = open && luck < 0.5 ? Legs.KNEEL : once(Legs.BRACE, fired / 2);
      arms = once(Arms.FIRE, fired / 2);
    } else if (gait === Gait.CHARGE) {
      arms = rank < 2 ? Arms.THRUST : Arms.READY;
    } else if (gait !== Gait.STAND) {
      arms = open ? Arms.READY : looped(Arms.SWING, clock * (gait > Gait.MARCH ? RUN_STEPS : MARCH_STEPS));
    } else if (walk !== null) {
      legs = legsAt(Gait.MARCH, clock, luck);
      turn = walk;
    } else if (digging) {
      legs = looped(Legs.DIG, 0.4 * clock + 5 * luck);
      arms = looped(Arms.DIG, 0.4 * clock + 5 * luck);
      held = SPADE;
    } else if (lying > 0) {
      legs = once(Legs.LIE, lying);
      arms = once(Arms.LIE, lying);
      ahead -= (rank - 1) * lying * 1.2;
    } else if (square && !fires) {
      legs = Legs.KNEEL;
      arms = Arms.READY;
    } else if (fires && until < 3) {
      legs = open && luck < 0.5 ? Legs.KNEEL : Legs.BRACE;
      arms = once(Arms.PRESENT, (since < Infinity ? 0.5 : 0) + (3 - until) / 2 - 0.2 * luck);
    } else if (since < body.reload * (0.5 + 0.3 * luck) && since > beat) {
      arms = looped(Arms.LOAD, clock * (0.7 + 0.4 * luck) + 3 * luck);
    } else if (since < Infinity || square || open) {
      arms = Arms.READY;
    }

    // Each rank aims through the gaps in the one before it.
    figures.at(ahead, figure.y + (body.form === Form.LINE ? 0.6 * (rank % 2) : 0), turn);
    figures.add(figures.models.man, legs, arms, dress | held, 0.86 + 0.22 * luck).sized(0.98 + 0.08 * luck);
    if (lying > 0) figures.slanted(2);
    if (fires && fired > 0 && fired < 0.22 && !moment.still) puffs.addFlash(figures, 3.9, 3.65, 0.85);
    if (body.engaged && !rank && !moment.still && scatter(file, Math.floor(4 * clock)) < 0.12)
      puffs.addAhead(figures, 2.6, 3.6, 0.7, Puff.FIRE);
  }
  addOfficers(scene, body, ranks.box, gait, lying > 0.5);
}

/** Where the colours stand, ahead and across. */
export function coloursOf({ form, company }, { back }) {
  if (form === Form.SQUARE) return [[-1.5, company ? 0 : 2.5]];
  if (form === Form.COLUMN) return [[5.6, -1.5]];
  if (form !== Form.LINE) return [];
  return (company ? [0] : [-3.5, 4.5]).map((across) => [back - 1.4, across]);
}

/** Flies the colours down the wind, from a staff held at the last place. */
export function addColours({ figures, moment }, luck, size = 1, lift = 0) {
  const droop = 0.6 / (1 + 6 * WINDS[moment.conditions.wind][1]);
  figures.x += 0.8 * Math.cos(figures.facing);
  figures.y += 0.8 * Math.sin(figures.facing);
  figures.height += lift;
  figures.facing = DOWNWIND + 0.5 * (luck - 0.5);
  figures.add(figures.models.colours, TURN * luck, droop).sized(size);
}

function addOfficers(scene, body, box, gait, crouched) {
  const { figures, moment } = scene;
  const legs = crouched ? Legs.KNEEL : legsAt(gait, moment.clock);
  for (const [ahead, across] of coloursOf(body, box)) {
    figures.at(ahead, across).add(figures.models.man, legs, Arms.STAFF, BICORNE);
    addColours(scene, scatter(body.id, across), body.company ? 0.85 : 1, crouched ? -1.5 : 0);
  }
  if (!body.officer) return;
  const commanding = gait === Gait.CHARGE || body.engaged || moment.untilShot(body) < 3 || moment.sinceShot(body) < 2;
  const [ahead, across] = { [Form.SQUARE]: [1.5, -1], [Form.COLUMN]: [6, 2] }[body.form] ?? [2, -box.half - 2.2];
  figures.at(ahead, across).add(figures.models.man, legs, commanding ? Arms.POINT : Arms.CARRY, BICORNE | SWORD);
  if (body.company || body.form !== Form.LINE || crouched) return;
  figures.at(box.back - 7, 0.5);
  addRider(scene, gait === Gait.STAND ? gait : Gait.MARCH, 0, Arms.CARRY, BICORNE, GREY_HORSE);
}

/** Those who are broken or in camp. */
export function addCrowd({ figures, moment }, body, ranks) {
  const [running, dress, { clock }] = [moment.gaitOf(body) > Gait.WHEEL, dressOf(body), moment];
  const camped = body.status === Status.CAMPED;
  for (const figure of ranks.figures) {
    const luck = luckOf(body, figure.place);
    const walk = walkOf(figure);
    const resting = camped && luck < 0.7 ? Legs.SIT : luck < 0.3 ? Legs.KNEEL : Legs.STAND;
    const legs = running || walk !== null ? legsAt(running ? Gait.RUN : Gait.MARCH, clock, 9 * luck) : resting;
    const arms = running ? looped(Arms.FLEE, clock * RUN_STEPS + 9 * luck + 0.25) : camped ? Arms.CARRY : Arms.SHOULDER;
    figures.at(figure.x, figure.y, running ? radians(50) * (luck - 0.5) : (walk ?? 40 * luck));
    figures.add(figures.models.man, legs, arms, running || camped ? dress : dress | MUSKET, 0.86 + 0.22 * luck);
  }
}
