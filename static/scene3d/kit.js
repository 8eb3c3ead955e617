// Welds coloured parts into one geometry. Models face +x, with y up; points and sizes are [x, y, z].
import * as THREE from "./three.js";

const UP = new THREE.Vector3(0, 1, 0);
const BOX = new THREE.BoxGeometry();
const vector = (point) => new THREE.Vector3(...point);

/** The matrix of a thing at map (x, y) and that height, facing `angle` radians clockwise from east. */
export function placing(x, height, y, angle = 0, long = 1, tall = long, wide = long) {
  return new THREE.Matrix4()
    .makeRotationY(-angle)
    .scale(vector([long, tall, wide]))
    .setPosition(x, height, y);
}

export const shade = (colour, by) => new THREE.Color(colour).multiplyScalar(by);

export class Kit {
  positions = [];
  normals = [];
  colours = [];
  index = [];
  #at = new THREE.Matrix4();

  /** Any geometry, moved by the matrix `local`. */
  add(shape, colour, local) {
    const matrix = local ? this.#at.clone().multiply(local) : this.#at;
    const turning = new THREE.Matrix3().getNormalMatrix(matrix);
    const { r, g, b } = new THREE.Color(colour);
    const { position, normal } = shape.attributes;
    const [first, point] = [this.positions.length / 3, new THREE.Vector3()];
    for (let at = 0; at < position.count; at++) {
      point.fromBufferAttribute(position, at).applyMatrix4(matrix);
      this.positions.push(point.x, point.y, point.z);
      point.fromBufferAttribute(normal, at).applyNormalMatrix(turning);
      this.normals.push(point.x, point.y, point.z);
      this.colours.push(r, g, b);
    }
    const { count } = shape.index ?? position;
    for (let at = 0; at < count; at++) this.index.push(first + (shape.index ? shape.index.getX(at) : at));
  }

  /** `turn` is radians about x, y and z. */
  box(middle, size, colour, turn = [0, 0, 0]) {
    const turned = new THREE.Quaternion().setFromEuler(new THREE.Euler(...turn));
    this.add(BOX, colour, new THREE.Matrix4().compose(vector(middle), turned, vector(size)));
  }

  /** `radius` is one number, or three. */
  ball(middle, radius, colour, sides = 6) {
    const shape = new THREE.SphereGeometry(1, sides, Math.ceil(sides * 0.6));
    this.add(shape, colour, placing(...middle, 0, ...[radius].flat()));
  }

  /** A tapering rod, which `thin` flattens. */
  limb(from, to, fromRadius, toRadius, colour, sides = 5, capped = false, thin = 1) {
    const way = vector(to).sub(vector(from));
    const shape = new THREE.CylinderGeometry(toRadius, fromRadius, way.length(), sides, 1, !capped);
    const middle = vector(from).addScaledVector(way, 0.5);
    const turned = new THREE.Quaternion().setFromUnitVectors(UP, way.normalize());
    this.add(shape, colour, new THREE.Matrix4().compose(middle, turned, vector([thin, 1, 1])));
  }

  /** A flat convex shape, seen from the side on which its points run anticlockwise. */
  face(points, colour) {
    const corners = points.map((point) => vector(point).applyMatrix4(this.#at));
    const normal = THREE.Triangle.getNormal(corners[0], corners[1], corners[2], new THREE.Vector3());
    const { r, g, b } = new THREE.Color(colour);
    const first = this.positions.length / 3;
    corners.forEach(({ x, y, z }, at) => {
      this.positions.push(x, y, z);
      this.normals.push(normal.x, normal.y, normal.z);
      this.colours.push(r, g, b);
      if (at > 1) this.index.push(first, first + at - 1, first + at);
    });
  }

  /** Whatever `build` adds is moved by the matrix `local`. */
  within(local, build) {
    const outer = this.#at;
    this.#at = outer.clone().multiply(local);
    build();
    this.#at = outer;
  }

  geometry() {
    return new THREE.BufferGeometry()
      .setIndex(this.index)
      .setAttribute("position", new THREE.Float32BufferAttribute(this.positions, 3))
      .setAttribute("normal", new THREE.Float32BufferAttribute(this.normals, 3))
      .setAttribute("color", new THREE.Float32BufferAttribute(this.colours, 3));
  }
}

/** One geometry from several that have an index and the same attributes. */
export function welded(geometries) {
  const whole = new THREE.BufferGeometry();
  const total = (countOf) => geometries.reduce((sum, part) => sum + countOf(part), 0);
  const vertices = total((part) => part.attributes.position.count);
  for (const [name, { itemSize }] of Object.entries(geometries[0]?.attributes ?? {})) {
    whole.setAttribute(name, new THREE.BufferAttribute(new Float32Array(vertices * itemSize), itemSize));
  }
  const index = new Uint32Array(total((part) => part.index.count));
  let [first, filled] = [0, 0];
  for (const part of geometries) {
    for (const [name, { array, itemSize }] of Object.entries(part.attributes)) {
      whole.attributes[name].array.set(array, first * itemSize);
    }
    for (const corner of part.index.array) index[filled++] = first + corner;
    first += part.attributes.position.count;
  }
  return whole.setIndex(new THREE.BufferAttribute(index, 1));
}

/**
 * Paint for a kit's colours that glows by the share `near` of its own colour, rising to `far` with distance.
 * Without that, whatever faces away from the sun is a dark mass.
 */
export function glowing(near, far) {
  const material = new THREE.MeshLambertMaterial({ vertexColors: true });
  material.userData.glow = { value: new THREE.Vector2(near, far) };
  material.onBeforeCompile = (shader) => {
    shader.uniforms.glow = material.userData.glow;
    shader.fragmentShader = `uniform vec2 glow;\n${shader.fragmentShader}`.replace(
      "#include <emissivemap_fragment>",
      "totalEmissiveRadiance = diffuseColor.rgb * mix(glow.x, glow.y, smoothstep(60., 330., length(vViewPosition)));",
    );
  };
  return material;
}

/** Names a mesh, and has shadows fall on it. */
export const solid = (mesh, name, casts = true) =>
  Object.assign(mesh, { name, castShadow: casts, receiveShadow: true });

/** Frees the geometries, materials and instance buffers under `group`. Textures are their maker's to free. */
export function disposeOf(group) {
  group.traverse((part) => {
    part.geometry?.dispose();
    for (const material of [part.material, part.customDepthMaterial].flat()) material?.dispose();
    if (part.isInstancedMesh) part.dispose();
  });
}
