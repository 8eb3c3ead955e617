// The 3-D sky: where the light comes from, how weather changes, and what shadows cover.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../../static/scene3d/camera.js";
import { AIR_CHUNKS } from "../../static/scene3d/sky/air.js";
import { WEATHERS, lookAt } from "../../static/scene3d/sky/look.js";
import { Pools } from "../../static/scene3d/sky/pools.js";
import { fitShadows, groundInView } from "../../static/scene3d/sky/shadows.js";
import { lightAt } from "../../static/scene3d/sky/sun.js";
import { Weather, lightningAt } from "../../static/scene3d/sky/weather.js";
import { DirectionalLight, ShaderLib, Vector3 } from "../../static/scene3d/three.js";

const MINUTES = Array.from({ length: 24 * 60 }, (_, minute) => minute / 60);

test("the sun climbs out of the east, is lower in winter, and gives way to the moon for the rules' night", () => {
  const [morning, noon, evening] = [7, 13, 19].map((hour) => lightAt(hour, "summer").toLight);
  assert.ok(morning.x > 0.8 && noon.z > 0.6 && evening.x < -0.8);
  assert.ok(noon.y > morning.y && noon.y > evening.y && noon.y > 1.5 * lightAt(13, "winter").toLight.y);
  for (let hour = 0; hour < 24; hour++) assert.equal(lightAt(hour, "autumn").moon, hour < 5 || hour >= 21);
});

test("the light never jumps from one minute to the next, and is never out", () => {
  for (const weather of [WEATHERS.clear, WEATHERS.storm]) {
    const lights = MINUTES.map((hour) => ({ ...lookAt(hour, weather), ...lightAt(hour, "summer") }));
    lights.forEach((now, at) => {
      const before = lights.at(at - 1);
      const [one, other] = [now, before].map(({ toLight, strength }) => toLight.clone().multiplyScalar(strength));
      assert.ok(one.distanceTo(other) < 0.15 && Math.abs(now.haze[0] - before.haze[0]) < 0.02, `at ${at / 60}`);
      assert.ok(now.fill + now.strength * now.toLight.y > 0.7, `at ${at / 60}`);
    });
  }
});

test("weather comes on by degrees, holds in a pause, and is there at once after a jump", () => {
  const [weather, rain] = [new Weather(), { hour: 0, minute: 6, weather: "rain", wind: "breeze" }];
  weather.follow({ hour: 23, minute: 54, weather: "clear", wind: "still" }, 0);
  assert.ok(Math.abs(weather.hour - 23.9) < 1e-9);
  weather.follow(rain, 2);
  const partly = weather.blend.rain;
  assert.ok(partly > 0 && partly < WEATHERS.rain.rain / 2);
  assert.ok(weather.hour < 0.1); // forward through midnight, and not back through noon
  weather.follow(rain, 0);
  assert.equal(weather.blend.rain, partly);
  weather.follow(rain, Infinity);
  assert.equal(weather.blend.rain, WEATHERS.rain.rain);
});

test("lightning is seldom, and never with reduced motion, in a pause or in mere rain", () => {
  const flashes = (changes) => {
    const frame = { conditions: { weather: "storm" }, seconds: 0.3, still: false, ...changes };
    const lit = Array.from({ length: 80 * 50 }, (_, at) => lightningAt({ ...frame, phase: at / 50 }).flash);
    return lit.filter((flash, at) => flash > (lit[at - 1] ?? 0)).length;
  };
  assert.equal(flashes({}), 10);
  assert.deepEqual([{ still: true }, { seconds: 0 }, { conditions: { weather: "rain" } }].map(flashes), [0, 0, 0]);
});

test("shadows cover the nearer ground in view at any hour, and are finer close up", () => {
  const [level, sun] = [() => 20, new DirectionalLight()];
  const camera = new Camera(level, () => {});
  camera.resize(1440, 900);
  const widthFrom = (distance, tilt, hour) => {
    camera.set({ x: 300, y: 200, distance, tilt, bearing: 37 * hour });
    fitShadows(sun, lightAt(hour, "summer").toLight, groundInView(camera.lens, 20, distance), 2048);
    for (const part of [sun, sun.target]) part.updateMatrixWorld();
    sun.shadow.updateMatrices(sun);
    for (const point of [0, 720, 1440].flatMap((x) => [450, 900].map((y) => ({ x, y })))) {
      const { x, y } = camera.toWorld(point);
      assert.ok(sun.shadow.getFrustum().containsPoint(new Vector3(x, 20, y)), JSON.stringify([distance, tilt, hour]));
    }
    return 2 * sun.shadow.camera.right;
  };
  for (const hour of [5, 9, 13, 20, 23])
    for (const tilt of [8, 25, 85]) assert.ok(widthFrom(60, tilt, hour) < widthFrom(900, tilt, hour) / 4);
});

test("a lamp lights the ground round it and no further, and one out of the area lights none", () => {
  const pools = new Pools();
  const lamps = [120, 5000].map((x) => ({ x, y: -40, height: 30, reach: 24 }));
  pools.paint(lamps, { x: 100, y: 0, distance: 200 });
  const [{ data, width }, { x: left, y: top, z: side }] = [pools.texture.image, pools.area];
  const texel = (paces) => Math.floor((width * paces) / side);
  const lightAtPlace = (x, y) => data[2 * (texel(y - top) * width + texel(x - left))];
  assert.ok(lightAtPlace(120, -40) > lightAtPlace(132, -40) && lightAtPlace(132, -40) > 0);
  assert.deepEqual([lightAtPlace(150, -40), lightAtPlace(left + side - 1, -40)], [0, 0]);
});

test("three's shader still has the chunks that the air follows", () => {
  for (const chunk of Object.keys(AIR_CHUNKS).filter((name) => name !== "declared"))
    assert.ok(ShaderLib.lambert.fragmentShader.includes(`#include <${chunk}>`), chunk);
});
