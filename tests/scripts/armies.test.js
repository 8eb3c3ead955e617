// The armies in 3-D, read from what their batches hold.
import assert from "node:assert/strict";
import { test } from "node:test";

const numbered = (names) => Object.fromEntries(names.split(" ").map((name, value) => [name, value]));
const constants = {
  Arm: numbered("FOOT HORSE GUNS TRAIN"),
  Form: numbered("LINE COLUMN SQUARE OPEN_ORDER MOUNTED BATTERY LIMBERED LOOSE"),
  Gait: numbered("STAND WHEEL MARCH DOUBLE CHARGE RUN"),
  Hindrance: numbered("NONE QUEUE BRIDGE GOING_ROUND PASSING DISORDER MASKED"),
  Lay: numbered("CREWS POINT HAND"),
  Shot: numbered("NONE BALL CANISTER ROUND SHELL ROCKET"),
  Status: numbered("READY CAMPED BROKEN GONE"),
  Task: numbered("HOLD ADVANCE CHARGE GUARD BOMBARD MOVE RETURN FACE DIG SUPPLY"),
  DIGGING_TIME: 90,
  UNITS_A_PACE: 1,
};
const { Arm, Form, Gait, Shot, Status, Task } = constants;
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify(constants) }) };

const musket = (name) => import(`../../static/games/musket/${name}.js`);
const { Camera } = await import("../../static/scene3d/camera.js");
const { graphicsOf } = await import("../../static/scene3d/graphics.js");
const { Ranks, places } = await musket("ranks");
const { Track } = await musket("track");
const { Armies } = await musket("scene3d/armies");
const { Arms, Legs } = await musket("scene3d/armies/poses");
const { Puff } = await musket("scene3d/armies/puffs");
const { MUSKET, SPADE } = await musket("scene3d/armies/outfits");

const LINE = {
  ...{ x: 0, y: 0, facing: 0, side: 0, arm: Arm.FOOT, form: Form.LINE, status: Status.READY, gait: Gait.STAND },
  ...{ men: 600, full: 600, dressed: 0, guns: 0, officer: 1, engaged: 0, task: Task.HOLD, dug: 0, terrain: 0 },
  reload: 20,
};
const HORSE = { arm: Arm.HORSE, form: Form.MOUNTED, men: 150, full: 150 };
const GUNS = { arm: Arm.GUNS, form: Form.BATTERY, men: 78, full: 78, guns: 6 };
const conditions = { wind: "breeze", weather: "clear", terrains: [["Open ground"], ["Wood"], ["Standing corn"]] };
const stand = (x, y) => 10 + x / 20 + y / 50;
const armies = new Armies();

/** `bodiesAt(tick)` says how each body differs from a halted line. */
function trackOf(bodiesAt, shots = [], ticks = 40) {
  const columns = Object.keys(LINE);
  const track = new Track(columns);
  for (let tick = 0; tick <= ticks; tick++) {
    const bodies = bodiesAt(tick).map((body, id) => ({ id, ...body, row: columns.map((at) => body[at] ?? LINE[at]) }));
    const { frames } = track;
    track.addView({ tick, bodies, shots: shots.filter(([at]) => at === tick), works: [], flags: [] });
    track.frames = [...frames, track.latest]; // a live track forgets its frames
  }
  return track;
}

/** Draws a moment, and returns what is shown: for each mesh's name, the numbers of each copy. */
function shown(track, time, { pose = { distance: 110, tilt: 30 }, preset = "high", ...more } = {}) {
  const camera = new Camera(stand, () => {});
  camera.resize(1440, 900);
  camera.set({ x: 0, y: 0, bearing: 0, ...pose });
  const bodies = track.at(time);
  const ranks = bodies.map(() => new Ranks());
  for (const body of bodies) ranks[body.id].update(body, Infinity);
  const [graphics, ranksOf] = [graphicsOf(preset), ({ id }) => ranks[id]];
  armies.update({ time, track, bodies, ranksOf, camera: camera.lens, graphics, conditions, stand, ...more });
  const found = { calls: 0, triangles: 0 };
  armies.group.traverseVisible(({ name, geometry, castShadow }) => {
    if (!geometry) return;
    const [{ array, stride }, passes] = [geometry.attributes.spot.data, castShadow && graphics.shadows ? 2 : 1];
    found.calls += passes;
    found.triangles += (passes * geometry.instanceCount * geometry.index.count) / 3;
    for (let at = 0; at < geometry.instanceCount; at++)
      (found[name] ??= []).push([...array.subarray(at * stride, (at + 1) * stride)]);
  });
  return found;
}

