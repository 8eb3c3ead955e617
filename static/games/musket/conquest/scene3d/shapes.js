// Each building of the table, on the plan that the map draws. `level` counts its improvements.
import { cupola, house } from "./house.js";
import { BRONZE, COAL, IRON, ORE, STONE, STRAW, groundsOf } from "./paints.js";
import { FAR, Stage } from "./plot.js";
import * as props from "./props.js";

const { barrels, cart, chimney, crop, fence, fountain, gun, haystack, heap, horse, logs, paving, tree, yard } = props;

const mine = (mineral, ground) => (plot, level) => {
  yard(plot, 24 + 3 * level, 22 + 3 * level, ground);
  house(plot, -6, 7.5, 8 + level, 5, { roof: "shingle", wall: "barn", barn: true, eaves: 4.6 });
  props.headframe(plot, -5, -4, [5.5, 11, 16][level]);
  heap(plot, 6, 5, 4.4 + 0.6 * level, mineral);
  cart(plot, 2, -2, 0.6, mineral);
  if (level > 0) heap(plot, 11, -2, 3, mineral);
  if (level > 1) house(plot, 5, -10, 11, 6.5, { roof: "slate", wall: "brick", floors: 2 });
  if (level > 1) chimney(plot, 12.5, -11.5, 22);
  plot.work(1, 8, -30, "dig");
  plot.work(-10, -3, 0, "haul");
  plot.work(10, 10, -130, "dig");
  plot.work(-1, 1.5, 20, "dig");
  plot.work(-5, -9.5, 90, "haul");
};

