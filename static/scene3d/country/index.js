// The country as a layer of the 3-D view: a map's ground and all that stands on it.
import { grown, joined } from "../../maps/geometry.js";
import { Marks } from "../../maps/sheet/marks.js";
import { Scene } from "../../maps/sheet/scene.js";
import { PRESETS } from "../graphics.js";
import { disposeOf } from "../kit.js";
import { grainTexture } from "../noise.js";
import * as THREE from "../three.js";
import { Buildings } from "./buildings.js";
import { Clearings } from "./clearings.js";
import { DETAIL } from "./detail.js";
import { Grass } from "./grass.js";
import { groundMaterial } from "./ground-material.js";
import { Ground } from "./ground.js";
import { Masks } from "./masks.js";
import { buildingMaterial, sceneryMaterials } from "./materials.js";
import { openMap } from "./open-field.js";
import { Painting } from "./painting.js";
import { coloursOf } from "./palette.js";
import { groundUnder } from "./pick.js";
import { Relief } from "./relief.js";
import { RememberedHeights } from "./remembered.js";
import { Scenery } from "./scenery.js";
import { Surround } from "./surround.js";
import { Tiles } from "./tiles.js";
import { sprayTexture } from "./trees.js";

const SHADE = 20; // the furthest that a tree's or a house's shade reaches

const BY_A_CROSSING = 55; // how much further than the crossing itself the trees keep away from it

export class Country {
  group = new THREE.Group();
  #origin; // of the map's paces, in the world's
  #marks = new Marks();
  #heights = new RememberedHeights((x, y) => this.#heightAt(x, y));

  /** The field of a battle that has no map. */
  static open(conditions, { graphics }) {
    const { map, origin } = openMap(conditions);
    return new Country(map, { graphics, origin });
  }

  constructor(map, { season = map.season, graphics, origin = { x: 0, y: 0 } }) {
    const colours = coloursOf(map.country, season);
    const detail = (this.detail = { ...graphics, ...DETAIL[graphics.preset] });
    const relief = (this.relief = new Relief(map));
    this.#origin = origin;
    this.painting = new Painting(relief, colours, detail);
    this.masks = new Masks(relief, colours);
    this.clearings = new Clearings(relief.wood);
    const [grain, spray] = [grainTexture(), sprayTexture(colours.snow)];
    grain.anisotropy = detail.anisotropy;
    const textures = {
      grain,
      spray,
      painting: this.painting.texture,
      landMask: this.masks.land.texture,
      cropMask: this.masks.crops.texture,
      clearings: this.clearings.texture,
    };
    const size = new THREE.Vector2(relief.width, relief.height);
    const shared = {
      ...textures,
      size,
      snow: colours.snow,
      edged: map.endless ? 0 : 1,
      time: 0,
    };
    const uniforms = Object.fromEntries(Object.entries(shared).map(([name, value]) => [name, { value }]));
    this.clock = uniforms.time;

    const earth = groundMaterial(uniforms, colours);
    this.ground = new Ground(relief, detail, earth);
    this.surround = new Surround(relief, detail, earth);
    this.tiles = new Tiles(relief, colours, detail.beyond, (x, y) => this.#heightAt(x, y));
    this.scenery = new Scenery(this.tiles, colours, detail, sceneryMaterials(uniforms, spray));
    this.buildings = new Buildings(relief, colours, detail, buildingMaterial(uniforms));
    if (detail.tufts && !colours.snow) this.grass = new Grass(this.ground.heights, colours, detail, uniforms);
    this.textures = [...Object.values(textures), ...(this.grass ? [this.grass.texture, this.grass.bare] : [])];
    this.group.add(this.ground.mesh, this.surround.mesh, this.scenery.group, this.buildings.mesh);
    if (this.grass) this.group.add(this.grass.mesh);
    this.group.position.set(origin.x, 0, origin.y);
    this.#dress(map, relief.whole);
  }

  /** The height of a man's feet. */
  stand = (x, y) => this.#heights.at(x - this.#origin.x, y - this.#origin.y);

  /** The place under a ray, as {x, y}; null for the sky, and for ground off a map. */
  pick(ray) {
    const place = groundUnder(ray, this.stand);
    return place && (this.relief.map.endless || !this.relief.beyond(place.x, place.y)) ? place : null;
  }

  /** A place by each house's door, as {x, y, height}. */
  get lamps() {
    return this.buildings.lamps.map(({ x, y, height }) => ({ x: x + this.#origin.x, y: y + this.#origin.y, height }));
  }

  /** Redoes what a change inside `box` can alter, or everything. The map keeps its size, country and season. */
  rebuild(map, box = this.relief.whole) {
    const changed = this.relief.rebuild(map, box);
    this.ground.rebuild(changed);
    this.surround.rebuild(changed);
    this.#heights.forget();
    this.#dress(map, changed);
  }

  /** Keeps squares of the map bare for what another layer stands there. Each is {x, y, half}, with `half` its side's. */
  clear(squares) {
    this.tiles.clear(squares);
    this.grass?.clear(squares);
  }

  /** Of `bodies` it needs only `x` and `y`, to thin the trees round them. */
  update({ camera, graphics, time, renderer, bodies = [] }) {
    const { detail, group, grass } = this;
    this.clock.value = time % 3600;
    if (renderer) this.painting.send(renderer);
    camera.updateMatrixWorld();
    group.updateMatrix();
    const eye = camera.position.clone().sub(group.position);
    const projection = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).multiply(group.matrix);
    const looking = camera.getWorldDirection(new THREE.Vector3());
    grass?.update(eye, looking);
    this.clearings.update(bodies, this.#origin, looking);
    // The ground and the grass cast no shadow, so they are drawn once where all else is drawn twice.
    const once = this.ground.triangles + this.surround.triangles + (grass?.triangles ?? 0);
    const spare = detail.triangles - this.buildings.triangles - once / (detail.shadows ? 2 : 1);
    const asked = graphics.sceneryDistance / PRESETS[detail.preset].sceneryDistance;
    this.scenery.update(eye, projection, graphics.sceneryDistance, spare * Math.max(1, asked));
  }

  dispose() {
    disposeOf(this.group);
    for (const texture of this.textures) texture.dispose();
  }

  #heightAt(x, y) {
    const { relief } = this;
    const within = x >= 0 && y >= 0 && x <= relief.width && y <= relief.height;
    return within ? relief.stand(x, y) : this.surround.heightAt(x, y);
  }

  /** Puts the crops, scenery and buildings on the ground in a box. */
  #dress(map, changed) {
    const scene = new Scene(map);
    scene.houses.push(...(map.houses ?? []));
    const spans = scene.spans.map((span) => ({ ...span, reach: span.reach + BY_A_CROSSING }));
    const box = joined([changed, ...this.#marks.moved([...scene.houses, ...spans])]);
    this.masks.rebuild(box);
    this.tiles.rebuild(scene, box);
    this.buildings.rebuild(scene.houses);
    const underHouses = scene.houses.map(({ x, y, length }) => ({ x, y, radius: 0.85 * length }));
    this.painting.paint(grown(box, SHADE), scene, [...this.tiles.shades(grown(box, 2 * SHADE)), ...underHouses]);
    if (this.grass) this.grass.texture.needsUpdate = true;
  }
}
