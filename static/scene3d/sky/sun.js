// Where the sun and the moon stand. A direction is a unit vector in the world: east is +x and north is -z.
import { mix } from "../noise.js";
import { MathUtils, Vector3 } from "../three.js";

// The rules' night is from 21 to 5 in every season, so a season changes the sun's path and not its hours.
export const [SUNRISE, SUNSET] = [4.6, 21];
// In degrees: how high it climbs, and how far from south it rises and sets.
const PATHS = { spring: [38, 108], summer: [44, 124], autumn: [32, 100], winter: [21, 78] };
const MOON_PATH = [40, 70];
const LOWEST_LIGHT = 11; // degrees. From any lower, level ground would be unlit and shadows endless

function direction(bearing, height) {
  const [round, up] = [bearing, height].map(MathUtils.degToRad);
  return new Vector3(Math.sin(round) * Math.cos(up), Math.sin(up), -Math.cos(round) * Math.cos(up));
}

/** The sun, or by night the moon: the way `toDisc`, and the way `toLight`, which keeps clear of the horizon. */
export function lightAt(hour, season) {
  const day = SUNSET - SUNRISE;
  const since = MathUtils.euclideanModulo(hour - SUNRISE, 24);
  const moon = since >= day;
  const share = moon ? (since - day) / (24 - day) : since / day;
  const [peak, sweep] = moon ? MOON_PATH : PATHS[season];
  const [bearing, climbed] = [180 + sweep * (2 * share - 1), Math.sin(Math.PI * share) ** 1.25];
  return {
    moon,
    toDisc: direction(bearing, peak * climbed),
    toLight: direction(bearing, mix(moon ? 2 * LOWEST_LIGHT : LOWEST_LIGHT, peak, climbed)),
  };
}
