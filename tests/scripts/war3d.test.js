// A war's things in 3-D, built from the stock table of buildings. Nothing is drawn.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { stubCanvas } from "../support/canvas.js";
import { flatMap } from "../support/maps.js";

stubCanvas();
const enums = { Arm: {}, Drill: {}, Form: {}, Gait: {}, Hindrance: {}, Lay: {}, Shot: {}, Status: {}, Task: {} };
globalThis.document.getElementById = () => ({ textContent: JSON.stringify(enums) });

const load = (name) => import(`../../static/${name}.js`);
const ours = (name) => load(`games/musket/conquest/${name}`);
const { Camera } = await load("scene3d/camera");
const { Country } = await load("scene3d/country/index");
const { coloursOf } = await load("scene3d/country/palette");
const { graphicsOf } = await load("scene3d/graphics");
const { War } = await ours("war");
const { WarLayer } = await ours("scene3d/index");
const { FAR, FINE, PLAIN, Stage } = await ours("scene3d/plot");
const { SHAPES } = await ours("scene3d/shapes");
const { buildingThing } = await ours("scene3d/things");

const csv = new URL("../../battles/games/musket/conquest/economy/buildings.csv", import.meta.url);
const [names, ...lines] = readFileSync(csv, "utf8").trim().split("\n");
const cell = (text) => (text && !isNaN(text) ? Number(text) : text);
const table = lines.map((line) =>
  Object.fromEntries(names.split(",").map((name, at) => [name, cell(line.split(",")[at])])),
);
const rows = table.filter(({ kind }) => kind === "building" || kind === "improvement");
const added = { ...rows[0], slug: "constructor" }; // as an admin might name one

const map = Object.assign(flatMap(), { seed: 1, season: "summer", country: "low-countries" });
Object.assign(map, { heights: Array(60).fill(Array(80).fill(100)), ground: Array(60).fill(".".repeat(80)) });
map.villages = [100, 700].map((x) => ({ name: "", x, y: 80, radius: 50 }));
map.lines = [
  {
    kind: "hedge",
    points: [
      [200, 305],
      [400, 305],
    ],
  },
];
const rules = { table: [...table, added], fertile: ["ffff"], deposits: [{ kind: "seam", x: 60, y: 300, radius: 32 }] };
const graphics = graphicsOf("low");
const country = new Country(map, { graphics });

const building = (id, row, more) => ({
  ...{ id, row, kind: row, x: 305, y: 305, becoming: "", progress: 0, hands: 8, halted: false, fire: 0 },
  ...{ rolls: [], road: [], ...more },
});

/** A layer, and `show`, which gives it a report and a frame. */
function opened() {
  const war = new War({ side: 0, map, war: { ...rules, burnsIn: 30, fallsIn: 40 } });
  const camera = new Camera(country.stand, () => {});
  camera.resize(900, 600);
  camera.set({ x: 305, y: 305, distance: 150, bearing: -90, tilt: 15 });
  const [field, menu] = [{ lookouts: [] }, { ghost: null }];
  const view = { country, camera, stand: country.stand, sky: { sources: new Set() }, redraw() {} };
  const layer = new WarLayer(war, view, field, menu);
  const show = (buildings, more) => {
    const home = building(0, "village", { hands: 0 });
    const report = { realm: { idlers: 0 }, sightings: [], ruins: [], hamlets: [], ...more };
    war.update({ war: { ...report, buildings: [home, ...buildings] } });
    do layer.update({ camera: camera.lens, graphics, stand: country.stand, bodies: [], side: 0, time: 0 });
    while (layer.models.unfinished);
  };
  const part = (name) => layer.group.getObjectByName(name);
  return { war, camera, field, menu, layer, show, part };
}

function modelOf(row, { detail = PLAIN, country = "low-countries", ...how } = {}) {
  const land = { stand: () => 0, colours: coloursOf(country), season: "summer" };
  const war = new War({ map, war: rules });
  return buildingThing(war, { x: 0, y: 0, row }, { cloth: "#b23e16", ...how }).model(land, detail);
}

const looks = ({ solid: { attributes } }) => `${attributes.position.array} ${attributes.color.array}`;

test("every building of the table has a shape, and each row looks like no other in either country", () => {
  const built = rows.filter(({ kind }) => kind === "building").map(({ slug }) => slug);
  assert.deepEqual(Object.keys(SHAPES).sort(), built.sort());
  const all = ["low-countries", "eastern-seaboard"].flatMap((country) =>
    [...rows, added].map(({ slug }) => looks(modelOf(slug, { country }))),
  );
  assert.equal(new Set(all).size, 2 * (rows.length + 1));
});

