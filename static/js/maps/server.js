// Requests from the maps' pages.
export class Refused extends Error {
  constructor(status, message) {
    super(message);
    this.status = status; // 0 if the server was not reached
  }
}

/** Posts JSON text or a file, or without a body gets. Gives the answer's JSON, or throws `Refused`. */
export async function ask(address, body, signal) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const post = { method: "POST", body, headers: { "X-CSRFToken": token, "Content-Type": "application/json" } };
  let response, answer;
  try {
    response = await fetch(address, { ...(body === undefined ? {} : post), signal });
    if (response.headers.get("Content-Type") === "application/json") answer = await response.json();
  } catch {
    throw new Refused(0, "Sandtable cannot be reached. Nothing on this page is lost: try again in a moment.");
  }
  if (response.ok && answer) return answer;
  throw new Refused(response.status, answer?.message ?? `Sandtable could not do that (error ${response.status}). Reloading the page may help.`);
}
