// The scenery, kept by squares of the map. Squares beyond the edge mirror those within it.
import { clamp, grown, holds, overlap } from "../../maps/geometry.js";
import * as THREE from "../three.js";
import { plant } from "./planting.js";
import { folded } from "./surround.js";

export const TILE = 100;
const CROWNS = { oak: 6, woodOak: 6, canopy: 6, pine: 4, poplar: 3 }; // paces from the trunk, at a size of 1
const WIDEST = 12;
const tints = new Map();

function tintOf(colour) {
  if (!tints.has(colour)) tints.set(colour, new THREE.Color(colour));
  return tints.get(colour);
}

/** Instance matrices and colours, ready to be copied. */
function pack(things, heightAt) {
  const [matrices, colours] = [new Float32Array(16 * things.length), new Float32Array(3 * things.length)];
  things.forEach(({ x, y, turn, size, lift = 0, lies, colour, light = 1 }, index) => {
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    const east = (cos * size[0]) / 2;
    const south = (sin * size[0]) / 2;
    const { r, g, b } = tintOf(colour);
    const at = 16 * index; // written one by one, since a stroke packs thousands
    matrices[at] = 2 * east;
    matrices[at + 1] = lies ? heightAt(x + east, y + south) - heightAt(x - east, y - south) : 0;
    matrices[at + 2] = 2 * south;
    matrices[at + 5] = size[1];
    matrices[at + 8] = -sin * size[2];
    matrices[at + 10] = cos * size[2];
    matrices[at + 12] = x;
    matrices[at + 13] = heightAt(x, y) + lift;
    matrices[at + 14] = y;
    matrices[at + 15] = 1;
    colours[3 * index] = r * light;
    colours[3 * index + 1] = g * light;
    colours[3 * index + 2] = b * light;
  });
  return { matrices, colours };
}

class Tile {
  things = {}; // by kind
  planted = {}; // and those that have been cleared away
  squares = []; // that are kept bare
  #packed = {};

  constructor(left, top, heightAt) {
    this.box = { left, top, right: left + TILE, bottom: top + TILE };
    this.heightAt = heightAt;
    this.source = this;
  }

  fill(things) {
    const { left, top } = this.box;
    this.planted = things;
    this.clear(this.squares);
    const heights = [0, 0.5, 1].flatMap((u) => [0, 0.5, 1].map((v) => this.heightAt(left + u * TILE, top + v * TILE)));
    const [low, high] = [Math.min(...heights), Math.max(...heights) + 30];
    const middle = new THREE.Vector3(left + TILE / 2, (low + high) / 2, top + TILE / 2);
    // With room for shadows that fall into view from outside it.
    this.sphere = new THREE.Sphere(middle, Math.hypot(TILE, TILE, high - low) / 2 + 25);
  }

  clear(squares) {
    const stays = ({ x, y, size }, kind) => {
      const reach = Object.hasOwn(CROWNS, kind) ? CROWNS[kind] * size[0] : Math.max(1.5, size[0] / 2);
      return squares.every((each) => Math.max(Math.abs(each.x - x), Math.abs(each.y - y)) > each.half + reach);
    };
    const left = (all, kind) => (squares.length ? all.filter((thing) => stays(thing, kind)) : all);
    const kept = Object.entries(this.planted).map(([kind, all]) => [kind, left(all, kind)]);
    [this.things, this.squares, this.#packed] = [Object.fromEntries(kept), squares, {}];
  }

  packed(kind) {
    return (this.#packed[kind] ??= pack(this.things[kind].map(this.#mirrored), this.heightAt));
  }

  #mirrored = (thing) => {
    if (this.source === this) return thing;
    const [{ left, top }, from, [east, south]] = [this.box, this.source.box, this.flips];
    const moved = (offset, flip) => (flip < 0 ? TILE - offset : offset);
    const [x, y] = [left + moved(thing.x - from.left, east), top + moved(thing.y - from.top, south)];
    return { ...thing, x, y, turn: thing.turn * east * south };
  };
}

const RIDE = 28; // a strip outside the edge is kept bare, so that the edge shows even in a forest
const UNMIRRORED = ["stake", "stone", "timber", "boulder"];

export class Tiles {
  within = [];
  mirrors = [];
  version = 0;

