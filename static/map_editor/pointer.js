// The mouse and fingers. One finger works the tool; two pan, turn and zoom; and in 3-D three tilt.
import { between, distance } from "../maps/geometry.js";

const [MIDDLE, RIGHT] = [1, 2];
const DEGREES_PER_PIXEL = 0.4;
const LINE_PIXELS = 30; // for a wheel that counts in lines

/** `unitAt(onScreen)` finds a unit that shows away from its ground. */
export function listenToPointers(stage, camera, activeTool, unitAt) {
  const down = new Map();
  let gesture = null; // "tool", "pan", "turn" or "pinch"

  function screenPoint({ clientX, clientY }) {
    const { left, top } = stage.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function pinch(from, to, still) {
    const angle = ([x, y]) => (Math.atan2(y - still[1], x - still[0]) * 180) / Math.PI;
    const zoom = (distance(still, to) || 1) / (distance(still, from) || 1);
    camera.move({ from: between(from, still, 0.5), to: between(to, still, 0.5), zoom, turn: angle(to) - angle(from) });
  }

  const press = (onScreen) => activeTool.press(camera.toMap(onScreen), unitAt(onScreen));

  stage.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    stage.focus({ preventScroll: true });
    stage.classList.remove("by-keys");
    stage.setPointerCapture(event.pointerId);
    down.set(event.pointerId, screenPoint(event));
    if (down.size > 1) gesture = "pinch";
    else if (event.button === MIDDLE || event.altKey) gesture = "turn";
    else gesture = event.button === RIGHT || press(screenPoint(event)) ? "pan" : "tool";
    if (gesture !== "tool") activeTool.cancel();
  });

  stage.addEventListener("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), screenPoint(event)];
    if (from) down.set(event.pointerId, to);
    if (!from || gesture === "tool") {
      stage.classList.remove("by-keys");
      activeTool.move(camera.toMap(to));
    } else if (gesture === "turn")
      camera.turn((to[0] - from[0]) * DEGREES_PER_PIXEL, (to[1] - from[1]) * DEGREES_PER_PIXEL);
    else if (down.size > 2) camera.turn(0, ((to[1] - from[1]) * DEGREES_PER_PIXEL) / down.size);
    else if (down.size === 1) camera.move({ from, to });
    else pinch(from, to, [...down].find(([id]) => id !== event.pointerId)[1]);
  });

  stage.addEventListener("pointerup", ({ pointerId }) => down.delete(pointerId) && activeTool.release());
  stage.addEventListener("pointercancel", ({ pointerId }) => down.delete(pointerId) && activeTool.cancel());
  stage.addEventListener("pointerleave", () => activeTool.pressed || activeTool.move(null));
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
  stage.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.move({
        from: screenPoint(event),
        zoom: Math.exp((-event.deltaY * (event.deltaMode ? LINE_PIXELS : 1)) / 600),
      });
    },
    { passive: false },
  );
}
