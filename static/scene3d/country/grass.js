// Grass, corn and flowers near the camera. One square of tufts repeats over the land, and the shader stands each tuft
// on the ground and gives it the ground's colour, so that a moving camera costs no script.
import { solid } from "../kit.js";
import { dice, TAU } from "../noise.js";
import * as THREE from "../three.js";
import { GROUND_LOOKUPS } from "./ground-material.js";
import { TALLEST } from "./masks.js";
import { extended, KEEP_NORMAL } from "./materials.js";

const [BLADES, TUFTS_A_SQUARE_PACE] = [7, 1.8];
const BARE_STEP = 2.5; // paces

const DECLARED = `${GROUND_LOOKUPS}
  uniform highp sampler2D heights;
  uniform sampler2D bare;
  uniform vec2 middle;
  uniform vec3 eye;
  uniform float side, meshStep, flowers, time;
  attribute vec4 tuft; // its place in the square, its turn, and its luck
  attribute float petal;
  varying vec3 tint;
  float heightAt(vec2 at) {
    ivec2 cell = ivec2(at / meshStep);
    vec2 share = fract(at / meshStep);
    return mix(
      mix(texelFetch(heights, cell, 0).r, texelFetch(heights, cell + ivec2(1, 0), 0).r, share.x),
      mix(texelFetch(heights, cell + ivec2(0, 1), 0).r, texelFetch(heights, cell + ivec2(1, 1), 0).r, share.x),
      share.y);
  }`;

const STAND = `
  vec2 offset = (fract(tuft.xy - middle / side) - .5) * side, at = middle + offset;
  vec4 land = texture2D(landMask, at / size);
  vec3 root = vec3(at.x, heightAt(clamp(at, vec2(0.), size - .01)), at.y);
  vec3 broad = texture2D(grain, at / 130.).rgb;
  float tall = texture2D(cropMask, at / size).b * ${TALLEST}.;
  float corn = step(1., tall);
  tall *= mix(mix(.5, 1.7, smoothstep(.25, .75, broad.g)), 1., corn) * step(5.2, fromWay(land)) * step(2.5 + 8. * land.b, fromWater(land));
  tall *= step(texture2D(bare, at / size).r, .4);
  tall *= step(land.a, .4) * step(0., min(at.x, at.y)) * step(at.x, size.x) * step(at.y, size.y);
  tall *= (1. - smoothstep(.36, .5, length(offset) / side)) * (1. - smoothstep(.6 * side, side, distance(eye, root)));
  float blooms = step(tuft.w, flowers * smoothstep(.55, .7, texture2D(grain, at / 70.).b)) * (1. - corn);
  transformed.xz = mat2(cos(tuft.z), sin(tuft.z), -sin(tuft.z), cos(tuft.z)) * transformed.xz;
  transformed.x += position.y * .1 * sin(time * 1.7 + at.x * .2 + at.y * .13);
  transformed = root + transformed * vec3(1., tall, 1.) * step(.08, tall) * max(1. - petal, blooms);
  tint = texture2D(painting, at / size).rgb * weathered(broad.r * .6 + texture2D(grain, at / 1500.).b * .4);
  float dry = step(fract(tuft.w * 53.), smoothstep(.4, .8, broad.b) * .8) * (1. - corn);
  tint *= mix(.7, 1.6, position.y) * mix(.8, 1.2, fract(tuft.w * 17.)) * mix(vec3(1.05, 1., .95), vec3(1.75, 1.25, 1.2), dry);
  tint = mix(tint, fract(tuft.w * 91.) < .35 ? vec3(.9, .65, .08) : vec3(1., .93, .75), petal);`;

