/** Shows a notice at the top of the page, or hides it when given nothing. */
export function showTrouble(message = "") {
  const notice = document.getElementById("trouble");
  notice.textContent = message;
  notice.hidden = !message;
}

/** Copies text and says so in the button that asked. */
export async function copyText(text, button) {
  const label = button.querySelector("span");
  label.dataset.usual ??= label.textContent;
  try {
    await navigator.clipboard.writeText(text);
    label.textContent = "Copied";
  } catch {
    label.textContent = copyBySelecting(text, button) ? "Copied" : "Could not copy";
  }
  setTimeout(() => (label.textContent = label.dataset.usual), 2000);
}

// The clipboard API is missing on plain HTTP, as on a home network.
function copyBySelecting(text, button) {
  const holder = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  button.after(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  button.focus();
  return copied;
}
