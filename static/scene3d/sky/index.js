// The light and the sky: a sun, its shadows, and haze.
import * as THREE from "../three.js";

const [HAZE, ZENITH, PLAIN] = ["#e9e4cf", "#8fb3d2", "#c8d9dc"];
const TO_SUN = new THREE.Vector3(-0.64, 0.5, 0.58).normalize();

function dome() {
  const geometry = new THREE.SphereGeometry(1, 16, 48);
  const { position } = geometry.attributes;
  const colours = Array.from({ length: position.count }, (_, at) => {
    const up = THREE.MathUtils.smoothstep(position.getY(at), 0, 0.2);
    return new THREE.Color(HAZE).lerp(new THREE.Color(ZENITH), up).toArray();
  });
  geometry.setAttribute("color", new THREE.Float32BufferAttribute(colours.flat(), 3));
  const flat = { vertexColors: true, side: THREE.BackSide, fog: false, toneMapped: false, depthWrite: false };
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial(flat));
}

export class Sky {
  group = new THREE.Group();
  #sun = new THREE.DirectionalLight("#ffedcb", 3.7);
  #dome = dome();
  #fog = new THREE.Fog(HAZE);
  #plain = new THREE.Color(PLAIN);

  constructor() {
    this.group.add(this.#sun, this.#sun.target, this.#dome, new THREE.HemisphereLight("#bcd0f0", "#c4b088", 1.28));
  }

  update({ camera, focus, graphics, scene, renderer, stand }) {
    const [sun, reach] = [this.#sun, 120 + focus.distance];
    Object.assign(this.#fog, { near: 0.7 * focus.distance, far: 2200 + focus.distance });
    Object.assign(scene, { fog: this.#fog, background: this.#plain });
    renderer.toneMappingExposure = graphics.filmic ? 0.98 : 0.8;
    this.#dome.visible = graphics.sunlitSky;
    this.#dome.position.copy(camera.position);
    this.#dome.scale.setScalar(0.95 * camera.far);

    sun.target.position.set(focus.x, stand(focus.x, focus.y), focus.y);
    sun.position.copy(sun.target.position).addScaledVector(TO_SUN, 2 * reach);
    sun.castShadow = graphics.shadows > 0;
    if (sun.castShadow && sun.shadow.mapSize.x !== graphics.shadows) {
      sun.shadow.mapSize.setScalar(graphics.shadows);
      sun.shadow.dispose();
      sun.shadow.map = null;
    }
    Object.assign(sun.shadow, { bias: -0.00012, normalBias: reach / 2200, radius: 1.6 });
    Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 4 * reach });
    sun.shadow.camera.updateProjectionMatrix();
  }

  dispose() {
    for (const part of [this.#sun, this.#dome.geometry, this.#dome.material]) part.dispose();
  }
}
