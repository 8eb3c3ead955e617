// One house of a plot: at each stage of its building, standing, burning or burned out.
import { pick } from "../../../../maps/sheet/pen.js";
import { placing, shade } from "../../../../scene3d/kit.js";
import { BEAM, BRICK, CHARRED, FRESH, STONE, TRIM, groundsOf, styleOf } from "./paints.js";
import { FAR, FINE, Stage } from "./plot.js";

const FOOTING = 4; // walls go this far down, for slopes
const FLOOR = 3.5;
const SHUTTERS = ["#4f6b55", "#54697c", "#7d4432"];
const QUARTER = Math.PI / 2;

/**
 * Its ridge runs east and west, with its door to the south, until it is turned by `quarters`. `how` may have `floors`
 * or `eaves`; a `roof` and a `wall` of paints.js; and `hipped`, `chimneys`, `barn` doors, or `open` sides.
 */
export function house(plot, x, z, length, depth, how = {}) {
  const { quarters = 0, floors = 1, eaves = 1.8 + FLOOR * floors } = how;
  const [style, luck] = [styleOf(plot.colours), (salt) => plot.luck(x + 3 * z + salt)];
  const [roof, wall] = [style.roofs[how.roof ?? "tile"], style.walls[how.wall ?? "plain"]];
  const hip = how.hipped ? Math.min(length, depth) * 0.46 : roof.thatch ? depth * 0.2 : 0;
  const plan = { ...how, length, depth, floors, eaves, roof, wall, hip, luck, rise: depth * roof.pitch };
  Object.assign(plan, { roofColour: pick(roof.colours, luck(1)), wallColour: pick(wall.colours, luck(2)) });
  const [turn, first] = [quarters * QUARTER, !plot.life.roofs.length];
  plot.note("roofs", x, z, { up: eaves + plan.rise / 2, turn, length, depth });
  const stacks = [-0.3, 0.3].slice(0, how.chimneys ?? 0).map((share) => share * (length - hip));
  for (const along of plot.standing ? stacks.slice(0, 1) : [])
    plot.note("chimneys", x + along * Math.cos(turn), z + along * Math.sin(turn), { up: eaves + plan.rise + 2 });
  if (plot.stage === Stage.RUIN && plot.detail > FAR) {
    const [east, south] = quarters % 2 ? [depth, length] : [length, depth];
    plot.patch(x, z, east + 1, south + 1, groundsOf(plot.colours).embers, 1);
  }
  plot.on(x, z, turn, (kit) => {
    if (plot.stage === Stage.RUIN) return ruin(kit, plot, plan, stacks);
    if (!plot.standing) return unfinished(kit, plot, plan);
    if (plan.open) posts(kit, plan, BEAM, plot.detail === FAR ? 1 : 2);
    else walls(kit, plot, plan);
    roofing(kit, plot, plan);
    for (const along of plot.detail === FAR ? [] : stacks)
      kit.box([along, eaves + plan.rise, 0], [1.3, 3.4, 1.3], BRICK);
    if (plot.scaffold && first) scaffolding(kit, plot, plan, plot.scaffold);
  });
}

const pole = (kit, from, to, colour, radius = 0.3) => kit.limb(from, to, radius, radius, colour, 3);

function shell(kit, { length, depth }, top, colour) {
  kit.eachWall(length, depth, (width, z) => kit.panel([0, (top - FOOTING) / 2, z], width, top + FOOTING, colour));
}

function walls(kit, plot, plan) {
  const { length, depth, eaves, rise, hip, wall, wallColour } = plan;
  shell(kit, plan, eaves, wallColour);
  kit.eachWall(length, depth, (width, z, side) => {
    if (side % 2 && !hip) gable(kit, plot, plan, z);
    // From afar one pane a house is enough to show that it is lit.
    if (plot.detail === FAR) return void (side % 2 || plan.barn || kit.window([0, 3.2, z + 0.15], 2.4, 1.8, 0.9));
    openings(kit, plot, plan, width, z, side);
    if (side % 2 && !hip && !plan.barn) kit.window([0, eaves + 0.25 * rise, z + 0.2], 1.1, 1.3, 0);
    const bays = Math.round(width / 3.8);
    for (let post = 0; wall.framed && post <= bays; post++)
      kit.panel([(post / bays - 0.5) * (width - 0.4), eaves / 2, z + 0.07], 0.4, eaves, BEAM);
    for (const end of wall.cornered ? [-1, 1] : [])
      kit.panel([end * (width / 2 - 0.25), eaves / 2, z + 0.07], 0.5, eaves, TRIM);
    if (plot.detail < FINE) return;
    kit.panel([0, 0.9 - FOOTING / 2, z + 0.1], width + 0.2, FOOTING, STONE);
    for (const y of wall.framed ? [1.9, eaves - 0.5] : []) kit.panel([0, y, z + 0.07], width, 0.34, BEAM);
    for (let y = 1.5; wall.lines && y < eaves; y += wall.lines)
      kit.panel([0, y, z + 0.03], width, 0.16 * wall.lines, shade(wallColour, 0.55));
  });
}

