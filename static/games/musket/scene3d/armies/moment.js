// What the track says of one moment beyond where the bodies are: who is moving, and who has fired or is about to.
import { beatAt, faceOf, recent } from "../../shots.js";
import { Form, Gait, Shot } from "../../terms.js";

const REMEMBERED = 45; // seconds after a shot, which outlast any reload
const FORESEEN = 3; // beats before one

export class Moment {
  time = 0;
  beat = 1;
  clock = 0; // the time by which limbs move. It is the fight's, slowed in a fast replay so that they do not flicker
  #slowed = 1;
  #last = new Map(); // shots, by firer and face
  #next = new Map();
  #frames = [];

  update({ time, rate = 0, still = false, track, conditions }) {
    // A live game's rate wavers, and each change of this makes every limb jump.
    const wanted = Math.max(1, rate / 1.5);
    if (Math.abs(Math.log2(wanted / this.#slowed)) > 0.9) this.#slowed = 2 ** Math.round(Math.log2(wanted));
    Object.assign(this, { time, still, conditions, beat: beatAt(rate), clock: still ? 0 : time / this.#slowed });

    const { frames, shots } = track;
    const before = frames.findLastIndex(({ tick }) => tick <= time);
    const first = Math.max(0, Math.min(before, frames.length - 2));
    this.#frames = frames.slice(first, first + 2);
    this.#last.clear();
    this.#next.clear();
    for (const [shot] of recent(shots, time + FORESEEN * this.beat, REMEMBERED + FORESEEN * this.beat)) {
      if (!shot.from) continue;
      const key = 4 * shot.from.id + faceOf(shot);
      if (shot.tick - 1 >= time) this.#next.set(key, shot);
      else if (!this.#last.has(key)) this.#last.set(key, shot);
    }
  }

  lastShot = (body, face = 0) => this.#last.get(4 * body.id + face);

  /** Seconds, or Infinity if it is long ago. */
  sinceShot = (body, face = 0) => this.time + 1 - (this.lastShot(body, face)?.tick ?? -Infinity);

  untilShot = (body, face = 0) => (this.#next.get(4 * body.id + face)?.tick ?? Infinity) - 1 - this.time;

  /** The gait that shows. A body that is held up, or has come round, keeps its gait in the rules but stands still. */
  gaitOf({ id, gait }) {
    const [from, to] = [this.#frames[0].bodies[id], this.#frames[1]?.bodies[id]];
    if (!from || !to) return Gait.STAND;
    if (from.x !== to.x || from.y !== to.y) return Math.max(gait, to.gait, Gait.MARCH);
    return from.facing === to.facing ? Gait.STAND : Gait.WHEEL;
  }
}

/** How many faces a body fires from. */
export const facesOf = ({ form }) => (form === Form.SQUARE ? 4 : 1);

/** A volley rolls along the front. This is how many beats late it is for a gun or a file, at a `share` of the way. */
export const delayOf = (kind, share) => (kind === Shot.BALL ? 0.55 : 0.3) * share;
