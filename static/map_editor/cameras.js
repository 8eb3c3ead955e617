// The camera of whichever view is on show, so that the tools and the keys need not know which that is.
// Each has `x`, `y`, `zoom`, `angle` and `fitted`, the methods below, and a "moved" event.

export class Cameras extends EventTarget {
  #tell = () => this.dispatchEvent(new Event("moved"));

  constructor(first) {
    super();
    Object.assign(this, { stage: first.stage, current: first });
    first.addEventListener("moved", this.#tell);
  }

  /** Changes to another camera, which looks at the same place. */
  use(camera) {
    const { x, y, zoom, angle, fitted } = this.current;
    this.current.removeEventListener("moved", this.#tell);
    this.current = camera;
    camera.addEventListener("moved", this.#tell);
    if (fitted) camera.fit();
    else camera.lookAt([x, y], zoom, angle);
  }

  get middle() {
    return [this.stage.clientWidth / 2, this.stage.clientHeight / 2];
  }

  toMap = (onScreen) => this.current.toMap(onScreen);
  scaleAt = (point) => this.current.scaleAt(point);
  pixelsBetween = (one, other) => this.current.pixelsBetween(one, other);
  lookAt = (point) => this.current.lookAt(point);
  fit = () => this.current.fit();
  move = (how) => this.current.move(how);
  turn = (right, down) => this.current.turn(right, down);
}
