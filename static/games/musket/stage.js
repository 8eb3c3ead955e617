// Plays a stored fight on the field. Each step's scene holds the frames since the step before.
import { SIDES, el } from "../../base/dom.js";
import { bodyCard } from "./card.js";
import { Field } from "./field.js";
import { steerByKey, watchPointers } from "./gestures.js";
import { mountHud } from "./hud.js";
import { Track } from "./track.js";

const SLACK = 1.06; // the clock runs a little behind, so that it need not wait for the next step

let Sheet;

/** A survey sheet takes as many scripts again as the rest of the stage, so an open field goes without. */
export async function load({ battle }) {
  if (battle.map) ({ Sheet } = await import("../../maps/sheet.js"));
}

export default function mount(root, { battle }) {
  const field = Object.assign(new Field(), { replay: true });
  const chooser = el("select", { "aria-label": "Whose card to show" });
  let [read, pace] = [0, { playing: false, speed: 1 }];

  function select(id) {
    field.selected = new Set([id]);
    chooser.value = id;
    field.redraw();
  }

  function open({ field: conditions, columns }) {
    field.load(conditions, new Track(columns), battle.map && new Sheet(battle.map, { scale: 1 }));
    const [updateHud, card] = [mountHud(root, field), bodyCard(conditions)];
    root.after(
      el(
        "section",
        { class: "card musket-card", "aria-label": "The selected unit" },
        card.element,
        el("div", { class: "menu" }, chooser),
      ),
    );
    field.onDraw = () => {
      updateHud();
      card.show(field.bodies.find(({ id }) => field.selected.has(id)) ?? field.bodies[0], field.time);
    };
    chooser.addEventListener("change", () => select(Number(chooser.value)));
    field.canvas.addEventListener("keydown", (event) => steerByKey(event, field));
    watchPointers(field, {
      tap: (point) => select(field.bodyAt(point)?.id ?? Number(chooser.value)),
    });
  }

  function listBodies() {
    const group = (name, side) => {
      const bodies = field.track.latest.bodies.filter((body) => body.origin === side);
      return el(
        "optgroup",
        { label: name[0].toUpperCase() + name.slice(1) },
        bodies.map(({ id, name }) => el("option", { value: id }, name)),
      );
    };
    chooser.replaceChildren(...SIDES.map(group));
    select([...field.selected][0] ?? 0);
  }

  function show(step, { previous, speed, steps }) {
    if (!read) open(steps[0].scene);
    for (const { scene } of steps.slice(read)) {
      field.track.addScene(scene);
      if (scene.roster) listBodies();
    }
    read = steps.length;
    if (previous && pace.playing) field.runTo(step.round, (SLACK * step.seconds) / speed);
    else field.jumpTo(step.round);
    if (!previous && !field.camera.steered) field.fit();
  }

  show.pace = ({ playing, speed }) => {
    field.speedUp(speed / pace.speed);
    field.pause(!playing);
    pace = { playing, speed };
  };
  return show;
}
