// Lays a 2-D drawing on the country. Its materials look the drawing up by where they are, so it follows
// every slope and bridge, and costs no draw call.
import { CanvasTexture, Vector3 } from "./three.js";

const LEAST_NEAR = 440; // paces across the sharp picture
const BRIEF = 0.1; // seconds of a fight, in which even a charge moves only a texel or two

const VERTEX = "vDraped = ((mvPosition.xyz - viewMatrix[3].xyz) * mat3(viewMatrix)).xz;";
const DECLARED = `
  varying vec2 vDraped;
  uniform sampler2D drapeNear, drapeWide;
  uniform vec3 drapeNearArea, drapeWideArea;
  float drapeInside(vec2 at) { return 1. - smoothstep(.47, .5, max(abs(at.x - .5), abs(at.y - .5))); }
`;
const FRAGMENT = `{
  vec2 near = (vDraped - drapeNearArea.xy) / drapeNearArea.z, wide = (vDraped - drapeWideArea.xy) / drapeWideArea.z;
  vec4 paint = mix(texture2D(drapeWide, wide), texture2D(drapeNear, near), drapeInside(near));
  gl_FragColor.rgb = gl_FragColor.rgb * (1. - paint.a) + paint.rgb;
}`;

/** A square of the ground as a texture. */
class Picture {
  canvas = document.createElement("canvas");
  texture = new CanvasTexture(this.canvas);
  area = new Vector3(0, 0, 1); // left, top and side

  constructor() {
    Object.assign(this.texture, { flipY: false, premultiplyAlpha: true, anisotropy: 4 });
  }

  /** Whether it is much the same square as this. */
  covers({ x, y }, side) {
    const { x: left, y: top, z: held } = this.area;
    return Math.hypot(left + held / 2 - x, top + held / 2 - y, held - side) < side / 200;
  }

  /** Wipes it, and gives a pen that draws in paces. */
  begin(pixels, { x, y }, side) {
    if (this.canvas.width !== pixels) {
      this.texture.dispose(); // its storage has a fixed size
      this.canvas.width = this.canvas.height = pixels;
    }
    const [pen, density] = [this.canvas.getContext("2d"), pixels / side];
    // By whole pixels, so that lines do not shimmer as the camera pans.
    const [left, top] = [x, y].map((middle) => Math.round((middle - side / 2) * density));
    this.area.set(left / density, top / density, side);
    pen.reset();
    pen.setTransform(density, 0, 0, density, -left, -top);
    pen.lineJoin = pen.lineCap = "round";
    this.texture.needsUpdate = true;
    return pen;
  }
}

export class Drape {
  #near = new Picture();
  #wide = new Picture();
  #covered = new WeakSet();
  #upright = [];
  #frames = 0;

  /**
   * Calls `draw(pen, scale)` in paces, for a sharp picture round the camera's place, and for a coarse one of all the
   * rest. Returns what it asked to have upright, each as `{ place, draw }`.
   *
   * While the fight's `seconds` since the last frame are so few that little has moved, the pictures take turns. The
   * field draws once more when its clock stops, so neither is left behind.
   */
  paint(camera, { textureSize }, draw, seconds = 0) {
    const pixels = textureSize > 2048 ? 2048 : 1024;
    const side = Math.max(LEAST_NEAR, 2 * camera.distance);
    const scale = Math.min(0.8 * camera.scale, (1.2 * pixels) / side);
    const { left, right } = camera.bounds();
    const wideSide = 0.99 * (right - left);
    const [running, turn] = [seconds > 0 && seconds <= BRIEF, this.#frames++ % 4];
    const keepsNear = running && turn % 2 === 1 && this.#near.covers(camera, side);
    const keepsWide = running && turn !== 1 && this.#wide.covers(camera, wideSide);
    if (!keepsNear) {
      const near = this.#near.begin(pixels, camera, side);
      const upright = (this.#upright = []);
      near.standUp = (place, draw) => upright.push({ place, draw });
      draw(near, scale);
    }
    if (!keepsWide) {
      const wide = this.#wide.begin(pixels / 2, camera, wideSide);
      wide.standUp = () => {};
      draw(wide, Math.min(scale, 1));
    }
    return this.#upright;
  }

  /** Makes the drawing show on all in `group` that fog shows on. */
  cover(group) {
    group.traverse(({ material }) => material && [material].flat().forEach((each) => this.#patch(each)));
  }

  #patch(material) {
    if (this.#covered.has(material)) return;
    this.#covered.add(material);
    // Materials outlive a view, so the patch is made once and given to the latest drape.
    if (!material.drape) {
      const [compile, key] = [material.onBeforeCompile, material.customProgramCacheKey()];
      material.drape = {};
      material.customProgramCacheKey = () => `${key} draped`;
      material.onBeforeCompile = (shader, renderer) => {
        compile.call(material, shader, renderer);
        const [vertex, fragment] = ["#include <fog_vertex>", "#include <fog_fragment>"];
        if (!shader.vertexShader.includes(vertex) || !shader.fragmentShader.includes(fragment)) return;
        Object.assign(shader.uniforms, material.drape);
        shader.vertexShader = `varying vec2 vDraped;\n${shader.vertexShader.replace(vertex, `${VERTEX}\n${vertex}`)}`;
        shader.fragmentShader = DECLARED + shader.fragmentShader.replace(fragment, `${FRAGMENT}\n${fragment}`);
      };
      material.needsUpdate = true;
    }
    const [near, wide] = [this.#near, this.#wide];
    const values = {
      drapeNear: near.texture,
      drapeWide: wide.texture,
      drapeNearArea: near.area,
      drapeWideArea: wide.area,
    };
    for (const [name, value] of Object.entries(values)) (material.drape[name] ??= {}).value = value;
  }

  dispose() {
    for (const { texture } of [this.#near, this.#wide]) texture.dispose();
  }
}
