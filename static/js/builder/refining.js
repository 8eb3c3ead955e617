// Asks for the odds again without an edit: to narrow a margin, or until the server is ready.
// It goes round htmx's queue, so that an edit never waits behind it.
const RETRY_MS = 1500;

let timer;
let round = 0;

export function stopRefining() {
  clearTimeout(timer);
  round += 1;
}

export function refineAfter(delay) {
  stopRefining();
  timer = setTimeout(refine, delay, round);
}

export const retry = () => refineAfter(RETRY_MS);

async function refine(mine) {
  const form = document.getElementById("builder");
  const body = new URLSearchParams([...new FormData(form), ["refine", 1]]);
  const html = await fetch(form.getAttribute("hx-post"), { method: "POST", body })
    .then((reply) => (reply.ok ? reply.text() : null))
    .catch(() => null);
  if (mine !== round) return;
  if (html === null) retry();
  else htmx.swap("#odds", html, { swapStyle: "innerHTML" });
}
