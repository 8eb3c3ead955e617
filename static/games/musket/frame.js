// The frame round the field, and what lies on it: the scale, the zoom and the Map / 3-D switch.
import { el, icon } from "../../base/dom.js";
import { ViewSwitch } from "../../maps/view-switch.js";

const SCALE_PIXELS = 130;
const KEYS = {
  map: "The arrow keys pan it, and plus and minus zoom.",
  "3d": "The arrow keys pan it, Q and E turn it, and plus and minus zoom.",
};

function button(label, picture, act) {
  const node = el("button", { class: "button square", type: "button", "aria-label": label, title: label }, picture);
  node.addEventListener("click", act);
  return node;
}

/** Puts the field in `root`, and returns what to call after each drawing. `overlays` lie on it, and labels avoid them. */
export function mountFrame(root, field, { whole, logName, overlays = [] }) {
  const [bar, paces] = [el("i"), el("span")];
  const scale = el("p", { class: "scale", "aria-hidden": "true" }, bar, paces);
  const north = el("p", { class: "north", "aria-hidden": "true" }, "N", icon("needle"));
  const views = new ViewSwitch({ load, show });
  const zoom = el(
    "div",
    { class: "zoom" },
    button("Zoom out", icon("minus"), () => field.camera.zoom(1 / 1.4)),
    button("Zoom in", icon("plus"), () => field.camera.zoom(1.4)),
    button(`Show the whole ${whole}`, icon("fit"), () => field.fit()),
    views.element,
  );
  const frame = el("div", { class: "field-frame" }, field.canvas, north, scale, zoom, views.note, overlays);
  const covering = [scale, zoom, north, views.note, ...overlays];
  let boxes = [];
  let onPage = true;
  const measure = new ResizeObserver(() => {
    if (frame.isConnected !== onPage) comeOrGo();
    boxes = covering
      .filter((node) => node.offsetWidth)
      .map((node) => ({
        left: node.offsetLeft,
        top: node.offsetTop,
        width: node.offsetWidth,
        height: node.offsetHeight,
      }));
    field.redraw();
  });

  async function load() {
    const { FieldView } = await import("./scene3d/field-view.js");
    const view = await FieldView.open(field);
    const { compass, buttons } = view.controls;
    field.views["3d"] = view;
    view.scene.onFail = (error) => (views.fail(error), unload());
    frame.prepend(view.scene.element);
    zoom.before(compass, buttons);
    covering.push(compass, buttons);
    for (const node of [compass, buttons]) measure.observe(node);
  }

  function unload() {
    field.views["3d"]?.dispose();
    delete field.views["3d"];
  }

  /** Each wave of a chain has a field, and a page may have only a few WebGL contexts. */
  function comeOrGo() {
    onPage = frame.isConnected;
    if (onPage) return views.start();
    views.close();
    unload();
  }

  function describe(name) {
    frame.dataset.view = name;
    field.canvas.ariaLabel = `The field. ${KEYS[name]} What happens on it is told in the ${logName}.`;
  }

  function show(name) {
    describe(name);
    field.show(field.views[name]);
  }

  field.canvas.tabIndex = 0;
  field.reserved = () => boxes;
  describe("map");
  root.append(frame);
  for (const node of [field.canvas, ...covering]) measure.observe(node);
  views.start();

  return () => {
    const room = Math.min(SCALE_PIXELS, field.camera.width / 4);
    const length = [1000, 500, 200, 100, 50, 20, 10, 5].find((each) => each * field.camera.scale <= room) ?? 5;
    if (paces.textContent !== `${length} paces`) paces.textContent = `${length} paces`;
    bar.style.setProperty("--length", `${Math.round(length * field.camera.scale)}px`);
  };
}
