// The keyboard. It works the tool at a crosshair in the middle of the view, while the map pans beneath.
const PAN = {
  w: [0, -1],
  a: [-1, 0],
  s: [0, 1],
  d: [1, 0],
  arrowup: [0, -1],
  arrowleft: [-1, 0],
  arrowdown: [0, 1],
  arrowright: [1, 0],
};
const [STRIDE, SMALL_STRIDE] = [24, 4]; // pixels
const TYPING = 'textarea, input:not([type="radio"], [type="checkbox"], [type="range"])';

const TILTS = { pageup: "tilt-up", pagedown: "tilt-down" };
const ANYWHERE = {
  q: "turn-left",
  e: "turn-right",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "fit",
  "[": "smaller",
  "]": "larger",
  ",": "previous-point",
  ".": "next-point",
  n: "add-point",
  insert: "add-point",
  delete: "remove-chosen",
  backspace: "remove-chosen",
  escape: "escape",
  "?": "help",
};

function commandFor({ ctrlKey, metaKey, altKey, shiftKey, target }, key) {
  // AltGr, which some keyboards need for brackets, arrives as Ctrl with Alt.
  if ((ctrlKey && !altKey) || metaKey) return { z: shiftKey ? "redo" : "undo", y: "redo" }[key];
  if (altKey && /^[a-z0-9]/.test(key)) return null;
  if (key === "r") return shiftKey ? "wheel-left" : "wheel-right";
  if (key in TILTS) return target.closest('[data-view="3d"]') && TILTS[key];
  if (key === "enter") return target.closest("a, button, summary") ? null : "finish";
  return ANYWHERE[key];
}

export function listenToKeys(stage, camera, activeTool, commands) {
  function aim() {
    stage.classList.add("by-keys");
    activeTool.move(camera.toMap(camera.middle));
  }

  function pan([across, down], stride) {
    const [x, y] = camera.middle;
    camera.move({ from: [x + across * stride, y + down * stride], to: [x, y] });
    if (stage.matches(".by-keys") || !stage.matches(":hover")) aim();
  }

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    if (target.matches(TYPING)) {
      // A box that was only offered has nothing of its own to undo.
      const undoing = "untouched" in target.dataset && commandFor(event, key) === "undo";
      const leaving = target.matches(".panel input") && ["enter", "escape"].includes(key) && !event.isComposing;
      if (undoing || leaving) stage.focus({ preventScroll: true });
      if (!undoing) return;
    }
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (plain && target.matches("select")) return;
    const command = commands[commandFor(event, key)];
    if (command) command();
    else if (plain && PAN[key] && (key.length === 1 || !target.matches("input")))
      pan(PAN[key], event.shiftKey ? SMALL_STRIDE : STRIDE);
    else if (key === " " && target === stage) {
      aim();
      if (!activeTool.pressed && !event.repeat) activeTool.press(activeTool.point);
    } else return;
    event.preventDefault();
  });

  stage.addEventListener("keyup", ({ key }) => {
    if (key === " ") activeTool.release();
    if (key === "Tab") aim();
  });
  stage.addEventListener("blur", () => {
    stage.classList.remove("by-keys");
    activeTool.cancel();
  });
}
