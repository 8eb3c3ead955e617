// The chosen tool, which is passed what the mouse, a finger or the keyboard does.
import { NotAllowed } from "./document.js";
import { toolNamed } from "./tools.js";

const NOTICE_MS = 6000;

export class ActiveTool {
  point = null; // on the map, under the pointer or the crosshair
  pressed = false;
  #noticeTimer;

  constructor(editor, notice) {
    Object.assign(this, { editor, notice, doc: editor.doc, name: "select", tool: toolNamed("select", editor) });
  }

  /** A line that is under way is finished rather than lost. Select keeps the selection, to go on with it. */
  choose(name) {
    this.cancel();
    this.finish();
    this.tool.discard?.();
    Object.assign(this, { name, tool: toolNamed(name, this.editor) });
    this.showNotice("");
    this.doc.select(name === "select" ? this.doc.selection : null);
  }

  /** True if the tool has no use for a drag from here. `point` is null for the sky, and `unit` is one whose label is there. */
  press(point, unit = null) {
    if (!point) {
      if (this.name === "select") this.doc.select(unit);
      return true;
    }
    this.showNotice("");
    [this.pressed, this.point] = [true, point];
    return this.attempt(() => this.tool.press?.(point, unit));
  }

  move(point) {
    if (!point && this.pressed) return; // a drag into the sky stays where it left the ground
    this.point = point;
    this.attempt(() => this.pressed && this.tool.drag?.(point));
  }

  release() {
    if (!this.pressed) return;
    this.pressed = false;
    this.attempt(() => this.tool.release?.(this.point));
  }

  finish() {
    this.attempt(() => this.tool.finish?.());
  }

  /** Gives up the press in progress. */
  cancel() {
    if (!this.pressed) return;
    this.pressed = false;
    this.tool.cancel?.();
    this.doc.abandon();
  }

  escape() {
    this.cancel();
    this.tool.discard?.();
    this.doc.select(null);
  }

  /** Takes back the last point of a line under way, or else the last edit. */
  undo() {
    if (this.pressed) this.cancel();
    else if (this.tool.takeBack?.()) this.doc.show();
    else this.doc.undo();
  }

  redo() {
    this.cancel();
    this.doc.redo();
  }

  /** Runs an edit, and gives the reason if it is not allowed. */
  attempt(edit) {
    try {
      return edit();
    } catch (error) {
      if (!(error instanceof NotAllowed)) throw error;
      this.showNotice(error.message);
    } finally {
      this.doc.show();
    }
  }

  showNotice(message) {
    this.notice.textContent = message;
    clearTimeout(this.#noticeTimer);
    if (message) this.#noticeTimer = setTimeout(() => this.showNotice(""), NOTICE_MS);
  }
}
