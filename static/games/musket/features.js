// What the field's options put on the ground: a height, a river, depots and the defender's cover.
import { circle, dot, fill, letter, line, placed, stroke, trace } from "./pen.js";
import { COATS, INK, TURN, scatter, sequence } from "./terms.js";

const POST = 25; // half of a body's share of its row

export function paintFeatures(pen, { height, crossing, depots, cover }, bounds, scale) {
  if (height) paintHeight(pen, height, scale);
  if (crossing) paintRiver(pen, crossing, bounds, scale);
  for (const depot of depots) paintDepot(pen, depot, scale);
  if (!cover) return;
  const [top, bottom] = [-cover.end - POST, cover.end + POST];
  COVERS[cover.slug](pen, cover.x, top, bottom, sequence(5));
  letter(pen, cover.name, { x: cover.x, y: bottom + 12 + 10 / scale }, scale);
}

function paintHeight(pen, { x, y, across, along }, scale) {
  const RINGS = 6;
  const at = (ring, angle) => {
    const ripple = 1 + 0.06 * Math.sin(3 * angle + ring * 0.3) + 0.035 * Math.sin(7 * angle + 1 + ring * 0.4);
    const grown = ring * 11;
    return [x + Math.cos(angle) * (across + grown) * ripple, y + Math.sin(angle) * (along + grown) * ripple];
  };
  const around = (count) => Array.from({ length: count }, (_, step) => (step * TURN) / count);
  for (let ring = RINGS - 1; ring >= 0; ring--) {
    trace(
      pen,
      around(160).map((angle) => at(ring, angle)),
    );
    pen.closePath();
    const light = pen.createLinearGradient(x - across - 55, y - 30, x + across + 55, y + 30);
    light.addColorStop(0, ring > 3 ? "#f8f0d688" : "#fbf4dc");
    light.addColorStop(1, ring > 3 ? "#cdbb9288" : ["#ede2c2", "#e3d6b2", "#d9caa4", "#d2c19a"][ring]);
    fill(pen, light);
    stroke(pen, "#8a6432aa", (ring % 3 ? 0.6 : 1) / scale);
  }
  pen.beginPath();
  for (const ring of [1, 2, 3]) {
    for (const angle of around(Math.round((across + along + ring * 22) * Math.min(1.1, scale)))) {
      pen.moveTo(...at(ring, angle));
      pen.lineTo(...at(ring + 0.75 - ring * 0.1, angle));
    }
  }
  stroke(pen, "#5c421e55", 0.7 / scale);
  letter(pen, "▴ High ground", { x, y: y - along - 14 }, scale);
}

function paintRiver(pen, { kind, x, width }, { top, bottom }, scale) {
  const course = [];
  for (let y = Math.floor(top / 10) * 10 - 20; y < bottom + 30; y += 10) {
    course.push([x + 2.2 * Math.sin(y / 37) + 1.3 * Math.sin(y / 13), y]);
  }
  const ford = kind === "ford";
  const waters = [
    ["#cfd8ac88", 2.3],
    ["#c8d4a888", 1.5],
    ["#5b7f86", 0.96],
    ["#9fc0c2", 0.9],
    ["#b3cfcd", 0.66],
    [ford ? "#d3dfcf" : "#c3dad5", 0.34],
  ];
  for (const [colour, share] of waters) line(pen, course, colour, width * share);
  if (ford && scale > 0.4) {
    pen.beginPath();
    for (const [middle, y] of course) {
      for (let stone = 0; stone < 7; stone++) {
        circle(
          pen,
          middle + (scatter(y, stone) - 0.5) * width * 0.8,
          y + scatter(y, stone + 9) * 10,
          0.4 + scatter(y, stone + 20) * 0.5,
        );
      }
    }
    fill(pen, "#6f6a5599");
  }
  if (!ford) paintBridge(pen, x, width);
  letter(pen, ford ? "Ford" : "Bridge", { x, y: -30 - 22 / scale, facing: -90 }, scale, "#2f5860");
}

