// Where idlers stand, in either view.
import { gapBetween } from "../terms.js";

const MOST_IDLERS = 90; // that are drawn

/** Places on the green that no house covers, from the middle outwards. */
export function spotsOnTheGreen(village, houses) {
  const spots = Array.from({ length: 4 * MOST_IDLERS }, (_, at) => {
    const out = village.radius * Math.sqrt((at + 3) / (4 * MOST_IDLERS));
    return { x: village.x + out * Math.cos(at * 2.4), y: village.y + out * Math.sin(at * 2.4) };
  });
  return spots
    .filter((spot) => houses.every((house) => gapBetween(house, spot) > house.length / 2 + 1.5))
    .slice(0, MOST_IDLERS);
}
