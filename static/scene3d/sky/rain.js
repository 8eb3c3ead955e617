// Rain, and in winter sleet: streaks in a box that goes with the camera, so that it shows at any zoom.
import { dice } from "../noise.js";
import * as THREE from "../three.js";

const DROPS = 3000;

const VERTEX = `
  attribute vec4 drop;
  uniform vec3 blown;
  uniform float phase, flakes;
  varying vec3 mark; // the corner, and the opacity
  void main() {
    bool flake = drop.w < flakes;
    vec3 fall = vec3(blown.x, -1., blown.y), ahead = -vec3(viewMatrix[0][2], viewMatrix[1][2], viewMatrix[2][2]);
    float speed = (flake ? .12 : .9) * (.8 + .4 * fract(drop.w * 37.));
    vec3 at = drop.xyz + vec3(0., -phase * speed, 0.) - cameraPosition / 400. - ahead * .5;
    at = fract(at) - .5;
    at.xz -= blown.xy * at.y - (flake ? .012 * sin(phase * 1.3 + drop.xz * 60.) : vec2(0.));
    vec3 seen = mat3(viewMatrix) * (at + ahead * .5), streak = mat3(viewMatrix) * fall;
    vec2 along = streak.xy + seen.xy * streak.z / -seen.z;
    float wide = -seen.z * blown.z * (flake ? 2.2 + .9 / (.1 - seen.z) : 1.5);
    vec2 way = normalize(along + 1e-5);
    seen.xy += vec2(way.y, -way.x) * position.x * wide + (way * wide + along * (flake ? .001 : .026)) * position.y;
    mark = vec3(position.xy, smoothstep(.08, .2, -seen.z) * (flake ? .95 : .2 + .3 * fract(drop.w * 91.)));
    gl_Position = vec4((projectionMatrix * vec4(seen, 1.)).xy, 0., -seen.z);
  }`;

const FRAGMENT = `
  uniform vec3 colour;
  varying vec3 mark;
  void main() { gl_FragColor = vec4(colour, mark.z * (1. - smoothstep(.25, .55, length(mark.xy)))); }`;

export class Rain {
  #uniforms = {
    blown: { value: new THREE.Vector3() }, // the slant, and the size of a pixel one pace away
    colour: { value: new THREE.Vector3() },
    phase: { value: 0 },
    flakes: { value: 0 },
  };

  constructor() {
    const roll = dice(5);
    const geometry = new THREE.InstancedBufferGeometry().copy(new THREE.PlaneGeometry());
    const drops = Float32Array.from({ length: 4 * DROPS }, () => roll());
    geometry.setAttribute("drop", new THREE.InstancedBufferAttribute(drops, 4));
    const shaders = { uniforms: this.#uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT };
    const material = new THREE.ShaderMaterial({ ...shaders, transparent: true, depthTest: false, depthWrite: false });
    this.mesh = Object.assign(new THREE.Mesh(geometry, material), {
      name: "rain",
      frustumCulled: false,
      renderOrder: 9,
    });
  }

  /** `amount` is from 0 to 1, `slant` is a Vector2, and `pixel` is the size of one at a pace's distance. */
  update({ amount, slant, pixel, colour, phase, wintry }) {
    const uniforms = this.#uniforms;
    this.mesh.geometry.instanceCount = Math.round(DROPS * amount);
    this.mesh.visible = amount > 0.01;
    uniforms.blown.value.set(slant.x, slant.y, pixel);
    uniforms.colour.value.fromArray(colour);
    uniforms.phase.value = phase % 1000;
    uniforms.flakes.value = wintry ? 0.75 : 0;
  }
}
