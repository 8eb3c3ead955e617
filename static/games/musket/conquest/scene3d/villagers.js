// The people: hands at their work, builders, carriers on the tracks, and idlers on the green.
import { pick } from "../../../../maps/sheet/pen.js";
import { hash, mix } from "../../../../scene3d/noise.js";
import { BEAM, COAL, FRESH, IRON, ORE, STRAW } from "./paints.js";

const CLOTHES = ["#e8e0cc", "#7d6a4a", "#5d7488", "#a8824a", "#6a7a52"];
const BREECHES = "#4a4036";
const LOADS = { food: STRAW, wood: "#8a6238", iron: ORE, coal: COAL };
const [HIP, BACK, ARM, PACE] = [1.9, 1.7, 1.5, 2.2]; // paces, and paces a second

// The least and the most of the back's stoop and of the arms' lift, in radians; strokes a second; a tool's length.
const JOBS = {
  hoe: { stoop: [0.55, 0.25], arms: [0.7, 1.4], rate: 0.55, tool: 2.4 },
  dig: { stoop: [0.7, 0], arms: [0.6, 2.5], rate: 0.45, tool: 1.9 },
  chop: { stoop: [0.45, -0.1], arms: [0.9, 2.9], rate: 0.6, tool: 1.7 },
  build: { stoop: [0.1, 0], arms: [1.5, 2.4], rate: 1.3, tool: 0.9 },
  haul: { stoop: [0.6, -0.15], arms: [1.3, 0.7], rate: 0.4 },
  talk: { stoop: [0, 0.05], arms: [0.1, 0.7], rate: 0.2 },
  drill: { stoop: [0, 0], arms: [1.55, 2.7], rate: 0.15, tool: 2.6, together: true },
  walk: { stoop: [0.08, 0.08], arms: [-0.45, 0.45], rate: 0.8 },
};

/** One in three wears the side's `cloth`, and so does every recruit. */
function addVillager(puppets, { x, y, ground, facing, job, load }, luck, cloth, clock) {
  const { stoop, arms, rate, tool, together } = JOBS[job];
  const swing = Math.sin(2 * Math.PI * (rate * clock + (together ? 0 : 9 * luck)));
  const [lean, walking] = [mix(...stoop, (swing + 1) / 2), job === "walk"];
  const colour = together || luck < 0.34 ? cloth : pick(CLOTHES, (luck * 7) % 1);
  const skirted = (walking || job === "talk" || job === "hoe") && (luck * 31) % 1 < 0.45;
  const spine = (up) => [up * Math.sin(lean), HIP + up * Math.cos(lean), 0];
  puppets.about(x, ground + 0.2, y, facing);
  puppets.add("trunk", spine(BACK), spine(-0.4), 1.15, 1.6, colour);
  puppets.add("head", spine(BACK), spine(BACK + 1), 1, 1, skirted ? "#ffffff" : "#c4b8b0");
  if (skirted) puppets.add("trunk", [0, 0.1, 0], [0, HIP + 0.3, 0], 1.8, 1.8, pick(CLOTHES, (luck * 13) % 1));
  for (const side of [-1, 1]) {
    const stride = side * (walking ? 0.8 * swing : 0.3);
    if (!skirted) puppets.rod([stride, 0, 0.3 * side], [0, HIP, 0.25 * side], 0.55, BREECHES);
    const lift = mix(...arms, ((walking ? -side * swing : swing) + 1) / 2);
    const [ahead, up] = spine(BACK - 0.15);
    const reach = (paces, right) => [ahead + paces * Math.sin(lift), up - paces * Math.cos(lift), right];
    puppets.rod(reach(0, 0.7 * side), reach(ARM, (tool ? 0.12 : 0.75) * side), 0.42, colour);
    if (!tool || side < 0) continue;
    puppets.rod(reach(ARM - 0.4, 0), reach(ARM + tool, 0), 0.22, together ? BEAM : FRESH);
    if (!together) puppets.rod(reach(ARM + tool - 0.35, 0), reach(ARM + tool, 0), 1, IRON, 0.3);
  }
  if (load) puppets.add("trunk", [-0.9, HIP + 0.4, 0], [-0.5, HIP + BACK + 0.7, 0], 1.7, 1.9, load);
}

/** Who is out of doors at one of the side's own buildings. Nobody is while an enemy is near. */
export function peopleAt(war, building, spots) {
  if (building.halted) return [];
  const [builders, others] = [true, false].map((wanted) => spots.filter(({ job }) => (job === "build") === wanted));
  if (!building.row) return builders;
  const { hands } = war.table.get(building.row);
  const drills = war.recruitsAt(building.row).length;
  const count = hands ? Math.ceil((others.length * building.hands) / hands) : drills && !building.rolls.length ? 0 : 99;
  return [...builders, ...others.slice(0, count)];
}

/** They take a load down the track and come back without. */
export function carriersOn(war, building, steps, clock, stand) {
  if (building.halted || !building.hands) return [];
  const length = 5 * (steps.length - 1);
  const count = Math.min(building.hands, Math.ceil(length / 90));
  return Array.from({ length: count }, (_, at) => {
    const round = (2 * ((PACE * clock) / (2 * length) + at / count + hash(building.id, 3))) % 2;
    const along = mix(Math.min(2.5, steps.length / 3), steps.length - 1.001, round < 1 ? round : 2 - round);
    const [from, to] = [steps[Math.floor(along)], steps[Math.floor(along) + 1]];
    const [x, y] = [mix(from.x, to.x, along % 1), mix(from.y, to.y, along % 1)];
    const facing = Math.atan2(to.y - from.y, to.x - from.x) + (round < 1 ? 0 : Math.PI);
    const load = round < 1 && LOADS[war.table.get(building.row).makes];
    return { x, y, ground: stand(x, y), facing, job: "walk", load };
  });
}

/** The village's own hands split wood. Of the idlers, half stand and talk, and half stroll. */
export function peopleOnTheGreen({ village, realm }, green, clock, stand) {
  if (village.halted) return [];
  const spots = [...green.slice(-village.hands).slice(0, village.hands), ...green.slice(0, realm.idlers)];
  return spots.map(({ x, y }, at) => {
    const job = at < village.hands ? "chop" : at % 2 ? "talk" : "walk";
    const turn = 2.4 * at + (job === "walk" ? 0.5 * clock : 0);
    if (job === "walk") [x, y] = [x + 1.8 * Math.sin(turn), y - 1.8 * Math.cos(turn)];
    return { x, y, ground: stand(x, y), facing: turn, job };
  });
}

/** `seed` tells one place's people from another's. */
export function addPeople(puppets, people, seed, cloth, clock, triangles) {
  people.forEach((one, at) => puppets.triangles < triangles && addVillager(puppets, one, hash(seed, at), cloth, clock));
}
