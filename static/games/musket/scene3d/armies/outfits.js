// What each kind of troops wears and carries. An outfit is a sum of these bits.
import { Arm } from "../../terms.js";

const bits = Array.from({ length: 16 }, (_, bit) => 1 << bit);
export const [SHAKO, BEARSKIN, CAP, BICORNE, HELMET, CZAPKA, GREEN_PLUME, CUIRASS, PACK] = bits;
export const [MUSKET, SWORD, LANCE, RAMMER, SPADE] = bits.slice(9);

// By a body's glyph. A unit that a mod or an admin adds has the glyph of the plainest in its arm.
const DRESS = {
  grenadiers: BEARSKIN,
  landwehr: CAP,
  cuirassiers: HELMET | CUIRASS,
  "horse-artillery": HELMET,
  rockets: HELMET,
  "powder-wagon": CAP,
};

/** All but what is in his hands. */
export function dressOf({ arm, glyph, lances, skirmishes }) {
  const dress = DRESS[glyph] ?? (lances ? CZAPKA : skirmishes ? SHAKO | GREEN_PLUME : SHAKO);
  return arm === Arm.FOOT ? dress | PACK : dress;
}
