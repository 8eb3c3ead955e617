// The units on the map editor's map, as the bodies that a fight would begin with.
import { SIDES } from "../../../base/dom.js";
import { labelAt } from "../labels.js";
import { Ranks } from "../ranks.js";
import { Arm, Form, Gait, Status, Task } from "../terms.js";
import { Track } from "../track.js";
import { Armies } from "./armies.js";
import { StandingLabels } from "./labels.js";

const LONGEST_LABEL = 22;
const TERRAINS = [["Open ground"]]; // so that nobody lies hidden in the corn

const coded = (kind, word) => kind[word.toUpperCase().replace("-", "_")];

function formOf(arm, { formation, state }) {
  if (arm === Arm.FOOT) return coded(Form, formation);
  if (arm === Arm.GUNS) return state === "limbered" ? Form.LIMBERED : Form.BATTERY;
  return Form.MOUNTED;
}

function labelOf(name) {
  const label = name.replace(/ battalion| \(.*\)/g, "").replace(/ (battery|troop)$/, "s") || name;
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
}

const withDefaults = (declared, given) =>
  Object.fromEntries(Object.entries(declared).map(([name, option]) => [name, given?.[name] ?? option.default]));

export class PlacedArmies {
  layer = new Armies();
  #labels = new StandingLabels();
  #units = [];
  #frame;

  /** `game` is the editor's description of the units and options. */
  constructor(game) {
    this.game = game;
  }

  conditionsOf(field) {
    const { hour, weather, wind } = withDefaults(this.game.options.field, field);
    return { hour, weather, wind, terrains: TERRAINS };
  }

  /** Takes units as {side, stack, selected}, and gives what the layer needs in its frame. */
  stand(units) {
    const bodies = units.map((unit, id) => this.#bodyOf(unit, id));
    const [track, ranks] = [new Track([]), bodies.map(() => new Ranks())];
    track.frames.push({ tick: 0, bodies });
    for (const body of bodies) ranks[body.id].update(body, Infinity);
    const selected = new Set(bodies.map(({ id }) => id).filter((id) => units[id].selected));
    const still = { seconds: Infinity, rate: 0, phase: 0, still: true };
    this.#units = units;
    return (this.#frame = { bodies, track, selected, side: null, ranksOf: ({ id }) => ranks[id], ...still });
  }

  placeLabels(camera, reserved, density) {
    this.#labels.place(camera, this.#frame.bodies, { ...this.#frame, reserved, density });
    return this.#labels;
  }

  /** The unit whose label is at a point of the screen. */
  unitAt(point) {
    return this.#units[labelAt(this.#labels.placed, point)?.id];
  }

  #bodyOf({ side, stack }, id) {
    const { name, glyph, row } = this.game.units[stack.unit];
    const [unit, options] = [{ ...row, ...stack.stats }, withDefaults(this.game.options.stack, stack.options)];
    const arm = coded(Arm, unit.arm);
    const men = (arm !== Arm.TRAIN && options.men) || unit.men;
    return {
      ...{ id, name, label: labelOf(name), glyph, arm, side: SIDES.indexOf(side) },
      ...{ x: stack.place.x, y: stack.place.y, facing: stack.place.facing - 90 }, // a map's is from north
      ...{ men, full: men, dressed: men, guns: unit.guns, reload: unit.reload, lances: glyph === "lancers" },
      form: formOf(arm, options),
      status: (arm !== Arm.TRAIN && coded(Status, options.state)) || Status.READY,
      officer: options.officer,
      ...{ terrain: 0, engaged: 0, dug: 0 },
      gait: Gait.STAND,
      task: Task.HOLD,
    };
  }
}
