// What stands still in a war, as a list. A thing has a place, a `radius`, and `model(land, detail)`; its `key` changes
// whenever its looks do, so it is modelled again only then.
import { CLOTHS, gapBetween } from "../../terms.js";
import { deposit, fertileSquares, stepsAlong, track, tufts } from "./land.js";
import { Plot, Stage } from "./plot.js";
import { shape } from "./shapes.js";

const BUILDING_RADIUS = 26;

function thing(key, { x, y }, radius, build, how) {
  const model = (land, detail) => {
    const plot = new Plot({ x, y }, land, detail, how);
    build(plot);
    return plot.finish();
  };
  return { key: `${key} ${x} ${y}`, x, y, radius, model };
}

/** `place` has a `kind`, and a `row` once it stands. `how` is for its plot. */
export function buildingThing(war, place, how) {
  const lineage = war.lineage(place.row || place.kind);
  const build = (plot) => shape(plot, lineage.at(-1).slug, lineage.length - 1);
  const key = [lineage[0].slug, ...Object.values(how)].join();
  return { ...thing(key, place, BUILDING_RADIUS, build, how), place, lit: how.lit };
}

/** Of the enemy's unfinished buildings it is known only that they have been begun. */
function stateOf(war, { row, becoming, progress, fire, side }, lit) {
  const done = becoming ? Math.min(0.99, progress / war.table.get(becoming).seconds) : 0.3;
  return {
    stage: row ? Stage.STANDING : Math.floor(done * Stage.STANDING),
    scaffold: row && becoming ? 1 + Math.floor(3 * done) : 0,
    damage: Math.min(1, Math.ceil((4 * fire) / war.rules.burnsIn) / 4),
    cloth: CLOTHS[side],
    lit,
  };
}

export class Things {
  layout = null; // changes whenever a yard comes or goes
  #round;
  #squares;
  #tracks = new Map();

  constructor(war) {
    this.war = war;
    this.#squares = fertileSquares(war.rules.fertile);
  }

  /** `inSight(place)` says whether an enemy's building is seen now, or only remembered. */
  list(inSight) {
    const { war } = this;
    const standing = [...war.buildings, ...war.sightings];
    // Either side may build again where one was burned.
    const ruins = war.ruins.filter((ruin, at) =>
      [...standing, ...war.ruins.slice(at + 1)].every((other) => gapBetween(ruin, other) > BUILDING_RADIUS),
    );
    const yards = [...standing, ...ruins];
    const layout = yards.map(({ x, y }) => `${x} ${y}`).join();
    if (layout !== this.layout) [this.layout, this.#round] = [layout, this.#roundYards(yards)];
    const lit = (place) => place.type === "building" || inSight(place);
    const buildings = standing.map((place) => buildingThing(war, place, stateOf(war, place, lit(place))));
    this.#tracks = new Map(war.buildings.map((place) => [trackKey(place), this.#trackOf(place)]));
    return {
      buildings,
      ruins: ruins.map((place) => buildingThing(war, place, { stage: Stage.RUIN })),
      tracks: [...this.#tracks.values()].filter(Boolean),
      ...this.#round,
    };
  }

  /** What lies about the land, but not in a yard. */
  #roundYards(yards) {
    const scattered = (name, build, place, radius) => {
      const near = yards.filter((each) => gapBetween(each, place) < radius + BUILDING_RADIUS);
      const key = [name, ...near.flatMap(({ x, y }) => [x, y])].join();
      return thing(key, place, radius, (plot) => build(plot, place, near));
    };
    return {
      deposits: this.war.rules.deposits.map((place) => scattered("deposit", deposit, place, place.radius + 4)),
      tufts: this.#squares.map((square) => scattered("tufts", tufts, square, 58)),
    };
  }

  #trackOf(place) {
    const key = trackKey(place);
    if (this.#tracks.has(key)) return this.#tracks.get(key);
    const steps = place.road.length ? stepsAlong(place.road, this.war.village) : [];
    if (steps.length < 2) return null;
    const middle = steps[steps.length >> 1];
    const radius = Math.max(...steps.map((step) => gapBetween(step, middle))) + 3;
    return { ...thing(key, middle, radius, (plot) => track(plot, steps)), steps, from: place.key };
  }
}

const trackKey = ({ key, road }) => `track ${key} ${road.length} ${road.at(-1)}`;
