// The building that is being placed, seen through, where it would stand.
import * as THREE from "../../../../scene3d/three.js";
import { CLOTHS } from "../../terms.js";
import { PLAIN } from "./plot.js";
import { buildingThing } from "./things.js";

const [ALLOWED, REFUSED] = ["#3c4438", "#b01c08"]; // its own light, so that it shows by night

export class Ghost {
  #row = null;

  constructor(war) {
    this.war = war;
    const material = new THREE.MeshLambertMaterial({ vertexColors: true, transparent: true });
    this.mesh = Object.assign(new THREE.Mesh(new THREE.BufferGeometry(), material), { name: "ghost", visible: false });
  }

  /** `ghost` is the build menu's. It is modelled once, on level ground. */
  update(ghost, land) {
    const { mesh, war } = this;
    mesh.visible = Boolean(ghost);
    if (!ghost) return;
    const { row, place, reason } = ghost;
    if (row !== this.#row) {
      const thing = buildingThing(war, { x: 0, y: 0, row }, { cloth: CLOTHS[war.side] });
      mesh.geometry.dispose();
      [mesh.geometry, this.#row] = [thing.model({ ...land, stand: () => 0 }, PLAIN).solid, row];
    }
    mesh.position.set(place.x, land.stand(place.x, place.y), place.y);
    mesh.material.emissive.set(reason ? REFUSED : ALLOWED);
    mesh.material.opacity = reason ? 0.45 : 0.8;
  }
}
