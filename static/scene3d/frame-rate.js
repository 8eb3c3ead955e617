// MUS-64, Hold frame rate: while frames are slow it lowers the render scale and then the shadows, and gives them back.
const SLOW_MS = 36; // a screen that saves power at 30 frames a second is not slow
const FAST_MS = 20;
const [WINDOW_MS, FEWEST_FRAMES] = [1000, 5];
const [FIRST_PATIENCE, MOST_PATIENCE] = [3, 48]; // fast windows before a step is given back
const SCALES = [0.85, 0.7, 0.5];

/** The settings, and then each lower step. */
function stepsFrom(graphics) {
  const scales = SCALES.filter((scale) => scale < graphics.renderScale);
  const steps = [graphics, ...scales.map((renderScale) => ({ ...graphics, renderScale }))];
  const lowest = steps.at(-1);
  if (graphics.shadows > 1024) steps.push({ ...lowest, shadows: graphics.shadows / 2 });
  if (graphics.shadows) steps.push({ ...lowest, shadows: 0 });
  return steps;
}

export class FrameRateHold {
  #steps;
  #step = 0;
  #times = [];
  #fastWindows = 0;
  #patience = FIRST_PATIENCE;
  #gaveBack = false;

  constructor(graphics) {
    this.#steps = graphics.holdFrameRate ? stepsFrom(graphics) : [graphics];
  }

  /** What to draw with. */
  get graphics() {
    return this.#steps[this.#step];
  }

  /** A frame took `ms`. The median counts, so that compiling a shader or a hidden tab costs nothing. */
  note(ms) {
    const times = this.#times;
    times.push(ms);
    if (times.length < FEWEST_FRAMES || times.reduce((sum, time) => sum + time) < WINDOW_MS) return;
    const median = times.sort((a, b) => a - b)[times.length >> 1];
    this.#times = [];
    this.#fastWindows = median < FAST_MS ? this.#fastWindows + 1 : 0;
    if (median > SLOW_MS && this.#step < this.#steps.length - 1) {
      // The last step back was too soon, so the next waits longer.
      if (this.#gaveBack) this.#patience = Math.min(MOST_PATIENCE, 2 * this.#patience);
      [this.#step, this.#gaveBack] = [this.#step + 1, false];
    } else if (this.#step && this.#fastWindows >= this.#patience) {
      [this.#step, this.#fastWindows, this.#gaveBack] = [this.#step - 1, 0, true];
    }
  }
}
