// The palette, and the bar of choices for the chosen tool.
import { byId } from "../base/dom.js";
import { listKinds, valueOf } from "./controls.js";

export const byTouch = matchMedia("(pointer: coarse)");
const forDevice = (hint) =>
  byTouch.matches ? hint.replace("Click", "Tap").replace("Double-click or press Enter", "Double-tap") : hint;

/** What the bar says now. */
export const choicesFor = (game) => ({
  get brush() {
    return byId("brush").valueAsNumber;
  },
  get width() {
    return byId("width").valueAsNumber;
  },
  get side() {
    return document.querySelector('[name="side"]:checked').value;
  },
  get unit() {
    return byId("new-kind").value;
  },
  get options() {
    const inputs = [...byId("new-options").querySelectorAll("[name]")].filter((input) => input.value !== "");
    const keyOf = (input) => input.name.split(".")[1];
    return Object.fromEntries(inputs.map((input) => [keyOf(input), valueOf(input, game.options.stack[keyOf(input)])]));
  },
});

export function chooseTool(name) {
  const input = document.querySelector(`[name="tool"][value="${name}"]`);
  input.checked = true;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function resize(steps) {
  const slider = document.querySelector(".slider:not([hidden]) input");
  slider?.stepUp(steps);
  slider?.dispatchEvent(new Event("input", { bubbles: true }));
}

export function setUpToolbar({ doc, game }, activeTool, stage) {
  function update() {
    const tool = document.querySelector('[name="tool"]:checked');
    if (tool.value !== activeTool.name) activeTool.choose(tool.value);
    stage.dataset.tool = tool.value;
    byId("hint").textContent = forDevice(tool.parentElement.title);
    for (const part of document.querySelectorAll("[data-for]"))
      part.hidden = !part.dataset.for.split(" ").includes(tool.value);
    for (const slider of document.querySelectorAll(".slider input"))
      slider.nextElementSibling.value = `${slider.value} paces`;
    doc.show();
  }

  listKinds(byId("new-kind"), game.units);
  for (const control of byId("new-options").children) control.hidden = false;
  for (const part of document.querySelectorAll(".palette, .tool-bar")) part.addEventListener("input", update);
  doc.on("shown", () => (byId("drawing").hidden = !activeTool.tool.points?.length));
  doc.on("changed", () => {
    document.querySelector('[data-do="undo"]').disabled = !doc.canUndo;
    document.querySelector('[data-do="redo"]').disabled = !doc.canRedo;
  });
  update();
}
