// Copies the odds on show as one line of text, as result_line() does for a stored battle.
import { copyText, showTrouble } from "../feedback.js";
import { readState } from "./state.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#copy-line");
  if (!button) return;
  const { texts, headline } = readState();
  if (!texts.summary) return showTrouble("There are no odds to copy yet.");
  const title = document.getElementById("title").value.trim();
  const lead = title && `${title}${/[.?!]$/.test(title) ? "" : "."} `;
  copyText(`${lead}${texts.summary}: ${headline}`, button);
});
