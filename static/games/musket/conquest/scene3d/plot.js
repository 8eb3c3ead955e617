// A piece of the country on which something is modelled. Places are paces east and south of its middle, as in
// building-art.js, and each part is stood on the ground under it.
import { BuildingKit } from "../../../../scene3d/country/houses.js";
import { placing, shade } from "../../../../scene3d/kit.js";
import { hash, mix } from "../../../../scene3d/noise.js";

export const [FAR, PLAIN, FINE] = [0, 1, 2]; // how much detail
export const Stage = { RUIN: -1, FOOTINGS: 0, FRAME: 1, WALLS: 2, RAFTERS: 3, STANDING: 4 };
const LIFT = 0.3; // of what lies flat, since the ground's mesh strays a little from `stand`
const PATCH_STEPS = [15, 7.5, 4];

export class Plot {
  solid = new BuildingKit();
  flat = new BuildingKit(); // yards and tracks, which cast no shadow
  // What moves, in the map's paces. It is the same at any detail.
  life = { spots: [], chimneys: [], wheels: [], flags: [], roofs: [], fires: [] };
  stage = Stage.STANDING;
  scaffold = 0; // how many lifts of it stand round a house that is being improved
  damage = 0; // by fire, from 0 to 1
  lit = true; // whether anybody is known to be in
  #rolled = 0;

  /** `land` has `stand`, the country's `colours` and its `season`. `how` may set any of the above, and `cloth`. */
  constructor({ x, y }, land, detail, how = {}) {
    Object.assign(this, { x, y, detail }, land, how);
  }

  get standing() {
    return this.stage === Stage.STANDING;
  }

  /** From 0 to 1, and the same at any detail. */
  luck = (salt) => hash(Math.round(this.x * 31 + this.y * 977), Math.round(salt * 97));

  /** For small differences, which need not be the same at another detail. */
  roll = (least = 0, most = 1) => mix(least, most, this.luck(1000 + this.#rolled++));

  heightAt = (x, z) => this.stand(this.x + x, this.y + z);

  /** In the world, `up` paces over the ground. */
  point = (x, z, up = 0) => [this.x + x, this.heightAt(x, z) + up, this.y + z];

  /** Calls `build(kit)` with the origin on the ground there, and +x turned clockwise from east. */
  on(x, z, turn, build) {
    this.solid.within(placing(...this.point(x, z), turn), () => build(this.solid));
  }

  /** A rectangle that lies on the ground. Higher `layers` cover lower ones. */
  patch(x, z, width, depth, colour, layer = 0) {
    const [columns, rows] = [width, depth].map((size) => Math.ceil(size / PATCH_STEPS[this.detail]));
    const corner = (column, row) => {
      const [u, v] = [column / columns - 0.5, row / rows - 0.5];
      const rounded = this.detail === FINE && !layer && Math.abs(u * v) === 0.25 ? 0.95 : 1;
      return [x + u * width * rounded, z + v * depth * rounded];
    };
    for (let row = 0; row < rows; row++) {
      for (let at = 0; at < columns; at++) {
        this.lay([corner(at, row), corner(at, row + 1), corner(at + 1, row + 1), corner(at + 1, row)], colour, layer);
      }
    }
  }

  /** A round patch, whose edge is `ragged` by that share. */
  blot(x, z, radius, colour, layer = 0, ragged = 0) {
    const sides = [6, 9, 14][this.detail];
    const rim = (at, share) => {
      const angle = (-2 * Math.PI * at) / sides;
      const out = share * radius * (1 - ragged * this.luck(x + (at % sides)));
      return [x + out * Math.cos(angle), z + out * Math.sin(angle)];
    };
    const rings = Math.ceil(radius / PATCH_STEPS[this.detail] / 1.5);
    for (let at = 0; at < sides; at++) {
      this.lay([[x, z], rim(at, 1 / rings), rim(at + 1, 1 / rings)], colour, layer);
      for (let ring = 1; ring < rings; ring++) {
        const [inner, outer] = [ring / rings, (ring + 1) / rings];
        this.lay([rim(at, inner), rim(at, outer), rim(at + 1, outer), rim(at + 1, inner)], colour, layer);
      }
    }
  }

  /** Its corners run anticlockwise, seen from above. */
  lay(corners, colour, layer = 0) {
    const points = corners.map(([x, z]) => this.point(x, z, LIFT + 0.12 * layer));
    this.flat.face(points, this.damage ? shade(colour, 1 - 0.5 * this.damage) : colour);
  }

  /** Notes something that moves, as one of the `kind` in `life`. */
  note(kind, x, z, more = {}) {
    this.life[kind].push({ x: this.x + x, y: this.y + z, ground: this.heightAt(x, z), ...more });
  }

  /** Where one of the hands works, facing `degrees` clockwise from east. */
  work(x, z, degrees, job) {
    if (this.standing) this.note("spots", x, z, { facing: (degrees * Math.PI) / 180, job });
  }

  /** The two geometries, scorched by fire, and greyed if they are only remembered. */
  finish() {
    const [solid, flat] = [this.solid.geometry(), this.flat.geometry()];
    const { color, position, lamp } = solid.attributes;
    const level = this.heightAt(0, 0);
    for (let at = 0; this.damage && at < color.count; at++) {
      const kept = 1 - this.damage * Math.min(0.92, 0.5 + 0.06 * (position.getY(at) - level));
      for (let part = 0; part < 3; part++) color.array[3 * at + part] *= kept;
    }
    if (!this.lit) {
      lamp.array.fill(0);
      for (const geometry of [solid, flat]) grey(geometry.attributes.color.array);
    }
    return { solid, flat, life: this.life, triangles: (solid.index.count + flat.index.count) / 3 };
  }
}

function grey(colours) {
  for (let at = 0; at < colours.length; at += 3) {
    const mean = (colours[at] + colours[at + 1] + colours[at + 2]) / 3;
    for (let part = at; part < at + 3; part++) colours[part] = mix(colours[part], mean, 0.55);
  }
}
