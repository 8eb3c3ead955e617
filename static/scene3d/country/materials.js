// The materials of what stands on the ground, and the way that the country's shaders add to three's own.
import { AIR, AIR_CHUNKS } from "../sky/air.js";
import * as THREE from "../three.js";
import { SHRINK } from "./clearings.js";

/** How brightly windows glow, from 0 to 1. The sky sets it. */
export const LAMPLIGHT = { value: 0 };

const PLACE = `
  #ifdef USE_INSTANCING
    place = (instanceMatrix * vec4(transformed, 1.)).xyz;
  #else
    place = transformed;
  #endif`;

/**
 * Adds to a material's shaders. `vertex` and `fragment` map the name of one of three's chunks to the code that follows
 * it, and `declared` to what comes first. Both stages have `place`, in the map's paces.
 */
function extend(material, uniforms, { vertex = {}, fragment = {} }) {
  const add = (source, { declared = "", ...chunks }) =>
    Object.entries(chunks).reduce(
      (text, [chunk, code]) => text.replace(`#include <${chunk}>`, `#include <${chunk}>\n${code}`),
      `${declared}\n${source}`,
    );
  const placed = (source) => `varying vec3 place;\n${source}`;
  material.customProgramCacheKey = () => material.name;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms, AIR);
    shader.vertexShader = placed(add(shader.vertexShader, { project_vertex: PLACE, ...vertex }));
    shader.fragmentShader = placed(add(add(shader.fragmentShader, fragment), AIR_CHUNKS));
  };
  return material;
}

/** A Lambert material with more in its shaders. Those of one `name` must have the same code. */
export const extended = (name, options, uniforms, stages) =>
  extend(new THREE.MeshLambertMaterial({ name, ...options }), uniforms, stages);

/** A leaf or a blade is lit as its crown or the ground is, from whichever side it is seen. */
export const KEEP_NORMAL = "normal = normalize(vNormal);";

const DECLARED = "uniform sampler2D grain; uniform float snow, lamplight;";
const snowAbove = (slope) => `
  float upward = (normal * mat3(viewMatrix)).y + (texture2D(grain, place.xz / 40.).g - .5) * .5;
  diffuseColor.rgb = mix(diffuseColor.rgb, vec3(.74, .78, .84), snow * smoothstep(${slope}, ${slope} + .2, upward));`;

// Mottled, so that a bare lump passes for foliage or stone.
const LUMPS = `
  diffuseColor.rgb *= .35 + 1.3 * texture2D(grain, (place.xz + place.y * vec2(.8, -.6)) / 46.).g;
  ${snowAbove(".84")}`;

/** Each is `{ material, customDepthMaterial }`, the second for its shadow. */
export function sceneryMaterials(uniforms, spray) {
  const vertex = {
    ...SHRINK,
    declared: `${SHRINK.declared} attribute float bark;`,
    color_vertex: "vColor.rgb = mix(vColor.rgb, color.rgb, bark);",
  };
  const pair = (name, options, fragment) => ({
    material: extended(name, { vertexColors: true, ...options }, uniforms, { vertex, fragment }),
    customDepthMaterial: extend(new THREE.MeshDepthMaterial({ name: `${name}' shadow` }), uniforms, { vertex: SHRINK }),
  });
  return {
    leaves: pair(
      "leaves",
      { map: spray, alphaTest: 0.4, side: THREE.DoubleSide },
      { declared: DECLARED, normal_fragment_begin: KEEP_NORMAL + snowAbove(".86") },
    ),
    lumps: pair("lumps", {}, { declared: DECLARED, normal_fragment_begin: LUMPS }),
  };
}

/** The attribute `lamp` is how brightly a window glows after dark. */
export function buildingMaterial(uniforms) {
  return extended(
    "buildings",
    { vertexColors: true },
    { ...uniforms, lamplight: LAMPLIGHT },
    {
      vertex: { declared: "attribute float lamp; varying float lit;", begin_vertex: "lit = lamp;" },
      fragment: {
        declared: `${DECLARED} varying float lit;`,
        normal_fragment_begin: `
          diffuseColor.rgb *= .86 + .28 * texture2D(grain, (place.xz + place.y * vec2(.8, -.6)) / 60.).b;
          ${snowAbove(".35")}`,
        emissivemap_fragment: `
          totalEmissiveRadiance = diffuseColor.rgb * .14 * (1. - lamplight) + vec3(1.5, .58, .1) * lit * lamplight;`,
      },
    },
  );
}
