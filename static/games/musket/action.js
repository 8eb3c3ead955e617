// What is most worth watching in a stretch of a fight, read from its track.
import { Arm, Gait, Shot, Status, Task, gapBetween } from "./terms.js";

const LOOKS = 5; // at the stretch, evenly spaced
const TOGETHER = 130; // paces within which a body and its enemy share a picture
const WORTH = { melee: 10, charge: 8, break: 7, fire: 6, march: 1 }; // fire's is the most that it can have
const HEAVY = 25; // men lost, or their like in volleys, that make fire worth half its most

const present = (bodies) => bodies.filter(({ status }) => status !== Status.GONE);

function nearest(body, others) {
  return others.reduce(
    (best, other) => (best && gapBetween(body, best) <= gapBetween(body, other) ? best : other),
    null,
  );
}

/** The worth of each kind of action for one body, from its `states` through the stretch. */
function worthOf(states, volleys) {
  const [first, last] = [states[0], states.at(-1)];
  const fire = Math.max(0, first.men - last.men) + 4 * volleys;
  const moving = states.some(({ gait }) => gait >= Gait.MARCH) && first.status === Status.READY;
  return {
    melee: states.some(({ engaged }) => engaged) ? WORTH.melee : 0,
    charge: states.some(({ gait }) => gait === Gait.CHARGE) ? WORTH.charge + (first.arm === Arm.HORSE) : 0,
    break: first.status !== Status.BROKEN && states.some(({ status }) => status === Status.BROKEN) ? WORTH.break : 0,
    fire: (WORTH.fire * fire) / (fire + HEAVY),
    march: WORTH.march * (moving ? 0.6 : 0.2),
  };
}

/**
 * Each body's best action between two times, the best first, as `{ kind, worth, ids, foe }`. `ids` are of the body and
 * of its enemy if he is near enough to be in the picture, and `foe` is his id even if not.
 */
export function actionsIn(track, from, to) {
  const looks = Array.from({ length: LOOKS }, (_, at) => track.at(from + ((to - from) * at) / (LOOKS - 1)));
  const byId = looks.map((bodies) => new Map(present(bodies).map((body) => [body.id, body])));
  const volleys = track.shots.filter(({ tick, kind }) => tick >= from && tick <= to && kind !== Shot.NONE);
  const bodies = [...byId[0].values()];
  const actions = bodies.map((body) => {
    const states = byId.map((look) => look.get(body.id)).filter(Boolean);
    const worths = worthOf(states, volleys.filter((shot) => shot.from?.id === body.id).length);
    const [kind, worth] = Object.entries(worths).sort((a, b) => b[1] - a[1])[0];
    const foes = bodies.filter(({ side }) => side !== body.side);
    const charged = states.find(({ task }) => task === Task.CHARGE)?.target;
    const foe = foes.find(({ id }) => id === charged) ?? nearest(body, foes);
    const gap = foe ? gapBetween(body, foe) : Infinity;
    // Of two alike, the nearer to the enemy.
    const ids = gap <= TOGETHER ? [body.id, foe.id] : [body.id];
    return { kind, worth: worth + 0.4 / (1 + gap / TOGETHER), ids, foe: foe?.id };
  });
  return actions.sort((a, b) => b.worth - a.worth);
}
