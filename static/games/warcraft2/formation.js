// Where each piece stands. The armies face each other in rows, and walk along them tile by tile.
const SIZES = [64, 56, 48, 42, 36, 32, 28, 24, 22, 20, 18, 16, 14, 12, 10, 8]; // of a token, in pixels
const MOST_NAMED = 4; // a side
const NAMED_WIDTH = 104;
const SHORTEST_FILE = 8; // an army forms a second file only past so many, so that blows can be followed
export const FIGURES_FROM = 28; // the least token that has room for damage figures
export const FIGURE_WIDTH = 28; // kept clear for them between files
const MARGIN = 10;
const WIDEST_TILE = 90;
const ARMIES_SHARE = 0.72; // of the width; the rest is ground to cross

/** The largest tokens at which both armies fit, and the tiles between them. */
export function planField(counts, distance, width, height) {
  const named = Math.max(...counts) <= MOST_NAMED;
  const plans = SIZES.map((size) => {
    const cell = named
      ? { width: Math.min(NAMED_WIDTH, width / 4), height: size + 40 }
      : { width: size + (size < FIGURES_FROM ? size * 0.12 : FIGURE_WIDTH), height: size * 1.3 };
    const most = Math.max(1, Math.floor(height / cell.height));
    const files = counts.map((count) => Math.ceil(count / most));
    return { size, named, cell, files, rows: counts.map((count, side) => Math.ceil(count / files[side])) };
  });
  const depth = ({ files, cell }) => (files[0] + files[1]) * cell.width;
  const shallow = ({ files }) => files.every((count, side) => count <= Math.ceil(counts[side] / SHORTEST_FILE));
  const plan = plans.find((each) => shallow(each) && depth(each) <= width * ARMIES_SHARE) ?? plans.at(-1);
  const reach = named ? width * 0.03 : Math.min(plan.size + 12, width * 0.1); // between enemies toe to toe
  const open = width - 2 * MARGIN - depth(plan) - reach;
  const tile = Math.min(WIDEST_TILE, open / Math.max(1, distance - 1));
  const left = MARGIN + (open - tile * (distance - 1)) / 2 + (plan.files[0] - 0.5) * plan.cell.width;
  const homes = [left, left + plan.cell.width + reach + tile * (distance - 1)];
  return { ...plan, distance, height, tile, homes };
}

/** The middle of each piece's token, in the order of `pieces`. */
export function placePieces(pieces, plan) {
  const armies = [0, 1].map((side) => pieces.filter((piece) => piece.side === side));
  const limits = frontLines(armies, plan.distance);
  const places = new Map();
  armies.forEach((army, side) => {
    const files = plan.files[side];
    const pitch = Math.min(plan.height / plan.rows[side], plan.cell.height * 1.25);
    const tiles = ({ gone, extra }) => Math.min(extra.advance, gone ? plan.distance - 1 : limits[side]);
    for (let row = 0; row < plan.rows[side]; row++) {
      const middle = plan.height / 2 + (row - (plan.rows[side] - 1) / 2) * pitch;
      const y = middle - (plan.cell.height - plan.size) / 2;
      let ahead = Infinity;
      for (const piece of army.slice(row * files, (row + 1) * files).sort((a, b) => tiles(b) - tiles(a))) {
        ahead = Math.min(tiles(piece) * plan.tile, ahead - plan.cell.width);
        places.set(piece, { x: plan.homes[side] + (side ? -ahead : ahead), y });
      }
    }
  });
  return pieces.map((piece) => places.get(piece));
}

/** The rules let enemies walk past each other. On the stage they stop face to face. */
function frontLines(armies, distance) {
  const leads = armies.map((army) => {
    const standing = army.filter((piece) => !piece.gone);
    const tiles = (standing.length ? standing : army).map((piece) => piece.extra.advance);
    return Math.min(distance - 1, Math.max(...tiles));
  });
  const overlap = Math.max(0, leads[0] + leads[1] - (distance - 1));
  return leads.map((lead) => lead - overlap / 2);
}
