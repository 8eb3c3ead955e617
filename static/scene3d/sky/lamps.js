// Where a country's lights stand. A light is { x, y, up, reach, kind }: `up` paces over the ground, it lights a
// circle of `reach` paces.
import { TAU } from "../noise.js";

/** A LAMP's post stands by day too, a TORCH has a staff, and a GLOW lights the ground but is not itself drawn. */
export const Light = { LAMP: 0, TORCH: 1, FLAME: 2, GLOW: 3 };

const ROUND_A_GREEN = 5;
const [GREEN, BESIDE_THE_ROAD] = [15, 8]; // paces
const lamp = (x, y) => ({ x, y, up: 7, reach: 24, kind: Light.LAMP });

/** Lamps round each green and at each end of a bridge, and a torch at every door. */
export function lampsOf({ lamps: doors, relief, group: { position } }) {
  const greens = relief.map.villages.flatMap(({ x, y }) =>
    Array.from({ length: ROUND_A_GREEN }, (_, at) => (TAU * (at + 0.3)) / ROUND_A_GREEN).map((turn) => ({
      x: x + GREEN * Math.cos(turn),
      y: y + GREEN * Math.sin(turn),
    })),
  );
  const bridges = relief.spans
    .filter(({ kind }) => kind === "bridge")
    .flatMap(({ x, y, angle, half }) =>
      [-1, 1].map((end) => ({
        x: x + end * ((half + 2) * Math.cos(angle) - BESIDE_THE_ROAD * Math.sin(angle)),
        y: y + end * ((half + 2) * Math.sin(angle) + BESIDE_THE_ROAD * Math.cos(angle)),
      })),
    );
  return [
    ...[...greens, ...bridges].map(({ x, y }) => lamp(x + position.x, y + position.z)),
    ...doors.map(({ x, y }) => ({ x, y, up: 4, reach: 14, kind: Light.FLAME })),
  ];
}
