// Which body stands on a place, for either view.
import { Status, gapBetween, radians } from "./terms.js";

export const PICK_PIXELS = 14;

/** The nearest of those whose figures come within `slack` paces of the place. */
export function bodyOn({ bodies, ranksOf }, place, slack) {
  const under = bodies.filter((body) => {
    if (body.status === Status.GONE) return false;
    const [{ back, front, half }, angle] = [ranksOf(body).box, radians(body.facing)];
    const [x, y] = [place.x - body.x, place.y - body.y];
    const [ahead, along] = [x * Math.cos(angle) + y * Math.sin(angle), y * Math.cos(angle) - x * Math.sin(angle)];
    return ahead > back - slack && ahead < front + slack && Math.abs(along) < half + slack;
  });
  return under.sort((a, b) => gapBetween(a, place) - gapBetween(b, place))[0];
}
