// Fits the sun's shadow map to the ground in view.
import { Vector3 } from "../three.js";

const RELIEF = 70; // paces that hills and spires may stand over or under the place looked at
const STEP = 1.12; // the box grows by steps, and moves by whole texels, so that shadows' edges do not crawl
const UP = new Vector3(0, 1, 0);

/** A circle round the ground in view, as far out as shadows can be made out. */
export function groundInView(camera, level, distance) {
  const [eye, furthest] = [camera.position, 230 + 1.9 * distance];
  const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => new Vector3(x, y, 0.5).unproject(camera).sub(eye)));
  for (const corner of corners) {
    corner.normalize();
    const reach = corner.y < 0 ? Math.max(0, eye.y - level) / -corner.y : Infinity;
    corner.multiplyScalar(Math.min(reach, furthest)).add(eye).setY(level);
  }
  const [left, farLeft, right, farRight] = corners;
  const centre = left.clone().lerp(right, 0.5).lerp(farLeft.clone().lerp(farRight, 0.5), 0.55);
  return { centre, radius: Math.max(60, ...corners.map((corner) => corner.distanceTo(centre))) };
}

/** Places `sun` along `toLight`, with a shadow map of `pixels` a side, or none for 0. */
export function fitShadows(sun, toLight, { centre, radius }, pixels) {
  const { shadow } = sun;
  const wide = STEP ** Math.ceil(Math.log(radius) / Math.log(STEP));
  const tall = wide * toLight.y + RELIEF;
  sun.castShadow = pixels > 0;
  if (pixels && shadow.mapSize.x !== pixels) {
    shadow.mapSize.setScalar(pixels);
    shadow.dispose();
    shadow.map = null;
  }
  const across = new Vector3().crossVectors(UP, toLight).normalize();
  const target = sun.target.position.copy(centre);
  for (const [axis, half] of [
    [across, wide],
    [new Vector3().crossVectors(toLight, across), tall],
  ]) {
    target.addScaledVector(axis, -(target.dot(axis) % ((2 * half) / shadow.mapSize.x)));
  }
  const depth = wide + 4 * RELIEF;
  sun.position.copy(target).addScaledVector(toLight, depth);
  Object.assign(shadow, { bias: -0.08 / depth, normalBias: (1.9 * wide) / shadow.mapSize.x });
  Object.assign(shadow.camera, { left: -wide, right: wide, top: tall, bottom: -tall, near: 0, far: 2 * depth });
  shadow.camera.updateProjectionMatrix();
}
