// The lamps and torches themselves: pictures that face the camera, each a flame, its halo and what holds it up.
import * as THREE from "../three.js";
import { Light } from "./lamps.js";

const MOST = 1000;

const VERTEX = `
  attribute vec4 spot; // x, height, z, and how far it is over the ground
  attribute float kind;
  uniform float phase, pixel;
  varying vec2 at; // paces from the flame
  varying vec4 light; // the kind, the staff's length, the flame's size, and a pixel's
  #include <fog_pars_vertex>
  void main() {
    vec4 mvPosition = viewMatrix * vec4(spot.xyz, 1.);
    float grain = -mvPosition.z * pixel;
    float flicker = kind == ${Light.LAMP}. ? 1. : 1. + .12 * sin(phase * 11. + spot.x * .3) * sin(phase * 4.3 + spot.z * .3);
    float size = max(.42, 1.15 * grain) * flicker;
    at = position.xy * 2. * max(7. * size, spot.w);
    light = vec4(kind, kind == ${Light.FLAME}. ? 0. : spot.w * viewMatrix[1][1], size, grain);
    mvPosition.xy += at;
    mvPosition.xyz *= 1. - min(.2, 2. / -mvPosition.z); // clear of the wall behind it
    gl_Position = projectionMatrix * mvPosition;
    #include <fog_vertex>
  }`;

const FRAGMENT = `
  uniform float lit;
  varying vec2 at;
  varying vec4 light;
  #include <fog_pars_fragment>
  float box(vec2 middle, vec2 halves) {
    vec2 inside = clamp((halves - abs(at - middle)) / light.w + .5, vec2(0.), min(2. * halves / light.w, 1.));
    return inside.x * inside.y;
  }
  void main() {
    bool lamp = light.x < .5;
    float iron = box(vec2(0., -.5 * light.y - .25), vec2(lamp ? .14 : .07, .5 * light.y - .25));
    float glass = lamp ? box(vec2(0.), vec2(.36 + .12 * at.y, .5)) : 0.;
    if (lamp) iron = max(iron, box(vec2(0., .72), vec2(max(1.3 - 1.3 * at.y, .01), .24)));
    else iron *= lit;
    float gap = length(at * vec2(lamp ? 1. : 1.25 + .5 * clamp(at.y / light.z, 0., 1.), .8)) / light.z;
    float core = 1. - smoothstep(.55, 1.15, gap), halo = pow(max(1. - length(at) / (7. * light.z), 0.), 3.);
    vec3 shine = mix(vec3(1., .55, .14), vec3(1., .95, .7), 1. - smoothstep(.2, .9, gap)) * core + vec3(.62, .33, .1) * halo;
    vec4 holder = vec4(.1, .1, .09, 1.) * iron + vec4(.62, .64, .58, 1.) * glass * (1. - lit);
    float clear = 1. - smoothstep(fogNear, fogFar, vFogDepth);
    gl_FragColor = (holder * clear + vec4(shine, .8 * core) * lit) * clear;
  }`;

export class Flames {
  #uniforms = { phase: { value: 0 }, pixel: { value: 0 }, lit: { value: 0 } };

  constructor() {
    const geometry = new THREE.InstancedBufferGeometry().copy(new THREE.PlaneGeometry());
    for (const [name, size] of Object.entries({ spot: 4, kind: 1 }))
      geometry.setAttribute(name, new THREE.InstancedBufferAttribute(new Float32Array(MOST * size), size));
    const material = new THREE.ShaderMaterial({
      uniforms: { ...THREE.UniformsUtils.clone(THREE.UniformsLib.fog), ...this.#uniforms },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      fog: true,
      transparent: true,
      premultipliedAlpha: true, // so that a halo adds light and a post hides it
      depthWrite: false,
    });
    const placing = { name: "flames", frustumCulled: false, renderOrder: 3 };
    this.mesh = Object.assign(new THREE.Mesh(geometry, material), placing);
  }

  /** Each of the `lights` has its `height` too. `lit` is from 0 to 1. */
  update(lights, { lit, phase, pixel }) {
    const { geometry } = this.mesh;
    const { spot, kind } = geometry.attributes;
    const shown = lights.filter((light) => light.kind !== Light.GLOW).slice(0, MOST);
    shown.forEach((light, index) => {
      spot.setXYZW(index, light.x, light.height, light.y, light.up);
      kind.setX(index, light.kind);
    });
    spot.needsUpdate = kind.needsUpdate = true;
    geometry.instanceCount = shown.length;
    this.mesh.visible = shown.length > 0;
    for (const [name, value] of Object.entries({ lit, pixel, phase: phase % 1000 })) this.#uniforms[name].value = value;
  }
}
