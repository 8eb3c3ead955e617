// A replay's director: chooses a shot of the action, holds it, and says where the camera should be. It draws nothing.
// A pose is { x, y, distance, bearing, tilt }, as the 3-D camera takes it.
import { actionsIn } from "./action.js";
import { Status, bearingOf, gapBetween, radians } from "./terms.js";

// Seconds are the viewer's, so that shots are as long at any speed.
const [SHORTEST, LONGEST] = [5, 14];
const FORESIGHT = 4; // so that the camera is there when it happens
const LAG = 0.55; // of each of the glide's two stages
const ORBIT = 0.9; // degrees a second
const BETTER = 1.3; // how much better another action must be, to end a shot early
const LONGEST_STEP = 60; // seconds of the fight. With reduced motion, play is jumps of up to this
// The least distance, the tilt, and the degrees off the line between the two bodies.
const FRAMINGS = {
  melee: [110, 22, 70],
  charge: [140, 15, 55],
  break: [160, 21, 60],
  fire: [140, 17, 50],
  march: [280, 17, 45],
};
const STEEPEST = 60;
const SIGHT_LINE = Array.from({ length: 18 }, (_, at) => (at + 3) / 20); // shares of the way to the eye

const turnBetween = (from, to) => ((((to - from) % 360) + 540) % 360) - 180;

function towards(from, to, share) {
  const gap = (part) => (part === "bearing" ? turnBetween(from.bearing, to.bearing) : to[part] - from[part]);
  return Object.fromEntries(Object.keys(to).map((part) => [part, from[part] + share * gap(part)]));
}

export class Director {
  shot = null; // an action, with its `bearing`, its `age`, and the age at which it is next `due` for review
  #lead; // the glide's first stage, which the pose follows
  #pose;
  #before = null; // the last moment

  /** It takes over from `pose`. `stand(x, y)` is the height of the ground. */
  constructor(track, stand, pose) {
    Object.assign(this, { track, stand });
    this.#lead = this.#pose = pose;
  }

  /** The pose at the fight's `time`. The rest is the field's moment. */
  poseAt({ time, bodies, seconds, rate, phase, still }) {
    const before = this.#before ?? { time, phase };
    this.#before = { time, phase };
    const stepped = still && time >= before.time && time - before.time <= LONGEST_STEP;
    const jumped = !stepped && (seconds === Infinity || (!this.shot && !seconds));
    const passed = stepped ? Math.sign(time - before.time) : phase - before.phase;
    const inPicture = () => bodies.filter(({ id, status }) => this.shot.ids.includes(id) && status !== Status.GONE);
    const last = this.shot;
    if (jumped || (last && !inPicture().length)) this.shot = null;
    if (this.shot) this.shot.age += passed;
    if (!this.shot || this.shot.age >= this.shot.due) this.#review(time, bodies, Math.max(20, FORESIGHT * rate));
    if (!this.shot) return this.#pose;

    const wanted = this.#frame(inPicture(), still ? 0 : ORBIT * Math.min(this.shot.age, LONGEST));
    const lost = gapBetween(wanted, this.#pose) > 0.22 * this.#pose.distance;
    if (jumped || (still && (this.shot !== last || lost))) this.#lead = this.#pose = wanted;
    else if (!still) {
      const share = 1 - Math.exp(-passed / LAG);
      this.#lead = towards(this.#lead, wanted, share);
      // It draws back while it has far to go, so that the ground does not rush by.
      const distance = Math.max(this.#lead.distance, 1.2 * gapBetween(wanted, this.#pose));
      this.#pose = towards(this.#pose, { ...this.#lead, distance }, share);
    }
    return this.#pose;
  }

  #review(time, bodies, ahead) {
    const [{ shot }, actions] = [this, actionsIn(this.track, time, time + ahead)];
    const [best] = actions;
    const held = shot && actions.find(({ ids }) => shot.ids.includes(ids[0]));
    const same = held && held.kind === shot.kind && held.ids.length === shot.ids.length;
    const fresh = held && shot.age < LONGEST;
    const lull = fresh && best.kind === "march"; // not worth a new shot, which would be held when the next began
    if (lull || (same && best.worth <= held.worth * (fresh ? BETTER : 1))) shot.due = shot.age + 1;
    else if (best) this.shot = { ...best, bearing: this.#bearingOn(best, bodies), age: 0, due: SHORTEST };
  }

  /** Aslant to the line between the two, and by the least turn, so that the sides keep their places on the screen. */
  #bearingOn({ kind, ids, foe }, bodies) {
    const [body, other] = [ids[0], foe].map((id) => bodies.find((each) => each.id === id));
    const [line, off] = [other ? bearingOf(body, other) : body.facing, FRAMINGS[kind][2]];
    const turns = [off, -off, 180 + off, 180 - off].map((by) => turnBetween(this.#pose.bearing, line + by));
    return this.#pose.bearing + turns.sort((a, b) => Math.abs(a) - Math.abs(b))[0];
  }

  #frame([body, other = body], orbit) {
    const [least, tilt] = FRAMINGS[this.shot.kind];
    // One that runs is let go, or the picture would be of the empty ground between them.
    const apart = gapBetween(body, other);
    const share = 0.5 * Math.min(1, 150 / (apart || 1));
    const pose = {
      x: body.x + share * (other.x - body.x),
      y: body.y + share * (other.y - body.y),
      distance: Math.max(least, 70 + 3 * share * apart),
      bearing: this.shot.bearing + orbit,
      tilt,
    };
    while (pose.tilt < STEEPEST && this.#isHidden(pose)) pose.tilt += 2;
    return pose;
  }

  /** Whether a hill stands between the eye and what it looks at. */
  #isHidden({ x, y, distance, bearing, tilt }) {
    const level = this.stand(x, y);
    return SIGHT_LINE.some((share) => {
      const [back, up] = [Math.cos, Math.sin].map((part) => share * distance * part(radians(tilt)));
      const ground = this.stand(x - back * Math.cos(radians(bearing)), y - back * Math.sin(radians(bearing)));
      return ground + 14 * share > level + up;
    });
  }
}