export const SHAPES = {
  farm(plot, level) {
    yard(plot, 30, 22 + 4 * level, "earth");
    const home = level ? { floors: level } : { roof: "humble", wall: "humble" };
    house(plot, -8, -7, 12, 6.5, { ...home, chimneys: 1 });
    if (level > 0) house(plot, -12, 1.5, 8, 5, { quarters: -1, roof: "humble", wall: "barn", barn: true, eaves: 4.6 });
    crop(plot, 7, level > 1 ? 5.5 : 0, 15, [21, 25, 18][level], true);
    crop(plot, -8, 8 + 2 * level, 13, 4.5 + level, false);
    haystack(plot, -4, 1, 0);
    if (level > 1) props.windmill(plot, 8, -10);
    if (!level) cart(plot, -11, 1, 0.4, STRAW);
    for (const [at, x] of [3.8, 10.2, 5.9, 12.3, 1.7].entries())
      plot.work(x, [7, 1, -2, 8, 3][at], 90 + 70 * at, "hoe");
    plot.work(-7, 7 + level, 100, "hoe");
  },
  "lumber-camp"(plot, level) {
    yard(plot, 25 + 2.5 * level, 22 + 3 * level, "sawdust");
    const shed = [{ wall: "humble", chimneys: 1 }, { open: true }, { wall: "barn", barn: true, eaves: 8 }][level];
    house(plot, -4 + level, -6 - level / 2, 11 + 5 * level, 6.5 + level, {
      roof: level > 1 ? "tile" : "shingle",
      ...shed,
    });
    logs(plot, -5, 6, 0, 12, 4 + level);
    for (const z of [7, 1, -6].slice(0, 3 - level)) props.stump(plot, 9 + z / 5, z, 0);
    if (level === 1) props.sawPit(plot, -3, -6, 0);
    if (level > 0) props.planks(plot, 9.5, level > 1 ? 11 : -6, level > 1 ? 0 : 1.57);
    if (level > 1) props.sawPit(plot, 8, 1.5, 0);
    if (level > 1 && plot.standing) plot.note("wheels", 5, -1.6, { up: 5.5, radius: 4.6, colour: IRON });
    plot.work(7.4, 7, 0, "chop");
    plot.work(-4, 0.6, 90, "chop");
    plot.work(3.5, 4, 180, "haul");
    plot.work(-11, 1, 60, "chop");
  },
  "iron-mine": mine(ORE, "earth"),
  "coal-mine": mine(COAL, "cinders"),
  market(plot) {
    yard(plot, 28, 26, "gravel");
    house(plot, 0, -8, 20, 7, { open: true, hipped: true, eaves: 6.5 });
    cupola(plot, 0, -8, 9.5, "#5f8f7c");
    ["#c4482a", "#3f6fa4", "#d9a62e", "#4f8446"].forEach((colour, at) => {
      const [x, z] = [(at % 2 ? 1 : -1) * (at < 2 ? 9.5 : 5), at < 2 ? 1.5 : 9];
      props.stall(plot, x, z, 0, colour);
      plot.work(x + 1, z + (at < 2 ? 3.4 : -0.8), at < 2 ? -90 : 90, "talk");
    });
    fountain(plot, 0, 1.5, 0, 2);
    for (const x of [-6, 5]) barrels(plot, x, -7, x);
  },
  cottage(plot) {
    yard(plot, 21, 19, "lawn");
    house(plot, -1, -3.5, 13, 7.5, { roof: "humble", wall: "humble", chimneys: 1 });
    crop(plot, 4.5, 5, 8.5, 6, false);
    tree(plot, -6.5, 5);
    fence(plot, -2.5, 9.2, [-10, 9.2, -10, -2]);
    fence(plot, 0.5, 9.2, [10, 9.2, 10, -2]);
    plot.work(-0.6, 5, 0, "hoe");
  },
  villa(plot) {
    yard(plot, 25, 24, "lawn");
    house(plot, 0, -5, 17, 9, { floors: 2, hipped: true, chimneys: 2 });
    props.portico(plot, 0, -0.5, 0, 5.5, 5.2, 2);
    paving(plot, 0, 7, 3, 10, "gravel");
    for (const east of [-1, 1]) {
      tree(plot, 8 * east, 6);
      fence(plot, 2.5 * east, 11.3, [11.8 * east, 11.3, 11.8 * east, -8], true);
    }
  },
  estate(plot) {
    yard(plot, 31, 30, "lawn");
    const grand = { roof: "slate", wall: "grand", hipped: true };
    house(plot, 0, -10, 19, 8, { ...grand, floors: 3, chimneys: 2 });
    props.portico(plot, 0, -6, 0, 9, 9.4, 4);
    cupola(plot, 0, -10, 15, BRONZE);
    paving(plot, 0, 0.5, 16, 11, "gravel");
    paving(plot, 0, 10.5, 3.4, 9, "gravel");
    fountain(plot, 0, 2, 0, 2.6);
    for (const east of [-1, 1]) {
      house(plot, 12 * east, -6, 15, 6, { ...grand, quarters: east, floors: 2 });
      for (const x of [6.5, 12]) tree(plot, x * east, 10, 2.2);
      fence(plot, 2.8 * east, 14.2, [14.8 * east, 14.2, 14.8 * east, 3], true);
    }
  },
  township(plot) {
    yard(plot, 32, 32, "lawn");
    const kinds = [{ floors: 2 }, { roof: "humble", wall: "humble" }, { wall: "brick" }, { roof: "shingle" }];
    kinds.forEach((kind, at) => {
      const [x, z] = [at % 2 ? 9 : -9, at < 2 ? -5.5 : 5.5];
      house(plot, x, z, 10.5, 5.5, { ...kind, quarters: at < 2 ? 0 : 2, chimneys: 1 });
    });
    house(plot, -6.5, -13, 7.5, 5, { roof: "slate", wall: "grand", eaves: 8 });
    cupola(plot, -6.5, -13, 10.5, "#606a76");
    house(plot, 6.5, 13, 7.5, 5, kinds[1]);
    paving(plot, 0, 0, 32, 3.6, "track");
    for (const south of [-1, 1]) {
      paving(plot, 0, 8.9 * south, 3.6, 14.2, "track");
      tree(plot, -7 * south, 12.5 * south);
      plot.work(0, 1.4 * south, -90 * south, "talk");
    }
  },
  barracks(plot, level) {
    yard(plot, 30, 29, "gravel");
    const block = { roof: "slate", wall: "brick" };
    house(plot, -11, 0, level ? 28 : 13, 7, { ...block, quarters: -1, floors: 2 + level, hipped: level > 0 });
    house(plot, 3, -11, 21, 6, { ...block, floors: 2, chimneys: 2 });
    house(plot, 3, 11.5, 21, 5, { ...block, quarters: 2 });
    if (level) cupola(plot, -11, 0, 15, BRONZE);
    if (level) props.portico(plot, -7.5, 0, -Math.PI / 2, 8, 8.5, 4);
    for (const z of [-6, 6.5]) props.sentryBox(plot, 13.5, z, -Math.PI / 2);
    for (let man = 0; man < 8; man++) plot.work(1 + 2.6 * (man % 4), man < 4 ? -3 : 0.5, 90, "drill");
  },
  stables(plot, level) {
    yard(plot, 30, 27, "earth");
    const barn = { wall: "barn", barn: true };
    house(plot, 0, -9, 27, 7, { ...barn, roof: "shingle", eaves: 5.8 });
    cupola(plot, 0, -9, 8, IRON);
    if (level) house(plot, -11, 4, 17, 7, { ...barn, wall: "brick", quarters: -1, eaves: 7.5 });
    const west = level ? -6 : -13;
    paving(plot, (west + 14) / 2, 5.5, 14 - west, 14, "lawn");
    fence(plot, west, -1.5, [west, 12.5, 14, 12.5, 14, -1.5, west + 6, -1.5]);
    const size = level ? 1.15 : 1;
    horse(plot, -1, 2.5, 0.35, "#7c4a26", size);
    horse(plot, 9, 4, 2.6, level ? "#26211d" : "#e8e2d4", size, true);
    horse(plot, 3, 9, -0.25, "#3a2e26", size, true);
    if (!level) haystack(plot, -9, 8, 0);
    plot.work(4.5, 3, 190, "talk");
  },
  foundry(plot) {
    yard(plot, 30, 27, "cinders");
    house(plot, -2, -6, 21, 11, { roof: "slate", wall: "brick", floors: 2, eaves: 8.6 });
    chimney(plot, 11.5, -9, 26);
    props.furnace(plot, -9, 3);
    heap(plot, -11, 10.5, 2.6, COAL);
    for (const z of [7, 9, 11]) gun(plot, 1, z, 0, false);
    gun(plot, 10.5, 7, 1.1, true);
    plot.work(-5.5, 8, -140, "dig");
    plot.work(1, 4.4, 90, "chop");
  },
};

