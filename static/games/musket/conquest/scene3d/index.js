// A war's things as a layer of the 3-D view: buildings, tracks, ore, villagers, flags and fire.
import { Scene } from "../../../../maps/sheet/scene.js";
import { coloursOf } from "../../../../scene3d/country/palette.js";
import { disposeOf } from "../../../../scene3d/kit.js";
import { grainTexture } from "../../../../scene3d/noise.js";
import { Light } from "../../../../scene3d/sky/lamps.js";
import * as THREE from "../../../../scene3d/three.js";
import { Puffs } from "../../scene3d/armies/puffs.js";
import { Sight } from "../../scene3d/armies/sight.js";
import { CLOTHS, PAPER, PIPINGS, gapBetween } from "../../terms.js";
import { spotsOnTheGreen } from "../green.js";
import { Ghost } from "./ghost.js";
import { Models } from "./models.js";
import { addBlaze, addChimneySmoke, addFlag, addGlow, addSmoulder, addWheel } from "./motion.js";
import { Puppets } from "./puppets.js";
import { Things } from "./things.js";
import { addPeople, carriersOn, peopleAt, peopleOnTheGreen } from "./villagers.js";

// In one pass, since shadows draw most of them twice.
const BUDGETS = {
  low: { models: 14_000, puppets: 4200, puffs: 400 },
  medium: { models: 40_000, puppets: 9000, puffs: 800 },
  high: { models: 80_000, puppets: 16_000, puffs: 1200 },
  ultra: { models: 160_000, puppets: 28_000, puffs: 2000 },
};
const [YARD, TRACK] = [16, 3]; // half the side of the square that is cleared for each
const SMOULDERS_FOR = 180; // seconds
const NOBODYS = [PAPER, "#b9b09a"];

export class WarLayer {
  group = new THREE.Group();
  hasFlags = true;
  models;
  #grain = grainTexture();
  #puppets = new Puppets();
  #puffs = new Puffs();
  #sight = new Sight();
  #land = {};
  #listedFor = null;
  #clearedFor = null;
  #burnedAt = new Map(); // by a ruin's key. Minus infinity if that was before the view was opened

