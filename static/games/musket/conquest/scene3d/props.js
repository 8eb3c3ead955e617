// What stands about a yard. Each takes the plot and a place on it.
import { pick } from "../../../../maps/sheet/pen.js";
import { placing, shade } from "../../../../scene3d/kit.js";
import { mix } from "../../../../scene3d/noise.js";
import * as THREE from "../../../../scene3d/three.js";
import { BEAM, BRICK, BRONZE, CHARRED, FRESH, IRON, STONE, STRAW, TRIM, groundsOf } from "./paints.js";
import { FAR, FINE, PLAIN, Stage } from "./plot.js";

const LUMPS = [new THREE.OctahedronGeometry(), new THREE.IcosahedronGeometry(), new THREE.IcosahedronGeometry(1, 1)];
// The height and the colour of a row of corn.
const CORN = { spring: [1, "#8fb04c"], summer: [2.1, "#d9b24a"], autumn: [1.7, "#c9983e"], winter: [0.5, "#8a7a62"] };
const GREENS = { spring: [0.6, "#7fae4e"], summer: [1, "#4f8040"], autumn: [0.9, "#6f8444"], winter: CORN.winter };

/** It is left out with less than the `least` detail, and until the building stands. */
const prop =
  (least, build) =>
  (plot, x, z, ...more) =>
    plot.standing && plot.detail >= least && build(plot, x, z, ...more);

/** As `prop`, for one that is rigid. `build` is given the kit first, and the last argument but its own is a turn. */
const rigid = (least, build) =>
  prop(least, (plot, x, z, turn, ...more) => plot.on(x, z, turn, (kit) => build(kit, plot, ...more)));

/** The ground of the whole plot, which is bare earth until the building stands. */
export function yard(plot, width, depth, ground) {
  const grounds = groundsOf(plot.colours);
  if (plot.stage === Stage.RUIN) plot.blot(0, 0, 17, grounds.ash, 0, 0.2);
  else plot.patch(0, 0, width, depth, grounds[plot.standing ? ground : "earth"]);
}

export const paving = prop(FAR, (plot, x, z, width, depth, ground) =>
  plot.patch(x, z, width, depth, groundsOf(plot.colours)[ground], 1),
);

/** Rows that run north and south, of corn or else of greens. */
export const crop = prop(FAR, (plot, x, z, width, depth, corn) => {
  const [tall, colour] = (corn ? CORN : GREENS)[plot.season];
  if (plot.detail === FAR) return plot.patch(x, z, width, depth, plot.colours.snow ? "#b4b2b0" : colour, 1);
  paving(plot, x, z, width, depth, "soil");
  const [rows, lengths] = [Math.round(width / 2.1), Math.ceil(depth / (plot.detail === FINE ? 2.2 : 9))];
  for (let row = 0; row < rows; row++) {
    const middle = x + ((row + 0.5) / rows - 0.5) * width;
    const section = (at) => {
      const along = z + (at / lengths - 0.5) * (depth - 1);
      const top = 0.4 + tall * mix(0.8, 1.15, plot.luck(row + at / 9));
      return [
        plot.point(middle - 0.9, along, 0.3),
        plot.point(middle, along, top),
        plot.point(middle + 0.9, along, 0.3),
      ];
    };
    let near = section(0);
    plot.solid.face(near, colour);
    for (let at = 1; at <= lengths; at++) {
      const [far, tint] = [section(at), shade(colour, plot.roll(0.88, 1.12))];
      for (const edge of [0, 1]) plot.solid.face([near[edge], far[edge], far[edge + 1], near[edge + 1]], tint);
      near = far;
    }
    plot.solid.face(near.toReversed(), colour);
  }
});

export function lump(plot, x, z, up, size, colour, fineness = 1) {
  plot.solid.add(LUMPS[Math.min(plot.detail, fineness)], colour, placing(...plot.point(x, z, up), x + z, ...size));
}

