// Many copies of one geometry in one draw call, filled afresh for each frame.
import * as THREE from "../../../../scene3d/three.js";

export class Batch {
  count = 0;
  #layout;
  #buffer;

  /** `layout` has the name and the size of each attribute of a copy. */
  constructor(shape, material, layout) {
    const geometry = new THREE.InstancedBufferGeometry().copy(shape);
    this.mesh = Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false, visible: false });
    this.triangles = shape.index.count / 3;
    this.stride = Object.values(layout).reduce((sum, size) => sum + size);
    this.#layout = layout;
    this.#hold(new Float32Array(64 * this.stride));
  }

  /** Makes room for one more, and returns where in `numbers` it starts. */
  next() {
    const at = this.count++ * this.stride;
    if (at === this.numbers.length) {
      const more = new Float32Array(2 * at);
      more.set(this.numbers);
      this.mesh.geometry.dispose(); // or the card would keep the smaller buffer
      this.#hold(more);
    }
    return at;
  }

  /** Shows what has been added, and starts again. */
  flush() {
    const { mesh, count } = this;
    [mesh.geometry.instanceCount, mesh.visible, this.count] = [count, count > 0, 0];
    if (!count) return;
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, count * this.stride);
    this.#buffer.needsUpdate = true;
  }

  #hold(numbers) {
    this.numbers = numbers;
    this.#buffer = new THREE.InstancedInterleavedBuffer(numbers, this.stride).setUsage(THREE.DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(this.#layout)) {
      this.mesh.geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(this.#buffer, size, offset));
      offset += size;
    }
  }
}
