// A house and a church, for the plots that the survey sheet's `housesOf` gives.
import { pick } from "../../maps/sheet/pen.js";
import { Kit, placing, shade } from "../kit.js";
import { TAU } from "../noise.js";
import * as THREE from "../three.js";

const [GLASS, TIMBER, TRIM, SLATE, GILT] = ["#2e3538", "#54402e", "#f4efe0", "#6c7580", "#d6ac4e"];
const SHUTTERS = ["#4f6b55", "#54697c", "#7d4432"];
const FOOTING = 5; // walls go this far down, for slopes

/** A kit whose geometry has the attribute `lamp`, which the buildings' material wants. */
export class BuildingKit extends Kit {
  #lamps = [];

  /** An upright rectangle on the wall that faces +z. */
  panel([x, y, z], width, height, colour) {
    const [left, right, low, high] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
    this.face(
      [
        [left, low, z],
        [right, low, z],
        [right, high, z],
        [left, high, z],
      ],
      colour,
    );
  }

  /** A pane that glows by `lamp` after dark. */
  window(middle, width, height, lamp) {
    this.#lamps.push([this.positions.length / 3, lamp]);
    this.panel(middle, width, height, GLASS);
  }

  /** Calls `build(width, z, side)` for each wall of a block, turned so that the wall faces +z. Even sides are long. */
  eachWall(length, depth, build) {
    for (let side = 0; side < 4; side++) {
      const [width, through] = side % 2 ? [depth, length] : [length, depth];
      this.within(placing(0, 0, 0, (side * TAU) / 4), () => build(width, through / 2, side));
    }
  }

