// The editor in 3-D. It keeps the country in step with the map, and draws only when something has changed.
import { el } from "../../base/dom.js";
import { Controls } from "../../scene3d/controls.js";
import { drawVillageNames } from "../../scene3d/lettering.js";
import { View } from "../../scene3d/view.js";
import { pointOf } from "../armies.js";
import { changedBox, snapshotOf } from "../changes.js";
import { marksOf, unitsOf } from "../marks.js";
import { SceneCamera } from "./camera.js";
import { drawOnGround, drawPoints } from "./marks.js";

const UNIT_RING = 30; // paces
const CROSSING_RING = 14;
const HEADROOM = 5; // paces between the eye and the ground

export class SceneView {
  over = el("canvas", { class: "over-scene" }); // the labels and points
  #drawn = null; // the last picture's contents, or null if it needs another anyway
  #built;
  #resizing = new ResizeObserver(() => this.#resize());

  /** The armies are drawn by their game's own script. */
  static async open(editor, activeTool) {
    const { PlacedArmies } = await import(`../../games/${editor.game.slug}/scene3d/placed.js`);
    const view = new SceneView(editor, activeTool, new PlacedArmies(editor.game));
    await view.controls.styled.catch((error) => (view.dispose(), Promise.reject(error)));
    return view;
  }

  constructor(editor, activeTool, armies) {
    const [{ map }, { stage }] = [editor.doc, editor.camera];
    Object.assign(this, { editor, activeTool, armies, stage });
    this.scene = new View({ map, redraw: this.#redraw });
    this.#built = snapshotOf(map);
    this.scene.add(armies.layer);
    this.camera = new SceneCamera(stage, this.scene.camera);
    this.controls = new Controls(this.scene, { over: this.over, drawNow: () => (this.#redraw(), this.update()) });
    stage.prepend(this.scene.element, this.over);
    stage.after(this.controls.compass, this.controls.buttons);
    this.#resize();
    this.#resizing.observe(stage);
  }

  /** The unit whose label is at a point of the screen, as a selection. */
  unitAt([x, y]) {
    const unit = this.armies.unitAt({ x, y });
    return unit?.index >= 0 ? { list: unit.side, index: unit.index } : null;
  }

  update() {
    try {
      this.#draw();
    } catch (error) {
      this.scene.onFail(error); // so that the player still has the map
      throw error;
    }
  }

  dispose() {
    this.#resizing.disconnect();
    this.over.remove();
    this.controls.dispose();
    this.scene.dispose();
  }

  #redraw = () => {
    this.#drawn = null;
    this.camera?.dispatchEvent(new Event("moved"));
  };

  #resize() {
    this.scene.camera.resize(this.stage.clientWidth, this.stage.clientHeight);
    if (this.camera.fitted) this.camera.fit();
    this.#redraw();
  }

  #draw() {
    const { editor, activeTool, armies, scene, over } = this;
    const [{ doc }, { camera }] = [editor, scene];
    // A line may cross the whole map, so it is rebuilt when it is let go. Until then its marks show where it is.
    const holdingLine = activeTool.pressed && activeTool.name === "select" && doc.selection?.list === "lines";
    if (!holdingLine) this.#rebuild(doc.map);
    const units = unitsOf(editor, activeTool);
    const marks = [...marksOf(editor, activeTool), ...ringsOf(units, holdingLine ? doc : null)];
    const contents = JSON.stringify([units, marks, doc.battle.field]);
    if (contents === this.#drawn) return;
    this.#drawn = contents;

    scene.conditions = armies.conditionsOf(doc.battle.field);
    scene.draw({ ...armies.stand(units), overlay: (pen, scale) => drawOnGround(pen, marks, scale) });
    const density = Math.min(2, devicePixelRatio);
    [over.width, over.height] = [camera.width * density, camera.height * density];
    const pen = over.getContext("2d");
    pen.scale(density, density);
    const reserved = this.#covered();
    const labels = armies.placeLabels(camera, reserved, density);
    drawVillageNames(pen, scene, [...reserved, ...labels.placed]);
    labels.draw(pen);
    drawPoints(pen, marks, camera);
    this.controls.update();
  }

  #rebuild(map) {
    const [{ scene }, before, now] = [this, this.#built, snapshotOf(map)];
    const box = changedBox(before, now);
    [this.#built, scene.map] = [now, map];
    if (!box) return;
    if (before.everywhere === now.everywhere) scene.country.rebuild(map, box);
    else scene.load(map);
    this.#drawn = null;
    // The camera keeps still under a stroke, unless the ground would bury it.
    const eye = scene.camera.lens.position;
    if (eye.y < scene.stand(eye.x, eye.z) + HEADROOM) scene.camera.centre({});
  }

  /** The boxes of the buttons and cards that lie on the stage. */
  #covered() {
    return [...this.stage.parentElement.children]
      .filter((node) => node !== this.stage && node.offsetWidth)
      .map((node) => ({
        left: node.offsetLeft,
        top: node.offsetTop,
        width: node.offsetWidth,
        height: node.offsetHeight,
      }));
  }
}

/** Round the selected and stranded units, and round the crossings while a river of `doc` is carrying them. */
function ringsOf(units, doc) {
  const ringed = units.filter(({ selected, stranded }) => selected || stranded);
  const carried = doc?.selected.kind === "river" ? doc.map.crossings : [];
  return [
    ...ringed.map(({ stack, stranded }) => ({
      look: stranded ? "warned" : "picked",
      point: pointOf(stack.place),
      radius: UNIT_RING,
    })),
    ...carried.map((crossing) => ({ look: "brush", point: pointOf(crossing), radius: CROSSING_RING })),
  ];
}
