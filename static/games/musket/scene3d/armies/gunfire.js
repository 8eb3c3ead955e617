// Shot in flight, where it strikes, and the smoke of it all. Each is drawn from its age alone.
import { mix, smooth } from "../../../../scene3d/noise.js";
import { WINDS, fallOf, recent, swerveOf } from "../../shots.js";
import { Shot, gapBetween, scatter } from "../../terms.js";
import { delayOf } from "./moment.js";
import { Puff } from "./puffs.js";

const ARCS = { [Shot.ROUND]: 0.025, [Shot.SHELL]: 0.2, [Shot.ROCKET]: 0.11 }; // height, as a share of the flight
const SETTLING = 2.5; // beats for which a strike shows
const [NEAR, MIDDLING] = [170, 450]; // paces within which smoke is made of more and smaller puffs

export function addShot(scene, shots) {
  const { time, beat, still } = scene.moment;
  if (still) return;
  for (const [shot, age] of recent(shots, time, (1.3 + SETTLING) * beat)) {
    const count = shot.muzzles.length || 3; // the firer may be unseen
    for (let index = 0; index < count; index++) {
      const flown = age / beat - delayOf(shot.kind, index / count);
      if (flown > 1) addStrike(scene, shot, index, (flown - 1) / SETTLING);
      else if (flown > 0 && shot.from && shot.kind > Shot.CANISTER) addFlight(scene, shot, index, flown);
    }
  }
}

function addFlight({ puffs, sight }, shot, index, flown) {
  const [from, to] = [shot.muzzles[index], fallOf(shot, index)];
  const [start, end, length] = [sight.stand(from.x, from.y) + 3, sight.stand(to.x, to.y), gapBetween(from, to)];
  const rocket = shot.kind === Shot.ROCKET;
  const [links, spacing] = rocket ? [14, 3.2] : [6, 1.3];
  for (let link = 0; link < links; link++) {
    const share = flown - (link * spacing) / length;
    if (share < 0) return;
    const bow = Math.sin(Math.PI * share) * length;
    const [x, y] = [mix(from.x, to.x, share), mix(from.y, to.y, share) + bow * swerveOf(shot, index)];
    const ground = sight.stand(x, y);
    const up = Math.max(1, mix(start, end, share) + bow * ARCS[shot.kind] - ground);
    const gap = sight.gapTo(x, y, ground + up, 3);
    if (gap === Infinity) continue;
    const size = Math.max(0.8, gap / 300); // never under a pixel or two
    if (!link) puffs.add(x, y, ground, up, rocket ? 3 * size : size, rocket ? Puff.FIRE : Puff.SHOT);
    else puffs.add(x, y, ground, up, rocket ? 4 + 0.3 * link : 1.8 * size, Puff.SMOKE, 0.6 * (1 - link / links), link);
  }
}

/** `settled` runs from 0 to 1. */
function addStrike({ puffs, sight }, shot, index, settled) {
  if (settled >= 1) return;
  const { x, y } = fallOf(shot, index);
  const ground = sight.stand(x, y);
  if (sight.gapTo(x, y, ground, 10) > (shot.kind === Shot.BALL ? NEAR : 4 * MIDDLING)) return;
  const [rise, fading] = [Math.sqrt(settled), 1 - settled];
  if (shot.kind <= Shot.CANISTER)
    return puffs.add(x, y, ground, 1 + rise, 2 + 2 * rise, Puff.DUST, 0.7 * fading, index);
  puffs.add(x, y, ground, 2 + 2 * rise, 4 + 6 * rise, Puff.DUST, 0.8 * fading, index);
  if (shot.kind >= Shot.SHELL && settled < 0.25)
    puffs.add(x, y, ground, 2.5, 5 + 20 * settled, Puff.FIRE, 1 - 4 * settled);
  for (let clod = 0; clod < 5 && settled < 0.6; clod++) {
    const east = 9 * settled * (scatter(shot.seed + index, clod) - 0.5);
    const south = 9 * settled * (scatter(shot.seed + index, clod + 5) - 0.5);
    const up = (2 + 1.6 * clod) * Math.sin((Math.PI * settled) / 0.6);
    puffs.add(x + east, y + south, ground, up, 2.8 - 0.4 * clod, Puff.EARTH, fading, clod);
  }
}