function gable(kit, plot, { depth, eaves, rise, wall, wallColour }, z) {
  const [left, right] = [-1, 1].map((end) => [(end * depth) / 2, eaves, z]);
  kit.face([left, right, [0, eaves + rise, z]], wallColour);
  for (let step = 0; wall.stepped && plot.detail > FAR && step < 3; step++) {
    const tall = (rise + 1.4) / 3;
    kit.box([0, eaves + (step + 0.5) * tall, z - 0.25], [(depth + 0.6) * (1 - step * 0.38), tall, 0.7], wallColour);
  }
}

function openings(kit, plot, { floors, barn, wall, luck }, width, z, side) {
  const bays = Math.max(1, Math.round(width / 3.8));
  const door = side === 0 ? Math.floor(bays / 2) : -1;
  for (let bay = 0; bay < bays; bay++) {
    const x = ((bay + 0.5) / bays - 0.5) * width;
    if (barn) {
      if (side === 0 && (bay % 2 || bays < 2)) kit.panel([x, 1.4, z + 0.14], 2.8, 5.6, CHARRED);
      continue;
    }
    for (let floor = 0; floor < floors; floor++) {
      const y = 3 + FLOOR * floor;
      if (bay === door && !floor) kit.panel([x, 1.3, z + 0.14], 1.8, 5.2, BEAM);
      else {
        if (plot.detail === FINE && !wall.framed) kit.panel([x, y, z + 0.09], 2.3, 1.8, pick(SHUTTERS, luck(3)));
        kit.window([x, y, z + 0.15], 1.2, 1.7, luck(5 + bay + 7 * side + floor / 2) < 0.65 ? 0.85 : 0);
      }
    }
  }
}

/** Courses of it fall in from the ridge down as a fire takes hold. */
function roofing(kit, plot, plan) {
  const { length, depth, eaves, rise, hip, roof, wall, roofColour } = plan;
  const over = roof.thatch ? 1.1 : 0.6;
  const [end, side] = [length / 2 + (wall.stepped && !hip ? -0.2 : over), depth / 2 + over];
  const [top, low] = [eaves + rise + 0.25, eaves + 0.25 - (over * rise) / (depth / 2)];
  const courses = plot.detail === FINE || plot.damage > 0.3 ? 5 : 1;
  const ring = (share, lift = 0) => {
    const [x, y, z] = [end - (hip && hip + over) * (1 - share), top + (low - top) * share + lift, side * share];
    return [1, 1, -1, -1].map((east, at) => [east * x, y, (at % 3 ? -1 : 1) * z]);
  };
  const fallen = plot.damage > 0.3 ? Math.round(4 * plot.damage) : 0;
  for (let course = fallen; course < courses; course++) {
    const [upper, lower] = [ring(course / courses), ring((course + 1) / courses)];
    const colour = shade(roofColour, courses > 1 ? plot.roll(0.95, 1.1) - 0.14 * (course % 2) : 1);
    for (let at = 0; at < 4; at++) {
      const next = (at + 1) % 4;
      if (hip || at % 2) kit.face([lower[at], lower[next], upper[next], upper[at]], colour);
    }
  }
  if (plot.detail > FAR) {
    // Its edge, which snow leaves bare.
    const [upper, lower] = [ring(1), ring(1, roof.thatch ? -0.9 : -0.4)];
    for (const at of hip ? [0, 1, 2, 3] : [1, 3])
      kit.face([lower[at], lower[(at + 1) % 4], upper[(at + 1) % 4], upper[at]], shade(roofColour, 0.6));
  }
  if (fallen) {
    rafters(kit, plan, CHARRED, 3);
    kit.box([0, eaves - 0.4, 0], [length - 0.2, 0.2, depth - 0.2], CHARRED);
  } else if (plot.detail === FINE) {
    const [[x]] = ring(0);
    kit.box([0, top, 0], [2 * x + 0.2, 0.45, 0.7], shade(roofColour, 0.72));
  }
}

function posts(kit, { length, depth, eaves }, colour, bays) {
  for (let post = 0; post <= bays; post++) {
    const x = (post / bays - 0.5) * (length - 0.6);
    for (const z of [-depth / 2 + 0.3, depth / 2 - 0.3]) pole(kit, [x, -FOOTING, z], [x, eaves, z], colour, 0.4);
  }
}

