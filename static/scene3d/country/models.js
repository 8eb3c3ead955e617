// The model that draws each kind of scenery at each level of detail, from 0, the finest, to 4.
import { Kit, welded } from "../kit.js";
import * as THREE from "../three.js";
import { crown, CROWNS, hedgerow, onTrunk, pine, untextured } from "./trees.js";

/** A kind with no model at a level is left out there, and a coarser kind stands in for it. */
export const KINDS = {
  oak: ["nearOak", "oak", "plainOak", "farOak", "farOak"],
  woodOak: ["nearOak", "oak", "plainOak", "farOak", null],
  canopy: [null, null, null, null, "farOak"],
  pine: ["pine", "pine", "pine", "farPine", "farPine"],
  poplar: ["poplar", "poplar", "farPoplar", "farPoplar", "farPoplar"],
  bush: ["nearBush", "bush", "plainBush", null, null],
  hedgerow: [null, null, null, "hedgerow", "hedgerow"],
  bank: ["hedgerow", "hedgerow", "hedgerow", "hedgerow", "hedgerow"],
  stone: ["block", "block", null, null, null],
  wall: [null, null, "block", "block", "block"],
  timber: ["block", "block", "block", null, null],
  rail: [null, null, null, "block", "block"],
  stake: ["block", "block", "block", "block", null],
  boulder: ["boulder", "boulder", "boulder", "boulder", null],
};

export const TREES = new Set([...KINDS.oak, ...KINDS.pine]);

function kitted(build) {
  const kit = new Kit();
  build(kit);
  return untextured(kit);
}

const inLeaf = () => ({
  leaves: {
    nearOak: onTrunk(crown(CROWNS.oak, { cards: 26 })),
    oak: onTrunk(crown(CROWNS.oak, { cards: 11, spread: 1.3 }), { sides: 3 }),
    poplar: onTrunk(crown(CROWNS.poplar, { cards: 14, spread: 1.3 })),
  },
  lumps: {
    plainOak: onTrunk(crown(CROWNS.plainOak), { sides: 3 }),
    farOak: crown(CROWNS.farOak),
    farPoplar: onTrunk(crown(CROWNS.farPoplar), { sides: 3 }),
  },
});

function bare() {
  const twigs = (clumps, cards) => crown(clumps, { cards, cores: false, spread: 2.4 });
  return {
    leaves: {
      nearOak: onTrunk(twigs(CROWNS.oak, 4), { boughs: CROWNS.oak }),
      oak: onTrunk(twigs(CROWNS.oak, 3), { sides: 3, boughs: CROWNS.oak }),
      poplar: onTrunk(twigs(CROWNS.poplar, 4), { boughs: CROWNS.poplar.slice(-1) }),
      plainOak: onTrunk(twigs(CROWNS.plainOak, 4), { sides: 3, boughs: CROWNS.plainOak }),
      farOak: onTrunk(twigs(CROWNS.farOak, 6), { sides: 3 }),
      farPoplar: onTrunk(twigs(CROWNS.farPoplar, 6), { sides: 3 }),
    },
    lumps: {},
  };
}

/** Geometries by the name of their material, and then by their own. */
export function modelsFor({ snow }) {
  const { leaves, lumps } = snow ? bare() : inLeaf();
  const bush = (cards) => {
    if (!snow) return crown(CROWNS.bush, { cards, spread: 1.3 });
    return welded([
      crown(CROWNS.bush).scale(0.75, 0.5, 0.75),
      crown(CROWNS.bush, { cards, cores: false, spread: 2.4 }),
    ]);
  };
  const rock = new THREE.IcosahedronGeometry(1, 0).rotateX(0.4);
  return {
    leaves: { ...leaves, nearBush: bush(20), bush: bush(7) },
    lumps: {
      ...lumps,
      pine: onTrunk(pine(4, 7), { sides: 3 }),
      farPine: pine(2, 5).translate(0, -2, 0),
      plainBush: crown(CROWNS.bush),
      hedgerow: hedgerow(),
      block: kitted((kit) => kit.box([0, 0, 0], [1, 1, 1], "#fff")),
      boulder: kitted((kit) => kit.add(rock, "#fff")),
    },
  };
}
