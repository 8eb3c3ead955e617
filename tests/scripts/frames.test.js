// What the 3-D view keeps from one frame to the next, and when it must not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { RememberedHeights } from "../../static/scene3d/country/remembered.js";
import { Drape } from "../../static/scene3d/drape.js";
import { Pools } from "../../static/scene3d/sky/pools.js";

test("remembered heights are exact, are found once, and can be forgotten", () => {
  let [lift, asked] = [0, 0];
  const heights = new RememberedHeights((x, y) => (asked++, x - 3 * y + lift));
  for (let x = -60; x < 60; x += 0.7) for (let y = -60; y < 60; y += 0.9) assert.equal(heights.at(x, y), x - 3 * y);
  asked = 0;
  assert.deepEqual([heights.at(500, 1), heights.at(500, 1), asked], [497, 497, 1]);
  lift = 3;
  heights.forget();
  assert.equal(heights.at(500, 1), 500);
});

test("the ground's overlays take turns only while little moves", (context) => {
  const canvas = () => ({ getContext: () => ({ reset() {}, setTransform() {} }) });
  globalThis.document = { createElement: canvas };
  context.after(() => delete globalThis.document);
  const camera = { x: 0, y: 0, distance: 300, scale: 3, bounds: () => ({ left: -1400, right: 1400 }) };
  const drape = new Drape();
  const paintings = (frames, seconds, pan = 0) => {
    let count = 0;
    for (let frame = 0; frame < frames; frame++) {
      camera.x += pan;
      const upright = drape.paint(camera, { textureSize: 1024 }, (pen) => (count++, pen.standUp({})), seconds);
      assert.equal(upright.length, 1);
    }
    return count;
  };
  assert.equal(paintings(1, 1 / 60), 2);
  assert.equal(paintings(8, 1 / 60), 4 + 2);
  for (const seconds of [0, 0.5, Infinity, undefined]) assert.equal(paintings(4, seconds), 8);
  assert.equal(paintings(4, 1 / 60, 50), 8);
});

test("lamplight is repainted for a new light, a stopped clock, and as time passes", () => {
  const [pools, torch] = [new Pools(), { x: 0, y: 0, height: 5, reach: 20 }];
  const repaints = (lights, seconds) => {
    const { version } = pools.texture;
    pools.paint(lights, { x: 0, y: 0, distance: 300 }, seconds);
    return pools.texture.version > version;
  };
  const two = [torch, torch];
  assert.ok(repaints([torch], 0.02));
  assert.ok(!repaints([torch], 0.02));
  assert.ok(repaints(two, 0.02));
  assert.ok(repaints(two, 0));
  assert.ok(!repaints(two, 0.1));
  assert.ok(repaints(two, 0.1));
});