/** For a building that an admin has added. */
export function plainShape(plot, level) {
  yard(plot, 24 + 3 * level, 22 + 3 * level, "earth");
  house(plot, 0, -4, 17, 9, { floors: level > 1 ? 2 : 1, chimneys: 1 });
  if (level) house(plot, -5, 7, 7 + 3 * level, 7, { roof: "slate" });
  barrels(plot, 9, 3, 0);
  for (const x of [4, 8]) plot.work(x, 6, 45 * x, "haul");
}

/** Models a building that was built as the row `kind`, with its owner's flag and any builders' stores. */
export function shape(plot, kind, level) {
  (Object.hasOwn(SHAPES, kind) ? SHAPES[kind] : plainShape)(plot, Math.min(2, level));
  if (plot.stage === Stage.RUIN) return;
  plot.note("flags", -14.5, -13.5, { up: plot.standing ? 17 : 11, size: 4.6 });
  if (plot.standing && !plot.scaffold) return;
  plot.on(7, 15.5, 0, (kit) => props.stackOfLogs(kit, plot, 9, 2));
  if (plot.detail > FAR) plot.on(-3, 15.5, 0.3, (kit) => kit.box([0, 0.6, 0], [3.4, 2.6, 2.4], STONE));
  if (!plot.standing) plot.patch(2, 15, 20, 5, groundsOf(plot.colours).earth, -0.5);
  const [{ x, y, turn, length, depth }] = plot.life.roofs;
  for (const share of [-0.35, 0.05, 0.4]) {
    const [along, out] = [share * length, depth / 2 + 3];
    const [east, south] = [
      along * Math.cos(turn) - out * Math.sin(turn),
      along * Math.sin(turn) + out * Math.cos(turn),
    ];
    plot.note("spots", x - plot.x + east, y - plot.y + south, { facing: turn - Math.PI / 2, job: "build" });
  }
}