export const tree = prop(FAR, (plot, x, z, size = 3) => {
  const { snow, leaves, pine, blossom } = plot.colours;
  const [luck, tall] = [plot.luck(x + z), 2.2 * size];
  if (plot.detail > FAR) plot.solid.limb(plot.point(x, z, -1), plot.point(x, z, tall * 0.6), 0.45, 0.3, BEAM, 4);
  if (snow) return plot.solid.limb(plot.point(x, z, 1.5), plot.point(x, z, 1.5 * tall), 0.8 * size, 0, pine[0], 6);
  const colour = shade(blossom && luck < 0.5 ? blossom : pick(leaves, luck), 0.75);
  lump(plot, x, z, tall * 0.8, [size, size, size], colour);
  for (let at = 0; plot.detail === FINE && at < 4; at++) {
    const [east, south] = [Math.cos(at * 1.7 + x), Math.sin(at * 1.7 + x)].map((part) => 0.6 * size * part);
    const small = Array(3).fill(0.62 * size);
    lump(plot, x + east, z + south, tall * plot.roll(0.6, 1), small, shade(colour, plot.roll(0.8, 1.3)));
  }
});

/** Through the `corners`, which are x and z by turns. It is a clipped hedge, or else rails. */
export const fence = prop(PLAIN, (plot, x, z, corners, hedge) => {
  const { solid, colours, detail } = plot;
  const wood = colours.clapboard ? TRIM : "#8a7452";
  for (let at = 0; at < corners.length; at += 2) {
    const [toX, toZ] = corners.slice(at);
    const lengths = Math.ceil(Math.hypot(toX - x, toZ - z) / (detail === FINE ? 4 : 10));
    const along = (part, up) => plot.point(mix(x, toX, part / lengths), mix(z, toZ, part / lengths), up);
    for (let part = 0; part < lengths; part++) {
      const rail = (up, radius, colour, sides) =>
        solid.limb(along(part, up), along(part + 1, up), radius, radius, colour, sides, sides > 3);
      if (hedge) rail(0.9, 1, shade(colours.hedge[1], plot.roll(0.6, 0.8)), 5);
      else for (const up of detail === FINE ? [1.3, 2.4] : [2.1]) rail(up, 0.22, wood, 3);
    }
    for (let part = at ? 1 : 0; !hedge && part <= lengths; part++)
      solid.limb(along(part, -0.5), along(part, 3), 0.3, 0.3, shade(wood, 0.7), 3);
    [x, z] = [toX, toZ];
  }
});

export const heap = prop(FAR, (plot, x, z, radius, colour) => {
  const kit = plot.colours.snow ? plot.flat : plot.solid; // where no snow lies, or coal would look like iron
  kit.limb(plot.point(x, z, -1), plot.point(x, z, 0.95 * radius), radius * 1.15, 0, colour, 5 + plot.detail);
  for (let at = 0; at < [0, 2, 9][plot.detail]; at++) {
    const [out, size] = [plot.roll(0.45, 1), plot.roll(0.6, 1.1)];
    const [east, south] = [Math.cos(at * 2.4), Math.sin(at * 2.4)].map((part) => part * out * radius);
    lump(
      plot,
      x + east,
      z + south,
      0.85 * radius * (1 - out),
      [size, size, size],
      shade(colour, plot.roll(0.7, 1.5)),
      0,
    );
  }
});

export const haystack = rigid(PLAIN, (kit) => {
  kit.limb([0, -1, 0], [0, 2.6, 0], 1.9, 2.3, shade(STRAW, 0.8), 7);
  kit.limb([0, 2.5, 0], [0, 5.4, 0], 2.5, 0, STRAW, 7);
});