function paintBridge(pen, x, width) {
  const end = width / 2 + 3;
  pen.fillStyle = "#e9dfc6";
  pen.fillRect(x - end - 3, -9, 2 * end + 6, 18);
  for (const way of [-1, 1])
    line(
      pen,
      [
        [x - end - 4, 12 * way],
        [x - end, 9 * way],
        [x + end, 9 * way],
        [x + end + 4, 12 * way],
      ],
      "#37342b",
      1.2,
    );
}

/** Planks for a body in the river beside the bridge: one deployed there, or any in a replay of rules version 3. */
export function paintPlanks(pen, crossing, bodies) {
  if (crossing?.kind !== "bridge") return;
  const [left, right] = [-1, 1].map((way) => crossing.x + way * (crossing.width / 2 + 2));
  pen.lineCap = "butt";
  for (const { y } of bodies.filter((body) => Math.abs(body.y) > 6 && body.x > left + 2 && body.x < right - 2)) {
    line(
      pen,
      [
        [left, y],
        [right, y],
      ],
      "#5b4527",
      17,
    );
    line(
      pen,
      [
        [left, y],
        [right, y],
      ],
      "#cdb381",
      15.6,
      [2, 0.4],
    );
  }
  Object.assign(pen, { globalAlpha: 1, lineCap: "round" });
}

function paintDepot(pen, { x, y, side }, scale) {
  const random = sequence(side + 11);
  lane(
    pen,
    [
      [x - 4, y - 36],
      [x + 1, y - 10],
      [x - 1, y + 12],
      [x + 5, y + 36],
    ],
    4,
  );
  for (let along = -28; along < 30; along += 11) {
    for (const way of [-1, 1]) {
      if (random() < 0.6) tree(pen, x + way * random(18, 24), y + along + random(-3, 3), random(2.2, 3.4), random);
      house(
        pen,
        { x: x + way * random(8, 11), y: y + along, facing: 90 + random(-9, 9) },
        random(7, 9),
        random(4.5, 6),
      );
    }
  }
  line(
    pen,
    [
      [x, y],
      [x, y - 11],
    ],
    INK,
    0.7,
  );
  trace(pen, [
    [x, y - 11],
    [x + 7, y - 8.5],
    [x, y - 6],
  ]);
  fill(pen, COATS[side]);
  letter(pen, "Depot", { x, y: y + 38 + 9 / scale }, scale);
}

function lane(pen, course, width) {
  line(pen, course, "#6f5b38", width + 1.1);
  line(pen, course, "#f8efd4", width);
}

function tree(pen, x, y, radius, random) {
  dot(pen, x + 0.9, y + 1, radius, "#4a56344d");
  dot(pen, x, y, radius, ["#a3b27f", "#95a873", "#b0bc88"][Math.floor(random(0, 3))]);
  stroke(pen, "#55653c", 0.4);
  dot(pen, x - radius / 4, y - radius / 3, radius * 0.4, "#c5cf9f99");
}

function house(pen, place, length, depth) {
  placed(pen, place, () => {
    for (const [colour, shift, from] of [
      ["#2a200c40", 0.9, -0.5],
      ["#a5694c", 0, -0.5],
      ["#74452f", 0, 0],
    ]) {
      pen.fillStyle = colour;
      pen.fillRect(shift - length / 2, from * depth + shift, length, (0.5 - from) * depth);
    }
    Object.assign(pen, { strokeStyle: "#332a20", lineWidth: 0.4 }).strokeRect(-length / 2, -depth / 2, length, depth);
  });
}

/** A bank of earth in front of whoever stands at the origin and faces +x. */
export function paintBreastwork(pen, half = 24) {
  const bank = [
    [2, -half],
    [8, 4 - half],
    [8, half - 4],
    [2, half],
  ];
  line(pen, bank, "#5b4527", 3.8);
  line(pen, bank, "#b79a66", 2.6);
  pen.beginPath();
  for (let y = 4 - half; y <= half - 4; y += 2) {
    pen.moveTo(9, y);
    pen.lineTo(12, y);
  }
  stroke(pen, "#5b4527", 0.5);
}

