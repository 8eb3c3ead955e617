// Bridges of stone and of timber, and the posts and stones of a ford. Each lies along x, over its river's middle.
import { CROSSING_WIDTHS } from "../../maps/land.js";
import { placing, shade } from "../kit.js";
import { TAU } from "../noise.js";
import * as THREE from "../three.js";
import { deckOf, RAMP } from "./relief.js";

const [STONE, COPING, ROADWAY, TIMBER, PLANK] = ["#d2c3a2", "#ddd0b2", "#c9b78c", "#66523c", "#a88d64"];
const SIDE = CROSSING_WIDTHS.bridge / 2;

/** Calls `build(middle, length, tilt)` for each of `count` lengths of the roadway. */
function alongDeck(span, count, build) {
  const length = (2 * span.half) / count;
  for (let part = 0; part < count; part++) {
    const from = part * length - span.half;
    const [low, high] = [deckOf(span, from), deckOf(span, from + length)];
    build([from + length / 2, (low + high) / 2], Math.hypot(length, high - low), [
      0,
      0,
      Math.atan2(high - low, length),
    ]);
  }
}

export function stoneBridge(kit, roll, span, fine) {
  const { half, level } = span;
  const water = half - RAMP;
  const count = water > 11 ? 3 : 1;
  const pitch = (2 * water + 6) / count;
  const arches = Array.from({ length: count }, (_, arch) => {
    const x = (arch - (count - 1) / 2) * pitch;
    return { x, wide: pitch / 2 - 1.2, high: Math.max(1, deckOf(span, x) - 1.8 - level) };
  });
  const foot = Math.min(level, ...span.ends) - 3;
  const outline = new THREE.Shape().moveTo(-half, foot);
  for (const { x, wide, high } of arches) {
    outline.lineTo(x - wide, foot).absellipse(x, level, wide, high, Math.PI, 0, true);
    outline.lineTo(x + wide, foot);
  }
  outline.lineTo(half, foot);
  for (let part = 8; part >= -8; part--) outline.lineTo((part * half) / 8, deckOf(span, (part * half) / 8) - 0.2);
  const body = new THREE.ExtrudeGeometry(outline, { depth: 2 * SIDE, bevelEnabled: false, curveSegments: 5 });
  const first = kit.colours.length;
  kit.add(body, STONE, placing(0, 0, -SIDE));
  // Dark under the arches, even with shadows off.
  for (let at = 0; at < 3 * body.attributes.normal.count; at++) {
    if (Math.abs(body.attributes.normal.getZ(Math.floor(at / 3))) < 0.5) kit.colours[first + at] *= 0.2;
  }
  alongDeck(span, fine ? 20 : 10, ([x, y], length, tilt) => {
    kit.box([x, y - 0.2, 0], [length + 0.1, 0.4, 2 * SIDE - 1], shade(ROADWAY, roll(0.92, 1.04)), tilt);
    for (const z of [0.5 - SIDE, SIDE - 0.5]) {
      kit.box([x, y + 0.5, z], [length + 0.2, 2, 1.2], shade(STONE, roll(0.85, 1.1)), tilt);
      if (fine) kit.box([x, y + 1.6, z], [length, 0.35, 1.7], shade(COPING, roll(0.88, 1.05)), tilt);
    }
  });
  for (const z of [-SIDE, SIDE]) {
    for (const x of [-half, half]) kit.box([x, deckOf(span, x) + 0.5, z * 0.95], [2.2, 4.6, 2.2], COPING);
    for (const { x } of arches.slice(1)) {
      kit.box([x - pitch / 2, level + 0.6, z], [2.3, 5.5, 2.3], shade(STONE, 0.9), [0, TAU / 8, 0]);
      kit.add(new THREE.ConeGeometry(1.7, 1.6, 4), COPING, placing(x - pitch / 2, level + 4.15, z));
    }
    for (const { x, wide, high } of fine ? arches : []) {
      for (let stone = 0; stone <= 10; stone++) {
        const angle = (stone / 10) * Math.PI;
        const middle = [x + Math.cos(angle) * (wide + 0.5), level + Math.sin(angle) * (high + 0.5), z];
        kit.box(middle, [1.2, 1.3, 0.5], shade(COPING, roll(0.78, 1.08)), [0, 0, angle]);
      }
    }
  }
}

export function timberBridge(kit, roll, span, fine) {
  alongDeck(span, Math.round(span.half * (fine ? 1.2 : 0.6)), ([x, y], length, tilt) => {
    kit.box([x, y - 0.3, 0], [length * 0.95, 0.6, 2 * SIDE + roll(0, 1)], shade(PLANK, roll(0.75, 1.1)), tilt);
  });
  alongDeck(span, 8, ([x, y], length, tilt) => {
    const foot = span.level - 1;
    for (const z of [0.4 - SIDE, SIDE - 0.4]) {
      kit.box([x, y - 1, z], [length + 0.2, 1.1, 1], TIMBER, tilt);
      kit.box([x, y + 2.4, z], [length + 0.2, 0.45, 0.45], PLANK, tilt);
      kit.box([x, (y + 2.8 + foot) / 2, z], [0.9, y + 2.8 - foot, 0.9], TIMBER);
      kit.limb([x, foot, z], [x, y - 1, -z], 0.35, 0.35, TIMBER, 3);
    }
  });
}

export function ford(kit, roll, { half, level }, fine) {
  const [water, side] = [half - RAMP, CROSSING_WIDTHS.ford / 2];
  for (const z of [-side, side]) {
    for (let post = 0; post <= 5; post++) {
      const x = (post / 2.5 - 1) * water;
      kit.limb([x, level - 1, z], [x + roll(-0.3, 0.3), level + 4, z], 0.3, 0.25, TIMBER, 4);
    }
    for (let stone = 0; stone < (fine ? 24 : 8); stone++) {
      const middle = [roll(-water, water), level, z * roll(0.75, 1.05)];
      kit.ball(middle, [roll(0.6, 1.3), 0.6, roll(0.6, 1.3)], shade("#c9c0a8", roll(0.6, 1)), 4);
    }
  }
}