const [LEGS, ARMS, OUTFIT, KIND] = [4, 5, 9, 7];
const privates = ({ man }) => man.filter((numbers) => numbers[OUTFIT] & MUSKET);
const inClip = (figures, part, first) => figures.filter((each) => each[part] >= first && each[part] <= first + 16);
const puffs = (found, kind) => (found.puffs ?? []).filter((numbers) => numbers[KIND] === kind);

test("each man stands on the ground, where the map has him", () => {
  const track = trackOf(() => [{ x: 5, facing: 90 }]);
  const men = privates(shown(track, 1));
  assert.equal(men.length, 60);
  for (const { x, y } of places(track.at(1)[0]))
    assert.ok(men.some(([east, , south]) => Math.hypot(east - (5 - y), south - x) < 0.7));
  for (const [x, height, y] of men) assert.ok(Math.abs(height - stand(x, y)) < 0.05);
});

test("legs move on the march, but not when a body is held up or motion is reduced", () => {
  const track = trackOf((tick) => [{ x: Math.min(tick, 10), gait: Gait.MARCH }]);
  const legsAt = (time, more) => privates(shown(track, time, more)).map((man) => man[LEGS]);
  assert.equal(inClip(privates(shown(track, 3)), LEGS, Legs.MARCH).length, 60);
  assert.notDeepEqual(legsAt(3), legsAt(3.25));
  assert.deepEqual(legsAt(3, { still: true }), legsAt(3.25, { still: true }));
  assert.deepEqual(new Set(legsAt(20)), new Set([Legs.STAND]));
});

test("a line presents, fires and loads, and its smoke drifts south and clears", () => {
  const track = trackOf(() => [{}], [[11, Shot.BALL, 0, 70, 0]]);
  const [before, during, after, later, last] = [9.5, 10.3, 14, 25, 39].map((time) => shown(track, time));
  assert.equal(inClip(privates(before), ARMS, Arms.PRESENT).length, 40);
  assert.equal(before.puffs, undefined);
  assert.ok(puffs(during, Puff.FLASH).length > 5);
  assert.equal(inClip(privates(after), ARMS, Arms.LOAD).length, 60);
  const south = (found) => puffs(found, Puff.SMOKE).reduce((sum, puff, _, all) => sum + puff[2] / all.length, 0);
  assert.ok(south(later) > south(after) + 5);
  assert.ok(puffs(after, Puff.SMOKE).every(([x]) => x > 5));
  assert.equal(last.puffs, undefined);
});

test("only the face of a square that fired flashes", () => {
  const track = trackOf(() => [{ form: Form.SQUARE }], [[11, Shot.BALL, 0, 0, -70]]);
  const flashes = puffs(shown(track, 10.3), Puff.FLASH);
  assert.ok(flashes.length && flashes.every(([, , y]) => y < -10));
});

test("the fallen stay, and a moment is the same whatever was shown before it", () => {
  const track = trackOf((tick) => [{ men: tick < 10 ? 600 : 500 }], [[9, Shot.SHELL, -1, 0, 0]]);
  const first = [5, 10.2].map((time) => shown(track, time));
  const men = privates(shown(track, 39));
  const lying = men.filter((man) => [Legs.FALL_BACK + 16, Legs.FALL_FORWARD + 16].includes(man[LEGS]));
  assert.deepEqual([men.length, lying.length, privates(first[0]).length], [60, 10, 60]);
  assert.deepEqual(
    [5, 10.2].map((time) => shown(track, time)),
    first,
  );
});

test("foot lie down in corn, dig with spades, and camp in tents", () => {
  const of = (body) =>
    shown(
      trackOf(() => [body], [], 2),
      1,
    );
  assert.equal(inClip(privates(of({ terrain: 2 })), LEGS, Legs.LIE).length, 60);
  const digging = of({ task: Task.DIG, dug: 45 });
  assert.equal(digging.man.filter((man) => man[OUTFIT] & SPADE).length, 60);
  assert.ok(digging.bank.length);
  assert.equal(of({ status: Status.CAMPED }).tent.length, 5);
});

