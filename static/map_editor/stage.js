// Draws the stage at most once a frame, as the sheet or in 3-D, and switches between the two.
import { byId } from "../base/dom.js";
import { heightAt, obstacleAt, OFF_THE_MAP } from "../maps/land.js";
import { ViewSwitch } from "../maps/view-switch.js";
import { Overlay } from "./overlay.js";
import { SheetView } from "./sheet-view.js";

const SCALE_STEPS = [10, 20, 50, 100, 200, 400];
const SHORTEST_BAR = 56; // pixels

/** Gives `unitAt(onScreen)`, the unit whose label stands there. */
export function showStage(stage, editor, activeTool) {
  const { doc, camera: cameras } = editor;
  const [frame, camera] = [stage.parentElement, cameras.current];
  const sheetView = new SheetView(stage.querySelector(".sheet"), camera, doc.map);
  const overlay = new Overlay(stage.querySelector(".over"), camera, editor, activeTool);
  const views = new ViewSwitch({ load, show });
  let sceneView = null;
  let waiting = false;

  async function load() {
    const { SceneView } = await import("./scene3d/scene-view.js");
    sceneView = await SceneView.open(editor, activeTool);
    sceneView.scene.onFail = (error) => {
      views.fail(error);
      sceneView.dispose();
      sceneView = null;
    };
  }

  function show(name) {
    activeTool.cancel(); // 3-D may arrive in the middle of a stroke
    frame.dataset.view = name;
    cameras.use(name === "3d" ? sceneView.camera : camera);
  }

  function drawSheet() {
    sheetView.update(doc.map);
    overlay.update();
    const paces = SCALE_STEPS.find((step) => step * camera.zoom >= SHORTEST_BAR) ?? SCALE_STEPS.at(-1);
    byId("scale").textContent = `${paces} paces`;
    byId("scale-bar").style.setProperty("--length", `${paces * camera.zoom}px`);
    frame.querySelector(".compass-rose").style.setProperty("--turned", `${camera.angle}deg`);
  }

  function draw() {
    waiting = false;
    const [readout, words] = [byId("readout"), describePoint(doc.map, activeTool.point)];
    readout.ariaLive = stage.matches(".by-keys") ? "polite" : null;
    if (readout.textContent !== words) readout.textContent = words;
    if (views.shown === "3d") sceneView.update();
    else drawSheet();
  }

  function drawSoon() {
    if (!waiting) requestAnimationFrame(draw);
    waiting = true;
  }

  frame.querySelector(".view-buttons").append(views.element);
  frame.append(views.note);
  doc.on("shown", drawSoon);
  cameras.addEventListener("moved", drawSoon);
  draw();
  views.start();
  return { unitAt: (onScreen) => (views.shown === "3d" ? sceneView.unitAt(onScreen) : null) };
}

function describePoint(map, point) {
  const obstacle = point ? obstacleAt(map, ...point) : OFF_THE_MAP;
  if (obstacle === OFF_THE_MAP) return "";
  const [east, south, height] = [...point, heightAt(map, ...point)].map(Math.round);
  return `${east} east, ${south} south, height ${height}${obstacle && `, ${obstacle}`}`;
}
