// MUS-64: the dialog of graphics settings. Each change shows at once.
import { el, icon } from "../base/dom.js";
import { PRESETS, RANGES, SHADOWS, graphicsOf } from "./graphics.js";

const SHADOW_NAMES = ["Off", "Coarse", "Soft", "Sharp", "Sharpest"];
const paces = (value) => `${value} paces`;
const percent = (value) => `${Math.round(100 * value)}%`;
const row = (label, ...parts) => el("label", { class: "knob" }, el("span", {}, label), ...parts);

// A knob has its `element`, and can `read` and `show` a value.
function slider(label, [min, max], step, words) {
  const [input, output] = [el("input", { type: "range", min, max, step }), el("span", { "aria-hidden": "true" })];
  const say = () => (output.textContent = input.ariaValueText = words(input.valueAsNumber));
  input.addEventListener("input", say);
  const show = (value) => ((input.value = value), say());
  return { element: row(label, input, output), read: () => input.valueAsNumber, show };
}

function menu(label, values, names) {
  const select = el(
    "select",
    {},
    names.map((name) => el("option", {}, name)),
  );
  const show = (value) => (select.selectedIndex = values.indexOf(value));
  return { element: row(label, el("span", { class: "menu" }, select)), read: () => values[select.selectedIndex], show };
}

function tickBox(label) {
  const input = el("input", { type: "checkbox" });
  return { element: row(label, input), read: () => input.checked, show: (value) => (input.checked = value) };
}

function heldText({ graphics, drawnWith }) {
  if (drawnWith === graphics)
    return "While frames are slow, Hold frame rate lowers the render scale and then the shadows.";
  const shadows = SHADOW_NAMES[SHADOWS.indexOf(drawnWith.shadows)].toLowerCase();
  return `To hold the frame rate, the scale is now ${percent(drawnWith.renderScale)} and shadows are ${shadows}.`;
}

export function graphicsDialog(view) {
  const knobs = {
    figureDistance: slider("Figures within", RANGES.figureDistance, 10, paces),
    sceneryDistance: slider("Fine scenery within", RANGES.sceneryDistance, 10, paces),
    renderScale: slider("Render scale", RANGES.renderScale, 0.05, percent),
    shadows: menu("Shadows", SHADOWS, SHADOW_NAMES),
    filmic: menu("Colour", [true, false], ["Filmic", "Classic"]),
    sunlitSky: menu("Sky", [true, false], ["Sunlit", "Plain"]),
    holdFrameRate: tickBox("Hold frame rate"),
  };
  const presets = Object.keys(PRESETS).map((preset) => {
    const button = el("button", { type: "button", value: preset }, preset[0].toUpperCase() + preset.slice(1));
    button.addEventListener("click", () => set(graphicsOf(preset, { holdFrameRate: view.graphics.holdFrameRate })));
    return button;
  });
  const close = el("button", { class: "button quiet square", type: "button", "aria-label": "Close" }, icon("close"));
  const held = el("p", { class: "muted" });
  const element = el(
    "dialog",
    { class: "card graphics", "aria-label": "Graphics", closedby: "any" },
    el("div", { class: "dialog-head" }, el("h2", {}, "Graphics"), close),
    el("div", { class: "segments", role: "group", "aria-label": "Preset" }, presets),
    Object.values(knobs).map((knob) => knob.element),
    held,
  );

  function show() {
    for (const button of presets) button.ariaPressed = String(button.value === view.graphics.preset);
    for (const [name, knob] of Object.entries(knobs)) knob.show(view.graphics[name]);
    held.textContent = heldText(view);
  }

  function set(graphics) {
    view.setGraphics(graphics);
    show();
  }

  for (const [name, knob] of Object.entries(knobs))
    knob.element.addEventListener("change", () => set({ ...view.graphics, [name]: knob.read() }));
  close.addEventListener("click", () => element.close());
  return {
    element,
    open: () => (show(), element.showModal()),
    update: () => element.open && (held.textContent = heldText(view)),
  };
}
