// Asks for the odds again without an edit: to narrow a margin, or until the server is ready.
// It goes round htmx's queue, so that an edit never waits behind it.
import { fetchText, showTrouble } from "../base/feedback.js";

let timer;
let round = 0;
let asking;

export function stopRefining() {
  clearTimeout(timer);
  round += 1;
}

/** Also ends the server's work on it, which costs the connection, so an edit does not. */
export function abandonRefining() {
  stopRefining();
  asking?.abort();
}

export function refineAfter(delay) {
  stopRefining();
  timer = setTimeout(refine, delay, round);
}

async function refine(startedIn) {
  const form = document.getElementById("builder");
  const body = new URLSearchParams([...new FormData(form), ["refine", 1]]);
  const { signal } = (asking = new AbortController());
  const request = { method: "POST", body, signal };
  const answer = await fetchText(form.getAttribute("hx-post"), request).catch((refusal) => refusal);
  if (startedIn !== round) return;
  if (typeof answer === "string") return htmx.swap("#odds", answer, { swapStyle: "innerHTML" });
  showTrouble(answer.message);
  if (answer.wait) refineAfter(answer.wait);
}
