// The hour and the weather as they are drawn: the rules change them in steps, and these follow smoothly.
import { hash, mix } from "../noise.js";
import { MathUtils } from "../three.js";
import { WEATHERS, between } from "./look.js";

const WINDS = { still: 0.15, breeze: 1, strong: 2.6 };
const [WEATHER_LAG, HOUR_LAG] = [9, 1.2]; // seconds of the fight
const LIGHTNING_EVERY = 8; // seconds of the viewer's, so that a fast replay does not strobe

export class Weather {
  hour = null;
  blend = WEATHERS.clear;
  wind = 0;
  drift = 0; // seconds of a breeze for which the clouds have moved

  /** `seconds` have passed in the fight, or Infinity after a jump. */
  follow({ hour, minute = 0, weather, wind }, seconds) {
    if (this.hour === null) [this.hour, seconds] = [0, Infinity];
    const share = (lag) => 1 - Math.exp(-Math.abs(seconds) / lag);
    const ahead = MathUtils.euclideanModulo(hour + minute / 60 - this.hour + 12, 24) - 12;
    this.hour = MathUtils.euclideanModulo(this.hour + ahead * share(HOUR_LAG), 24);
    this.blend = between(this.blend, WEATHERS[weather], share(WEATHER_LAG));
    this.wind = mix(this.wind, WINDS[wind], share(WEATHER_LAG));
    if (Number.isFinite(seconds)) this.drift += seconds * this.wind;
  }
}

/** The `flash`, from 0 to 1, and the `luck` of its bolt. There is none in a pause, or with reduced motion. */
export function lightningAt({ conditions, phase, seconds, still }) {
  if (conditions.weather !== "storm" || still || !seconds || seconds === Infinity) return { flash: 0, luck: 0 };
  const count = Math.floor(phase / LIGHTNING_EVERY);
  const age = phase - LIGHTNING_EVERY * (count + 0.1 + 0.6 * hash(count, 1));
  return { flash: age > 0 && age < 0.7 ? Math.exp(-7 * age) : 0, luck: hash(count, 2) };
}
