// How men and horses move. A man has one clip for his legs and trunk, and another for his arms and what they hold.
import { TAU } from "../../../../scene3d/noise.js";
import * as THREE from "../../../../scene3d/three.js";
import { clip, hinge, moved, through } from "./clips.js";

export const [HIP, KNEE, SHOULDER, ARM] = [1.95, 1, 3.08, 0.7]; // the first three are heights, and the last a length
const SADDLE = 1.95; // how far it lifts a man

/** Radians, but for the `rise` of the hips. A leg is its swing forwards and its knee's bend; `tip` lays him on his back. */
function legBones([rise, lean, tip, spread, ...legs]) {
  const whole = moved(1.4 * tip, 0)
    .multiply(hinge([-0.45 * Math.sign(tip), 0], tip))
    .multiply(moved(0, rise));
  const limbs = legs.flatMap(([swing, bend], right) => {
    const side = right ? 1 : -1;
    const thigh = whole.clone().multiply(hinge([0, HIP, 0.25 * side], swing, -side * spread));
    return [thigh, thigh.clone().multiply(hinge([0, KNEE, 0.25 * side], -bend, side * spread * 0.85))];
  });
  return [whole.clone().multiply(hinge([0, HIP], -lean)), ...limbs];
}

const legs = (poseAt) => clip((share) => legBones(poseAt(share)));

const stride = (swing, bend, lean) => (share) => {
  const leg = (angle) => [lean + swing * Math.sin(angle), 0.1 + lean + bend * Math.max(0, Math.cos(angle + 0.4))];
  return [-0.6 * (swing * Math.sin(TAU * share)) ** 2, lean, 0, 0.03, leg(TAU * share), leg(TAU * (share + 0.5))];
};

const bound = (share) => 0.3 * Math.sin(TAU * share) + 0.1;
const seated = (rise, lean) => [SADDLE + rise, lean, 0, 0.8, [0.7, 0.75], [0.7, 0.75]];
const STAND = [0, 0, 0, 0.04, [0.06, 0.04], [-0.04, 0]];
const BRACE = [-0.07, 0.06, 0, 0.08, [0.34, 0.24], [-0.24, 0.04]];
const LUNGE = [-0.3, 0.35, 0, 0.08, [0.85, 0.8], [-0.5, 0.1]];
const KNEEL = [-0.8, 0.05, 0, 0.08, [1.45, 1.5], [-0.05, 1.5]];
const STOOP = [-0.25, 0.75, 0, 0.12, [0.65, 0.8], [0.05, 0.5]];
const STRUCK = [-0.25, -0.3, 0.25, 0.1, [0.6, 1], [0.2, 0.7]];

export const Legs = {
  STAND: legs(through(STAND)),
  BRACE: legs(through(BRACE, [-0.07, -0.12, ...BRACE.slice(2)], BRACE, BRACE, BRACE)), // with the kick of a shot
  KNEEL: legs(through(KNEEL)),
  SIT: legs(through([-1.6, 0.15, 0, 0.3, [2, 0.95], [1.6, 0.15]])),
  MARCH: legs(stride(0.42, 0.7, 0.03)),
  RUN: legs(stride(0.7, 1.4, 0.24)),
  LUNGE: legs(through(BRACE, LUNGE, BRACE)),
  DIG: legs(through(BRACE, STOOP, STOOP, BRACE, BRACE)),
  LIE: legs(through(STAND, KNEEL, [0, -0.5, -1.55, 0.14, [0, 0], [0, 0.15]])),
  FALL_BACK: legs(through(STAND, STRUCK, [0, 0.08, 1.55, 0.2, [0.5, 1.1], [0, 0.1]])),
  FALL_FORWARD: legs(through(STAND, KNEEL, [0, 0, -1.55, 0.25, [0, 0], [0.1, 0.4]])),
  RIDE: legs(through(seated(0, 0), seated(0.06, 0.04), seated(0, 0), seated(0.06, 0.04), seated(0, 0))),
  GALLOP: legs((share) => seated(bound(share), 0.3 + 0.08 * Math.cos(TAU * share))),
};

const [DOWN, UP] = [-1, 1].map((y) => new THREE.Vector3(0, y, 0));

/** Puts a part that was made along `axis` at `from`, pointing to `to`. One of a known `length` stretches to reach. */
function reaching(from, to, axis, length) {
  const [start, way] = [new THREE.Vector3(...from), new THREE.Vector3(...to)];
  const stretch = new THREE.Vector3(1, length ? way.distanceTo(start) / length : 1, 1);
  const turn = new THREE.Quaternion().setFromUnitVectors(axis, way.sub(start).normalize());
  return new THREE.Matrix4().compose(start, turn, stretch);
}

