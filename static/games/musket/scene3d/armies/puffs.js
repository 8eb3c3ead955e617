// Smoke, dust, flame and shot: pictures that face the camera, sorted and drawn in one call.
import { extended } from "../../../../scene3d/country/materials.js";
import { dataTexture, fbm, smooth } from "../../../../scene3d/noise.js";
import * as THREE from "../../../../scene3d/three.js";
import { Batch } from "./batch.js";

/** Those from FIRE on give their own light. */
export const Puff = { SMOKE: 0, DUST: 1, EARTH: 2, SHOT: 3, FIRE: 4, FLASH: 5, BLAZE: 6 };

const INDEX_BITS = 12;
const MOST = 2 ** INDEX_BITS;
const LAYOUT = { spot: 4, look: 4 }; // x, height, z and size; then opacity, turn, the ground's height and the kind
const STRIDE = 8;

function puffTexture() {
  return dataTexture(128, (u, v) => {
    const [lump, out] = [fbm(u * 5 + 3, v * 5 + 8, 3), Math.hypot(u - 0.5, v - 0.5)];
    return [lump, 0, 0, smooth(0.02, 0.55, 1 - out * 2.3 + (lump - 0.5) * 0.95) * smooth(0.5, 0.42, out)];
  });
}

const SHARED = "varying vec2 corner, spun; varying vec3 puff;"; // its opacity, its height over the ground, its kind
const VERTEX = {
  declared: `${SHARED} attribute vec4 spot, look;`,
  begin_vertex: `
    corner = position.xy;
    spun = mat2(cos(look.y), sin(look.y), -sin(look.y), cos(look.y)) * corner + .5;
    vec2 spread = corner;
    if (look.w == ${Puff.FLASH}.) { // drawn out along its barrel
      vec2 way = (mat3(viewMatrix) * vec3(cos(look.y), .08, sin(look.y))).xy, along = normalize(way);
      spread = along * corner.x * (1. + 1.9 * length(way)) + vec2(-along.y, along.x) * corner.y;
    }
    if (look.w == ${Puff.BLAZE}.) spread *= vec2(.85 - 1.1 * corner.y, 1.7); // a tongue, which narrows upwards
    transformed = spot.xyz + vec3(spread * spot.w, 0.) * mat3(viewMatrix);
    // It thins before it can fill the screen.
    float clear = smoothstep(.8, 3., distance(spot.xyz, cameraPosition) / spot.w);
    puff = vec3(look.x * clear, transformed.y - look.z, look.w);`,
};
const FRAGMENT = {
  declared: `${SHARED} uniform sampler2D lumps;`,
  color_fragment: `
    vec4 lump = texture2D(lumps, clamp(spun, 0., 1.));
    int kind = int(puff.z + .5);
    float rim = length(corner);
    diffuseColor.a = puff.x * (kind == ${Puff.SHOT} ? 1. - smoothstep(.4, .5, rim) : lump.a);
    if (kind <= ${Puff.DUST}) diffuseColor.a *= smoothstep(0., 2.6, puff.y);
    diffuseColor.rgb = kind == ${Puff.SMOKE} ? vec3(.86, .85, .84) : kind == ${Puff.DUST} ? vec3(.6, .48, .3)
      : kind == ${Puff.EARTH} ? vec3(.13, .085, .045) : vec3(.012);
    // Its hollows and its underside are a bluer grey, by much, since tone mapping flattens whites.
    float lit = smoothstep(-.35, .4, corner.y + 1.1 * (lump.r - .5) + .06 * (min(puff.y, 7.) - 4.5));
    diffuseColor.rgb *= mix(vec3(.3, .32, .4), vec3(1.15, 1.1, 1.), lit);`,
  normal_fragment_begin: "normal = normalize(vec3(1.6 * corner + .7 * (lump.r - .5), .15) + .6 * viewMatrix[1].xyz);",
  lights_fragment_end: "reflectedLight.indirectDiffuse *= 2.4;",
  // After the tone mapping, which would bleach a flame.
  colorspace_fragment: `
    if (kind >= ${Puff.FIRE}) gl_FragColor.rgb = mix(vec3(1., .98, .8), vec3(1., .5, .1), smoothstep(.06, .32, rim));
    if (kind == ${Puff.BLAZE}) gl_FragColor.rgb = mix(vec3(1., .8, .25), vec3(.9, .27, .04), smoothstep(0., .36, rim + .4 * corner.y));`,
};

export class Puffs {
  count = 0;
  #texture = puffTexture();
  #batch;
  #unsorted = new Float32Array(MOST * STRIDE);
  #order = new Uint32Array(MOST); // the distance in the high bits, and the index in the low
  #eye;

  constructor() {
    const options = { transparent: true, depthWrite: false };
    const uniforms = { lumps: { value: this.#texture } };
    const material = extended("puffs", options, uniforms, { vertex: VERTEX, fragment: FRAGMENT });
    this.#batch = new Batch(new THREE.PlaneGeometry(), material, LAYOUT);
    this.mesh = Object.assign(this.#batch.mesh, { name: "puffs", renderOrder: 2 });
  }

  begin({ camera }) {
    [this.#eye, this.count] = [camera.position, 0];
  }

  /** It is `up` paces over the `ground`. `turn` is radians, and is a flash's bearing. */
  add(x, y, ground, up, size, kind, opacity = 1, turn = 0) {
    if (this.count === MOST) return;
    const numbers = this.#unsorted;
    const at = this.count * STRIDE;
    numbers[at] = x;
    numbers[at + 1] = ground + up;
    numbers[at + 2] = y;
    numbers[at + 3] = size;
    numbers[at + 4] = opacity;
    numbers[at + 5] = turn;
    numbers[at + 6] = ground;
    numbers[at + 7] = kind;
    const eye = this.#eye;
    const gap = Math.sqrt((x - eye.x) ** 2 + (ground + up - eye.y) ** 2 + (y - eye.z) ** 2);
    // A flame shines through the smoke round it.
    const rank = kind >= Puff.FIRE ? 0 : Math.min(2 ** 18, 32 * gap);
    this.#order[this.count] = (rank << INDEX_BITS) | this.count;
    this.count++;
  }

  /** So many paces `ahead` of one who stands at a place. `luck` is from 0 to 1. */
  addAhead({ x, y, height, facing }, ahead, up, size, kind, opacity = 1, luck = 0) {
    const turn = kind === Puff.FLASH ? facing : 40 * luck;
    this.add(x + ahead * Math.cos(facing), y + ahead * Math.sin(facing), height, up, size, kind, opacity, turn);
  }

  addFlash(place, ahead, up, size) {
    this.addAhead(place, ahead, up, size, Puff.FLASH);
  }

  /** Shows them, the furthest first. */
  flush() {
    const order = this.#order.subarray(0, this.count).sort();
    for (let index = this.count - 1; index >= 0; index--) {
      const from = (order[index] % MOST) * STRIDE;
      const to = this.#batch.next();
      const { numbers } = this.#batch;
      for (let part = 0; part < STRIDE; part++) numbers[to + part] = this.#unsorted[from + part];
    }
    this.#batch.flush();
  }

  dispose() {
    for (const part of [this.mesh.geometry, this.mesh.material, this.#texture]) part.dispose();
  }
}
