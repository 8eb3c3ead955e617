// The clock and the weather above the field.
import { asset, el, icon, svg } from "../../base/dom.js";
import { mountFrame } from "./frame.js";
import { MIST_SIGHT, clockText } from "./terms.js";

const WEATHER_EFFECTS = { rain: "Mud, damp powder", storm: "Deep mud, wet powder", mist: `Sight ${MIST_SIGHT} paces` };
const WINDS = {
  still: ["Still air", "Smoke hangs"],
  breeze: ["Breeze", "From the north"],
  strong: ["Strong wind", "From the north"],
};

export function symbol(name) {
  return svg(
    "svg",
    { class: "icon", "aria-hidden": "true" },
    svg("use", { href: `${asset("games/musket/icons.svg")}#${name}` }),
  );
}

/** Sets a node's text only when it differs, so that a page drawn sixty times a second is not laid out as often. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const reading = (picture, headline, detail) =>
  el("p", { class: "reading" }, picture, el("b", {}, headline), el("span", {}, detail));

/** The sky's picture, the hour and weather, and what they do. */
export function skyReading({ hour, night, weather }) {
  const time = { 0: "Midnight", 12: "Noon" }[hour] ?? `${hour % 12} ${hour < 12 ? "am" : "pm"}`;
  const sky = weather === "clear" ? icon(night ? "moon" : "sun") : symbol(weather);
  return [sky, `${time}, ${weather}`, WEATHER_EFFECTS[weather] ?? (night ? "Night: short sight" : "Dry ground")];
}

/** Puts the clock, the weather and the field in `root`, and returns what to call after each drawing. */
export function mountHud(root, field) {
  const [clock, { conditions }] = [el("b"), field];
  const time = el("p", { class: "clock" }, clock, ` of ${clockText(conditions.limit)}`);
  const hud = el("div", { class: "hud" });
  let shown;
  function showSky() {
    const { hour, weather, wind } = conditions;
    if (shown === [hour, weather, wind].join()) return;
    shown = [hour, weather, wind].join();
    hud.replaceChildren(time, reading(...skyReading(conditions)), reading(symbol("wind"), ...WINDS[wind]));
  }
  showSky();
  root.append(hud);
  const showScale = mountFrame(root, field, { whole: "battle", logName: "battle log" });
  return () => {
    setText(clock, clockText(field.time));
    showSky();
    showScale();
  };
}
