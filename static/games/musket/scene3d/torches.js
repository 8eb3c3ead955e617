// The troops' lights after dark, for the sky to draw.
import { Light } from "../../../scene3d/sky/lamps.js";
import { carriesTorches } from "../sky.js";
import { Arm, Status, radians } from "../terms.js";

const BEARERS = [0.02, 0.5, 0.98]; // shares of the way through a body's figures

/** A torch over a few of the figures of each body on the march, and the glow of each camp's fire. */
export function torchesOf({ bodies, ranksOf }) {
  const lights = [];
  for (const body of bodies) {
    const { figures } = ranksOf(body);
    if (body.status === Status.CAMPED) lights.push({ x: body.x, y: body.y, up: 2, reach: 38, kind: Light.GLOW });
    else if (carriesTorches(body) && figures.length) {
      const [cos, sin] = [Math.cos(radians(body.facing)), Math.sin(radians(body.facing))];
      const up = body.arm === Arm.HORSE ? 8.5 : 6.5;
      for (const share of BEARERS) {
        const { x, y } = figures[Math.floor(share * figures.length)];
        lights.push({ x: body.x + x * cos - y * sin, y: body.y + x * sin + y * cos, up, reach: 20, kind: Light.TORCH });
      }
    }
  }
  return lights;
}