test("every kind of body has figures when near and blocks when far, in any state", () => {
  const kinds = [
    ...[Form.LINE, Form.COLUMN, Form.SQUARE, Form.OPEN_ORDER].map((form) => ["man", { form, glyph: "unheard-of" }]),
    ["man", { company: true, men: 1, full: 120 }],
    ["horse", { ...HORSE, lances: true }],
    ["gun", GUNS],
    ["limber", { ...GUNS, form: Form.LIMBERED }],
    ["rocketFrame", { ...GUNS, glyph: "rockets" }],
    ["wagon", { arm: Arm.TRAIN, form: Form.LIMBERED, men: 4, full: 4 }],
  ];
  for (const [model, kind] of kinds) {
    for (const state of [{}, { engaged: 1 }, { status: Status.CAMPED }, { status: Status.BROKEN, gait: Gait.RUN }]) {
      const track = trackOf((tick) => [{ ...kind, ...state, x: tick }], [[1, Shot.ROCKET, 0, 40, 0]], 2);
      const [near, far] = [110, 900].map((distance) => shown(track, 0.3, { pose: { distance } }));
      assert.ok(near[state.status === Status.BROKEN ? "man" : model] && !near.block && far.block && !far.man);
      assert.ok([near, far].flatMap(Object.values).flat(2).every(Number.isFinite));
    }
  }
});

test("60 v 60 in a close press keeps within the budgets, and every body still shows", () => {
  const bodiesAt = (tick) =>
    Array.from({ length: 120 }, (_, id) => {
      const kind = [HORSE, GUNS][id % 8] ?? LINE;
      return { ...kind, x: 25 * Math.floor(id / 8) - 170, y: 50 * (id % 8) - 175, men: kind.full * (1 - tick / 30) };
    });
  const shots = Array.from({ length: 120 }, (_, id) => [1 + (id % 9), id % 8 === 1 ? Shot.SHELL : Shot.BALL, id, 0, 0]);
  const track = trackOf(bodiesAt, shots, 10);
  for (const [preset, calls, triangles] of [
    ["low", 24, 110_000],
    ["high", 90, 750_000],
  ]) {
    for (const distance of [60, 220, 420]) {
      const found = shown(track, 9.5, { preset, pose: { distance, tilt: 25 } });
      assert.ok(found.calls <= calls && found.triangles <= triangles, `${preset}: ${found.calls}, ${found.triangles}`);
    }
  }
  const { man, block } = shown(track, 9.5, { preset: "low", pose: { distance: 450, tilt: 25 } });
  const drawn = [...man, ...block];
  for (const { x, y } of track.at(9.5)) assert.ok(drawn.some((at) => Math.hypot(at[0] - x, at[2] - y) < 12));
});

test("everything that the card holds is freed", () => {
  const [own, held] = [new Armies(), new Set()];
  own.group.traverse(({ geometry, material, customDepthMaterial }) => {
    const shader = { uniforms: {}, vertexShader: "", fragmentShader: "" };
    material?.onBeforeCompile(shader);
    const textures = Object.values(shader.uniforms).flatMap(({ value }) => (value?.isTexture ? [value] : []));
    for (const part of [geometry, material, customDepthMaterial, ...textures].filter(Boolean)) held.add(part);
  });
  assert.ok(held.size > 20);
  for (const part of held) part.addEventListener("dispose", () => held.delete(part));
  own.dispose();
  assert.equal(held.size, 0);
});

test("the map editor's units stand as figures where they were placed, in every arm and state", async () => {
  const { PlacedArmies } = await musket("scene3d/placed");
  const usual = (values) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { default: value }]));
  const kinds = { foot: "line", horse: "lancers", guns: "6-pounder", train: "powder-wagon" };
  const unitOf = ([arm, glyph]) => [arm, { name: "A battalion", glyph, row: { arm, men: 60, guns: 6, reload: 20 } }];
  const placed = new PlacedArmies({
    units: Object.fromEntries(Object.entries(kinds).map(unitOf)),
    options: {
      stack: usual({ formation: "line", state: "ready", men: null, officer: true }),
      field: usual({ hour: 12, weather: "clear", wind: "breeze" }),
    },
  });
  for (const unit of Object.keys(kinds)) {
    for (const options of [
      {},
      { formation: "open-order" },
      ...["camped", "broken", "limbered"].map((state) => ({ state })),
    ]) {
      const frame = placed.stand([{ side: "defender", stack: { unit, options, place: { x: 20, y: 0, facing: 180 } } }]);
      const { calls, triangles, ...meshes } = shown(frame.track, 0, { ...frame, conditions: placed.conditionsOf({}) });
      assert.ok(
        calls && triangles && Object.values(meshes).flat(2).every(Number.isFinite),
        `${unit} ${Object.values(options)}`,
      );
      const [{ x, facing, side, label }] = frame.bodies;
      assert.deepEqual([x, facing, side, label], [20, 90, 1, "A"]); // south is 90 from east
    }
  }
});