/** A stack, with `wide` logs at the bottom. */
export function stackOfLogs(kit, { detail }, length, wide) {
  if (detail === FAR) return kit.box([0, 0.8, 0], [length, 0.6 * wide, 1.3 * wide], "#8a6238");
  for (let tier = 0; tier < Math.min(wide, 1 + detail); tier++) {
    for (let log = 0; log < wide - tier; log++) {
      const [y, z, slip] = [0.9 + 1.2 * tier, 1.45 * (log - (wide - tier - 1) / 2), 0.4 * Math.sin(3 * log + tier)];
      const reach = (more) => [-1, 1].map((end) => [slip + end * (length / 2 + more), y, z]);
      kit.limb(...reach(0), 0.75, 0.75, detail === FINE ? "#6f4f30" : "#94693c", 3 + 2 * detail, detail < FINE);
      if (detail === FINE) kit.limb(...reach(0.05), 0.68, 0.68, "#e0c48c", 5, true);
    }
  }
}
export const logs = rigid(FAR, stackOfLogs);

export const planks = rigid(PLAIN, (kit, { detail }) => {
  if (detail < FINE) return kit.box([0, 1, 0], [7, 2.4, 3.4], "#dcc08a");
  for (let tier = 0; tier < 4; tier++) kit.box([0.3 * (tier % 2), 0.6 + 0.6 * tier, 0], [7, 0.42, 3.4], "#dcc08a");
});

export const stump = rigid(PLAIN, (kit) => kit.limb([0, -1, 0], [0, 1.3, 0], 1.2, 0.9, "#b8945c", 6, true));

export const sawPit = rigid(PLAIN, (kit) => {
  for (const x of [-2, 2]) for (const z of [-1.3, 1.3]) kit.limb([x, -1, z], [x, 3.2, -z / 4], 0.25, 0.25, BEAM, 3);
  kit.limb([-4, 3.5, 0], [4, 3.5, 0], 0.75, 0.7, "#94693c", 6, true);
  kit.box([0.6, 3.4, 0], [0.6, 5, 0.1], "#c5cbd0");
});

export const barrels = rigid(FINE, (kit) => {
  for (const z of [-0.9, 0.9]) kit.limb([z / 3, 0, z], [z / 3, 2.1, z], 0.85, 0.8, "#7d5a36", 6, true);
});

export const cart = rigid(PLAIN, (kit, { detail }, load) => {
  kit.box([0, 1.9, 0], [4.2, 1.3, 2.4], "#7d5f3c");
  kit.add(LUMPS[0], load, placing(0, 2.5, 0, 0, 2.2, 1.4, 1.3));
  for (const z of detail === FINE ? [-1, 1] : []) {
    kit.limb([0, 1.4, 1.25 * z], [0, 1.4, 1.55 * z], 1.3, 1.3, BEAM, 8, true);
    kit.limb([2, 1.6, z], [5, 0.4, 0.8 * z], 0.15, 0.15, BEAM, 3);
  }
});

export const fountain = rigid(PLAIN, (kit, plot, radius) => {
  kit.limb([0, -1, 0], [0, 1.4, 0], radius, radius, STONE, 8, true);
  kit.limb([0, 1.4, 0], [0, 1.5, 0], 0.8 * radius, 0.8 * radius, groundsOf(plot.colours).water, 8, true);
  kit.limb([0, 1, 0], [0, 4.6, 0], 0.55, 0.25, shade(STONE, 1.2), 4);
});