test("each stage, a scaffold, a fire and a ruin show on every building, even from afar", () => {
  const states = [...Object.values(Stage).map((stage) => ({ stage })), { scaffold: 1 }, { damage: 0.5 }];
  for (const slug of Object.keys(SHAPES)) {
    const seen = new Set(states.map((how) => looks(modelOf(slug, { ...how, detail: FAR }))));
    assert.equal(seen.size, states.length, slug);
  }
});

test("a building keeps to its plot, which is 17 paces to each side", () => {
  for (const { slug } of rows) {
    const { solid } = modelOf(slug, { detail: FINE });
    solid.computeBoundingBox();
    const { min, max } = solid.boundingBox;
    assert.ok(Math.max(-min.x, -min.z, max.x, max.z) <= 17, slug);
  }
});

test("a click on a chimney picks its foundry, though the ground behind it is outside the plot", () => {
  const { camera, layer, show, war } = opened();
  show([building(2, "foundry")]);
  const point = camera.toScreen({ x: 305 + 11.5, y: 305 - 9 }, 20);
  assert.equal(war.placeAt(camera.toWorld(point)), undefined);
  assert.equal(war.placeAt(layer.placeAt(point)).key, "b2");
  assert.equal(layer.placeAt({ x: point.x + 60, y: point.y }), null);
});

test("a hedge gives way to a building, and is back once that is pulled down", () => {
  const { show } = opened();
  const inPlot = () =>
    country.tiles.within
      .flatMap(({ things }) => Object.values(things).flat())
      .filter(({ x, y }) => Math.hypot(x - 305, y - 305) < 16);
  show([]);
  const before = inPlot().length;
  show([building(2, "farm")]);
  assert.equal(inPlot().length, 0);
  show([]);
  assert.ok(before > 0);
  assert.equal(inPlot().length, before);
});

test("hands are out of doors unless an enemy has halted the work", () => {
  const { show, part } = opened();
  const people = (more) => (show([building(2, "farm", more)]), part("head").count);
  assert.deepEqual([{ hands: 8 }, { hands: 4 }, { hands: 0 }, { halted: true }].map(people), [6, 3, 0, 0]);
});

test("an enemy's building that is out of sight has no smoke and no light", () => {
  const { show, part, field, layer } = opened();
  const alive = (lookouts) => {
    field.lookouts = lookouts;
    show([], { sightings: [building(3, "cottage")] });
    const { model } = layer.models.shown.find(({ thing }) => thing.place);
    return [part("puffs").visible, model.solid.attributes.lamp.array.some(Boolean)];
  };
  assert.deepEqual(alive([{ x: 305, y: 400, sight: 160 }]), [true, true]);
  assert.deepEqual(alive([{ x: 305, y: 500, sight: 160 }]), [false, false]);
});

test("the ghost stands where the build menu says, and only while it says so", () => {
  const { show, part, menu } = opened();
  menu.ghost = { row: "market", place: { x: 255, y: 315 } };
  show([]);
  assert.deepEqual([part("ghost").visible, part("ghost").position.x, part("ghost").position.z], [true, 255, 315]);
  menu.ghost = null;
  show([]);
  assert.equal(part("ghost").visible, false);
});

test("a town of 100 keeps within Low's budget, holds no more as it is rebuilt, and is all freed", () => {
  const { show, layer, camera, part, menu } = opened();
  camera.set({ x: 380, y: 330, distance: 480, tilt: 35 });
  menu.ghost = { row: "estate", place: { x: 255, y: 315 } };
  const town = (turn) =>
    Array.from({ length: 100 }, (_, at) => {
      const [x, y] = [205 + 40 * (at % 10), 145 + 40 * Math.floor(at / 10)];
      return building(at + 2, rows[(at + turn) % rows.length].slug, { x, y, fire: at % 9 ? 0 : 20 });
    });
  const held = [0, 1, 2, 3].map((turn) => {
    show(town(turn));
    return [layer.models.size, part("war's buildings").geometry.id].join();
  });
  assert.equal(new Set(held).size, 1);

  let [calls, triangles] = [0, 0];
  layer.group.traverseVisible(({ geometry, isInstancedMesh, count }) => {
    if (!geometry) return;
    const copies = isInstancedMesh ? count : (geometry.instanceCount ?? 1);
    calls++;
    triangles += (copies * Math.min(geometry.index.count, geometry.drawRange.count)) / 3;
  });
  assert.ok(calls <= 10 && triangles <= 20_000, `${calls} calls, ${triangles} triangles`);
  assert.equal(layer.models.shown.filter(({ thing }) => thing.place).length, 100);

  const unfreed = new Set();
  layer.group.traverse(({ geometry, material }) => geometry && unfreed.add(geometry).add(material));
  for (const each of unfreed) each.addEventListener("dispose", () => unfreed.delete(each));
  layer.dispose();
  assert.equal(unfreed.size, 0);
});
