// What lies on the 3-D view: the compass, and the buttons for the camera, a picture and the graphics.
import { asset, el, icon } from "../base/dom.js";
import { NORTH } from "./camera.js";
import { graphicsDialog } from "./graphics-dialog.js";

const [TURN, TILT] = [22.5, 8]; // degrees a press

function button(label, picture, act, kind = "") {
  const node = el(
    "button",
    { class: `button square ${kind}`, type: "button", "aria-label": label, title: label },
    picture,
  );
  node.addEventListener("click", act);
  return node;
}

/** Both canvases in one file. The 3-D one can be read only in the task that drew it. */
function savePicture(view, over, drawNow) {
  view.sharpen();
  drawNow();
  const picture = el("canvas", { width: over.width, height: over.height });
  const pen = picture.getContext("2d");
  for (const canvas of [view.renderer.domElement, over]) pen.drawImage(canvas, 0, 0, over.width, over.height);
  picture.toBlob((blob) => {
    const href = URL.createObjectURL(blob);
    el("a", { href, download: "sandtable-field.png" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

export class Controls {
  #needle = el("span", { class: "needle" }, "N", icon("needle"));
  #styles = el("link", { rel: "stylesheet", href: asset("scene3d/controls.css") });
  #follow;
  #turned;

  /** `over` is the 2-D canvas that lies on the view, and `drawNow` draws both. With no `follow` there is no such button. */
  constructor(view, { over, drawNow, follow }) {
    const { camera } = view;
    this.camera = camera;
    this.styled = new Promise((onload, onerror) => Object.assign(this.#styles, { onload, onerror }));
    document.head.append(this.#styles);
    this.dialog = graphicsDialog(view);
    document.body.append(this.dialog.element);
    this.compass = button("Face north", this.#needle, () => camera.set({ bearing: NORTH }), "compass");
    this.#follow = follow && button("Follow the selected unit", icon("eye"), follow);
    this.buttons = el(
      "div",
      { class: "camera-buttons", role: "group", "aria-label": "The 3-D camera" },
      button("Turn left", icon("turn-left"), () => camera.turn(-TURN), "steers"),
      button("Turn right", icon("turn-right"), () => camera.turn(TURN), "steers"),
      button("Tilt up", icon("up"), () => camera.turn(0, -TILT), "steers"),
      button("Tilt down", icon("down"), () => camera.turn(0, TILT), "steers"),
      this.#follow,
      button("Save a picture", icon("camera"), () => savePicture(view, over, drawNow)),
      button("Graphics", icon("sliders"), this.dialog.open),
    );
  }

  /** After each drawing. */
  update({ canFollow } = {}) {
    // By whole degrees, since each change has the browser work out styles again.
    const turned = Math.round(NORTH - this.camera.bearing);
    if (turned !== this.#turned) this.#needle.style.rotate = `${turned}deg`;
    this.#turned = turned;
    const following = this.camera.followed !== null;
    if (this.#follow)
      Object.assign(this.#follow, { ariaPressed: String(following), disabled: !following && !canFollow });
    this.dialog.update();
  }

  dispose() {
    for (const node of [this.compass, this.buttons, this.dialog.element, this.#styles]) node.remove();
  }
}
