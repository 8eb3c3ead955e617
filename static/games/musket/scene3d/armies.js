// The armies: a block for each body.
import * as THREE from "../../../scene3d/three.js";
import { CLOTHS, radians } from "../terms.js";

const MOST = 512;
const [pose, colour] = [new THREE.Object3D(), new THREE.Color()];

export class Armies {
  group = new THREE.InstancedMesh(new THREE.BoxGeometry(), new THREE.MeshLambertMaterial(), MOST);

  constructor() {
    Object.assign(this.group, { frustumCulled: false, castShadow: true }).setColorAt(0, colour);
  }

  update({ bodies, ranksOf, stand }) {
    const blocks = this.group;
    blocks.count = Math.min(MOST, bodies.length);
    bodies.slice(0, MOST).forEach((body, at) => {
      const { back, front, half } = ranksOf(body).box;
      pose.position.set(body.x, stand(body.x, body.y) + 1, body.y);
      pose.rotation.y = -radians(body.facing);
      pose.scale.set(front - back, 6, 2 * half);
      pose.translateX((front + back) / 2).updateMatrix();
      blocks.setMatrixAt(at, pose.matrix);
      blocks.setColorAt(at, colour.set(CLOTHS[body.side]));
    });
    blocks.instanceMatrix.needsUpdate = blocks.instanceColor.needsUpdate = true;
  }

  dispose() {
    for (const part of [this.group, this.group.geometry, this.group.material]) part.dispose();
  }
}
