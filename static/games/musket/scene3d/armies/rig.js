// A kit whose parts move with bones, take their colour from the side, and may belong only to some outfits.
import { Kit } from "../../../../scene3d/kit.js";
import * as THREE from "../../../../scene3d/three.js";

/** The levels of detail. */
export const [FINE, PLAIN, ROUGH] = [0, 1, 2];

// Colours that the shader looks up for each figure.
export const [COAT, FACING, TROUSERS, HIDE, BANNER] = [1, 2, 3, 4, 5].map((dye) => ({ dye, shade: 1 }));
export const darker = ({ dye }, shade) => ({ dye, shade });
export const [BLACK, WHITE, WOOD, STEEL, BRASS] = ["#34312f", "#fbf5e6", "#5d3c22", "#dfe4e6", "#dcb04c"];

/** Bone 0 is still. Those below `UPPER` follow a figure's first clip; the rest follow its second, on bone 1. */
export const [TRUNK, UPPER] = [1, 16];

export class Rig extends Kit {
  #marks = []; // a bone, a dye and the outfits, for each vertex
  #bone = 0;
  #outfits = 0;

  add(shape, colour, local) {
    this.#marked(colour, (paint) => super.add(shape, paint, local));
  }

  face(points, colour) {
    this.#marked(colour, (paint) => super.face(points, paint));
  }

  /** Whatever `build` adds moves with the bone. */
  on(bone, build) {
    const outer = this.#bone;
    this.#bone = bone;
    build();
    this.#bone = outer;
  }

  /** Whatever `build` adds is shown only on figures whose outfit has one of these bits. */
  only(outfits, build) {
    this.#outfits = outfits;
    build();
    this.#outfits = 0;
  }

  geometry() {
    return super.geometry().setAttribute("mark", new THREE.Float32BufferAttribute(this.#marks, 3));
  }

  #marked(colour, add) {
    add(colour.dye ? new THREE.Color().setScalar(colour.shade) : colour);
    while (this.#marks.length < this.positions.length) this.#marks.push(this.#bone, colour.dye ?? 0, this.#outfits);
  }
}
