// Houses, bridges and fords, welded into one mesh. Each is made once, and kept until it moves.
import { placing, solid, welded } from "../kit.js";
import { dice } from "../noise.js";
import * as THREE from "../three.js";
import { ford, stoneBridge, timberBridge } from "./crossings.js";
import { BuildingKit, church, house } from "./houses.js";

const ENLARGED = 1.12; // houses fill their plots, to stand well beside men of twice life size

export class Buildings {
  triangles = 0;
  lamps = []; // a place by each house's door, as {x, y, height}
  #made = new Map(); // geometries, by all that shapes them

  constructor(relief, colours, { fine }, material) {
    Object.assign(this, { relief, colours, fine });
    this.mesh = solid(new THREE.Mesh(new THREE.BufferGeometry(), material), "buildings");
    Object.assign(this.mesh, { frustumCulled: false, visible: false });
  }

  rebuild(houses) {
    const { relief } = this;
    const standing = houses.map((plot) => ({ ...plot, height: relief.surface(plot.x, plot.y) }));
    this.lamps = standing.map(({ x, y, angle, depth, height }) => ({
      x: x - Math.sin(angle) * (depth / 2 + 1),
      y: y + Math.cos(angle) * (depth / 2 + 1),
      height: height + 4,
    }));
    const before = this.#made;
    this.#made = new Map(
      [...standing, ...relief.spans].map((thing) => {
        const key = JSON.stringify(thing);
        return [key, before.get(key) ?? this.#make(thing)];
      }),
    );
    if (before.size === this.#made.size && [...before.keys()].every((key) => this.#made.has(key))) return;
    this.mesh.geometry.dispose();
    this.mesh.geometry = welded([...this.#made.values()]);
    this.triangles = this.mesh.geometry.index.count / 3;
    this.mesh.visible = this.triangles > 0;
  }

  #make(thing) {
    const { colours, fine } = this;
    const { kind, x, y, angle, height = 0, roof } = thing;
    // A house keeps its looks when its village is moved.
    const [kit, roll] = [new BuildingKit(), dice(Math.round(kind ? x * 31 + y * 977 : roof * 2 ** 30))];
    kit.within(placing(x, height, y, angle, kind ? 1 : ENLARGED), () => {
      if (kind === "ford") ford(kit, roll, thing, fine);
      else if (kind === "bridge") (colours.clapboard ? timberBridge : stoneBridge)(kit, roll, thing, fine);
      else if (thing.church) church(kit, roll, colours, fine);
      else house(kit, roll, thing, colours, fine);
    });
    return kit.geometry();
  }
}
