// What the camera can see, so that nothing else is set down.
import * as THREE from "../../../../scene3d/three.js";

export class Sight {
  stand;
  #eye;
  #frustum = new THREE.Frustum();
  #matrix = new THREE.Matrix4();
  #ball = new THREE.Sphere();

  update({ camera, stand }) {
    [this.#eye, this.stand] = [camera.position, stand];
    this.#matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.#frustum.setFromProjectionMatrix(this.#matrix);
  }

  /** Paces from the camera to the middle of a ball, or Infinity if none of it shows. */
  gapTo(x, y, height, radius) {
    const ball = this.#ball;
    ball.center.set(x, height, y);
    ball.radius = radius;
    return this.#frustum.intersectsSphere(ball) ? ball.center.distanceTo(this.#eye) : Infinity;
  }
}
