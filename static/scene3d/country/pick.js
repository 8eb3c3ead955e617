// Finds the ground under a ray by walking over its heights, which is hundreds of times quicker than testing the mesh.
import { clamp } from "../../maps/geometry.js";

const FURTHEST = 9000;
const HALVINGS = 14;

/** The first place at which the ray meets `stand(x, y)`, as {x, y}; null if it meets only sky. */
export function groundUnder({ origin, direction }, stand) {
  const place = (along) => ({ x: origin.x + direction.x * along, y: origin.z + direction.z * along });
  const clearance = (along) => {
    const { x, y } = place(along);
    return origin.y + direction.y * along - stand(x, y);
  };
  let [near, far] = [0, 0];
  for (let above = clearance(0); above > 0; above = clearance(far)) {
    if (far > FURTHEST) return null;
    near = far;
    far += clamp(above * 0.4, 1, 20);
  }
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (near + far) / 2;
    if (clearance(middle) > 0) near = middle;
    else far = middle;
  }
  return place(far);
}