  geometry() {
    const lamps = new Float32Array(this.positions.length / 3);
    for (const [first, lamp] of this.#lamps) lamps.fill(lamp, first, first + 4);
    return super.geometry().setAttribute("lamp", new THREE.BufferAttribute(lamps, 1));
  }
}

/** Four walls under a roof whose ridge runs along x. */
export function gabled(kit, roll, { length, depth, eaves, rise, wall, roof, boarded, fine }) {
  kit.eachWall(length, depth, (width, z, side) => {
    kit.panel([0, (eaves - FOOTING) / 2, z], width, eaves + FOOTING, wall);
    if (side % 2)
      kit.face(
        [
          [-width / 2, eaves, z],
          [width / 2, eaves, z],
          [0, eaves + rise, z],
        ],
        wall,
      );
    if (!boarded) return;
    for (const x of [-1, 1]) kit.panel([x * (width / 2 - 0.25), eaves / 2, z + 0.06], 0.5, eaves, TRIM);
    for (let y = 1.4; fine && y < eaves; y += 0.8) kit.panel([0, y, z + 0.03], width, 0.14, shade(wall, 0.6));
  });
  const [slope, run, rows] = [Math.atan2(rise, depth / 2), Math.hypot(rise, depth / 2) + 0.9, fine ? 5 : 1];
  for (const side of [-1, 1]) {
    for (let row = 0; row < rows; row++) {
      const down = ((row + 0.5) / rows) * run;
      const middle = [0, eaves + rise + 0.22 - down * Math.sin(slope), side * down * Math.cos(slope)];
      const tilt = [side * (slope - (fine ? 0.12 : 0)), 0, 0];
      kit.box(middle, [length + 1.1, 0.32, run / rows + 0.12], shade(roof, roll(0.86, 1.12)), tilt);
    }
  }
  if (fine) kit.box([0, eaves + rise + 0.3, 0], [length + 1.2, 0.4, 0.6], shade(roof, 0.72));
}

/** `roll` is the house's own dice, and `colours` the country's. */
export function house(kit, roll, { length, depth, roof }, colours, fine) {
  const boarded = colours.clapboard;
  const floors = roll() < 0.45 ? [3.1, 6.5] : [3.2];
  const eaves = floors.at(-1) + 2.3;
  const rise = depth * (boarded ? roll(0.4, 0.5) : roll(0.58, 0.72));
  const framed = !boarded && roll() < 0.4;
  const wall = framed ? "#f0e4c8" : pick(colours.walls, roll());
  const shutter = boarded && roll() < 0.5 ? TRIM : pick(SHUTTERS, roll());
  kit.box([length * (roll() < 0.5 ? 0.32 : -0.32), eaves + rise, 0.6], [1.3, 3.6, 1.3], "#96604a");
  gabled(kit, roll, { length, depth, eaves, rise, wall, roof: pick(colours.roofs, roof), boarded, fine });
  kit.eachWall(length, depth, (width, z, side) => {
    const bays = Math.round(width / 3.8);
    const lamp = () => (roll() < 0.6 ? roll(0.5, 1) : 0);
    if (fine) kit.panel([0, 0.9 - FOOTING / 2, z + 0.1], width + 0.2, FOOTING, "#9d937c");
    if (side % 2) kit.window([0, eaves + 1, z + 0.12], 1.1, 1.3, lamp());
    for (let bay = 0; bay < bays; bay++) {
      const x = ((bay + 0.5) / bays - 0.5) * width;
      for (const y of floors) {
        if (side % 2 === 0 && bay === 1 && y === floors[0]) kit.panel([x, 1.8, z + 0.14], 1.8, 4.4, TIMBER);
        else {
          if (fine && !framed) kit.panel([x, y, z + 0.08], 2.3, 1.8, shutter);
          kit.window([x, y, z + 0.14], 1.2, 1.7, lamp());
        }
      }
    }
    if (!framed) return;
    for (let post = 0; post <= bays; post++) {
      kit.panel([(post / bays - 0.5) * (width - 0.4), eaves / 2, z + 0.07], 0.4, eaves, TIMBER);
    }
    for (const y of [1.9, 4.7, eaves - 0.2]) kit.panel([0, y, z + 0.07], width, 0.34, TIMBER);
  });
}

/** On the sheet's plan: 23 long, with a transept 4 from its middle. The tower is at the other end. */
export function church(kit, roll, colours, fine) {
  const [wall, boarded] = [colours.church, colours.clapboard];
  const hall = (x, turn, length, depth, eaves, windows) =>
    kit.within(placing(x, 0, 0, turn), () => {
      gabled(kit, roll, { length, depth, eaves, rise: 0.68 * depth, wall, roof: SLATE, boarded, fine });
      kit.eachWall(length, depth, (width, z, side) => {
        for (const along of side % 2 ? [0] : windows) kit.window([along, 6, z + 0.12], side % 2 ? 2.2 : 1.4, 5, 0.7);
      });
    });
  hall(3, 0, 18, 10, 11, [-6.8, 6.8]);
  hall(4, TAU / 4, 16, 7.5, 10, []);
  const [side, top] = boarded ? [6, 23] : [7.4, 27];
  kit.within(placing(-8.5, 0, 0), () => {
    kit.box([0, (top - FOOTING) / 2, 0], [side, top + FOOTING, side], wall);
    for (const y of [10, top - 8, top]) kit.box([0, y, 0], [side + 0.7, 0.6, side + 0.7], shade(wall, 0.75));
    kit.eachWall(side, side, (width, z, facing) => {
      for (const x of [-1.3, 1.3]) kit.window([x, top - 4, z + 0.1], 1.3, 4.2, 0);
      if (facing !== 1) return;
      kit.panel([0, 2.2, z + 0.1], 3, 6, TIMBER);
      kit.add(new THREE.CircleGeometry(1.4, 12), TRIM, placing(0, top - 11, z + 0.1));
    });
    const spire = (radius, height, sides, colour) => {
      const cone = new THREE.ConeGeometry(radius, height, sides, 1, true).rotateY(TAU / 2 / sides).toNonIndexed();
      cone.computeVertexNormals();
      kit.add(cone, colour, placing(0, top + 0.3 + height / 2, 0));
    };
    spire(0.8 * side, 4.5, 4, SLATE);
    spire(0.48 * side, 23, 8, boarded ? wall : SLATE);
    kit.box([0, top + 24.5, 0], [0.35, 3.6, 0.35], GILT);
    kit.box([0, top + 25.1, 0], [0.35, 0.35, 2], GILT);
  });
}
