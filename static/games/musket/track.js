// A fight's frames, from which the field is read at any moment between them.
import { Status, UNITS_A_PACE, isSameBody } from "./terms.js";

/** A body that keeps its front has the gait of a wheel long after it has come round. */
const settled = (body, before = body) => ({ ...body, comeRound: body.facing === before.facing });

export class Track {
  frames = []; // { tick, bodies }, with a hole in `bodies` for any that is not seen
  shots = [];
  works = [];
  fallen = [];
  #flags = []; // each a tick, and the villages that the sides hold from then on
  #skies = []; // each a tick, and the sky from then on
  #table = [];
  #roster = [];

  constructor(columns) {
    this.columns = columns;
  }

  get latest() {
    return this.frames.at(-1);
  }

  /** Adds a stored step. Each frame is its tick, then pairs: cells of the table to skip, and a change. */
  addScene({ roster = [], frames = [], shots = [], works = [], flags = [], skies = [] }) {
    this.#skies.push(...skies);
    this.#flags.push(...flags);
    this.#roster.push(...roster);
    const width = this.columns.length;
    for (const [tick, ...changes] of frames) {
      const bodies = [...(this.latest?.bodies ?? [])];
      const changed = new Set();
      for (let at = 0, cell = -1; at < changes.length; at += 2) {
        cell += changes[at] + 1;
        this.#table[cell] = (this.#table[cell] ?? 0) + changes[at + 1];
        changed.add(Math.floor(cell / width));
      }
      for (const id of changed) {
        bodies[id] = this.#body(
          this.#roster[id],
          this.columns.map((_, column) => this.#table[id * width + column] ?? 0),
        );
      }
      this.#addFrame(tick, bodies);
    }
    this.#addShots(shots);
    this.works.push(...works);
  }

  /** Adds all that one side sees at a tick. */
  addView({ tick, bodies: seen, shots, works, flags, skies = [] }) {
    this.#skies = [...this.#skies.filter(([from]) => from < tick).slice(-8), ...skies];
    this.#flags = [[0, ...flags.slice(1)]];
    const bodies = [];
    const again = this.latest?.tick === tick;
    this.frames = this.frames.filter((frame) => frame.tick < tick).slice(-8);
    for (const { row, ...entry } of seen)
      bodies[entry.id] = settled(this.#body(entry, row), this.latest?.bodies[entry.id]);
    if (again) this.frames.push({ tick, bodies });
    else this.#addFrame(tick, bodies);
    this.shots = this.shots.filter((shot) => shot.tick < tick && shot.tick > tick - 120);
    this.#addShots(shots);
    this.works = works;
  }

  heldAt(time) {
    return this.#flags.findLast(([tick]) => tick <= time)?.slice(1) ?? [];
  }

  /** The hour, minute, weather and wind. It is empty for a track that has none, whose first conditions hold. */
  skyAt(time) {
    const [since, { hourLength, ...sky } = {}] = this.#skies.findLast(([tick]) => tick <= time) ?? this.#skies[0] ?? [];
    if (!hourLength) return sky;
    const struck = since - (since % hourLength);
    return { ...sky, minute: Math.min(59, Math.max(0, Math.floor((60 * (time - struck)) / hourLength))) };
  }

  /** The bodies, part of the way from one frame to the next. */
  at(time) {
    const index = Math.max(
      0,
      this.frames.findLastIndex(({ tick }) => tick <= time),
    );
    const [before, after = before] = this.frames.slice(index, index + 2);
    const share = after === before ? 0 : Math.max(0, (time - before.tick) / (after.tick - before.tick));
    return (share < 0.8 ? before : after).bodies.filter(Boolean).map((body) => {
      const [from, to] = [before.bodies[body.id] ?? body, after.bodies[body.id] ?? body];
      if (from === to || !isSameBody(from, to)) return body;
      const turn = ((to.facing - from.facing + 540) % 360) - 180;
      return {
        ...body,
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
        facing: from.facing + turn * share,
      };
    });
  }

  #body(entry, row) {
    const body = { ...entry, ...Object.fromEntries(this.columns.map((name, column) => [name, row[column]])) };
    return { ...body, x: body.x / UNITS_A_PACE, y: body.y / UNITS_A_PACE };
  }

  #addFrame(tick, bodies) {
    for (const body of bodies.filter(Boolean)) {
      const before = this.latest?.bodies[body.id];
      // A war's companies also shrink by splitting and desertion, so they say when they were last `struck`.
      const hurt = before?.men > body.men && isSameBody(before, body) && (body.struck ?? tick) > this.latest.tick;
      if (hurt && before.side === body.side && before.status !== Status.GONE) {
        this.fallen.push({ tick, body: before, left: body.men });
      }
    }
    this.frames.push({ tick, bodies });
  }

  #addShots(shots) {
    for (const [tick, kind, id, x, y] of shots) {
      const from = this.frames.findLast((frame) => frame.tick <= tick)?.bodies[id];
      this.shots.push({ tick, kind, from, to: { x, y }, seed: tick * 131 + id + x });
    }
  }
}
