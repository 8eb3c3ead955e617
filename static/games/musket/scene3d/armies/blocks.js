// Far-off bodies, as a few blocks that cover their figures' places.
import { gunPlace } from "../../bodies.js";
import { Arm, Form, Status, scatter } from "../../terms.js";
import { addColours, coloursOf } from "./foot.js";
import { facesOf } from "./moment.js";

const GROUPS = {
  [Form.LINE]: ({ file }) => Math.floor(file / 5),
  [Form.COLUMN]: ({ rank }) => Math.floor(rank / 4),
  [Form.SQUARE]: ({ file }) => file % 4,
  [Form.MOUNTED]: ({ file, rank }) => 2 * rank + Math.floor(file / 7),
};
const LOOSE_BLOCKS = 6;

const blocksFor = new WeakMap(); // by the ranks' box, which is made anew whenever a figure moves

/** Each is its middle, ahead and across, then its depth and its width. */
function blocksOf(body, figures) {
  if (body.arm === Arm.TRAIN) return [[-1, 0, 14, 4.5]];
  if (body.arm === Arm.GUNS && body.status === Status.READY)
    return Array.from({ length: body.guns }, (_, gun) => gunPlace(body, gun)).map(({ x, y }) => [x - 1, y, 7, 4]);
  const groupOf = body.status === Status.READY && GROUPS[body.form];
  if (!groupOf) {
    const every = Math.ceil(figures.length / LOOSE_BLOCKS);
    return figures.filter((_, at) => at % every === 0).map(({ x, y }) => [x, y, 3.5, 4.5]);
  }
  const groups = [];
  for (const figure of figures) (groups[groupOf(figure.place)] ??= []).push(figure);
  return groups.filter(Boolean).map((group) => {
    const [[x, deep], [y, wide]] = ["x", "y"].map((axis) => {
      const along = group.map((figure) => figure[axis]);
      const [least, most] = [Math.min(...along), Math.max(...along)];
      return [(least + most) / 2, most - least + 1.7];
    });
    return [x, y, body.arm === Arm.HORSE ? deep + 3 : deep, wide];
  });
}

export function addBlocks(scene, body, ranks) {
  const { figures, moment, puffs } = scene;
  if (!blocksFor.has(ranks.box)) blocksFor.set(ranks.box, blocksOf(body, ranks.figures));
  const tall = body.arm === Arm.HORSE ? 1.4 : body.arm === Arm.GUNS ? 0.8 : 1.05;
  for (const block of blocksFor.get(ranks.box))
    figures.at(block[0], block[1]).add(figures.models.block).sized(block[2], tall, block[3]);
  const [colours] = body.status === Status.READY ? coloursOf(body, ranks.box) : [];
  if (colours) {
    figures.at(...colours);
    addColours(scene, scatter(body.id));
  }
  for (let face = 0; face < facesOf(body) && !moment.still; face++) {
    if (moment.sinceShot(body, face) > 0.6 * moment.beat) continue;
    for (const { x, y, cos, sin } of moment.lastShot(body, face).muzzles)
      puffs.addFlash({ x, y, height: figures.height, facing: Math.atan2(sin, cos) }, 0, 3.4, 2.4);
  }
}
