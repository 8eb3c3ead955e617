// The paint of every figure, and the shader that poses it, dresses it and stands it on the ground.
import { extended } from "../../../../scene3d/country/materials.js";
import * as THREE from "../../../../scene3d/three.js";
import { CLOTHS } from "../../terms.js";
import { clipTexture } from "./clips.js";
import { CLOTH } from "./props.js";
import { BANNER, HIDE, UPPER } from "./rig.js";

export const HIDES = ["#6e4326", "#3c2d26", "#8d5730", "#5a3622", "#d6d0c4"];
export const GREY_HORSE = HIDES.length - 1;
const FACINGS = ["#f0d27a", "#c8402a"];
const TROUSERS = ["#e2dac6", "#f1ebdc"];

/** What a batch holds for each figure, as a name and how many numbers. */
export const FIGURE = {
  spot: 4, // x, height, z and facing
  act: 4, // two rows of clips, and the ground's slope ahead and to the right
  dress: 4, // side, outfit, brightness and a horse's hide
  size: 3,
};

const POSING = `
  attribute vec3 mark, size;
  attribute vec4 spot, act, dress;
  uniform sampler2D clips;
  uniform float flutter;

  vec4 onBone(vec4 point, float bone, float row) {
    vec2 texel = 1. / vec2(textureSize(clips, 0)), at = vec2(3. * bone + .5, row + .5) * texel, next = vec2(texel.x, 0.);
    return vec4(point * mat3x4(texture(clips, at), texture(clips, at + next), texture(clips, at + 2. * next)), point.w);
  }

  // A point has a w of 1, and a normal of 0.
  vec3 posed(vec4 point) {
    if (mark.z > 0. && (int(mark.z + .5) & int(dress.y + .5)) == 0) return vec3(0., 1. - point.w, 0.);
    if (mark.x >= ${UPPER}.) point = onBone(onBone(point, mark.x - ${UPPER}., act.y), 0., act.x);
    else if (mark.x > 0.) point = onBone(point, mark.x - 1., act.x);
    if (mark.y == ${BANNER.dye}.) { // for cloth, act.y is how far it droops
      float flown = max(position.x, .001), wave = 1.7 * flown + .7 * position.y - flutter + act.x;
      point.xyz += point.w * vec3(-.6 * act.y * flown, -act.y * flown * (.4 + .1 * flown), .2 * sin(wave) * pow(flown, .7));
      point.x -= (1. - point.w) * .5 * cos(wave);
    }
    vec3 local = mix(point.xyz, point.xyz * size, point.w);
    local.y += point.w * dot(local.xz, act.zw);
    float c = cos(spot.w), s = sin(spot.w);
    return vec3(c * local.x - s * local.z, local.y, s * local.x + c * local.z) + point.w * spot.xyz;
  }`;
const PLACING = "transformed = posed(vec4(position, 1.));";

const VERTEX = {
  declared: `${POSING} uniform vec3 dyes[6], hides[${HIDES.length}]; varying vec3 cloth;`,
  color_vertex: `
    int dye = int(mark.y + .5), side = int(dress.x + .5);
    if (dye == ${HIDE.dye}) vColor.rgb *= hides[int(dress.w + .5)];
    else if (dye > 0) vColor.rgb *= dyes[3 * side + (dye == ${BANNER.dye} ? 0 : dye - 1)];
    vColor.rgb *= dress.z;
    cloth = vec3(position.x - ${CLOTH.long / 2}, position.y - ${CLOTH.middle}, dye == ${BANNER.dye} ? side : -1);`,
  beginnormal_vertex: "objectNormal = posed(vec4(normal, 0.));",
  begin_vertex: PLACING,
};

// Troops seen against the sun would be a dark mass, so they get more of the sky's light, and most when far off.
const LIFT = "reflectedLight.indirectDiffuse *= mix(1.7, 2.3, smoothstep(60., 330., length(vViewPosition)));";

// The sides differ by more than colour: a saltire and a disc, or a cross and a shield.
const DEVICE = `
  if (cloth.z > -.5) {
    vec2 at = abs(cloth.xy), corner = vec2(${CLOTH.long / 2}, ${CLOTH.tall / 2});
    vec3 ground = diffuseColor.rgb, gold = vec3(.77, .5, .1), pale = ground.g > .5 ? vec3(.03) : vec3(.95, .9, .8);
    bool shield = cloth.z > .5;
    float bar = shield ? min(at.x, at.y) : abs(at.x * corner.y / corner.x - at.y) * .8;
    float badge = shield ? max(max(at.x * 1.1, cloth.y), .7 * at.x - .8 * cloth.y) : length(at);
    vec3 paint = badge < .38 ? ground : badge < .72 ? pale : badge < .9 ? gold : badge < 1.08 || bar > .2 ? ground : pale;
    diffuseColor.rgb = cloth.x > corner.x - .18 || at.y > corner.y - .18 ? gold : paint;
  }`;

// Drawn a little nearer than it is, so that uneven ground does not cut it.
const SHADE = {
  vertex: {
    declared: `${POSING} varying vec2 corner;`,
    begin_vertex: `${PLACING} corner = position.xz; transformed += 2. * normalize(cameraPosition - transformed);`,
  },
  fragment: {
    declared: "varying vec2 corner;",
    color_fragment: "diffuseColor = vec4(.02, .03, .02, .4 * (1. - smoothstep(.15, .5, length(corner))));",
  },
};

export class Paints {
  #uniforms = {
    clips: { value: clipTexture() },
    flutter: { value: 0 },
    dyes: { value: Array.from({ length: 6 }, () => new THREE.Color()) },
    hides: { value: HIDES.map((hide) => new THREE.Color(hide)) },
  };
  #worn = "";

  figures = extended("figures", { vertexColors: true }, this.#uniforms, {
    vertex: VERTEX,
    fragment: { lights_fragment_end: LIFT },
  });
  cloth = extended("colours", { vertexColors: true, side: THREE.DoubleSide }, this.#uniforms, {
    vertex: VERTEX,
    fragment: { declared: "varying vec3 cloth;", color_fragment: DEVICE, lights_fragment_end: LIFT },
  });
  shade = extended("shade", { transparent: true, depthWrite: false }, this.#uniforms, SHADE);
  shadows = new THREE.MeshDepthMaterial();

  constructor() {
    this.shadows.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.#uniforms);
      shader.vertexShader = `${POSING}\n${shader.vertexShader}`.replace("#include <begin_vertex>", `$&\n${PLACING}`);
    };
  }

  /** `flutter` is how far the colours have waved, in radians. */
  update(flutter) {
    this.#uniforms.flutter.value = flutter % (2 * Math.PI);
    if (this.#worn === CLOTHS.join()) return;
    this.#worn = CLOTHS.join();
    CLOTHS.forEach((cloth, side) => {
      const [coat, facing, trousers] = this.#uniforms.dyes.value.slice(3 * side);
      const { r, g } = coat.set(cloth);
      // Facings must show on the coat, and a white coat must not make a man white all over.
      facing.set(FACINGS[g > 0.5 ? 1 : r > 3 * g ? 0 : side]);
      trousers.set(g > 0.5 ? "#8f9aa6" : TROUSERS[side]);
    });
  }

  dispose() {
    for (const part of [this.figures, this.cloth, this.shade, this.shadows, this.#uniforms.clips.value]) part.dispose();
  }
}
