// What the ? key shows.
import { el } from "../../base/dom.js";
import { CLEAR, DIGGING_TIME } from "./terms.js";

export const ordersHelp = (formingTime) => [
  [
    "Select",
    "Click or tap a unit or its label. Shift adds to the selection, and Shift with a drag boxes several.",
    "N next, B back, Shift+E all, Escape none",
  ],
  ["Move", "Right-click the ground. Drag before letting go to set the facing. With Shift, at the double.", "M"],
  ["Face", "Face, then point.", "F"],
  [
    "Formation",
    `Line, column, square, or open order for light battalions. It takes ${formingTime} seconds.`,
    "1, 2, 3, 4",
  ],
  ["Fire on", "Right-click an enemy in reach.", "T"],
  [
    "Advance",
    "Close with the nearest enemy in sight, and fire. Right-click one out of reach to advance on that one.",
    "G",
  ],
  ["Charge", "Shift and right-click an enemy.", "C"],
  ["Hold", "Stand, and fire on whatever comes in reach.", "H"],
  ["Dig in", `A breastwork along the front, after ${DIGGING_TIME} seconds.`, "I"],
  ["Bombard", "Ctrl and right-click any ground in range, seen or not.", "O"],
  ["Lay by hand", "Set elevation and charge. The guns fire straight ahead.", "L"],
  ["Crews lay", "Ends a bombardment or a lay by hand.", "Delete"],
  ["Time", "You can give orders during a pause.", "Space pauses; comma slower, full stop faster"],
  ["View", "Drag to pan. Scroll or pinch to zoom.", "W A S D or arrows; + and −; 0 shows all"],
  [
    "3-D view",
    "Drag with the middle button, or with Alt, to turn and tilt. Two fingers twist to turn, and slide up or down to tilt.",
    "Q and E turn; Page Up and Page Down tilt; 9 follows a unit",
  ],
];

export const ADVICE = [
  "A line has the most fire, but marches and wheels slowly. Turn and travel in column.",
  "Only a steady square stops horse. It cannot move, and round shot ploughs through it.",
  "Units break before they die, and soonest when struck in the flank or rear. " +
    `Nerve returns only with no enemy within ${CLEAR} paces.`,
  "Shaded ground is out of your sight. Horse sees nearly twice as far as foot.",
];

/** `lines` are each a name, how it is done, and its keys. */
export function helpTable(lines) {
  const heads = ["Order", "How", "Keys"].map((text) => el("th", { scope: "col" }, text));
  const rows = lines.map(([name, how, keys]) =>
    el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, how), el("td", {}, el("kbd", {}, keys))),
  );
  return el("table", {}, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows));
}

export function helpText(formingTime) {
  return [
    el(
      "p",
      {},
      "Tick units in the list under the field, then press an order. " +
        "One that needs a place or an enemy takes it from a tap on the field, or from its own small form.",
    ),
    helpTable(ordersHelp(formingTime)),
    el("h3", {}, "Worth knowing"),
    el(
      "ul",
      {},
      ADVICE.map((text) => el("li", {}, text)),
    ),
  ];
}
