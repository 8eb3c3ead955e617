// Trees shrink to undergrowth round whatever stands in a wood, which they would otherwise hide.
import { boxAround } from "../../maps/geometry.js";
import { smooth } from "../noise.js";
import * as THREE from "../three.js";

const [INNER, OUTER] = [30, 52]; // paces: wholly cleared, and untouched
const TOWARDS_EYE = 14; // it is the trees in front that hide things

/** For a vertex shader. The attribute `yields` is 1 on a tree, and one in six stays, so that it is still a wood. */
export const SHRINK = {
  declared: "attribute float yields; uniform sampler2D clearings; uniform vec2 size;",
  begin_vertex: `
    vec2 root = instanceMatrix[3].xz, past = abs(root / size - .5);
    float cleared = texture2D(clearings, root / size).r * step(max(past.x, past.y), .5);
    transformed *= 1. - yields * cleared * (fract(root.x * 7.3 + root.y * 3.1) < .17 ? .3 : .84);`,
};

export class Clearings {
  #any = false;

  /** `wood` is the raster of the map's wooded cells. */
  constructor(wood) {
    this.wood = wood;
    this.cleared = new Uint8Array(wood.values.length);
    this.texture = new THREE.DataTexture(this.cleared, wood.columns, wood.rows, THREE.RedFormat);
    Object.assign(this.texture, { magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter, needsUpdate: true });
  }

  /** `places` are {x, y} in the world, where the map's corner is at `origin`. `looking` is the camera's direction. */
  update(places, origin, looking) {
    const { wood, cleared } = this;
    const had = this.#any;
    if (had) cleared.fill(0);
    this.#any = false;
    for (const place of places) {
      const [x, y] = [place.x - origin.x, place.y - origin.y];
      const amid = wood.at(x, y);
      if (!amid) continue;
      this.#any = true;
      const [middleX, middleY] = [x - TOWARDS_EYE * looking.x, y - TOWARDS_EYE * looking.z];
      wood.each(boxAround([[middleX, middleY]], OUTER), (cellX, cellY, at) => {
        const away = Math.sqrt((cellX - middleX) ** 2 + (cellY - middleY) ** 2);
        cleared[at] = Math.max(cleared[at], 255 * smooth(0, 0.6, amid) * smooth(OUTER, INNER, away));
      });
    }
    if (had || this.#any) this.texture.needsUpdate = true;
  }
}