/** The last two bones are whole arms, for figures too far off to have elbows. */
function armBones([rightElbow, rightHand, leftElbow, leftHand, butt, tip]) {
  const [right, left] = [0.64, -0.64].map((z) => [0, SHOULDER, z]);
  const limb = (from, to) => reaching(from, to, DOWN, ARM);
  return [
    ...[limb(left, leftElbow), limb(leftElbow, leftHand), limb(right, rightElbow), limb(rightElbow, rightHand)],
    ...[reaching(butt, tip, UP), limb(left, leftHand), limb(right, rightHand)],
  ];
}

const arms = (...poses) => clip((share) => armBones(through(...poses)(share)));

// The right elbow and hand, the left elbow and hand, then the butt of what he holds and a point that it aims at.
// prettier-ignore
const HOLD = {
  shoulder: [[-0.05, 2.45, 0.8], [0.1, 1.85, 0.78], [0, 2.45, -0.82], [0.42, 2.1, -0.7], [0.45, 1.95, -0.7], [-0.05, 5.1, -0.62]],
  swingBack: [[-0.3, 2.5, 0.8], [-0.35, 1.9, 0.8], [0, 2.45, -0.82], [0.42, 2.1, -0.7], [0.45, 1.95, -0.7], [-0.3, 5.1, -0.62]],
  swingOn: [[0.2, 2.45, 0.8], [0.75, 2.15, 0.65], [0, 2.45, -0.82], [0.42, 2.1, -0.7], [0.45, 1.95, -0.7], [-0.2, 5.1, -0.62]],
  ready: [[-0.25, 2.5, 0.8], [0.35, 2.3, 0.5], [0.5, 2.6, -0.55], [0.9, 3, 0.15], [0, 1.85, 0.6], [1.9, 4.3, -0.1]],
  aim: [[0.2, 2.85, 1], [0.75, 3.2, 0.32], [0.8, 2.8, -0.35], [1.45, 3.25, 0.22], [0.2, 3.2, 0.36], [3.3, 3.6, 0.2]],
  kick: [[0, 2.85, 1], [0.55, 3.25, 0.32], [0.7, 2.9, -0.35], [1.25, 3.45, 0.22], [0, 3.2, 0.36], [3, 4, 0.2]],
  ramUp: [[0.5, 3.5, 0.7], [0.88, 4.3, 0.05], [0.35, 2.55, -0.7], [0.8, 2.6, -0.15], [0.6, 0.3, -0.2], [0.9, 3.7, -0.05]],
  ramDown: [[0.5, 2.9, 0.8], [0.85, 3.5, 0.05], [0.35, 2.55, -0.7], [0.8, 2.6, -0.15], [0.6, 0.3, -0.2], [0.9, 3.7, -0.05]],
  level: [[-0.5, 2.6, 0.8], [0, 2.2, 0.62], [0.45, 2.6, -0.4], [0.95, 2.55, 0.4], [-0.4, 2.05, 0.7], [2.7, 3.5, 0.1]],
  thrust: [[0.3, 2.6, 0.75], [0.9, 2.65, 0.45], [0.7, 2.9, -0.3], [1.5, 3, 0.2], [0.5, 2.5, 0.5], [3.6, 3.9, 0]],
  carry: [[-0.05, 2.45, 0.82], [0.55, 2.35, 0.75], [0.15, 2.5, -0.78], [0.8, 2.4, -0.2], [0.55, 2.3, 0.78], [0.4, 5, 0.8]],
  point: [[0.5, 3.45, 0.9], [1.1, 3.95, 0.85], [0.1, 2.5, -0.8], [0.7, 2.3, -0.3], [1.1, 3.95, 0.85], [2.3, 5.6, 0.85]],
  raise: [[0.1, 3.6, 1.05], [0.1, 4.3, 0.85], [0.1, 2.5, -0.8], [0.7, 2.3, -0.3], [0.1, 4.3, 0.85], [-1, 5.8, 0.6]],
  cut: [[0.6, 2.9, 0.9], [1.3, 2.7, 0.9], [0.1, 2.5, -0.8], [0.7, 2.3, -0.3], [1.3, 2.7, 0.9], [3.3, 2.2, 0.9]],
  staff: [[0.2, 2.5, 0.8], [0.8, 2.6, 0.2], [0.3, 2.7, -0.7], [0.8, 3.1, 0], [0.8, 1.6, 0.1], [0.8, 5, 0.1]],
  spadeIn: [[-0.2, 2.6, 0.8], [0.35, 2.5, 0.35], [0.5, 2.6, -0.5], [1.05, 2.15, 0.1], [0.2, 2.6, 0.4], [2.6, 1.2, -0.2]],
  spadeOut: [[-0.2, 2.5, 0.8], [0.4, 2.3, 0.4], [0.55, 2.8, -0.5], [1.2, 2.8, 0], [0.25, 2.2, 0.45], [2.6, 3.5, -0.4]],
  pumpLeft: [[-0.5, 2.6, 0.8], [-0.1, 2.1, 0.8], [0.4, 2.6, -0.8], [0.9, 3.1, -0.6], [0, 2, 0.8], [2, 3, 0.8]],
  pumpRight: [[0.4, 2.6, 0.8], [0.9, 3.1, 0.6], [-0.5, 2.6, -0.8], [-0.1, 2.1, -0.8], [0, 2, 0.8], [2, 3, 0.8]],
  prone: [[0.7, 3.1, 0.75], [0.75, 3.8, 0.45], [0.7, 3.2, -0.7], [0.85, 3.9, -0.1], [0.5, 2.9, 0.5], [1.8, 6, 0.2]],
  flung: [[-0.1, 3.3, 1.3], [-0.15, 3.95, 1.6], [-0.1, 2.6, -1.1], [-0.1, 2, -1.4], [-0.15, 1, 1.5], [-0.15, 4, 2.2]],
};

