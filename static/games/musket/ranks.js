// Where each figure of a body stands, in paces, with the body at the origin and facing +x.
// The rules give a body the same ground, in battles/games/musket/rules/footprint.py.
import { Arm, Form, Status, TURN, gapBetween, scatter } from "./terms.js";

export const FILE = 2.1;
const GUN_SPACING = 7.4;
const NARROW_FILES = 6; // of a column, and of horse in a defile
const STEP_PACE = 3.2; // of a man finding his place

// The fewest men that a figure stands for, the same in a war's company, and the most figures in a body.
const FIGURES = {
  [Arm.FOOT]: { men: 10, inCompany: 2, most: 60 },
  [Arm.HORSE]: { men: 6, inCompany: 2, most: 28 },
  [Arm.GUNS]: { men: 3, inCompany: 3, most: 30 },
  [Arm.TRAIN]: { men: 2, inCompany: 2, most: 4 },
};

/** A figure stands for several men, so that a body's front fits its 50 paces; in a war's small companies, for fewer. */
export function menAFigure({ arm, full, company }) {
  const { men, inCompany, most } = FIGURES[arm];
  return Math.max(company ? inCompany : men, full / most);
}

const centred = (index, count) => index - (count - 1) / 2;

function block(count, files, place) {
  return Array.from({ length: count }, (_, index) => {
    const [file, rank] = [index % files, Math.floor(index / files)];
    return { file, rank, ...place(file, rank, files) };
  });
}

const LAYOUTS = {
  [Form.LINE]: (count) =>
    block(count, Math.ceil(count / 3), (file, rank, files) => ({
      x: 2 - rank * FILE,
      y: centred(file, files) * FILE + centred(Math.floor(file / 5), Math.ceil(files / 5)) * 0.9,
    })),
  [Form.COLUMN]: (count, { company }) =>
    block(count, Math.min(count, company ? Math.ceil(Math.sqrt(count / 1.7)) : NARROW_FILES), (file, rank, files) => ({
      x: 3 - rank * FILE - Math.floor(rank / 2) * 1.1,
      y: centred(file, files) * FILE,
    })),
  [Form.SQUARE]: (count) =>
    block(count, 4 * Math.ceil(count / 8), (file, rank, files) => {
      const [out, along] = [(files / 8 + 1 - rank) * FILE - 0.6, centred(Math.floor(file / 4), files / 4) * FILE];
      const [x, y] = [
        [out, along],
        [-along, out],
        [-out, -along],
        [along, -out],
      ][file % 4];
      return { x, y };
    }),
  [Form.OPEN_ORDER]: (count) =>
    block(count, Math.ceil(count / 3), (file, rank, files) => ({
      x: 4 - rank * 5.5 + 3 * scatter(file, rank),
      y: (centred(file, files) + scatter(rank, file + 7) * 0.6 - 0.3) * Math.min(3.8, 46 / files),
    })),
  [Form.MOUNTED]: (count, { narrow }) =>
    block(count, Math.min(Math.ceil(count / 2), narrow ? NARROW_FILES : count), (file, rank, files) => ({
      x: -2 - rank * 7.4 + scatter(file, rank),
      y: centred(file, files) * 2.9,
    })),
  [Form.BATTERY]: (count, { guns }) =>
    block(count, Math.max(1, guns), (gun, rank, files) => ({
      x: -3.4 - Math.floor(rank / 2) * 2.2,
      y: centred(gun, files) * gunSpacing(guns) + (rank % 2 ? 1.7 : -1.7),
    })),
  [Form.LIMBERED]: (count) => block(count, 2, (file, rank) => ({ x: 4 - rank * 2.6, y: file ? 9 : -9 })),
};

export const gunSpacing = (guns) => Math.min(GUN_SPACING, 46 / guns);

function crowd(count, { id, company }) {
  const spread = (6 + 1.7 * Math.sqrt(count)) * (company ? 0.65 : 1);
  return block(count, count, (file) => {
    const [angle, out] = [TURN * scatter(id, file), Math.sqrt(scatter(file, id + 50)) * spread];
    return { x: Math.cos(angle) * out * 1.2 - 4, y: Math.sin(angle) * out };
  });
}

/**
 * MUS-37. The places are those of the men that it had when it last dressed its ranks. Each loss
 * since has emptied one at the back of some file, whose man stepped up; the others stand fast.
 */
export function places(body) {
  const [now, dressed] = [body.men, Math.max(body.men, body.dressed)].map((men) => Math.ceil(men / menAFigure(body)));
  const all = (body.status === Status.READY ? LAYOUTS[body.form] : crowd)(dressed, body);
  return all.sort((a, b) => a.rank - b.rank || scatter(a.file, body.id) - scatter(b.file, body.id)).slice(0, now);
}

/** A body's figures, which walk to their places when those change. */
export class Ranks {
  figures = [];
  box = { back: 0, front: 0, half: 0 };
  #shape = [];
  #men = 0;
  #settled = true;

  /** `seconds` have passed, or Infinity after a jump. Returns whether anything has moved. */
  update(body, seconds) {
    const shape = [body.status, body.form, body.narrow, body.dressed, body.full, body.guns];
    const sameShape = shape.every((part, at) => part === this.#shape[at]);
    const changed = !sameShape || body.men !== this.#men;
    if (changed) this.#assign(places(body), sameShape);
    this.#shape = shape;
    this.#men = body.men;
    if (!changed && (this.#settled || !seconds)) return false;
    this.#walk(seconds * STEP_PACE);
    this.#measure(body);
    return true;
  }

  #assign(wanted, underFire) {
    const free = new Set(this.figures);
    const take = (figure) => (free.delete(figure), figure);
    const holder = ({ file, rank }) => [...free].find(({ place }) => place.file === file && place.rank === rank);
    const nearest = (place) =>
      [...free].reduce(
        (best, figure) => (best && gapBetween(best, place) <= gapBetween(figure, place) ? best : figure),
        null,
      );
    this.figures = wanted.map((place) => {
      const { x, y } = take(underFire ? holder(place) : nearest(place)) ?? place;
      return { x, y, place };
    });
    for (const spare of underFire ? free : []) {
      const front = this.figures.find(({ place }) => place.file === spare.place.file);
      if (front) Object.assign(front, { x: spare.x, y: spare.y });
    }
  }

  #walk(stride) {
    this.#settled = true;
    for (const figure of this.figures) {
      const gap = gapBetween(figure, figure.place);
      const share = gap > stride ? stride / gap : 1;
      figure.x += (figure.place.x - figure.x) * share;
      figure.y += (figure.place.y - figure.y) * share;
      this.#settled &&= share === 1;
    }
  }

  #measure({ arm }) {
    const [xs, ys] = [this.figures.map(({ x }) => x), this.figures.map(({ y }) => Math.abs(y))];
    const [ahead, behind] = { [Arm.HORSE]: [4, 3], [Arm.GUNS]: [7, 9], [Arm.TRAIN]: [10, 8] }[arm] ?? [1, 1];
    this.box = {
      back: Math.min(0, ...xs) - behind,
      front: Math.max(-3, ...xs) + ahead,
      half: Math.max(2, ...ys) + 1.5,
    };
  }
}