/** Under a striped awning. */
export const stall = rigid(FAR, (kit, { detail }, colour) => {
  const stripes = detail === FAR ? 1 : 5;
  for (let at = 0; at < stripes; at++) {
    const [left, right] = [at, at + 1].map((edge) => 6.4 * (edge / stripes - 0.5));
    for (const [from, to] of [
      [left, right],
      [right, left],
    ]) {
      const eave = from < to ? 2.4 : -2.4;
      const low = [from, to].map((x) => [x, 4.7, eave]);
      kit.face([...low, [to, 6.2, 0], [from, 6.2, 0]], at % 2 ? TRIM : colour);
      if (detail > FAR) kit.face([[from, 4.1, eave], [to, 4.1, eave], ...low.toReversed()], at % 2 ? TRIM : colour);
    }
  }
  if (detail === FAR) return;
  kit.box([0, 1, 1.2], [5.6, 2, 1.6], "#8a6a44");
  for (const x of [-3, 3]) kit.limb([x, -1, 0], [x, 6.1, 0], 0.2, 0.2, BEAM, 3);
  if (detail === FINE)
    ["#c2482c", "#8fae48", STRAW].forEach((ware, at) =>
      kit.add(LUMPS[0], ware, placing(1.8 * at - 1.8, 2.2, 1.2, 0, 0.8)),
    );
});

export const horse = rigid(PLAIN, (kit, { detail }, hide, size = 1, grazing = false) =>
  kit.within(placing(0, 0.2, 0, 0, size), () => {
    const sides = detail === FINE ? 6 : 4;
    const [poll, nose] = grazing
      ? [
          [2.9, 1.7, 0],
          [3.3, 0.4, 0],
        ]
      : [
          [2.5, 4.5, 0],
          [3.5, 3.7, 0],
        ];
    kit.limb([-1.9, 2.85, 0], [1.7, 2.8, 0], 0.88, 0.85, hide, sides, true);
    kit.limb([1.3, 2.9, 0], poll, 0.7, 0.36, hide, sides);
    kit.limb(poll, nose, 0.44, 0.2, hide, sides);
    for (const x of [-1.4, 1.2])
      for (const z of [-0.45, 0.45]) kit.limb([x, 2.6, z], [x, -0.3, z], 0.42, 0.15, shade(hide, 0.7), 3);
    if (detail === FINE) kit.limb([-2.6, 1.4, 0], [-1.9, 3.4, 0], 0.32, 0.14, CHARRED, 3);
  }),
);

/** A gun's barrel on skids, or the whole gun. */
export const gun = rigid(PLAIN, (kit, { detail, cloth }, mounted) => {
  const y = mounted ? 2.3 : 1;
  kit.limb([-2.6, y, 0], [3, y + 0.2, 0], 0.62, 0.4, BRONZE, 3 + 2 * detail, true);
  if (!mounted) return;
  kit.limb([0.5, 1.8, 0], [-4.6, 0.4, 0], 0.6, 0.4, cloth, 4);
  for (const z of [-1, 1]) kit.limb([0, 1.8, z], [0, 1.8, 1.3 * z], 1.6, 1.6, BEAM, 4 + 3 * detail, true);
});

/** Columns under a pediment, against a wall that faces south. */
export const portico = rigid(FAR, (kit, { detail }, width, tall, columns) => {
  const [left, right, top] = [-width / 2, width / 2, tall + 0.3 * width];
  kit.face(
    [
      [left, tall, 3],
      [right, tall, 3],
      [0, top, 3],
    ],
    TRIM,
  );
  kit.face(
    [
      [left, tall, -3],
      [left, tall, 3.3],
      [0, top + 0.1, 3.3],
      [0, top + 0.1, -3],
    ],
    "#6c7580",
  );
  kit.face(
    [
      [right, tall, 3.3],
      [right, tall, -3],
      [0, top + 0.1, -3],
      [0, top + 0.1, 3.3],
    ],
    "#6c7580",
  );
  if (detail === FAR) return;
  kit.box([0, 0, 1.6], [width, 1.6, 3.4], STONE);
  for (let at = 0; at < columns; at++) {
    const x = (at / (columns - 1) - 0.5) * (width - 1.2);
    kit.limb([x, 0, 2.5], [x, tall, 2.5], 0.45, 0.38, TRIM, 2 + 2 * detail);
  }
});