function rafters(kit, { length, depth, eaves, rise, hip }, colour, bays) {
  const half = length / 2 - hip - 0.3;
  for (let pair = 0; pair <= bays; pair++) {
    const x = (2 * (pair / bays) - 1) * half;
    for (const z of [-depth / 2, depth / 2]) pole(kit, [x, eaves, z], [x, eaves + rise, 0], colour);
  }
  pole(kit, [-half, eaves + rise, 0], [half, eaves + rise, 0], colour);
}

/** Walls with no roof, which are seen from inside too. */
function hollow(kit, { length, depth }, heightOf, colour, pieces) {
  kit.eachWall(length, depth, (width, z, side) => {
    for (let piece = 0; piece < pieces; piece++) {
      const [x, top] = [((piece + 0.5) / pieces - 0.5) * width, heightOf(side, piece)];
      const size = [width / pieces - 0.02, top + FOOTING, 0.7];
      if (top > 0) kit.box([x, (top - FOOTING) / 2, z - 0.36], size, colour(side, piece));
    }
  });
}

function unfinished(kit, plot, plan) {
  const { stage, detail } = plot;
  const { length, depth, eaves, wallColour, open } = plan;
  const top = open ? 0.8 : [1, 1.4, 0.6 * eaves, eaves][stage];
  const [bays, colour] = [[1, 2, 4][detail], stage < Stage.WALLS ? STONE : wallColour];
  if (detail === FAR) kit.box([0, 0, 0], [length, 2 * top, depth], colour);
  else
    hollow(
      kit,
      plan,
      () => top,
      () => colour,
      1,
    );
  if (stage === Stage.FOOTINGS) return;
  posts(kit, plan, FRESH, bays);
  if (stage === Stage.RAFTERS) rafters(kit, plan, FRESH, 2 * bays - 1);
  if (detail === FAR) return;
  for (const z of [-depth / 2, depth / 2]) pole(kit, [-length / 2, eaves, z], [length / 2, eaves, z], FRESH);
  if (stage >= Stage.WALLS && !open) scaffolding(kit, plot, plan, stage - 1);
}

function scaffolding(kit, plot, { length, depth }, lifts) {
  const [half, top, bays] = [length / 2 + 0.8, 3 * lifts + 2.5, plot.detail === FAR ? 1 : 3];
  for (const z of [-depth / 2 - 1.7, depth / 2 + 1.7]) {
    for (let post = 0; post <= bays; post++) {
      const x = (2 * (post / bays) - 1) * half;
      pole(kit, [x, -FOOTING, z], [x, top, z], FRESH, 0.25);
    }
    for (let lift = 1; lift <= lifts; lift++) kit.box([0, 3 * lift, z * 0.92], [2 * half + 1, 0.25, 1.3], FRESH);
    if (plot.detail > FAR) pole(kit, [-half, 0, z], [-half / 3, top - 1, z], FRESH, 0.2);
  }
}

function ruin(kit, plot, plan, stacks) {
  const { length, depth, eaves, rise, wallColour, luck, open } = plan;
  const heightOf = (side, piece) => (open ? 0.6 : eaves * (1.15 * luck(11 + side + 4 * piece) ** 1.5 - 0.04));
  const sooty = (side, piece) => shade(wallColour, 0.2 + 0.45 * luck(40 + side + 4 * piece));
  if (plot.detail === FAR) kit.box([0, 0, 0], [length, 0.6 * eaves, depth], sooty(0, 0));
  else hollow(kit, plan, heightOf, sooty, plot.detail + 1);
  for (const along of stacks) kit.box([along, 0, 0], [1.4, 2 * eaves + rise, 1.4], shade(BRICK, 0.4));
  for (let beam = 0; beam < 3 * plot.detail; beam++) {
    const somewhere = (y) => [plot.roll(-0.55, 0.55) * length, y, plot.roll(-0.6, 0.6) * depth];
    pole(kit, somewhere(0), somewhere(plot.roll(0.5, 0.9 * eaves)), CHARRED, 0.4);
  }
}

/** A small open turret on a ridge that is `up` paces high. */
export function cupola(plot, x, z, up, colour) {
  if (!plot.standing) return;
  plot.on(x, z, 0, (kit) => {
    kit.box([0, up + 1, 0], [2.6, 4.4, 2.6], TRIM);
    kit.within(placing(0, up + 3.2, 0, QUARTER / 2), () => kit.limb([0, 0, 0], [0, 4, 0], 2.4, 0, colour, 4));
    if (plot.detail > FAR) kit.eachWall(2.6, 2.6, (width, out) => kit.window([0, up + 2, out + 0.1], 1.2, 1.6, 0));
  });
}
