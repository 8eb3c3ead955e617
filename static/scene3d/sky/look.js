// The colours and strengths of the light, by the hour and the weather. Colours are sRGB, as [red, green, blue].
import { mix } from "../noise.js";
import { SUNRISE, SUNSET } from "./sun.js";

const rgb = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
const mixed = (from, to, share) => (from.map ? from.map((part, at) => mix(part, to[at], share)) : mix(from, to, share));

/** Part of the way between two objects that have the same numbers and colours. */
export const between = (from, to, share) =>
  Object.fromEntries(Object.keys(from).map((name) => [name, mixed(from[name], to[name], share)]));

/**
 * `sun` is the sun's or the moon's light, and `above` and `below` fill the shade. The sky runs from `haze` through
 * `middle` to `zenith`, and the haze is `glare` towards the sun. Clouds are `lit` and `dull`.
 */
function look(colours, numbers) {
  const names = ["sun", "above", "below", "haze", "glare", "middle", "zenith", "lit", "dull"];
  return { ...Object.fromEntries(colours.split(" ").map((hex, at) => [names[at], rgb(hex)])), ...numbers };
}

const NIGHT = look("#b0c2ff #8c9fe6 #566290 #1f2b48 #2b3a5c #1a2746 #0a1128 #566488 #1b233b", {
  strength: 1.45,
  fill: 0.95,
  lamps: 1,
  stars: 1,
});
// The sun and the moon change places here, so neither gives any light.
const TWILIGHT = look("#d9a9b8 #9ba3e0 #7d6a80 #6f6888 #c08468 #585e8c #252f60 #d08f84 #45466c", {
  strength: 0,
  fill: 1.75,
  lamps: 1,
  stars: 0.3,
});
const DAWN = look("#ffb48c #b4b6ec #a08a80 #dcbcb8 #ffcf9f #c4b8cc #7088bc #ffd9c0 #a096b4", {
  strength: 4,
  fill: 1.35,
  lamps: 0.35,
  stars: 0,
});
const MORNING = look("#ffe2b8 #b6ccf2 #b8a888 #e4e3d6 #f6ebd0 #c4d6e0 #86aed6 #fff8ea #ccd0d8", {
  strength: 4.2,
  fill: 1.28,
  lamps: 0,
  stars: 0,
});
const DAY = look("#ffedcb #bcd0f0 #c4b088 #e6e3d0 #eee8d0 #c2d7de #84add4 #fffaec #d0d3d6", {
  strength: 3.4,
  fill: 1.25,
  lamps: 0,
  stars: 0,
});
const LATE = look("#ffcb8a #a9bce8 #a48a5c #eed9b4 #fadfa8 #dcd3c0 #8ca9c6 #fff0cf #bdb0b2", {
  strength: 4.6,
  fill: 1.25,
  lamps: 0,
  stars: 0,
});
const DUSK = look("#ff9a58 #a8a6e0 #9a7460 #cfa08e #ffb46c #b49aa6 #56679e #ffbf8c #84708c", {
  strength: 4.2,
  fill: 1.3,
  lamps: 0.6,
  stars: 0,
});
const HOURS = [
  [0, NIGHT],
  [SUNRISE - 0.8, NIGHT],
  [SUNRISE, TWILIGHT],
  [SUNRISE + 0.7, DAWN],
  [7.5, MORNING],
  [10.5, DAY],
  [15.5, { ...DAY, strength: 3.7 }],
  [18.5, LATE],
  [SUNSET - 0.7, DUSK],
  [SUNSET, TWILIGHT],
  [SUNSET + 0.7, NIGHT],
  [24, NIGHT],
];

/** `cover` is the share of the sky under cloud, `grey` of the colour and sun that it takes, and `gloom` of the light. */
export const WEATHERS = {
  clear: { cover: 0.3, grey: 0, gloom: 0, rain: 0, mist: 0, sight: 3100 },
  cloud: { cover: 0.72, grey: 0.42, gloom: 0.02, rain: 0, mist: 0, sight: 2700 },
  rain: { cover: 1, grey: 0.88, gloom: 0.26, rain: 0.5, mist: 0.12, sight: 1700 },
  storm: { cover: 1, grey: 0.95, gloom: 0.56, rain: 1, mist: 0.16, sight: 1400 },
  mist: { cover: 0.5, grey: 0.7, gloom: 0, rain: 0, mist: 1, sight: 650 },
};
const SLATE = [0.93, 1, 1.07];

function greyed(colour, share, brightness = 1) {
  const level = 0.3 * colour[0] + 0.55 * colour[1] + 0.15 * colour[2];
  return colour.map((part, at) => brightness * mix(part, level * SLATE[at], share));
}

/** `hour` is from 0 up to 24, and `weather` one of WEATHERS or a blend of them. */
export function lookAt(hour, { grey, gloom, mist }) {
  const next = HOURS.findIndex(([from]) => from > hour);
  const [[from, before], [to, after]] = [HOURS[next - 1], HOURS[next]];
  const fair = between(before, after, (hour - from) / (to - from));
  const day = 1 - fair.stars; // foul weather takes little from a night, which must stay readable
  const under = (name, darker) => greyed(fair[name], grey * mix(0.45, 1, day), 1 - darker * gloom * mix(0.4, 1, day));
  const haze = under("haze", 0.95).map((part) => part + 0.1 * mist * fair.stars);
  const overhead = (name, darker) => mixed(under(name, darker), haze, 0.9 * mist);
  return {
    sun: under("sun", 0),
    above: under("above", 0),
    below: under("below", 0),
    haze,
    glare: mixed(under("glare", 0.95), haze, grey),
    middle: overhead("middle", 1.05),
    zenith: overhead("zenith", 1),
    lit: overhead("lit", 1.05),
    dull: overhead("dull", 1.3),
    strength: fair.strength * (1 - 0.92 * grey),
    fill: (fair.fill + 0.36 * grey * fair.strength) * (1 - gloom * day),
    lamps: Math.max(fair.lamps, 2 * gloom - 0.55),
    stars: fair.stars * (1 - grey),
  };
}
