// The button that hands a replay's camera to the director, until the player steers.
import { el, icon } from "../../../base/dom.js";
import { Director } from "../director.js";

const LABEL = "Follow the action";

const poseOf = ({ x, y, distance, bearing, tilt }) => ({ x, y, distance, bearing, tilt });

/** Adds the button to a FieldView. */
export function offerDirector(view) {
  const { field, camera, scene } = view;
  const attributes = { class: "button square", type: "button", "aria-label": LABEL, title: LABEL };
  const button = el("button", attributes, icon("film"));
  let [director, left] = [null, ""]; // and the pose in which it left the camera

  function handTo(next) {
    [director, left] = [next, JSON.stringify(poseOf(camera))];
    button.ariaPressed = String(Boolean(director));
  }

  button.addEventListener("click", () => {
    camera.set({ followed: null });
    handTo(director ? null : new Director(field.track, scene.stand, poseOf(camera)));
  });
  view.beforeDraw = (moment) => {
    if (!director) return;
    const steered = JSON.stringify(poseOf(camera)) !== left || camera.followed !== null;
    if (steered) return handTo(null);
    camera.centre(director.poseAt({ ...moment, time: field.time }));
    left = JSON.stringify(poseOf(camera));
  };
  handTo(null);
  view.controls.buttons.prepend(button);
}