  /** `view` is the 3-D `View`, `field` has the lookouts, and `buildMenu` the ghost. */
  constructor(war, view, field, buildMenu) {
    Object.assign(this, { war, view, field, buildMenu, things: new Things(war), ghost: new Ghost(war) });
    const { map } = war;
    this.colours = coloursOf(map.country, map.season);
    this.houses = new Scene(map, null, 1).houses;
    this.greens = map.villages.map((village) => spotsOnTheGreen(village, this.houses));
    this.models = new Models(this.#grain, this.colours.snow);
    this.draped = this.models.group;
    view.sky.sources.add(() => this.#lights());
    this.group.add(this.models.group, this.#puppets.group, this.#puffs.mesh, this.ghost.mesh);
  }

  update(frame) {
    const { graphics, still, phase = 0 } = frame;
    const [budget, clock] = [BUDGETS[graphics.preset], still ? 0 : phase];
    this.#list(frame);
    this.#sight.update(frame);
    this.models.update(this.#land, this.#sight, graphics.sceneryDistance, budget.models);
    if (this.models.unfinished) this.view.redraw();
    this.ghost.update(this.buildMenu.ghost, this.#land);

    this.#puppets.begin();
    this.#puffs.begin(frame);
    this.#addFires(frame, clock, budget);
    this.#addVillageFlags(clock);
    this.#addLife(clock, budget, graphics.figureDistance);
    this.#puppets.flush();
    this.#puffs.flush();
  }

  /** The middle of the building or the house that shows at a point of the screen, or null. */
  placeAt(point) {
    const { camera, stand } = this.view;
    const [ground, ray] = [camera.toWorld(point), camera.rayAt(point)];
    const groundGap = ground
      ? ray.origin.distanceTo({ x: ground.x, y: stand(ground.x, ground.y), z: ground.y })
      : Infinity;
    const hits = [this.models.hitBy(ray)];
    const box = new THREE.Box3();
    for (const { x, y, angle, length, depth, church } of this.houses) {
      const toHouse = new THREE.Matrix4().makeRotationY(-angle).setPosition(x, stand(x, y), y).invert();
      const local = ray.clone().applyMatrix4(toHouse);
      const sizes = [[-length / 2, 0, -depth / 2, length / 2, church ? 16 : 10, depth / 2]];
      for (const size of church ? [...sizes, [-13, 0, -3.5, -6, 50, 3.5]] : sizes) {
        const gap = local.intersectBox(box.setFromArray(size), new THREE.Vector3())?.distanceTo(local.origin);
        if (gap) hits.push({ gap, place: { x, y } });
      }
    }
    const [first] = hits.filter((hit) => hit?.gap < groundGap).sort((a, b) => a.gap - b.gap);
    return first ? { x: first.place.x, y: first.place.y } : null;
  }

  /** For the sky: a torch in each yard that is in use, and the glare of furnaces and fires. */
  #lights() {
    const glow = ({ x, y }, reach) => ({ x, y, up: 6, reach, kind: Light.GLOW });
    const buildings = this.models.shown.filter(({ thing }) => thing.lit);
    return [
      ...buildings.map(({ thing: { x, y } }) => ({ x: x + 1, y: y + 1, up: 5, reach: 24, kind: Light.TORCH })),
      ...buildings.flatMap(({ model }) => model.life.fires.map((fire) => glow(fire, 16))),
      ...this.war.places.filter(({ fire }) => fire).map((place) => glow(place, 40 + place.radius)),
    ];
  }

  dispose() {
    disposeOf(this.group);
    this.#puffs.dispose();
    this.#grain.dispose();
  }

  /** After each report, and when a new preset has made another country. */
  #list({ stand, bodies, side, time }) {
    const { war, models } = this;
    const { country } = this.view;
    const moved = country.relief !== this.#land.relief;
    if (!moved && this.#listedFor === war.places) return;
    this.#land = { stand, relief: country.relief, colours: this.colours, season: war.map.season ?? "summer" };
    const eyes = [...bodies.filter((body) => body.side === side), ...this.field.lookouts];
    const listed = this.things.list(
      (place) => side === null || eyes.some((eye) => gapBetween(eye, place) <= eye.sight),
    );
    const since = this.#listedFor ? time : -Infinity;
    this.#burnedAt = new Map(listed.ruins.map(({ key }) => [key, this.#burnedAt.get(key) ?? since]));
    this.#listedFor = war.places;
    if (moved) models.keep([]);
    models.keep(Object.values(listed).flat());
    const layout = [this.things.layout, ...listed.tracks.map(({ key }) => key)].join();
    if (!moved && layout === this.#clearedFor) return;
    this.#clearedFor = layout;
    country.clear([
      ...[...listed.buildings, ...listed.ruins].map(({ x, y }) => ({ x, y, half: YARD })),
      ...listed.tracks.flatMap(({ steps }) => steps.map(({ x, y }) => ({ x, y, half: TRACK }))),
    ]);
  }

  #addFires({ stand, time }, clock, budget) {
    const [{ war, models }, puffs] = [this, this.#puffs];
    const burn = (roofs, heat) => {
      for (const roof of roofs.slice(0, Math.ceil(roofs.length * Math.min(1, 1.5 * heat))))
        if (puffs.count < 0.8 * budget.puffs) addBlaze(puffs, roof, heat, clock);
    };
    for (const village of [war.village, war.enemyVillage].filter(({ fire }) => fire)) {
      const houses = this.houses.filter((house, at) => at % 3 === 1 && gapBetween(house, village) < village.radius);
      const roofs = houses.map((house) => ({ ...house, ground: stand(house.x, house.y), up: 9, turn: house.angle }));
      burn(roofs, Math.min(1, village.fire / war.rules.fallsIn));
    }
    for (const { thing, model } of models.shown) {
      if (this.#burnedAt.has(thing.key)) {
        if (time - this.#burnedAt.get(thing.key) < SMOULDERS_FOR) addSmoulder(puffs, model.life.roofs[0], clock);
      } else if (thing.place?.fire) burn(model.life.roofs, thing.place.fire / war.rules.burnsIn);
    }
  }

  /** They grow with distance, since who holds a hamlet must be plain from anywhere. */
  #addVillageFlags(clock) {
    const { war } = this;
    const holders = [0, 1, ...war.hamlets.map(({ side }) => side)];
    holders.forEach((side, at) => {
      const { x, y } = this.greens[at][0] ?? war.map.villages[at];
      const ground = this.#land.stand(x, y);
      const gap = this.#sight.gapTo(x, y, ground + 20, 90);
      const colours = side === null ? NOBODYS : [CLOTHS[side], PIPINGS[side]];
      const flag = { x, y, ground, up: side === null ? 22 : 30, size: side === null ? 7 : 12 };
      if (gap < Infinity) addFlag(this.#puppets, flag, colours, clock, { larger: Math.max(1, gap / 650), folds: 3 });
    });
  }

  /** The nearest come first, so it is the furthest that are left empty. */
  #addLife(clock, budget, reach) {
    const [{ war }, puppets, puffs, { stand }] = [this, this.#puppets, this.#puffs, this.#land];
    const crowds = [];
    for (const { thing, gap, model } of this.models.shown) {
      const { place, steps, from } = thing;
      const near = gap < reach;
      if (steps && gap - thing.radius < reach) {
        const owner = war.place(from);
        crowds.push({ gap, seed: -owner.id, people: carriersOn(war, owner, steps, clock, stand) });
      }
      if (!place?.type) continue;
      const { flags, wheels, chimneys, fires, spots } = model.life;
      const working = thing.lit && !place.halted && !place.fire;
      if (puppets.triangles < 0.45 * budget.puppets) {
        const colours = [CLOTHS[place.side], PIPINGS[place.side]];
        addFlag(puppets, flags[0], colours, thing.lit ? clock : 0, { folds: gap < reach / 2 ? 3 : 1 });
        for (const wheel of wheels) addWheel(puppets, wheel, working ? clock : 0, near);
      }
      if (working && gap < 2 * reach && puffs.count < budget.puffs) {
        for (const chimney of chimneys) addChimneySmoke(puffs, chimney, clock);
        for (const fire of fires) addGlow(puffs, fire, clock);
      }
      if (near && place.type === "building") crowds.push({ gap, seed: place.id, people: peopleAt(war, place, spots) });
    }
    const { x, y, radius } = war.village;
    const gap = this.#sight.gapTo(x, y, stand(x, y), radius);
    if (gap < reach) crowds.push({ gap, seed: 0, people: peopleOnTheGreen(war, this.greens[war.side], clock, stand) });
    for (const { people, seed } of crowds.sort((a, b) => a.gap - b.gap))
      addPeople(puppets, people, seed, CLOTHS[war.side], clock, budget.puppets);
  }
}
