// What the ? key shows in a war.
import { el } from "../../../base/dom.js";
import { ADVICE, helpTable, ordersHelp } from "../help.js";

const WAR = [
  [
    "Build",
    "Choose a building, then a place on the bright ground, or “Nearest good site”. With Shift, place several.",
    "Shift+Q, and Escape to cancel",
  ],
  [
    "Cards",
    "Click a village, a building or a hamlet. Improving and enlisting are on a building’s card.",
    "P; Home for your village",
  ],
  ["Ledger", "Where the hands are, and what comes in and goes out.", "J"],
  ["Alerts", "Click one to look at its place.", "Z for the latest"],
  [
    "Engage",
    "Right-click far ground, a far enemy or his village. They march in column, and fight what they meet. A right click away from an enemy at hand is a retreat.",
    "R",
  ],
  ["Guard", "Right-click a hamlet, to take it and stand there.", "U"],
  ["Torch", "Right-click a building of the enemy’s.", "Y"],
  ["Merge, split", "Companies of one kind that stand together become one. One becomes two.", "M, K"],
  ["Disband", "Near one of your buildings, the men become villagers again.", "X"],
  ["Odds", "With your own companies selected, click an enemy in sight.", ""],
];
const MOVE = [
  "Move",
  "Right-click near ground, or any with Shift for the double. Drag before letting go to set the facing.",
  "V",
];
const WAR_ADVICE = [
  "New companies are raw. They drill fastest standing near your village, which also refills their pouches.",
  "Recruits join the company in the yard until it leaves. One large company can face only one way, so send each off at about 60 men.",
];

export function helpText({ fallsIn }, formingTime) {
  return [
    el(
      "p",
      {},
      `Grow your village, raise an army, and hold the enemy’s village for ${fallsIn} seconds. A side also loses when its dead, its burned buildings and its hunger bring its weariness to 100%. The war saves itself, and waits while you are away.`,
    ),
    helpTable(WAR),
    el("h3", {}, "As in a battle"),
    helpTable(ordersHelp(formingTime).map((order) => (order[0] === MOVE[0] ? MOVE : order))),
    el("h3", {}, "Worth knowing"),
    el(
      "ul",
      {},
      [...WAR_ADVICE, ...ADVICE].map((text) => el("li", {}, text)),
    ),
  ];
}
