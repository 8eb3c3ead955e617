// Keeps a picture of the ground, and paints it again only once the camera has come to rest.
const MARGIN = 120; // pixels beyond the screen, so that a short pan shows no edge
const REST_MS = 90;
const BLANK = "#e6dfb8";

export class Backdrop {
  #picture = document.createElement("canvas");
  #bounds = null;
  #paintedFor = "";
  #wantedFor = "";
  #timer;

  constructor(ground, onRepaint) {
    Object.assign(this, { ground, onRepaint });
  }

  /** `pen` draws in paces. The picture is also painted again when the `tint` differs. */
  draw(pen, camera, density, tint) {
    const view = [camera.x, camera.y, camera.scale, camera.width, camera.height, density, tint].join();
    if (view !== this.#paintedFor) this.#catchUp(view, camera, density);
    if (view !== this.#paintedFor) this.ground.sketch?.(pen, camera.bounds()); // for what the picture no longer covers
    const { left, top, right, bottom } = this.#bounds;
    pen.drawImage(this.#picture, left, top, right - left, bottom - top);
  }

  #catchUp(view, camera, density) {
    if (!this.#bounds || !camera.steered) return this.#paint(view, camera, density);
    if (view === this.#wantedFor) return;
    this.#wantedFor = view;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#paint(view, camera, density);
      this.onRepaint();
    }, REST_MS);
  }

  #paint(view, camera, density) {
    clearTimeout(this.#timer);
    [this.#paintedFor, this.#wantedFor, this.#bounds] = [view, view, camera.bounds(MARGIN)];
    this.#picture.width = (camera.width + 2 * MARGIN) * density;
    this.#picture.height = (camera.height + 2 * MARGIN) * density;
    const pen = this.#picture.getContext("2d", { alpha: false });
    Backdrop.clear(pen);
    pen.scale(density, density);
    pen.translate(MARGIN, MARGIN);
    camera.apply(pen);
    pen.lineJoin = pen.lineCap = "round";
    this.ground.paint(pen, this.#bounds, camera.scale);
  }

  static clear(pen) {
    pen.fillStyle = BLANK;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  }
}
