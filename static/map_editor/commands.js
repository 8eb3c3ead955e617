// What the buttons and keys do, by the names in `data-do`.
import { whileBusy } from "../base/busy.js";
import { el } from "../base/dom.js";
import { showTrouble } from "../base/feedback.js";
import { ask } from "./requests.js";
import { deployed, TURN } from "./armies.js";
import { addHandle, removeHandle, selectedShape, stepHandle } from "./reshaping.js";
import { removeSelected, turnSelected } from "./selection.js";
import { chooseTool, resize } from "./toolbar.js";

const ZOOM = 1.3;
const TILT = 4; // degrees
const dialog = document.getElementById("dialog");

function showDialog(id) {
  dialog.replaceChildren(document.getElementById(id).content.cloneNode(true));
  dialog.showModal();
}

/** A battle with its map: the API fights it, and "Open a file" reads it. */
export const fileOf = ({ map, battle }, game) =>
  JSON.stringify({ format: 1, system: game.slug, title: map.name, ...battle, map });

function download({ doc, game }) {
  const href = URL.createObjectURL(new Blob([fileOf(doc.work, game)], { type: "application/json" }));
  el("a", { href, download: `${doc.map.name.trim() || "map"}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Runs a request with its button marked busy, and shows why if it fails. */
export async function runRequest(button, request) {
  try {
    showTrouble();
    await whileBusy(button, request);
  } catch (error) {
    dialog.close();
    showTrouble(error.message);
  }
}

export function viewingCommands(editor, activeTool, leave) {
  const { id, doc, camera, addresses } = editor;

  const withId = (more) => JSON.stringify({ ...JSON.parse(doc.text), id, ...more });

  async function fight(label) {
    label.textContent = "Fighting…";
    try {
      await leave((await ask(addresses.fight, withId())).address);
    } finally {
      label.textContent = "Fight";
    }
  }

  async function takeCommand() {
    dialog.innerHTML = (await ask(addresses.command, doc.text)).html;
    dialog.showModal();
    dialog.querySelector("form").addEventListener("submit", (event) => {
      event.preventDefault();
      const { side, opponent } = Object.fromEntries(new FormData(event.target));
      const body = withId({ side, opponent });
      runRequest(event.target.querySelector("button"), async () => leave((await ask(addresses.command, body)).address));
    });
  }

  return {
    "turn-left": () => camera.turn(-TURN),
    "turn-right": () => camera.turn(TURN),
    "tilt-up": () => camera.turn(0, -TILT),
    "tilt-down": () => camera.turn(0, TILT),
    "zoom-in": () => camera.move({ zoom: ZOOM }),
    "zoom-out": () => camera.move({ zoom: 1 / ZOOM }),
    fit: () => camera.fit(),
    escape: () => activeTool.escape(),
    help: () => showDialog("help-dialog"),
    share: () => showDialog("share-dialog"),
    download: () => download(editor),
    fight: (button) => runRequest(button, () => fight(button.querySelector("span"))),
    command: (button) => runRequest(button, takeCommand),
  };
}

export function editingCommands(editor, activeTool, armies) {
  const { doc, camera } = editor;
  let loading; // the side for which an army is being chosen
  const unlessPressed = (edit) => () => activeTool.pressed || edit();

  function remove() {
    // The button that has the focus is about to go.
    if (doc.selection && document.activeElement.closest("#inspector, .roster"))
      camera.stage.focus({ preventScroll: true });
    removeSelected(doc);
  }

  /** An edit of the selected line's points. By key, the crosshair goes to the point that it gives. */
  const onPoints = (edit) => (button) => {
    if (activeTool.pressed || !selectedShape(doc)) return;
    chooseTool("select");
    const point = activeTool.attempt(edit);
    doc.commit();
    if (!point || button) return;
    camera.lookAt(point);
    camera.stage.focus({ preventScroll: true });
    camera.stage.classList.add("by-keys");
    activeTool.move(point);
  };
  const removePoint = onPoints(() => {
    camera.stage.focus({ preventScroll: true }); // its button is about to be disabled
    removeHandle(editor);
  });

  return {
    "previous-point": onPoints(() => stepHandle(doc, -1)),
    "next-point": onPoints(() => stepHandle(doc, 1)),
    "add-point": onPoints(() => addHandle(editor)),
    "remove-point": removePoint,
    "remove-chosen": unlessPressed(() =>
      selectedShape(doc) && doc.selection.handle !== null ? removePoint() : remove(),
    ),
    undo: () => activeTool.undo(),
    redo: () => activeTool.redo(),
    finish: () => activeTool.finish(),
    smaller: () => resize(-1),
    larger: () => resize(1),
    remove: unlessPressed(remove),
    "wheel-left": unlessPressed(() => turnSelected(doc, -TURN)),
    "wheel-right": unlessPressed(() => turnSelected(doc, TURN)),
    "choose-army": (button) => {
      loading = button.value;
      showDialog("army-dialog");
    },
    // The side keeps its own options, such as its commander, and places on another map mean nothing here.
    "load-army": (button) => {
      const { name, stacks } = armies[button.value];
      Object.assign(doc.battle[loading], { name, stacks: stacks.map((stack) => ({ ...stack, place: null })) });
      doc.replace(deployed(doc.work));
    },
  };
}