  /** `heightAt` answers beyond the edge too. */
  constructor(relief, colours, beyond, heightAt) {
    Object.assign(this, { relief, colours });
    const { width, height } = relief;
    for (let top = -beyond; top < height + beyond; top += TILE) {
      for (let left = -beyond; left < width + beyond; left += TILE) {
        const tile = new Tile(left, top, heightAt);
        tile.beyond = relief.beyond(left + TILE / 2, top + TILE / 2);
        if (tile.beyond < beyond) (tile.beyond ? this.mirrors : this.within).push(tile);
      }
    }
    const flip = (paces, size) => (Math.floor(paces / size) % 2 ? -1 : 1);
    for (const tile of this.mirrors) {
      const [x, y] = [tile.box.left + TILE / 2, tile.box.top + TILE / 2];
      tile.source = this.#tileAt(folded(x, width), folded(y, height));
      tile.flips = [flip(x, width), flip(y, height)];
    }
    this.all = [...this.within, ...this.mirrors];
  }

  /** Plans afresh each tile that the box touches. `scene` is the survey sheet's. */
  rebuild(scene, box) {
    const touched = this.within.filter((tile) => overlap(tile.box, box));
    if (!touched.length) return;
    this.version++;
    const [{ left, top }, { right, bottom }] = [touched[0].box, touched.at(-1).box];
    scene.box = { left, top, right, bottom };
    const planned = new Map(touched.map((tile) => [tile, {}]));
    for (const thing of plant(scene, this.relief, this.colours)) {
      (planned.get(this.#tileAt(thing.x, thing.y))[thing.kind] ??= []).push(thing);
    }
    for (const [tile, things] of planned) tile.fill(things);
    for (const tile of this.mirrors.filter(({ source }) => planned.has(source))) {
      const kinds = Object.entries(tile.source.planted).filter(([kind]) => !UNMIRRORED.includes(kind));
      const inside = grown(this.relief.whole, -RIDE);
      const kept = (things) => (tile.beyond < TILE ? things.filter(({ x, y }) => holds(inside, x, y)) : things);
      tile.fill(Object.fromEntries(kinds.map(([kind, things]) => [kind, kept(things)])));
    }
  }

  /** Takes away all that reaches into these squares, and puts back what earlier ones took. */
  clear(squares) {
    const byTile = new Map(this.within.map((tile) => [tile, new Set()]));
    for (const square of squares) {
      const [{ x, y, half }, { width, height }] = [square, this.relief];
      for (const east of [-1, 1]) {
        for (const south of [-1, 1]) {
          const [across, down] = [x + east * (half + WIDEST), y + south * (half + WIDEST)];
          byTile.get(this.#tileAt(clamp(across, 0, width - 1), clamp(down, 0, height - 1))).add(square);
        }
      }
    }
    for (const [tile, own] of byTile) {
      if (JSON.stringify([...own]) === JSON.stringify(tile.squares)) continue;
      tile.clear([...own]);
      this.version++;
    }
  }

  /** The patches of shade under the trees in and near the box, as {x, y, radius}. */
  shades(box) {
    return this.within
      .filter((tile) => overlap(tile.box, box))
      .flatMap((tile) => Object.values(tile.things).flat())
      .filter((thing) => thing.shade)
      .map(({ x, y, shade }) => ({ x, y, radius: shade }));
  }

  #tileAt(x, y) {
    return this.within[Math.floor(y / TILE) * (this.relief.width / TILE) + Math.floor(x / TILE)];
  }
}