export const Arms = {
  SHOULDER: arms(HOLD.shoulder),
  SWING: arms(HOLD.shoulder, HOLD.swingOn, HOLD.shoulder, HOLD.swingBack, HOLD.shoulder),
  READY: arms(HOLD.ready),
  PRESENT: arms(HOLD.shoulder, HOLD.ready, HOLD.aim),
  FIRE: arms(HOLD.aim, HOLD.kick, HOLD.aim, HOLD.ready, HOLD.ramUp),
  LOAD: arms(HOLD.ramUp, HOLD.ramDown, HOLD.ramUp),
  THRUST: arms(HOLD.level, HOLD.thrust, HOLD.level),
  CARRY: arms(HOLD.carry),
  POINT: arms(HOLD.point),
  CUT: arms(HOLD.raise, HOLD.point, HOLD.cut, HOLD.point, HOLD.raise),
  STAFF: arms(HOLD.staff),
  DIG: arms(HOLD.spadeIn, HOLD.spadeIn, HOLD.spadeIn, HOLD.spadeOut, HOLD.spadeIn),
  FLEE: arms(HOLD.pumpLeft, HOLD.pumpRight, HOLD.pumpLeft),
  LIE: arms(HOLD.shoulder, HOLD.ready, HOLD.prone),
  FALL: arms(HOLD.ready, HOLD.flung),
};

/** Where a horse's legs join it, along and across: the fore, and then the hind. */
export const HORSE_LEGS = [1.25, -1.5].flatMap((x) => [-0.42, 0.42].map((z) => [x, z]));
export const [HORSE_HIP, HORSE_KNEE] = [2.7, 1.3];

/** The trunk, the neck, and then each leg's two halves. `legAt(leg)` gives its swing and its bend. */
function horseBones(trunk, nod, legAt) {
  const limbs = HORSE_LEGS.flatMap(([x], leg) => {
    const [swing, bend] = legAt(leg);
    const upper = trunk.clone().multiply(hinge([x, HORSE_HIP], swing));
    return [upper, upper.clone().multiply(hinge([x, HORSE_KNEE], -bend))];
  });
  return [trunk, trunk.clone().multiply(hinge([1.3, 3], -nod)), ...limbs];
}

/** `delays` says how far through a stride each leg is behind the first. */
const hoofbeats = (share, delays, swing, bend) => (leg) => {
  const angle = TAU * (share - delays[leg]);
  return [swing * Math.sin(angle) + (leg < 2 ? 0.2 : -0.2) * bend, bend * Math.max(0, Math.cos(angle - 0.5))];
};

export const Horse = {
  STAND: clip((share) => horseBones(moved(0, 0), 0.12 * Math.sin(TAU * share), (leg) => [0.04 - 0.05 * leg, 0])),
  WALK: clip((share) => {
    const bob = Math.sin(2 * TAU * share);
    return horseBones(moved(0, -0.04 * bob), 0.1 + 0.05 * bob, hoofbeats(share, [0, 0.5, 0.6, 0.1], 0.34, 0.7));
  }),
  GALLOP: clip((share) => {
    const rock = Math.cos(TAU * share);
    const trunk = moved(0, bound(share)).multiply(hinge([0, 3], 0.09 * rock));
    return horseBones(trunk, 0.35 + 0.12 * rock, hoofbeats(share, [0, 0.12, 0.5, 0.62], 0.7, 1.3));
  }),
  FALL: clip((share) => horseBones(hinge([0, 0, 0.7], 0, 1.6 * share), 0.6 * share, (leg) => [0.3 - 0.2 * leg, share])),
};

export const [AXLE, WHEELBASE] = [1.55, 5.5];

/** A sixth of a turn, after which a wheel looks the same. Bone 1 is at x = 0, and bone 2 a wheelbase behind. */
export const ROLL = clip((share) => [0, -WHEELBASE].map((x) => hinge([x, AXLE], (-TAU * share) / 6)));
