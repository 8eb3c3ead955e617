// The 3-D camera, the graphics settings, and which view a page opens in.
import assert from "node:assert/strict";
import { test } from "node:test";
import { firstView } from "../../static/maps/view-switch.js";
import { Camera, NORTH } from "../../static/scene3d/camera.js";
import { FrameRateHold } from "../../static/scene3d/frame-rate.js";
import { graphicsOf, rememberGraphics, rememberedGraphics } from "../../static/scene3d/graphics.js";

const near = (one, other) =>
  assert.ok(Math.hypot(one.x - other.x, one.y - other.y) < 0.01, JSON.stringify([one, other]));

function cameraOver(stand = () => 10, [width, height] = [1000, 600]) {
  const camera = new Camera(stand, () => {});
  camera.resize(width, height);
  return camera;
}

test("facing north, east is to the right and north is further up, and the top is sky", () => {
  const camera = cameraOver();
  camera.set({ x: 0, y: 0, bearing: NORTH, tilt: 15 });
  near(camera.toScreen({ x: 0, y: 0 }), { x: 500, y: 300 });
  near(camera.toScreen({ x: 10, y: 0 }), { x: 500 + 10 * camera.scale, y: 300 });
  assert.ok(camera.toScreen({ x: 0, y: -50 }).y < 300);
  assert.equal(camera.toWorld({ x: 500, y: 5 }), null);
  assert.ok(!camera.shows({ x: 0, y: 2000 }, 1000)); // behind it
});

test("a drag carries the ground along, and a zoom keeps it under the pointer", () => {
  const [camera, from, to] = [cameraOver(), { x: 200, y: 500 }, { x: 640, y: 350 }];
  const held = camera.toWorld(from);
  camera.drag(from, to);
  near(camera.toScreen(held), to);
  camera.zoom(2, to);
  near(camera.toScreen(held), to);
  assert.equal(camera.distance, 225);
});

test("the camera is never under the ground", () => {
  const ridges = (x, y) => 110 + 100 * Math.sin(x / 40) * Math.cos(y / 55);
  const camera = cameraOver(ridges);
  for (let n = 0; n < 500; n++) {
    camera.set({ x: 37 * (n % 29), y: 53 * (n % 17), bearing: 41 * n, tilt: (n % 40) - 10, distance: 3 * (n % 90) });
    const { x, y, z } = camera.lens.position;
    assert.ok(y - ridges(x, z) > camera.lens.near);
  }
});

test("a fit shows every place and fills the screen, from any side and on a phone", () => {
  const places = [100, 900].flatMap((x) => [100, 400, 800].map((y) => ({ x, y })));
  for (const size of [
    [1000, 600],
    [360, 420],
  ])
    for (let bearing = 0; bearing < 360; bearing += 40) {
      const camera = cameraOver(undefined, size);
      camera.fit(places, { bearing, tilt: 18 });
      assert.ok(places.every((place) => camera.shows(place, -10)));
      assert.ok(!places.every((place) => camera.shows(place, -0.2 * size[0])));
    }
});

test("a fit looks over a ridge that would hide the places, and keeps its tilt on the flat", () => {
  const places = [-100, 0, 100].map((x) => ({ x, y: 0 }));
  const [flat, hilly] = [cameraOver(), cameraOver((x, y) => Math.max(0, 60 - Math.abs(y - 90)))];
  for (const camera of [flat, hilly]) camera.fit(places, { bearing: NORTH, tilt: 18 });
  assert.equal(flat.tilt, 18);
  for (const place of places) {
    const seen = hilly.toWorld(hilly.toScreen(place));
    assert.ok(Math.hypot(seen.x - place.x, seen.y - place.y) < 1, JSON.stringify(seen));
  }
});

test("a pan ends following, and a turn or a zoom does not", () => {
  const camera = cameraOver();
  camera.set({ x: 5, y: 6, followed: 0 });
  camera.turn(30, 5);
  camera.zoom(2, { x: 10, y: 590 });
  assert.deepEqual([camera.followed, camera.x, camera.y], [0, 5, 6]);
  camera.pan(10, 0);
  assert.equal(camera.followed, null);
});

/** Each different scale and shadow that it draws with, over `seconds` of frames. */
function stepsOver(hold, seconds, msAFrame) {
  const seen = new Set();
  for (let spent = 0; spent < 1000 * seconds; spent += msAFrame) {
    seen.add(`${hold.graphics.renderScale} ${hold.graphics.shadows}`);
    hold.note(msAFrame);
  }
  return [...seen];
}

test("MUS-64: holding the frame rate drops the scale, then the shadows, and gives them back", () => {
  const hold = new FrameRateHold(graphicsOf("high"));
  const down = ["1 4096", "0.85 4096", "0.7 4096", "0.5 4096", "0.5 2048", "0.5 0"];
  assert.deepEqual(stepsOver(hold, 10, 60), down);
  assert.deepEqual(stepsOver(hold, 30, 16), down.toReversed());
});

test("nothing is dropped for one long frame, at 30 frames a second, or with the knob off", () => {
  const hold = new FrameRateHold(graphicsOf("high"));
  hold.note(9000);
  assert.deepEqual(stepsOver(hold, 10, 33.4), ["1 4096"]);
  assert.deepEqual(stepsOver(new FrameRateHold(graphicsOf("high", { holdFrameRate: false })), 10, 90), ["1 4096"]);
});

test("settings are remembered, and what is not a setting is ignored", () => {
  let kept = null;
  const storage = { getItem: () => kept, setItem: (_, text) => (kept = text) };
  Object.defineProperty(globalThis, "localStorage", { value: storage });
  const chosen = graphicsOf("ultra", { shadows: 0, filmic: false, figureDistance: 300 });
  rememberGraphics(chosen);
  assert.deepEqual(rememberedGraphics("low"), chosen);
  for (kept of ["{", "7", '{"preset":"constructor"}', '{"preset":"low","renderScale":90,"shadows":3,"groundStep":0}'])
    assert.deepEqual(rememberedGraphics("low"), graphicsOf("low"));
});

test("the address decides the first view, then the player, then the machine", () => {
  const first = (card, more) => firstView({ card: () => card, ...more });
  assert.deepEqual([first("hardware"), first("software"), first("none")], ["3d", "map", "map"]);
  assert.equal(first("hardware", { reducedMotion: true }), "map");
  assert.equal(first("hardware", { chosen: "map", asked: "other" }), "map");
  assert.equal(first("software", { chosen: "3d", reducedMotion: true }), "3d");
  assert.equal(first("hardware", { chosen: "3d", asked: "map" }), "map");
});