/** The freshest comes first, so it is the faintest that is left out once there are `most` puffs. */
export function addSmoke(scene, shots, most) {
  const { time, beat, conditions } = scene.moment;
  const [life, drift] = WINDS[conditions.wind];
  for (const [shot, age] of recent(shots, time, life)) {
    const left = smooth(most, 0.7 * most, scene.puffs.count) * (1 - age / life);
    if (left <= 0) return;
    if (shot.kind >= Shot.SHELL && age > 1.2 * beat) addBursts(scene, shot, age - 1.2 * beat, drift, left);
    if (shot.from) addDischarge(scene, shot, age, drift, left);
  }
}

/** `left` is the share of the smoke that the wind has not yet thinned away. */
function addDischarge({ moment, puffs, sight }, { from, muzzles, seed, kind }, age, drift, left) {
  const gap = sight.gapTo(from.x, from.y + age * drift, sight.stand(from.x, from.y), 45);
  if (gap === Infinity) return;
  const each = gap < NEAR ? 6 : gap < MIDDLING ? 3 : 1;
  const bulk = (kind === Shot.BALL ? 1 : 1.6) * (each === 1 ? 2 : each === 3 ? 1.55 : 1);
  for (let index = 0; index < muzzles.length; index++) {
    const { x, y, cos, sin } = muzzles[index];
    const old = age - moment.beat * delayOf(kind, index / muzzles.length);
    if (old <= 0) continue;
    const ground = sight.stand(x + 5 * cos, y + 5 * sin + old * drift);
    // Thick at first, while it is small and before the muzzles; faint by the time that it can blow over the men.
    const opacity = left * Math.min(1, 5 * old) * (0.75 * Math.exp(-old / 4.5) + 0.2);
    const grown = 1 - Math.exp(-old / 0.7);
    // All but the first of a muzzle's puffs soon fade, which spares the card.
    for (let puff = 0; puff < (old < 8 ? each : 1); puff++) {
      const thrown = scatter(seed + puff, index);
      const blown = scatter(seed + puff, index + 20);
      const out = 0.5 + bulk * (1 + 7 * thrown * (0.5 + scatter(seed, index + 99))) * grown + 0.25 * Math.min(old, 12);
      const aside = (scatter(seed + puff, index + 80) - 0.5) * (kind === Shot.BALL ? 5.5 : 3 * grown);
      const south = old * drift * (0.6 + 0.7 * blown) * smooth(0, 3, old);
      puffs.add(
        x + cos * out - sin * aside + south / 5,
        y + sin * out + cos * aside + south,
        ground,
        3.3 + (blown - 0.3) * 1.6 * grown + Math.min(old, 24) * (0.2 + 0.25 * thrown),
        bulk * (1.2 + (1.6 + 2.6 * thrown) * grown) + 0.55 * Math.min(old, 24),
        Puff.SMOKE,
        puff ? opacity * smooth(8, 3, old) : opacity,
        40 * blown + 0.1 * old,
      );
    }
  }
}

function addBursts({ puffs, sight }, shot, age, drift, left) {
  for (let index = 0; index < 3; index++) {
    const fall = fallOf(shot, index);
    const [x, y] = [fall.x + (age * drift) / 5, fall.y + age * drift];
    const ground = sight.stand(x, y);
    if (sight.gapTo(x, y, ground, 20) === Infinity) continue;
    const opacity = Math.min(1, 2 * age) * 0.55 * left ** 3;
    puffs.add(x, y, ground, 4.5 + 0.4 * age, 7 + 2.5 * Math.sqrt(age), Puff.SMOKE, opacity, index);
  }
}
