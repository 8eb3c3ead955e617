// Where trees, hedges, walls, fences and rocks stand. Each follows from its own place, so a part can be planned alone.
import { beside, between, boxAround, distance, overlap } from "../../maps/geometry.js";
import { linesOf } from "../../maps/land.js";
import { pick } from "../../maps/sheet/pen.js";
import { inOrchard, poplarsOf } from "../../maps/sheet/trees.js";
import { mix, noise, TAU } from "../noise.js";

const [WOOD_SPACING, STAND, STAKE_SPACING] = [11, 34, 50];
const [STONE, TIMBER] = ["#a9a797", "#a08e70"];

/**
 * All that stands in `scene.box`, as {kind, x, y, turn, size, colour}, and perhaps `light` to shade the colour,
 * `lift` off the ground, `lies` along its slope, and the radius of its `shade`.
 */
export function plant(scene, relief, colours) {
  const planter = new Planter(scene, relief, colours);
  planter.woods();
  planter.banks();
  planter.hedges();
  planter.walls();
  planter.fences();
  planter.breastworks();
  planter.rocks();
  if (scene.map.endless) planter.strays();
  else planter.stakes();
  return planter.things;
}

class Planter {
  things = [];

  constructor(scene, relief, colours) {
    Object.assign(this, { scene, relief, colours });
  }

  woods() {
    const { scene, relief, colours } = this;
    for (const [x, y] of scene.scatter(WOOD_SPACING, 0, 30)) {
      const chance = (salt) => scene.chance(x, y, salt);
      const village = scene.map.villages.some((v) => (v.x - x) ** 2 + (v.y - y) ** 2 < v.radius ** 2);
      if (!(village ? inOrchard(scene, x, y) : relief.wood.at(x, y) > 0.5) || !this.#isClear(x, y, 8)) continue;
      // Most take the colour of their stand, so that a wood is not confetti.
      const stand = [x, y].map((paces, axis) => Math.floor(paces / STAND + chance(6 + axis)));
      const colour = pick(colours.leaves, chance(8) < 0.3 ? chance(3) : scene.chance(...stand, 3));
      const size = village ? mix(0.55, 0.85, chance(1)) : mix(0.8, 1.3, chance(1));
      if (village) this.#tree("oak", x, y, size, colours.blossom ?? colour);
      else if (chance(2) < scene.palette.pines * 4 * noise(x / 70, y / 70) ** 2) {
        this.#tree("pine", x, y, size * 1.1, pick(colours.pine, chance(3)), 0);
      } else {
        this.#tree("woodOak", x, y, size, colour, relief.wood.at(x, y) < 0.9 ? 10 * size : 0);
        const wide = [1.5 * size, 1.1 * size, 1.5 * size];
        if (chance(9) < 0.42) this.#put("canopy", x, y, { turn: chance(4) * TAU, size: wide, colour });
      }
    }
    for (const [x, y] of scene.map.endless ? [] : poplarsOf(scene)) {
      if (relief.spans.some((span) => distance([span.x, span.y], [x, y]) < span.half + 45)) continue;
      this.#tree(
        "poplar",
        x,
        y,
        mix(0.85, 1.1, scene.chance(x, y)),
        pick(colours.leaves, scene.chance(x, y, 3) / 2),
        5,
      );
    }
  }

  banks() {
    const { scene, relief, colours } = this;
    for (const [x, y] of scene.scatter(6, 0, 40)) {
      const fromWater = relief.water.at(x, y);
      if (fromWater < 3.5 || fromWater > 8 || relief.way.at(x, y) < 10) continue;
      const toCrossing = Math.min(...relief.spans.map((span) => distance([span.x, span.y], [x, y]) - span.half));
      const [thick, chance] = [noise(x / 30, y / 30), (salt) => scene.chance(x, y, salt)];
      if (thick > 0.62 && chance(1) < 0.3 && toCrossing > 70) {
        this.#tree("oak", x, y, mix(0.5, 0.8, chance(2)), colours.willow);
      } else if (chance(1) < thick * 0.7 && toCrossing > 12) this.#bush(x, y, mix(0.45, 0.95, chance(2)));
    }
  }

