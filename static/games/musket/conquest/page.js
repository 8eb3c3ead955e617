// The war's page: joins the socket and the controls to the screen, and gives the verdict.
import { Controls } from "../../../command/controls.js";
import { remembered } from "./hints.js";
import { byId } from "./parts.js";
import { Screen } from "./screen.js";

const USUAL_SPEED = 4;
const SPEED = "speed of war";
// By how it ended: won, lost and drawn.
const VERDICTS = {
  village: ["The enemy’s village has fallen.", "Your village has fallen.", "Both villages fell together."],
  weariness: ["The enemy’s people sue for peace.", "Your people sue for peace.", "Both peoples sue for peace."],
  surrender: ["The enemy has given up.", "You have given up."],
  time: ["", "", "Neither side could end it."],
};

const addresses = JSON.parse(byId("setting").textContent);
const controls = new Controls(addresses.socket, "war", onMessage);
let screen;

function onMessage(message) {
  if (message.url && (!screen || screen.watching)) location.replace(message.url); // this page has no ending of its own to show
  if (message.setting) {
    screen ??= new Screen(message.setting, message.view, controls, addresses);
    controls.setClock({ speed: Number(remembered(SPEED)) || USUAL_SPEED });
  }
  if (message.view) screen?.show(message, Boolean(message.setting));
  if (message.seats?.[message.seat]?.commander) screen?.hints.dismiss(true);
  if (message.view?.war?.ending) showVerdict(message.view.war.ending, screen.war.side);
  // One click may send several orders, and one that is obeyed must not wipe another's refusal.
  if (!message.refusals?.length) delete message.refusals;
  if (message.answer) screen.buildMenu.answer(message.answer);
}

function showVerdict({ winner, by }, side) {
  const outcome = winner === null ? 2 : Number(winner !== side);
  byId("verdict").textContent = ["Victory", "Defeat", "A draw"][outcome];
  byId("cause").textContent = VERDICTS[by][outcome];
  screen.buildMenu.cancel();
}

// The report takes this page's place, since there is no war to come back to.
byId("replay").addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  location.replace(event.currentTarget.href);
});

byId("speed").addEventListener("change", ({ target }) => remembered(SPEED, target.value));

/** A refusal appears beside the pointer, or after a key at the head of the field, until the player does something else. */
function placeRefusal({ type, clientX, clientY }) {
  controls.refuse("");
  byId("refusal").classList.toggle("pointed", type === "pointerdown");
  byId("refusal").style.setProperty("--x", `${clientX ?? 0}px`);
  byId("refusal").style.setProperty("--y", `${clientY ?? 0}px`);
}
for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, placeRefusal, { capture: true });