const steps = (from, to, by) => Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, step) => from + step * by);

// Each lies along the row at `x`, whose front is to the west.
const COVERS = {
  wood(pen, x, top, bottom, random) {
    const trees = steps(top - 6, bottom + 6, 5).flatMap((y) => {
      const inset = Math.max(0, 14 - Math.min(y - top, bottom - y)) * 0.8;
      return steps(-22 + inset + 3 * Math.sin(y / 13), 30 - inset + 6 * Math.sin(y / 19), 5.4).map((across) => [
        x + across + random(-1.6, 1.6),
        y + random(-1.6, 1.6),
      ]);
    });
    for (const place of trees) dot(pen, ...place, 5.5, "#b9c396");
    for (const place of trees) tree(pen, ...place, random(2.4, 3.6), random);
  },
  corn(pen, x, top, bottom) {
    trace(pen, [
      [x - 20, top - 5],
      [x + 26, top - 8],
      [x + 24, bottom + 7],
      [x - 22, bottom + 5],
    ]);
    pen.closePath();
    fill(pen, "#e6c866");
    stroke(pen, "#96762a", 0.6);
    for (const across of steps(-18, 22, 2.5))
      line(
        pen,
        [
          [x + across, top - 3],
          [x + across - 1, bottom + 3],
        ],
        "#a8842e",
        0.6,
        [1, 1.8],
      );
  },
  fence(pen, x, top, bottom) {
    const rails = steps(top, bottom, 4).map((y, index) => [x - 8 + (index % 2) * 2.2, y]);
    line(pen, rails, "#5b4527", 0.9);
    for (const post of rails) dot(pen, ...post, 0.8, "#3d2e19");
  },
  hedge(pen, x, top, bottom, random) {
    const bushes = steps(top, bottom, 1.7).map((y) => [x - 8 + random(-0.7, 0.7), y, random(1.3, 2.3)]);
    for (const [across, y, radius] of bushes) dot(pen, across + 0.6, y + 0.7, radius + 0.3, "#39452766");
    for (const bush of bushes) dot(pen, ...bush, random() < 0.5 ? "#5c7042" : "#6c8250");
  },
  wall(pen, x, top, bottom) {
    const course = [
      [x + 2, top - 1],
      [x - 8, top],
      [x - 8, bottom],
      [x + 2, bottom + 1],
    ];
    pen.lineCap = "butt";
    line(pen, course, "#45423a", 3);
    line(pen, course, "#d5cfbf", 1.8, [3, 0.7]);
    pen.lineCap = "round";
  },
  "sunken-lane"(pen, x, top, bottom) {
    const course = [
      [x - 2, top - 10],
      [x - 2, bottom + 10],
    ];
    pen.lineCap = "butt";
    line(pen, course, "#c9b283", 22);
    line(pen, course, "#5c421e", 22, [0.5, 1.8]);
    lane(pen, course, 12);
    pen.lineCap = "round";
  },
  village(pen, x, top, bottom, random) {
    lane(
      pen,
      [
        [x - 1, top - 12],
        [x - 1, bottom + 12],
      ],
      11,
    );
    for (const y of steps(top, bottom, 11)) {
      if (random() < 0.7) tree(pen, x + random(22, 28), y + random(-3, 3), random(2.2, 3.4), random);
      for (const across of [-13, 12]) {
        house(
          pen,
          { x: x + across + random(-1.5, 1.5), y, facing: (random() < 0.75 ? 90 : 0) + random(-8, 8) },
          random(7, 9.5),
          random(5, 6.5),
        );
      }
    }
  },
  breastwork(pen, x, top, bottom) {
    placed(pen, { x, y: 0, facing: 180 }, () => paintBreastwork(pen, (bottom - top) / 2));
  },
};
