// The 3-D country: its heights, picking, partial rebuilds and budgets. Nothing is drawn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { Country } from "../../static/scene3d/country/index.js";
import { drawnHeight } from "../../static/scene3d/country/relief.js";
import { graphicsOf } from "../../static/scene3d/graphics.js";
import { PerspectiveCamera, Ray, Raycaster, Vector3 } from "../../static/scene3d/three.js";
import { stubCanvas } from "../support/canvas.js";
import { flatMap, riverMap } from "../support/maps.js";

stubCanvas();
const graphics = graphicsOf("low");
const countryOf = (map) => new Country(Object.assign(map, { seed: 1, farmed: true }), { graphics });
const line = (kind, ...ends) => ({ kind, points: [ends.slice(0, 2), ends.slice(2)] });
const rayFrom = (from, to) => new Ray(new Vector3(...from), new Vector3(...to).sub(new Vector3(...from)).normalize());
const near = (found, wanted, within) => assert.ok(Math.abs(found - wanted) <= within, `${found} is not ${wanted}`);

function paint(map, letter, [left, right], [top, bottom]) {
  for (let row = top; row < bottom; row++) {
    map.ground[row] = map.ground[row].slice(0, left) + letter.repeat(right - left) + map.ground[row].slice(right);
  }
}

function trianglesFrom(country, eye, knobs) {
  const camera = new PerspectiveCamera(50, 1.6, 5, 8000);
  camera.position.set(...eye);
  camera.lookAt(country.relief.width / 2, 0, country.relief.height / 2);
  country.update({ camera, graphics: { ...graphics, ...knobs }, time: 0 });
  let corners = 0;
  country.group.traverseVisible(({ geometry, count }) => {
    if (geometry) corners += Math.min(geometry.index.count, geometry.drawRange.count) * count;
  });
  return corners / 3;
}

const river = countryOf({ ...riverMap(), lines: [...riverMap().lines, line("lane", 60, 0, 60, 300)] });

test("higher ground is drawn higher, and less exaggerated", () => {
  const slope = (paces) => drawnHeight(paces + 1) - drawnHeight(paces);
  assert.ok(slope(5) > 1.5 && slope(140) > 0.4 && slope(140) < 0.7);
});

test("a river and a lane lie under the land, and a bridge over it", () => {
  const land = river.stand(120, 50);
  near(land, drawnHeight(10), 1e-4);
  assert.ok(river.stand(200, 50) < land - 3);
  assert.ok(river.stand(60, 50) < land - 2);
  assert.ok(river.stand(200, 150) > land + 3);
  for (let x = 150; x < 250; x++) near(river.stand(x + 1, 150), river.stand(x, 150), 0.6);
});

test("the mesh is where men stand, and has no holes", () => {
  river.group.updateMatrixWorld();
  for (let x = 45.3; x < 240; x += 3.1) {
    const [hit] = new Raycaster(new Vector3(x, 99, x / 4), new Vector3(0, -1, 0)).intersectObject(river.ground.mesh);
    near(hit.point.y, river.stand(x, x / 4), 0.9);
  }
});

test("a ray picks the ground or the bridge, and neither the sky nor the land beyond", () => {
  for (const [x, y] of [
    [120, 50],
    [200, 150],
    [390, 290],
  ]) {
    const place = river.pick(rayFrom([-100, 200, 400], [x, river.stand(x, y), y]));
    near(Math.hypot(place.x - x, place.y - y), 0, 0.05);
  }
  assert.equal(river.pick(rayFrom([0, 300, 0], [100, 310, 100])), null);
  assert.equal(river.pick(rayFrom([0, 200, 0], [600, 16, 100])), null);
});

test("a hill hides the ground behind it", () => {
  const map = flatMap();
  for (const row of map.heights) row.fill(600, 18, 22);
  assert.ok(countryOf(map).pick(rayFrom([0, 60, 150], [350, 16, 150])).x < 190);
});

test("rebuilding each stroke gives the country that building afresh does", () => {
  const map = riverMap();
  paint(map, "~", [2, 12], [22, 26]);
  const country = countryOf(map);
  const shape = ({ ground, surround, masks, tiles, buildings }) => [
    ground.mesh.geometry.attributes.position.array,
    ground.mesh.geometry.attributes.normal.array,
    ground.mesh.geometry.index.array.slice(0, 3 * ground.triangles),
    surround.mesh.geometry.attributes.position.array,
    masks.land.bytes,
    masks.crops.bytes,
    buildings.mesh.geometry.attributes.position?.array,
    JSON.stringify(tiles.within.map(({ things }) => things)),
  ];
  const strokes = {
    "a cliff": [[300, 40, 320, 50], () => map.heights[4].fill(400, 30, 32)],
    "a hollow that lowers a whole pond": [[20, 220, 30, 230], () => (map.heights[22][2] = 60)],
    "a wood": [[40, 30, 130, 90], () => paint(map, "w", [4, 13], [3, 9])],
    "a road through it": [[80, 20, 80, 120], () => map.lines.push(line("road", 80, 20, 80, 120))],
    "a village": [[270, 170, 370, 270], () => map.villages.push({ x: 320, y: 220, radius: 50 })],
    "no bridge": [[200, 150, 200, 150], () => map.crossings.pop()],
    "no river": [[200, 0, 200, 300], () => map.lines.shift()],
  };
  for (const [name, [[left, top, right, bottom], change]] of Object.entries(strokes)) {
    change();
    country.rebuild(map, { left, top, right, bottom });
    const [partly, afresh] = [shape(country), shape(countryOf(map))];
    partly.forEach((part, at) => assert.ok(isDeepStrictEqual(part, afresh[at]), `part ${at} differs after ${name}`));
  }
});

test("a stroke leaves distant scenery alone", () => {
  const [nearest, furthest] = [river.tiles.within[0].things, river.tiles.within.at(-1).things];
  river.rebuild(river.relief.map, { left: 10, top: 10, right: 30, bottom: 30 });
  assert.notEqual(river.tiles.within[0].things, nearest);
  assert.equal(river.tiles.within.at(-1).things, furthest);
});

test("a large map that is all forest keeps within Low's triangles, and the detail distance tells", () => {
  const heights = Array.from({ length: 120 }, () => Array(160).fill(100));
  const forest = countryOf({ ...flatMap(), heights, ground: Array(120).fill("w".repeat(160)) });
  for (const eye of [
    [800, 1500, 2000],
    [0, 150, 0],
    [700, 40, 600],
  ])
    assert.ok(trianglesFrom(forest, eye) <= 210_000);
  const from = (sceneryDistance) => trianglesFrom(forest, [700, 300, 600], { sceneryDistance });
  assert.ok(from(100) < from(400));
});

test("the open field has its height and its bridge where the battle does", () => {
  const height = { x: 170, y: 0, across: 42, along: 80 };
  const field = Country.open({ distance: 300, height, crossing: { kind: "bridge", x: 0, width: 30 } }, { graphics });
  const plain = field.stand(-150, 0);
  assert.ok(field.stand(170, 0) > plain + 10);
  assert.ok(field.stand(0, 100) < plain && field.stand(0, 0) > plain);
  near(field.pick(rayFrom([-300, 200, 90], [-150, plain, -40])).y, -40, 0.05);
});