function tuftsOf(count) {
  const [roll, positions] = [dice(8), []];
  for (let blade = 0; blade < BLADES; blade++) {
    const [x, z, turn] = [roll(-0.55, 0.55), roll(-0.55, 0.55), roll(0, TAU)];
    const [east, south] = [0.08 * Math.cos(turn), 0.08 * Math.sin(turn)];
    positions.push(x - east, 0, z - south, x + east, 0, z + south);
    positions.push(x + roll(-0.3, 0.3), roll(0.55, 1), z + roll(-0.3, 0.3));
  }
  positions.push(-0.11, 0.85, 0, 0.11, 0.85, -0.06, 0, 1.08, 0.12); // the flower
  const perVertex = (size, valueAt) =>
    new THREE.Float32BufferAttribute(Array.from({ length: positions.length / 3 }, (_, at) => valueAt(at)).flat(), size);
  const tufts = Float32Array.from({ length: 4 * count }, (_, at) => roll(0, at % 4 === 2 ? TAU : 1));
  return Object.assign(new THREE.InstancedBufferGeometry(), { instanceCount: count })
    .setAttribute("position", new THREE.Float32BufferAttribute(positions, 3))
    .setAttribute(
      "normal",
      perVertex(3, () => [0, 1, 0]),
    )
    .setAttribute(
      "petal",
      perVertex(1, (at) => Number(at >= 3 * BLADES)),
    )
    .setAttribute("tuft", new THREE.InstancedBufferAttribute(tufts, 4));
}

export class Grass {
  #cleared = "[]";

  /** `heights` is the raster of the ground's mesh. */
  constructor(heights, { flowers }, { tufts }, shared) {
    this.heights = heights;
    this.side = Math.sqrt(tufts / TUFTS_A_SQUARE_PACE);
    this.texture = new THREE.DataTexture(
      heights.values,
      heights.columns,
      heights.rows,
      THREE.RedFormat,
      THREE.FloatType,
    );
    [this.eye, this.middle] = [new THREE.Vector3(), new THREE.Vector2()];
    const [columns, rows] = shared.size.value.toArray().map((paces) => paces / BARE_STEP);
    this.bare = new THREE.DataTexture(new Uint8Array(columns * rows), columns, rows, THREE.RedFormat);
    Object.assign(this.bare, { magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter, needsUpdate: true });
    const { texture, bare, eye, middle, side } = this;
    const own = Object.entries({ heights: texture, bare, eye, middle, side, flowers, meshStep: heights.step });
    const uniforms = { ...shared, ...Object.fromEntries(own.map(([name, value]) => [name, { value }])) };
    const material = extended("grass", { side: THREE.DoubleSide }, uniforms, {
      vertex: { declared: DECLARED, begin_vertex: STAND },
      fragment: {
        declared: "varying vec3 tint;",
        map_fragment: "diffuseColor.rgb = tint;",
        normal_fragment_begin: KEEP_NORMAL,
      },
    });
    this.mesh = Object.assign(solid(new THREE.Mesh(tuftsOf(tufts), material), "grass", false), {
      frustumCulled: false,
    });
  }

  get triangles() {
    return this.mesh.visible ? this.mesh.geometry.instanceCount * (BLADES + 1) : 0;
  }

  /** None grows in these squares, as for the country's `clear`. */
  clear(squares) {
    const key = JSON.stringify(squares);
    if (key === this.#cleared) return;
    this.#cleared = key;
    const { data, width } = this.bare.image;
    data.fill(0);
    for (const { x, y, half } of squares) {
      const [left, right, top, bottom] = [x - half, x + half, y - half, y + half].map((at) =>
        Math.round(at / BARE_STEP),
      );
      for (let row = Math.max(0, top); row < bottom; row++)
        data.fill(255, row * width + Math.max(0, left), row * width + Math.min(width, right));
    }
    this.bare.needsUpdate = true;
  }

  /** The square lies ahead of the camera, since nothing behind it shows. */
  update(eye, looking) {
    this.eye.copy(eye);
    this.middle.set(eye.x + 0.42 * this.side * looking.x, eye.z + 0.42 * this.side * looking.z);
    this.mesh.visible = eye.y - this.heights.at(this.middle.x, this.middle.y) < 0.8 * this.side;
  }
}
