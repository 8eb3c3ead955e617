// Batteries, in action and on the road, and wagons.
import { smooth } from "../../../../scene3d/noise.js";
import { gunPlace } from "../../bodies.js";
import { Form, Gait, Shot, Status, TURN, scatter } from "../../terms.js";
import { looped } from "./clips.js";
import { LONG_BARREL, SHORT_BARREL } from "./equipment.js";
import { addCrowd, legsAt, luckOf, walkOf } from "./foot.js";
import { GREY_HORSE } from "./material.js";
import { delayOf } from "./moment.js";
import { BICORNE, RAMMER, SWORD, dressOf } from "./outfits.js";
import { Arms, Legs, ROLL } from "./poses.js";
import { addHorse, addRider } from "./riders.js";

const SIZES = { "12-pounder": 1.18, "horse-artillery": 0.95 };
const ON_THE_ROAD = 0.85; // a gun, its limber and its team are drawn smaller, to fit the column

const rollAt = (gait, clock) => looped(ROLL, clock * gait);

function addPiece({ figures }, { glyph }, roll, size, loaded = true) {
  const { gun, rocketFrame } = figures.models;
  if (glyph === "rockets") figures.add(rocketFrame, 0, 0, loaded ? LONG_BARREL : 0);
  else figures.add(gun, roll, 0, glyph === "howitzer" ? SHORT_BARREL : LONG_BARREL);
  figures.sized(size * (SIZES[glyph] ?? 1.05)).slanted(-3, 1.6);
}

function addTeam(scene, body, ahead, across, gait, size) {
  for (const side of [-1, 1]) {
    const luck = scatter(body.id + side, across + ahead);
    scene.figures.at(ahead, across + side * 1.15 * size);
    addHorse(scene, gait, luck, Math.floor(luck * GREY_HORSE)).sized(size);
  }
}

export function addBattery(scene, body, ranks) {
  const limbered = body.form === Form.LIMBERED;
  if (body.status !== Status.BROKEN) (limbered ? addColumn : addGunLine)(scene, body);
  if (body.status !== Status.READY) return addCrowd(scene, body, ranks);
  addCrews(scene, body, ranks, limbered);
  if (!body.officer) return;
  const { figures, moment } = scene;
  const [gait, arms] = [moment.gaitOf(body), moment.untilShot(body) < 3 * moment.beat ? Arms.POINT : Arms.CARRY];
  figures.at(limbered ? 9 : -2, limbered ? -9 : -ranks.box.half - 3.5);
  if (limbered) addRider(scene, gait, 0.5, Arms.CARRY, BICORNE, GREY_HORSE);
  else figures.add(figures.models.man, legsAt(gait, moment.clock), arms, BICORNE | SWORD);
}

function addGunLine(scene, body) {
  const { figures, moment, puffs } = scene;
  const [since, rockets] = [moment.sinceShot(body), body.glyph === "rockets"];
  for (let gun = 0; gun < body.guns; gun++) {
    const { x, y } = gunPlace(body, gun);
    const fired = since / moment.beat - delayOf(Shot.ROUND, gun / body.guns);
    const recoil = rockets ? 0 : 1.6 * smooth(0, 0.25, fired) * smooth(7, 2.5, fired);
    figures.at(x - recoil, y);
    addPiece(scene, body, looped(ROLL, -0.6 * recoil), 1, fired < 0 || since > 0.6 * body.reload);
    if (fired > 0 && fired < 0.35 && !moment.still) puffs.addFlash(figures, rockets ? 1 : 6.2, 2.9, 2.2);
    const { limber } = figures.models;
    figures.at(-15, y, TURN / 2);
    figures.add(limber, ROLL).slanted(4, 1.6);
  }
}

function addColumn(scene, body) {
  const { figures, moment } = scene;
  const gait = moment.gaitOf(body);
  for (let gun = 0; gun < body.guns; gun++) {
    const { x, y } = gunPlace(body, gun);
    const axle = 1.15 * x + 1;
    figures.at(axle, y, TURN / 2);
    if (body.glyph !== "rockets") addPiece(scene, body, rollAt(gait, -moment.clock), ON_THE_ROAD);
    figures.at(axle + 4.4, y);
    figures.add(figures.models.limber, rollAt(gait, moment.clock)).sized(ON_THE_ROAD).slanted(3, 1.4);
    addTeam(scene, body, axle + 8.6, y, gait, ON_THE_ROAD);
  }
}

function addCrews({ figures, moment }, body, ranks, limbered) {
  const [gait, dress, { clock }] = [moment.gaitOf(body), dressOf(body), moment];
  const since = moment.sinceShot(body);
  const loading = !limbered && since > 2 * moment.beat && since < 0.8 * body.reload;
  for (const figure of ranks.figures) {
    const [luck, walk, { rank }] = [luckOf(body, figure.place), walkOf(figure), figure.place];
    const serving = !limbered && walk === null && gait === Gait.STAND;
    const sponger = !limbered && rank === 0 && body.glyph !== "rockets";
    const work = 0.5 * clock + 5 * luck;
    let legs = legsAt(gait === Gait.STAND && walk !== null ? Gait.MARCH : gait, clock, luck);
    let arms = sponger ? Arms.STAFF : Arms.CARRY;
    if (body.engaged || (serving && loading && sponger)) {
      legs = looped(Legs.LUNGE, work);
      arms = looped(Arms.THRUST, work);
    } else if (serving && loading && rank < 3) {
      legs = looped(Legs.DIG, 0.6 * work);
      arms = looped(Arms.DIG, 0.6 * work);
    }
    // The crew face their gun, and the man with the sponge stands by its muzzle.
    const inwards = (rank % 2 ? -1 : 1) * (sponger ? (loading ? 2.3 : 1.2) : 0.3 + 0.7 * luck);
    figures.at(figure.x + (sponger ? 7.2 : 0), figure.y - (sponger ? 0.9 : 0), serving ? inwards : (walk ?? 0));
    figures.add(figures.models.man, legs, arms, sponger || body.engaged ? dress | RAMMER : dress, 0.86 + 0.22 * luck);
  }
}

export function addWagon(scene, body) {
  const { figures, moment } = scene;
  const gait = moment.gaitOf(body);
  figures.at(-1.5, 0).add(figures.models.wagon, rollAt(gait, moment.clock)).slanted(-5, 2.3);
  addTeam(scene, body, 4.5, 0, gait, 1);
  figures.at(7, -3.4).add(figures.models.man, legsAt(gait, moment.clock), Arms.CARRY, dressOf(body));
}
