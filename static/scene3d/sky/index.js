// The sky as a layer: the light of the hour and the season, the weather, and the lamps at night.
import { LAMPLIGHT } from "../country/materials.js";
import { disposeOf } from "../kit.js";
import { grainTexture, mix, smooth } from "../noise.js";
import * as THREE from "../three.js";
import { AIR } from "./air.js";
import { Dome } from "./dome.js";
import { Flames } from "./flames.js";
import { Light, lampsOf } from "./lamps.js";
import { between, lookAt } from "./look.js";
import { Pools } from "./pools.js";
import { Rain } from "./rain.js";
import { fitShadows, groundInView } from "./shadows.js";
import { lightAt } from "./sun.js";
import { Weather, lightningAt } from "./weather.js";

const DOWNWIND = new THREE.Vector2(1, 5).normalize(); // as the smoke drifts
const EXPOSURES = { filmic: 0.98, classic: 1.2 };
const DEEPEST_HAZE = 3600; // paces, so that it is whole before the land ends
const FLASH = [0.8, 0.84, 1];

const paint = (colour, parts) => colour.setRGB(...parts, THREE.SRGBColorSpace);

export class Sky {
  group = new THREE.Group();
  sources = new Set(); // functions of the frame that give more lights after dark, as in lamps.js
  sun = new THREE.DirectionalLight(); // which by night is the moon
  #fill = new THREE.HemisphereLight();
  #fog = new THREE.Fog();
  #weather = new Weather();
  #grain = grainTexture();
  #dome = new Dome(this.#grain);
  #rain = new Rain();
  #flames = new Flames();
  #pools = new Pools();
  #country;
  #doors;
  #fixed; // the country's own lights

  /** `country()` gives the present one, for its season and its lamps. */
  constructor(country) {
    this.#country = country;
    this.group.add(this.sun, this.sun.target, this.#fill, this.#dome.mesh, this.#rain.mesh, this.#flames.mesh);
  }

  update(frame) {
    const { camera, focus, graphics, conditions, renderer, stand, seconds = Infinity, phase = 0 } = frame;
    const [weather, { season }] = [this.#weather, this.#country().relief.map];
    weather.follow(conditions, seconds);
    const [light, lightning] = [lightAt(weather.hour, season), lightningAt(frame)];
    const look = this.#lookFrom(camera, light, lightning.flash);
    const level = stand(focus.x, focus.y);
    const pixel = 2 / camera.projectionMatrix.elements[5] / renderer.getSize(new THREE.Vector2()).y;
    const wintry = season === "winter";

    renderer.toneMappingExposure = EXPOSURES[graphics.filmic ? "filmic" : "classic"];
    this.#shine(look);
    fitShadows(this.sun, light.toLight, groundInView(camera, level, focus.distance), graphics.shadows);
    this.#thickenAir(frame, look, level);
    this.#paintDome(frame, look, light, lightning);
    this.#lightLamps(frame, { lit: look.lamps, phase, pixel });
    const slant = DOWNWIND.clone().multiplyScalar(0.06 + 0.17 * weather.wind);
    const colour = look.lit.map((part) => mix(part, 1, wintry ? 0.7 : 0.45));
    this.#rain.update({ amount: weather.blend.rain, slant, pixel, colour, phase, wintry });
  }

  dispose() {
    disposeOf(this.group);
    for (const part of [this.sun, this.#grain, this.#pools.texture]) part.dispose();
  }

  /** The haze is brighter towards the sun, and all is brighter in a flash. */
  #lookFrom(camera, { toDisc }, flash) {
    const look = lookAt(this.#weather.hour, this.#weather.blend);
    // The glare of a sun that has just set is not the moon's, which rises opposite.
    const sunward = smooth(-0.2, 1, camera.getWorldDirection(new THREE.Vector3()).dot(toDisc));
    const { haze } = between({ haze: look.haze }, { haze: look.glare }, sunward * smooth(0, 0.6, look.strength));
    const sky = { haze, middle: look.middle, lit: look.lit, dull: look.dull };
    const flashed = between(sky, { haze: FLASH, middle: FLASH, lit: FLASH, dull: FLASH }, 0.35 * flash);
    return { ...look, ...flashed, fill: look.fill + 1.3 * flash };
  }

  #shine({ sun, strength, above, below, fill }) {
    paint(this.sun.color, sun);
    paint(this.#fill.color, above);
    paint(this.#fill.groundColor, below);
    [this.sun.intensity, this.#fill.intensity] = [strength, fill];
    this.sun.shadow.radius = 1.6 + 2.5 * this.#weather.blend.grey;
  }

  /** The haze keeps its distance from what is looked at, so that the field can be read at any zoom. */
  #thickenAir({ scene, focus: { distance } }, look, level) {
    const { blend, drift } = this.#weather;
    const near = distance * mix(0.75, 0.45, blend.mist);
    const depth = Math.min(DEEPEST_HAZE, blend.sight * (0.7 + distance / 1500) ** 0.6 + distance / 2);
    scene.fog = Object.assign(this.#fog, { near, far: near + depth });
    paint(this.#fog.color, look.haze);
    AIR.airGrain.value = this.#grain;
    AIR.airDrift.value.copy(DOWNWIND).multiplyScalar(drift);
    AIR.airCloud.value = 0.6 * smooth(0.32, 0.7, blend.cover);
    AIR.airMist.value.set(blend.mist, level, Math.max(110, distance));
  }

  #paintDome({ camera, graphics }, look, { moon, toDisc }, { flash, luck }) {
    const { blend, drift } = this.#weather;
    const ahead = camera.getWorldDirection(new THREE.Vector3());
    this.#dome.set({
      ...look,
      moon,
      flash,
      sunlit: graphics.sunlitSky,
      toDisc: toDisc.toArray(),
      cover: blend.cover,
      veil: smooth(0.3, 0.85, blend.grey),
      drift: DOWNWIND.toArray().map((part) => part * drift * 0.0004),
      bolt: [Math.atan2(ahead.z, ahead.x) + 0.8 * (luck - 0.5), 7 * luck],
    });
  }

  #lightLamps(frame, how) {
    const country = this.#country();
    const placed = ({ x, y, up, reach, kind }) => ({ x, y, up, reach, kind, height: frame.stand(x, y) + up });
    // Each rebuild of the country makes a new list of its doors.
    if (this.#doors !== country.buildings.lamps)
      [this.#doors, this.#fixed] = [country.buildings.lamps, lampsOf(country).map(placed)];
    const burning = () => this.#fixed.concat(...[...this.sources].map((source) => source(frame).map(placed)));
    const lights = how.lit > 0 ? burning() : this.#fixed.filter(({ kind }) => kind === Light.LAMP);
    this.#flames.update(lights, how);
    if (how.lit > 0) this.#pools.paint(lights, frame.focus, frame.seconds);
    LAMPLIGHT.value = AIR.airLamps.value = how.lit;
    [AIR.airPools.value, AIR.airPoolsArea.value] = [this.#pools.texture, this.#pools.area];
  }
}
