// Wires the builder's form to htmx: live odds, refining, history and the small controls.
import { Refused } from "../feedback.js";
import { endTyping, remember } from "./history.js";
import { openPicker } from "./picker.js";
import { refineAfter, stopRefining } from "./refining.js";
import { applyState, readState, setControl, showSwatch } from "./state.js";
import { dropChanges, offerChanges } from "./what-if.js";

const WARMING_MS = 300;
const NO_EDIT = { edited: false, recast: null, typedInto: null }; // `recast` is a stack with a new unit

const form = () => document.getElementById("builder");
const redrawing = () => document.getElementById("controls").disabled;
const announceEdit = (input) => input.dispatchEvent(new Event("input", { bubbles: true }));

let unsent = NO_EDIT; // since the last request for odds
let sent = unsent;
let openFolds = [];
let reloading; // a timer, after a reload that failed

function stopAsking() {
  stopRefining();
  dropChanges();
}

function settle(how) {
  const state = readState();
  applyState(form(), state);
  remember(state.address, how);
  form().classList.toggle("stale", unsent.edited);
  offerChanges(state, unsent.edited);
  if (!unsent.edited && (state.refining || state.warming)) refineAfter(state.warming ? WARMING_MS : 0);
  return state;
}

// In the capturing phase, so as to run before htmx reads the form.
document.addEventListener(
  "input",
  ({ target }) => {
    if (target.form !== form()) return;
    const recast = target.name.endsWith(".unit") ? target.closest(".stack") : unsent.recast;
    if (target.name.endsWith(".unit")) resetControls(recast, ".folded .control");
    showSwatch(target);
    unsent = {
      edited: true,
      recast,
      typedInto: ["number", "text", "hidden"].includes(target.type) ? target : null,
    };
    form().classList.add("stale");
    stopAsking();
  },
  true,
);

// What was set for another unit must not linger where nobody sees it.
function resetControls(stack, selector) {
  const controls = stack.querySelectorAll(selector);
  for (const { dataset } of controls) setControl(form(), dataset.part, dataset.default);
  return controls.length > 0;
}

document.addEventListener("htmx:configRequest", (event) => {
  const { detail } = event;
  if (detail.target.id === "builder") stopAsking();
  if (detail.elt.id !== "builder") return;
  // An edit that was queued is already in the request that redraws the form.
  if (detail.elt !== form() || redrawing()) return event.preventDefault();
  [sent, unsent] = [unsent, NO_EDIT];
  if (sent.recast) detail.parameters.recast = 1;
  // A number box gives "" for text that is no number, which for a stat would mean the table's.
  for (const input of form().querySelectorAll('[type="number"]')) {
    if (input.validity.badInput) detail.parameters[input.name] = "?";
  }
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.id === "odds" && (!detail.target.isConnected || redrawing())) detail.shouldSwap = false;
  if (detail.target !== form()) return;
  openFolds = [...form().querySelectorAll("details[open]:not(.stack *)")].map((fold) => fold.id);
});

document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (target.id === "odds") {
    const { edited, recast, typedInto } = sent;
    sent = NO_EDIT;
    settle({ typedInto, replace: !edited });
    if (recast && !unsent.edited && resetControls(recast, ".control.changed[hidden]")) refineAfter(0);
  }
  if (target.id !== "builder") return;
  sent = unsent = NO_EDIT;
  for (const id of openFolds) document.getElementById(id).open = true;
  const { focus } = settle({ replace: detail.requestConfig.verb === "get" });
  document.getElementById(focus)?.focus();
});

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, ({ detail }) => {
    const { wait } = Refused.by(detail.xhr);
    if (!wait || !["odds", "builder"].includes(detail.target.id)) return;
    if (detail.requestConfig.verb === "get") reloading = setTimeout(reload, wait);
    else refineAfter(wait);
  });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#builder button");
  if (button?.id === "undo") history.back();
  if (button?.matches("[data-find]")) openPicker(button.closest(".stack").querySelector(".unit select"));
  if (button?.matches("[data-step]")) stepCount(button.parentElement.querySelector("input"), Number(button.dataset.step));
});

document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-apply]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  remember(link.pathname + link.search);
  await reload();
  document.getElementById("undo").focus({ preventScroll: true });
});

function stepCount(input, by) {
  input.value = Math.min(input.max, Math.max(input.min, Math.round(Number(input.value)) + by));
  announceEdit(input);
}

document.addEventListener("keydown", (event) => {
  // Enter in a box would press Fight.
  if (event.key === "Enter" && event.target.matches("#builder input")) event.preventDefault();
});
document.addEventListener("focusout", endTyping);

document.addEventListener("submit", () => {
  stopAsking();
  document.getElementById("fight").disabled = true;
});
addEventListener("pageshow", ({ persisted }) => persisted && reload());
addEventListener("popstate", reload);

function reload() {
  clearTimeout(reloading);
  document.getElementById("controls").disabled = true;
  return htmx.ajax("GET", location.pathname + location.search, { source: "#main", target: "#builder", swap: "outerHTML" });
}

settle({ replace: true });
