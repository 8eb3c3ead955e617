// The frame round the field: the clock and the weather above it, and its scale and zoom upon it.
import { asset, el, icon, svg } from "../../base/dom.js";
import { MIST_SIGHT, clockText } from "./terms.js";

const WEATHER_EFFECTS = { rain: "Mud, damp powder", storm: "Deep mud, wet powder", mist: `Sight ${MIST_SIGHT} paces` };
const WINDS = {
  still: ["Still air", "Smoke hangs"],
  breeze: ["Breeze", "From the north"],
  strong: ["Strong wind", "From the north"],
};
const SCALE_PIXELS = 130;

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

/** As `mountHud`, without the clock and the weather. `overlays` lie on the field, and labels avoid them. */
export function mountFrame(root, field, { whole, logName, overlays = [] }) {
  const [bar, paces] = [el("i"), el("span")];
  const button = (label, picture, act) => {
    const node = el("button", { class: "button square", type: "button", "aria-label": label, title: label }, picture);
    node.addEventListener("click", act);
    return node;
  };
  const scale = el("p", { class: "scale", "aria-hidden": "true" }, bar, paces);
  const north = el("p", { class: "north", "aria-hidden": "true" }, "N", symbol("north"));
  const zoom = el(
    "div",
    { class: "zoom" },
    button("Zoom out", icon("minus"), () => field.camera.zoom(1 / 1.4)),
    button("Zoom in", icon("plus"), () => field.camera.zoom(1.4)),
    button(`Show the whole ${whole}`, symbol("fit"), () => field.fit()),
  );
  field.canvas.tabIndex = 0;
  const keys = "The arrow keys pan it, and plus and minus zoom.";
  field.canvas.ariaLabel = `The field. ${keys} What happens on it is told in the ${logName}.`;
  root.append(el("div", { class: "field-frame" }, field.canvas, north, scale, zoom, overlays));

  let boxes = [];
  const measure = new ResizeObserver(() => {
    boxes = [scale, zoom, north, ...overlays].map((node) => ({
      left: node.offsetLeft,
      top: node.offsetTop,
      width: node.offsetWidth,
      height: node.offsetHeight,
    }));
    field.redraw();
  });
  for (const node of [field.canvas, scale, ...overlays]) measure.observe(node);
  field.reserved = () => boxes;

  return () => {
    const room = Math.min(SCALE_PIXELS, field.camera.width / 4);
    const length = [1000, 500, 200, 100, 50, 20, 10, 5].find((each) => each * field.camera.scale <= room) ?? 5;
    setText(paces, `${length} paces`);
    bar.style.setProperty("--length", `${Math.round(length * field.camera.scale)}px`);
  };
}