export const sentryBox = rigid(PLAIN, (kit, { cloth }) => {
  kit.box([0, 2, 0], [2.2, 6, 2.2], cloth);
  kit.panel([0, 2.2, 1.15], 1.3, 4.2, CHARRED);
  kit.limb([0, 5, 0], [0, 6.6, 0], 1.9, 0, TRIM, 4);
});

/** A works' chimney. It rises with the walls, and outlasts a fire. */
export function chimney(plot, x, z, tall) {
  const top = tall * (plot.stage === Stage.RUIN ? 0.7 : (plot.stage + 0.3) / (Stage.STANDING + 0.3));
  plot.on(x, z, Math.PI / 4, (kit) => {
    kit.limb([0, -3, 0], [0, top, 0], 2.5, 1.4, shade(BRICK, plot.stage === Stage.RUIN ? 0.4 : 1), 4);
    if (plot.detail > FAR) kit.limb([0, top - 1, 0], [0, top + 0.2, 0], 1.7, 1.8, CHARRED, 4, true);
  });
  if (plot.standing) plot.note("chimneys", x, z, { up: top, sooty: true });
}

export const furnace = prop(FAR, (plot, x, z) => {
  plot.on(x, z, Math.PI / 4, (kit) => kit.limb([0, -2, 0], [0, 8, 0], 4.6, 2.6, shade(STONE, 0.7), 4, true));
  plot.on(x, z, 0, (kit) => kit.window([0, 1.5, 3], 2.4, 2.8, 1));
  plot.note("fires", x, z + 3.6, { up: 1.6 });
  plot.note("fires", x, z, { up: 8.6 });
});

/** The frame over a shaft: a windlass if it is low, and otherwise a winding wheel. */
export const headframe = prop(FAR, (plot, x, z, tall) => {
  plot.on(x, z, 0, (kit) => {
    kit.box([0, 0, 0], [6.4, 2, 6.4], FRESH);
    kit.box([0, 0.1, 0], [4.6, 2, 4.6], "#0c0a08");
    for (const east of [-1, 1]) {
      for (const south of [-1, 1]) kit.limb([3 * east, 0, 3 * south], [0.6 * east, tall, south], 0.45, 0.4, BEAM, 3);
      for (let y = 4.5; plot.detail > FAR && y < tall; y += 4.5) {
        const [across, out] = [mix(3, 0.6, y / tall), east * mix(3, 1, y / tall)];
        kit.limb([-across, y, out], [across, y, out], 0.3, 0.3, BEAM, 3);
        kit.limb([east * across, y, -out], [east * across, y, out], 0.3, 0.3, BEAM, 3);
      }
    }
    if (plot.detail > FAR) kit.limb([0, 1, 0], [0, tall, 0], 0.12, 0.12, IRON, 3);
  });
  plot.note("wheels", x, z, { up: tall, radius: 0.24 * tall + 0.3, colour: tall > 12 ? IRON : FRESH });
});

/** A tower mill in the Low Countries, and a shingled smock mill on the Seaboard. */
export const windmill = prop(FAR, (plot, x, z) => {
  const [boarded, sides] = [plot.colours.clapboard, plot.detail === FINE && !plot.colours.clapboard ? 12 : 8];
  plot.on(x, z, 0, (kit) => {
    kit.limb([0, -3, 0], [0, 15, 0], 4.2, 2.4, boarded ? "#a09a8c" : "#e9dcc0", sides);
    kit.limb([0, 14.8, 0], [0, 18.6, 0], 3.1, 0, boarded ? "#5f6466" : "#6b5a44", sides);
    if (plot.detail === FAR) return;
    kit.limb([0, 15, 0], [0, 15, 4.2], 0.5, 0.5, BEAM, 4, true);
    kit.panel([0, 1.6, 4], 1.8, 4, BEAM);
    kit.window([0, 9, 3.15], 1, 1.5, 0.8);
  });
  plot.note("wheels", x, z + 4.2, { ground: plot.heightAt(x, z), up: 15, radius: 10, sails: true });
});
