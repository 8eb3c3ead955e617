// The ground's shader. Over the painting it draws furrows, ruts, rock, water and the field's edge.
import * as THREE from "../three.js";
import { extended } from "./materials.js";
import { FINE, REACH } from "./relief.js";

/** What the ground and the grass on it both need, so that their colours agree. */
export const GROUND_LOOKUPS = `
  uniform sampler2D grain, painting, landMask, cropMask;
  uniform vec2 size;
  uniform float snow;
  float fromWater(vec4 land) { return (land.r - .5) * ${2 * REACH.water}.; }
  float fromWay(vec4 land) { return land.g * ${REACH.way}.; }
  vec3 weathered(float broad) {
    return mix(mix(vec3(.76, .87, .86), vec3(1.24, 1.12, 1.02), smoothstep(.2, .8, broad)), vec3(.96), snow * .8);
  }`;

const DECLARED = `${GROUND_LOOKUPS}
  uniform vec3 road, shore, rock, shallow, deep, sheen;
  uniform float edged, time;
  varying vec3 slope;
  // 1 where the value is under the limit, and blurred over a pixel or by \`soft\`, whichever is more.
  float under(float limit, float value, float soft) {
    float blur = max(soft, fwidth(value));
    return 1. - smoothstep(limit - blur, limit + blur, value);
  }`;

const FIELDS = `
  vec2 at = place.xz / size;
  vec4 land = texture2D(landMask, at);
  vec3 wide = texture2D(grain, place.xz / 1500.).rgb, middling = texture2D(grain, place.xz / 130.).rgb;
  float fine = texture2D(grain, place.xz / 17.).g;
  float pixel = length(fwidth(place.xz)); // in paces
  vec3 colour = texture2D(painting, at).rgb;

  // A blend of two fields' directions would be neither's, so the middle of a texel is read.
  vec2 crop = texture2D(cropMask, (floor(place.xz / ${FINE}.) + .5) * ${FINE}. / size).rg;
  vec2 across = vec2(-sin(crop.g * PI), cos(crop.g * PI));
  float row = dot(place.xz, across) / 2.3;
  float blur = (abs(dot(dFdx(place.xz), across)) + abs(dot(dFdy(place.xz), across))) / 2.3;
  float furrows = sin(row * PI2) * .3 * (1. - smoothstep(.25, .7, blur));
  furrows += sin(row * 1.7) * sin(row * .53) * .13 * (1. - smoothstep(.8, 2.5, blur));
  colour *= 1. + crop.r * furrows;`;

const WAYS = `
  float way = fromWay(land) + (middling.g - .5) * 1.6;
  vec3 track = road * (1. - .24 * under(.35, abs(way - 2.2), .4) - .1 * under(.9, way, .6));
  colour = mix(colour, track, under(4.7, way + (fine - .5) * 1.5, .5) * (1. - smoothstep(4., 9., pixel)));
  float water = fromWater(land) + (middling.g - .5) * 2.4;
  colour = mix(colour, mix(shore, road, land.b), under(2. + 7. * land.b, water, 1. + 2. * land.b));
  colour *= weathered(middling.r * .6 + wide.b * .4) * mix(.52 + middling.g * .4 + fine * .56, 1., snow * .65);`;

const ROCK = `
  float bare = 1. - under(.5, land.a + (middling.g - .5) * .7, .06);
  vec2 face = vec2(place.x + place.z * .7, place.y);
  float strata = texture2D(grain, face / vec2(230., 75.)).b, cracks = texture2D(grain, (place.xz + place.y * vec2(.6, -.5)) / 150.).g;
  vec3 stone = rock * mix(.65, 1.25, smoothstep(.3, .7, strata)) * mix(.55, 1., smoothstep(0., .035, abs(cracks - .42))) * (.6 + .7 * cracks);
  bare *= 1. - smoothstep(.66, .72, strata + snow * .1); // ledges
  float heath = smoothstep(55., 105., place.y) * smoothstep(.4, .65, middling.b * .5 + wide.g * .5) * (1. - snow);
  colour *= mix(vec3(1.), vec3(1., .76, .9), heath);
  colour = mix(colour * (1. - .3 * (1. - smoothstep(.85, .995, normalize(slope).y))), stone * (.7 + .6 * fine), bare);`;

const WATER = `
  float wet = under(0., water, .15);
  float depth = smoothstep(0., 8., -water + (middling.b - .5) * 5.) * (1. - .85 * land.b);
  float ripple = texture2D(grain, (place.xz + middling.rb * 14. + time * vec2(.3, .9)) / vec2(34., 70.)).g;
  vec3 stream = mix(mix(shore * (.5 + fine), shallow, .8 - .35 * land.b), deep, depth);
  float glance = pow(1. - abs((normalize(vViewPosition) * mat3(viewMatrix)).y), 3.);
  stream = mix(stream, sheen, clamp(glance * (.3 + middling.b * .7 + (ripple - .5) * .6), 0., .8) * (.3 + .7 * depth));
  stream += smoothstep(.56, .8, ripple) * mix(.2, .06, depth);
  colour = mix(colour, stream, wet);`;

// The land beyond is paler and greyer, behind a broken line like a boundary's on a map.
const EDGE = `
  vec2 past = abs(place.xz - size / 2.) - size / 2.;
  float outside = max(past.x, past.y), thick = max(.3, fwidth(outside) * 1.1);
  vec3 faded = mix(colour, vec3(dot(colour, vec3(.3, .55, .15))), .22) * mix(1.05, .8, snow) + .008;
  colour = mix(colour, faded, edged * step(0., outside));
  float dash = step(.3, fract((past.x > past.y ? place.z : place.x) / 12.5 + .15));
  vec3 chalk = mix(vec3(.9, .86, .72), vec3(.45, .07, .04), snow);
  colour = mix(colour, vec3(.06, .05, .03), edged * .4 * under(thick * 1.9, abs(outside), 0.));
  colour = mix(colour, chalk, edged * dash * under(thick, abs(outside), 0.));
  diffuseColor.rgb = colour;`;

// Water is level, and rock is faceted and leans to the light, so that a north face is not black.
const NORMAL = `
  vec3 facet = normalize(cross(dFdx(vViewPosition), dFdy(vViewPosition))) + viewMatrix[1].xyz * .5;
  normal = normalize(mix(mix(normal, facet, bare), viewMatrix[1].xyz, wet));`;

export function groundMaterial(uniforms, { road, shore, rock, water: [shallow, deep, sheen] }) {
  const tints = Object.entries({ road, shore, rock, shallow, deep, sheen });
  const colours = Object.fromEntries(tints.map(([name, colour]) => [name, { value: new THREE.Color(colour) }]));
  return extended(
    "ground",
    {},
    { ...uniforms, ...colours },
    {
      vertex: { declared: "varying vec3 slope;", begin_vertex: "slope = normal;" },
      fragment: {
        declared: DECLARED,
        map_fragment: FIELDS + WAYS + ROCK + WATER + EDGE,
        normal_fragment_begin: NORMAL,
      },
    },
  );
}
