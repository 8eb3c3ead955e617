// MUS-51: over each body its name, its number and a strength bar. No label covers another.
import { dot, fill, line, stroke, trace } from "./pen.js";
import { BRASS, COATS, INK, PAPER, SANS, SHADES, TINTS, statusNote, radians } from "./terms.js";

export const GAP = 2;

// The square pixels that each label needs, its type size, height and padding.
export const FULL = { room: 24_000, size: 11, height: 25, pad: 6 };
const SMALL = { room: 7_000, size: 9, height: 17, pad: 3 };
export const FAR = { size: 9, height: 18, pad: 3 }; // in 3-D, with no number of men
export const TINY = { room: 0, size: 8, height: 15, pad: 2 };
export const COUNT = { size: 9, height: 16, pad: 3 }; // only the number of men, for a war's crowds
const CROWD = 26_000; // square pixels to a company
const FEW = 4; // that keep their names in a crowd, if no more are selected

// Places to try, in label widths and heights from the body: above, behind, below, then further out.
const ABOVE = [0, -1];
const NEAR = [[-1, 0], ABOVE, [0, 1], [1, 0]];
const ANYWHERE = [...NEAR, [-1, -1], [-1, 1], [1, -1], [1, 1]];
for (let ring = 2; ring <= 9; ring++) {
  if (ring <= 3) for (const down of [0, -1, 1]) ANYWHERE.push([-ring, down], [ring, down]);
  for (const across of [0, -1, 1, -2, 2]) ANYWHERE.push([across, -ring], [across, ring]);
}

const overlap = (a, b) =>
  a.left < b.left + b.width + GAP &&
  b.left < a.left + a.width + GAP &&
  a.top < b.top + b.height + GAP &&
  b.top < a.top + a.height + GAP;

const roomEach = ({ width, height }, shown) => (width * height) / shown.length;
export const isCrowd = (camera, shown) =>
  shown[0]?.company && roomEach(camera, shown) < CROWD && shown.length > 2 * FEW;
export const styleFor = (camera, shown) => [FULL, SMALL, TINY].find(({ room }) => roomEach(camera, shown) >= room);

/** Each body's label in each style, painted again only when it changes. */
export class LabelPictures {
  #kept = new Map(); // by the body's id and the style's height

  of(body, selected, style, density) {
    const { id, label, side, men, full } = body;
    const name = 32 * id + style.height;
    const note = statusNote(body);
    const kept = this.#kept.get(name);
    const sameBody = kept?.label === label && kept.side === side && kept.men === men && kept.full === full;
    if (sameBody && kept.note === note && kept.selected === selected && kept.density === density) return kept.picture;
    const picture = kept?.picture ?? document.createElement("canvas");
    paintLabel(picture, body, selected, style, density);
    this.#kept.set(name, { label, side, men, full, note, selected, density, picture });
    return picture;
  }
}

/** Which of the placed labels is at a point of the screen. */
export const labelAt = (placed, { x, y }) =>
  placed.find(({ left, top, width, height }) => x >= left && x <= left + width && y >= top && y <= top + height);

export class Labels {
  placed = []; // { id, left, top, width, height }
  #pictures = new LabelPictures();
  #spots = new Map(); // a label stays where it was for as long as that is free

  forgetPlaces() {
    this.#spots.clear();
  }

  /** Draws the labels in screen pixels. `reserved` are boxes that other things cover. */
  draw(pen, camera, bodies, { boxOf, selected, reserved, density }) {
    const shown = bodies.filter((body) => camera.shows(body, 10));
    const crowd = isCrowd(camera, shown);
    const style = crowd ? COUNT : styleFor(camera, shown);
    const footprints = shown.map((body) => footprint(body, boxOf(body), camera));
    this.placed = [];
    const wanted = shown.map((body, index) => {
      const named = crowd && selected.has(body.id) && selected.size <= FEW;
      const picture = this.#pictures.of(body, selected.has(body.id), named ? FULL : style, density);
      return {
        body,
        picture,
        area: footprints[index],
        width: picture.width / density,
        height: picture.height / density,
      };
    });
    for (const label of crowd ? [] : wanted) {
      // Not between two bodies of a row, where it could be taken for either's.
      const others = footprints
        .filter((area) => area !== label.area)
        .map((area) => ({ ...area, height: area.height + label.height }));
      const elsewhere = NEAR.includes(this.#spots.get(label.body.id)) && this.#spots.get(label.body.id) !== ABOVE;
      if (!elsewhere) this.#place(label, [ABOVE], camera, [...reserved, ...others]);
    }
    // Every label gets its chance beside its body before any goes further, or covers a body.
    for (const [spots, avoided] of crowd
      ? [
          [NEAR, footprints],
          [NEAR, []],
        ]
      : [
          [NEAR, footprints],
          [ANYWHERE, footprints],
          [ANYWHERE, []],
        ]) {
      for (const label of wanted.filter(({ box }) => !box))
        this.#place(label, spots, camera, [...reserved, ...avoided]);
    }
    const labels = wanted.filter(({ box }) => box);
    for (const { body, box, area } of labels) drawLeader(pen, box, area, SHADES[body.side]);
    for (const { picture, box } of labels) pen.drawImage(picture, box.left, box.top, box.width, box.height);
  }

  #place(label, spots, camera, avoided) {
    const [{ body, area, width, height }, taken] = [label, [...avoided, ...this.placed]];
    const forwards = Math.cos(radians(body.facing)) >= 0 ? 1 : -1;
    const offset = (steps, size, own) =>
      Math.sign(steps) * ((own + size) / 2 + 4 + (Math.abs(steps) - 1) * Math.min(48, size + GAP + 1));
    const kept = this.#spots.get(body.id);
    for (const spot of spots.includes(kept) ? [kept, ...spots] : spots) {
      const x = area.left + area.width / 2 + offset(spot[0] * forwards, width, area.width);
      const y = area.top + area.height / 2 + offset(spot[1], height, area.height);
      const left = Math.round(Math.min(camera.width - width - GAP, Math.max(GAP, x - width / 2)));
      const box = { left, top: Math.round(y - height / 2), width, height };
      if (box.top < GAP || box.top + height > camera.height - GAP || taken.some((other) => overlap(box, other)))
        continue;
      this.#spots.set(body.id, spot);
      this.placed.push({ id: body.id, ...box });
      label.box = box;
      return;
    }
  }
}

