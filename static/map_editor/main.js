// The map editor. For anyone but the map's owner it only shows the map and fights on it.
import "./open-file.js";
import { extent } from "../maps/land.js";
import { deployed } from "./armies.js";
import { Drafts } from "./autosave.js";
import { Camera } from "./camera.js";
import { Cameras } from "./cameras.js";
import { editingCommands, viewingCommands } from "./commands.js";
import { EditorDocument } from "./document.js";
import { ActiveTool } from "./active-tool.js";
import { listenToKeys } from "./keys.js";
import { followOdds } from "./odds.js";
import { Panels } from "./panels.js";
import { listenToPointers } from "./pointer.js";
import { startSaving } from "./saving.js";
import { byTouch, choicesFor, setUpToolbar } from "./toolbar.js";
import { showStage } from "./stage.js";

const LEAVING_MS = 30_000;
const { id, mine, revision, work, game, limits, armies } = JSON.parse(document.getElementById("setting").textContent);
const stage = document.getElementById("map-stage");
const addresses = document.getElementById("editor").dataset;

const drafts = new Drafts(id);
const draft = mine ? drafts.adopt(revision) : null;
const doc = new EditorDocument(deployed(draft ? JSON.parse(draft.text) : work));
const camera = new Cameras(new Camera(stage, extent(doc.map)));
const editor = { id, doc, camera, game, limits, addresses, choices: choicesFor(game), readOnly: !mine };
editor.askForName = () => byTouch.matches || panels.askForName(); // a phone's keyboard would hide the map
const activeTool = new ActiveTool(editor, document.getElementById("refusal"));
const panels = new Panels(editor);
const saving = mine ? startSaving(editor, { drafts, draft, revision }) : null;
const commands = {
  ...viewingCommands(editor, activeTool, leave),
  ...(mine && editingCommands(editor, activeTool, armies)),
  ...saving?.commands,
};

/** The next page may read the map from the server. Settles only if this page is still here, or here again. */
async function leave(address) {
  await saving?.autosave.flush();
  location.assign(address);
  await new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    window.navigation?.addEventListener("navigateerror", resolve, { once: true });
    setTimeout(resolve, LEAVING_MS);
  });
}

if (mine) setUpToolbar(editor, activeTool, stage);
const { unitAt } = showStage(stage, editor, activeTool);
listenToPointers(stage, camera, activeTool, unitAt);
listenToKeys(stage, camera, activeTool, commands);
followOdds(doc, addresses.odds, ({ fightable, idle }) => {
  for (const button of document.querySelectorAll(".actions button")) button.disabled = !fightable;
  panels.idle = idle;
  panels.update();
});

// The page is drawn for one unit table, so another needs it afresh.
document.getElementById("mod")?.addEventListener("change", ({ target }) => {
  doc.battle.mod = target.value;
  delete doc.battle.mod_name;
  doc.commit();
  leave(location.pathname + location.search);
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-do]");
  commands[button?.dataset.do]?.(button);
  const link = event.target.closest("[data-after-saving]");
  if (!link || !saving?.autosave.unsent || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  leave(link.href);
});