  hedges() {
    const { scene, colours } = this;
    for (const { x, y } of this.#along("hedge", 2.7)) {
      const chance = (salt) => scene.chance(x, y, salt);
      this.#bush(x + chance(1) - 0.5, y + chance(2) - 0.5, mix(0.75, 1.2, noise(x / 7, y / 7)));
      if (chance(3) < 0.036) this.#tree("oak", x, y, mix(0.6, 1.1, chance(4)), pick(colours.leaves, chance(5)));
    }
    for (const { x, y, angle, length } of this.#along("hedge", 9)) {
      const size = [length + 1, mix(0.85, 1.3, scene.chance(x, y)), 1];
      this.#put("hedgerow", x, y, { turn: angle, size, colour: this.#hedgeColour(x, y), lies: true });
    }
  }

  walls() {
    const { scene } = this;
    for (const course of [0, 1, 2]) {
      for (const { x, y, angle, length } of this.#along("wall", 1.9 + 0.3 * course)) {
        const chance = (salt) => scene.chance(x, y, salt + 3 * course);
        this.#put("stone", x, y, {
          turn: angle + (chance(0) - 0.5) * 0.14,
          size: [length * 0.97, mix(0.8, 1.1, chance(1)), 1.7 - 0.22 * course],
          lift: 0.3 + 0.85 * course,
          colour: STONE,
          light: mix(0.5, 1.05, chance(2)),
          lies: true,
        });
      }
    }
    for (const { x, y, angle, length } of this.#along("wall", 6)) {
      const light = mix(0.65, 0.95, scene.chance(x, y));
      this.#put("wall", x, y, { turn: angle, size: [length, 3, 1.5], lift: 1, colour: STONE, light, lies: true });
    }
  }

  /** The Seaboard stacks split rails in a zigzag, and the Low Countries nail them to posts. */
  fences() {
    const { zigzag } = this.scene.palette;
    for (const place of this.#along("fence", 6)) {
      const { x, y, angle, length, index } = place;
      const wood = { colour: TIMBER, light: mix(0.7, 1.15, this.scene.chance(x, y)), lies: true };
      const turn = angle + (zigzag ? (index % 2 ? 0.42 : -0.42) : 0);
      const size = [zigzag ? length * 1.25 : length, 0.34, 0.34];
      for (const lift of zigzag ? [0.5, 1.3, 2.1] : [1.1, 2.2]) {
        this.#put("timber", x, y, { ...wood, turn, size, lift: lift + (zigzag ? 0.34 * (index % 2) : 0) });
      }
      const post = beside({ x, y, angle: turn + TAU / 4 }, length / 2 / Math.cos(turn - angle));
      this.#put("timber", ...post, { turn, size: [0.45, 3.4, 0.45], lift: 1.3, colour: TIMBER, light: 0.65 });
    }
    for (const { x, y, angle, length } of this.#along("fence", 14)) {
      this.#put("rail", x, y, { turn: angle, size: [length, 1.3, 0.6], lift: 1.3, colour: TIMBER, lies: true });
    }
  }

  /** Only the open field has these as lines: a bank of earth, held up by stakes. */
  breastworks() {
    for (const { x, y, angle, length } of this.#along("breastwork", 5)) {
      this.#put("bank", x, y, { turn: angle, size: [length * 1.3, 0.85, 1.3], colour: "#a88a5c", lies: true });
    }
    for (const place of this.#along("breastwork", 1.3)) {
      const size = [0.8, mix(2.6, 3.4, this.scene.chance(place.x, place.y)), 0.8];
      this.#put("stake", ...beside(place, -2), { turn: place.angle, size, lift: 1.2, colour: TIMBER });
    }
  }

  rocks() {
    const { scene, relief, colours } = this;
    for (const [x, y] of scene.scatter(12, 0, 50)) {
      const chance = (salt) => scene.chance(x, y, salt);
      if (relief.cliff.at(x, y) < 0.45 || chance(1) > 0.55 || !this.#isClear(x, y, 8)) continue;
      const size = [2, 3, 4].map((salt) => mix(1.6, 5, chance(5) ** 2) * mix(0.75, 1.3, chance(salt)));
      this.#put("boulder", x, y, {
        turn: chance(6) * TAU,
        size,
        colour: colours.rock,
        light: mix(0.7, 1.2, chance(7)),
      });
    }
  }

  /** The open field has a bush or a lone tree at some corners of its fields, too few to pass for cover. */
  strays() {
    const { scene, colours } = this;
    for (const { points } of scene.map.fields) {
      const chance = (salt) => scene.chance(...points[0], salt);
      if (chance(1) > 0.4 || !this.#isClear(...points[0], 15)) continue;
      if (chance(2) < 0.4) this.#tree("oak", ...points[0], mix(0.6, 1.05, chance(3)), pick(colours.leaves, chance(4)));
      for (let bush = 1; bush < 5 * chance(5); bush++) {
        const place = between(points[0], points[1], 0.05 * bush + 0.2 * chance(5 + bush));
        if (this.#isClear(...place, 8)) this.#bush(...place, mix(0.5, 1, chance(10 + bush)));
      }
    }
  }

  /** Surveyor's poles along the field's edge. */
  stakes() {
    const { width, height } = this.relief;
    const pole = (x, y) => {
      this.#put("stake", x, y, { turn: 0, size: [0.6, 8, 0.6], lift: 3, colour: "#efe6ca" });
      this.#put("stake", x, y, { turn: 0, size: [0.9, 2.4, 0.9], lift: 7.5, colour: "#3b3526" });
    };
    for (let x = STAKE_SPACING / 2; x < width; x += STAKE_SPACING) for (const y of [0.1, height - 0.1]) pole(x, y);
    for (let y = STAKE_SPACING / 2; y < height; y += STAKE_SPACING) for (const x of [0.1, width - 0.1]) pole(x, y);
  }

  /** The middles of even lengths of each stretch, less the gaps that ways and water make. */
  *#along(kind, spacing) {
    for (const { points } of linesOf(this.scene.map, kind)) {
      let index = 0;
      for (let i = 1; i < points.length; i++) {
        const [a, b] = [points[i - 1], points[i]];
        const count = Math.max(1, Math.round(distance(a, b) / spacing));
        const [angle, length] = [Math.atan2(b[1] - a[1], b[0] - a[0]), distance(a, b) / count];
        const inView = overlap(this.scene.box, boxAround([a, b], spacing));
        for (let part = 0; inView && part < count; part++) {
          const [x, y] = between(a, b, (part + 0.5) / count);
          if (this.#isClear(x, y, 6.5 + length / 3)) yield { x, y, angle, length, index: index + part };
        }
        index += count;
      }
    }
  }

  #isClear(x, y, room) {
    return this.relief.water.at(x, y) > room / 2 && this.relief.way.at(x, y) > room;
  }

  #hedgeColour(x, y) {
    return pick(this.colours.hedge, noise(x / 15, y / 15));
  }

  #bush(x, y, size) {
    const turn = this.scene.chance(x, y) * TAU;
    this.#put("bush", x, y, { turn, size: [size, size, size], colour: this.#hedgeColour(x, y) });
  }

  #tree(kind, x, y, size, colour, shade = 10 * size) {
    const chance = (salt) => this.scene.chance(x, y, salt);
    const [turn, light] = [chance(11) * TAU, mix(0.88, 1.12, chance(12))];
    this.#put(kind, x, y, { turn, size: [size, size * mix(0.9, 1.12, chance(13)), size], colour, light, shade });
  }

  #put(kind, x, y, more) {
    const { left, top, right, bottom } = this.scene.box;
    if (x >= left && x < right && y >= top && y < bottom) this.things.push({ kind, x, y, ...more });
  }
}
