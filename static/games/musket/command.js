// Commanding one side of a battle, or with no side, looking on.
import { el } from "../../base/dom.js";
import { Sheet } from "../../maps/sheet.js";
import { Field } from "./field.js";
import { helpText } from "./help.js";
import { watchPointing } from "./pointing.js";
import { mountHud } from "./hud.js";
import { Controller } from "./controller.js";
import { Track } from "./track.js";

export default function mount(places, setting, { give, refuse }) {
  const { side, field: conditions, columns, laying, formingTime, map } = setting;
  const [field, track] = [new Field(), new Track(columns)];
  const sheet = map && new Sheet(map, { scale: 1 });
  field.load(conditions, track, sheet);
  field.side = side;
  const awaited = sheet ? { x: sheet.width / 2, y: sheet.height / 2 } : { x: side ? 0 : conditions.distance, y: 0 };
  field.landmarks = [...field.landmarks, awaited, ...(conditions.villages ?? [])];

  const controller = new Controller(field, { laying, give, refuse });
  field.onDraw = mountHud(places.stage, field);
  places.stage.append(controller.unitList.element);
  const parts = [controller.card.element, ...(side === null ? [] : [controller.note, controller.orderPanel.element])];
  places.orders.append(
    el("section", { class: "card musket-card", "aria-label": "The selected unit and its orders" }, parts),
  );
  places.help.append(...helpText(formingTime));
  watchPointing(field, controller);

  return (report) => {
    const first = !track.latest;
    controller.show(report);
    if (!first) return;
    field.fit();
    controller.select(controller.ours()[0]);
  };
}
