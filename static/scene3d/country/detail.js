// What each preset asks of the country, beyond the knobs that a player can turn.
const NEVER = -Infinity;

/**
 * - `triangles`: the most in one pass, of which the scenery gets what the ground and the houses leave.
 * - `levels`: where each level of the scenery's detail ends, in detail distances. 0 and 1 have leaves, and 2 to 4 do not.
 * - `beyond`: how far past the edge trees stand. `growth`: how quickly the mesh coarsens there.
 * - `tufts`: of grass near the camera. `fine`: tiles, shutters and single stones.
 */
export const DETAIL = {
  low: {
    triangles: 205_000,
    levels: [NEVER, 0.3, 1.3, 3],
    beyond: 300,
    growth: 1.4,
    anisotropy: 2,
    tufts: 0,
    fine: false,
  },
  medium: {
    triangles: 400_000,
    levels: [NEVER, 0.8, 1.3, 3],
    beyond: 600,
    growth: 1.25,
    anisotropy: 4,
    tufts: 12_000,
    fine: true,
  },
  high: {
    triangles: 700_000,
    levels: [0.18, 1, 1.3, 3],
    beyond: 1000,
    growth: 1.15,
    anisotropy: 8,
    tufts: 40_000,
    fine: true,
  },
  ultra: {
    triangles: 1_600_000,
    levels: [0.25, 1, 1.3, 3],
    beyond: 1400,
    growth: 1.1,
    anisotropy: 16,
    tufts: 70_000,
    fine: true,
  },
};