/** The upright box on the screen that holds a body. */
function footprint(body, { back, front, half }, camera) {
  const [cos, sin] = [Math.cos(radians(body.facing)), Math.sin(radians(body.facing))];
  const { x, y } = camera.toScreen({ x: body.x + (cos * (back + front)) / 2, y: body.y + (sin * (back + front)) / 2 });
  const width = (Math.abs(cos) * (front - back) + Math.abs(sin) * 2 * half) * camera.scale;
  const height = (Math.abs(sin) * (front - back) + Math.abs(cos) * 2 * half) * camera.scale;
  return { left: x - width / 2, top: y - height / 2, width, height };
}

function drawLeader(pen, box, area, colour) {
  const from = [box.left + box.width / 2, box.top + box.height / 2];
  const within = (value, start, size) => Math.min(start + size * 0.85, Math.max(start + size * 0.15, value));
  line(
    pen,
    [from, [within(from[0], area.left, area.width), within(from[1], area.top, area.height)]],
    `${colour}aa`,
    0.8,
  );
}

const SHORT = {
  Cavalry: "Cav.",
  "Congreve rockets": "Rockets",
  Cuirassiers: "Cuir.",
  Grenadiers: "Gren.",
  "Horse artillery": "H. Art.",
  Howitzers: "How.",
  Landwehr: "Ldw.",
  "Powder wagon": "Wagon",
};

/** 10th Landwehr is 10 Ldw. Any other name keeps its first word, cut at a consonant if it is long. */
export function abridged(label) {
  const [, number, name] = label.match(/^(?:(\d+)(?:st|nd|rd|th) )?(.*)/s);
  const word = name.split(" ")[0].replace(/-pounders?/, "-pdr");
  const short = Object.hasOwn(SHORT, name)
    ? SHORT[name]
    : word.length <= 7
      ? word
      : `${word.slice(0, 5).replace(/(?<=..)[aeiouy]+$/, "")}.`;
  return number ? `${number} ${short}` : short;
}

function paintLabel(picture, body, selected, style, density) {
  const pen = picture.getContext("2d");
  const [{ size, height, pad }, small, brief] = [style, style !== FULL, style === TINY && !selected];
  const note = small ? statusNote(body) && "!" : statusNote(body);
  const runs = [
    [style === COUNT ? String(body.men) : brief ? abridged(body.label) : body.label, 600, selected ? PAPER : INK],
    ...(brief || style === COUNT || style === FAR ? [] : [[String(body.men), 400, selected ? "#d8d2c0" : "#625c4d"]]),
    ...(note ? [[note, 700, selected ? BRASS : "#745408"]] : []),
  ].map(([text, weight, colour]) => {
    const font = (pen.font = `${weight} ${size}px ${SANS}`);
    return { text, colour, font, width: pen.measureText(text).width };
  });
  const width = Math.ceil(runs.reduce((sum, run) => sum + run.width + pad / 2 + 1, 1.5 * pad + size));
  [picture.width, picture.height] = [width * density, height * density];
  pen.scale(density, density);
  pen.roundRect(0.75, 0.75, width - 1.5, height - 1.5, 4);
  fill(pen, selected ? INK : note ? "#f7e9bd" : "#fdfaf2");
  stroke(pen, selected ? BRASS : COATS[body.side], selected ? 1.5 : 1);
  const [coat, middle] = [(selected ? TINTS : COATS)[body.side], height * 0.39];
  drawBadge(pen, body.side, pad + size * 0.36, middle, size * 0.36, coat);
  let x = pad + size;
  for (const { text, colour, font, width: runWidth } of runs) {
    Object.assign(pen, { font, fillStyle: colour, textBaseline: "middle" }).fillText(text, x, middle + 0.5);
    x += runWidth + pad / 2 + 1;
  }
  const [y, length, thick] = [height * 0.77, width - 2 * pad, small ? 2.5 : 3.5];
  line(
    pen,
    [
      [pad, y],
      [pad + length, y],
    ],
    selected ? "#625c4d" : "#ddd2ba",
    thick,
  );
  line(
    pen,
    [
      [pad, y],
      [pad + length * Math.min(1, body.men / body.full), y],
    ],
    coat,
    thick,
    body.side ? [4, 1] : [],
  );
}

/** The attacker's disc or the defender's shield. */
function drawBadge(pen, side, x, y, radius, colour) {
  if (!side) return dot(pen, x, y, radius, colour);
  trace(
    pen,
    [
      [-1, -1],
      [1, -1],
      [1, 0.4],
      [0, 1.2],
      [-1, 0.4],
    ].map(([across, down]) => [x + across * radius, y + down * radius]),
  );
  fill(pen, colour);
}
