// The sky itself: its gradient, the sun, the moon, stars, clouds and lightning.
// It is not tone mapped, since the haze is not, and so the two meet at the horizon with no seam.
import * as THREE from "../three.js";

const COLOURS = ["haze", "middle", "zenith", "lit", "dull", "glare"];
const NUMBERS = ["sunlit", "moon", "stars", "cover", "veil", "flash"];

const VERTEX = `
  varying vec3 way;
  void main() {
    way = position;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.)).xyww;
  }`;

const FRAGMENT = `
  varying vec3 way;
  uniform sampler2D grain;
  uniform vec3 toDisc, ${COLOURS.join()};
  uniform vec2 drift, bolt;
  uniform float ${NUMBERS.join()};

  vec3 dice(vec3 cell) {
    cell = fract(cell * vec3(.1031, .103, .0973));
    cell += dot(cell, cell.yxz + 33.33);
    return fract((cell.xxy + cell.yxx) * cell.zyx);
  }

  float starAt(vec3 to) {
    vec3 at = to * 70., luck = dice(floor(at));
    float gap = length(fract(at) - .2 - .6 * luck), size = max(.07, .75 * length(fwidth(at)));
    return (1. - smoothstep(0., size, gap)) * (.25 + luck.x * luck.y) * step(.35, luck.z);
  }

  vec3 withDisc(vec3 sky, vec3 to, float clear) {
    float gap = distance(to, toDisc);
    sky += glare * clear * (.3 * exp(-5. * gap) + .4 * exp(-22. * gap));
    vec3 face = mix(vec3(1., .97, .86), vec3(.93, .95, 1.) * (.62 + .55 * texture2D(grain, to.xy * 9.).r), moon);
    return mix(sky, face, clear * (1. - smoothstep(.019, .022, gap)));
  }

  vec3 withClouds(vec3 sky, vec3 to, float up) {
    vec2 at = to.xz / (up + .16) * .17 + vec2(.31, .57) - drift;
    float here = texture2D(grain, at).r + (texture2D(grain, at * 1.3).g - .5) * .07;
    float sunward = texture2D(grain, at + toDisc.xz * .008 - to.xz * .012).r, edge = mix(.66, .12, cover);
    float bright = smoothstep(-.09, .05, here - sunward) * (1. - cover * cover * smoothstep(.35, .7, here));
    return mix(sky, mix(dull, lit, bright), smoothstep(edge, edge + .14, here) * smoothstep(.004, .05, up) * .94);
  }

  // \`bolt\` is its bearing and its luck.
  float boltAt(vec3 to) {
    float aside = asin(to.z * cos(bolt.x) - to.x * sin(bolt.x)), ahead = to.x * cos(bolt.x) + to.z * sin(bolt.x);
    vec3 jag = texture2D(grain, vec2(to.y * 1.1, bolt.y)).rgb - .5;
    float gap = abs(aside + jag.r * .16 + jag.g * .035);
    return step(0., ahead) * (exp(-gap * 700.) * 2. + exp(-gap * 25.) * .25) * (1. - smoothstep(.2, .32, to.y));
  }

  void main() {
    vec3 to = normalize(way);
    float up = max(to.y, 0.), risen = smoothstep(0., .025, up);
    vec3 sky = mix(mix(haze, middle, smoothstep(0., .07, up)), zenith, smoothstep(.03, .28, up));
    if (sunlit > 0.) {
      if (stars > 0.) sky += starAt(to) * stars * smoothstep(.01, .1, up);
      sky = withClouds(withDisc(sky, to, risen * (1. - veil)), to, up);
      if (flash > 0.) sky += boltAt(to) * flash * risen;
    }
    gl_FragColor = vec4(sky + (dice(gl_FragCoord.xyx).x - .5) * risen / 255., 1.); // dithered, against bands
  }`;

export class Dome {
  #uniforms;

  constructor(grain) {
    const values = [
      ...[...COLOURS, "toDisc"].map((name) => [name, new THREE.Vector3()]),
      ...NUMBERS.map((name) => [name, 0]),
      ...["drift", "bolt"].map((name) => [name, new THREE.Vector2()]),
      ["grain", grain],
    ];
    this.#uniforms = Object.fromEntries(values.map(([name, value]) => [name, { value }]));
    const shaders = { uniforms: this.#uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT };
    const material = new THREE.ShaderMaterial({ ...shaders, side: THREE.BackSide, depthWrite: false });
    // After the land, so that only what shows of it is shaded.
    const placing = { name: "sky", frustumCulled: false, renderOrder: 1 };
    this.mesh = Object.assign(new THREE.Mesh(new THREE.BoxGeometry(), material), placing);
  }

  /** Takes any of the uniforms, a vector as its numbers. */
  set(values) {
    for (const [name, uniform] of Object.entries(this.#uniforms)) {
      if (Array.isArray(values[name])) uniform.value.fromArray(values[name]);
      else if (name in values) uniform.value = Number(values[name]);
    }
  }
}
