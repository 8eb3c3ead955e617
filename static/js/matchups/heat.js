// Colours a table's values. A tint names a side, whose colour it takes, and a depth from 0 to 1.
const numeric = (value) => typeof value === "number" || typeof value === "boolean";

/** A chance of winning leans to whoever it favours. */
function leaning(side, other) {
  return {
    tint: (value) => ({ side: value >= 0.5 ? side : other, depth: Math.abs(2 * value - 1) }),
    steps: [0, 0.25, 0.5, 0.75, 1],
  };
}

/** By place among the values, so that a few huge ones do not wash out the rest. */
function ranked(values) {
  const distinct = [...new Set(values.filter(numeric))].sort((a, b) => a - b);
  const places = new Map(distinct.map((value, place) => [value, place / (distinct.length - 1 || 1)]));
  const steps = [0, 0.25, 0.5, 0.75, 1].map((share) => distinct[Math.round(share * (distinct.length - 1))]);
  return {
    tint: (value) => places.has(value) && { side: "plain", depth: places.get(value) },
    steps: distinct.length > 1 ? [...new Set(steps)] : [],
  };
}

export function scaleOf(table) {
  if (table.ranking) return ranked([]);
  if (table.figure === "outcome.attacker") return leaning("attacker", "defender");
  if (table.figure === "outcome.defender") return leaning("defender", "attacker");
  return ranked(table.cells.flat());
}

export function paint(node, tint) {
  if (!tint) return;
  const depth = tint.depth.toFixed(2);
  if (node.dataset.heat !== tint.side) node.dataset.heat = tint.side;
  if (node.style.getPropertyValue("--depth") !== depth) node.style.setProperty("--depth", depth);
}
