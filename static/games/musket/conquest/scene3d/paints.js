// What buildings are made of, in each country, and the colours of the ground round them.
export const [BEAM, FRESH, CHARRED, IRON] = ["#54402e", "#c9a468", "#26211d", "#34353a"];
export const [TRIM, STONE, BRICK, BRONZE, STRAW] = ["#f4efe0", "#a39b88", "#96563e", "#c39a3c", "#d2b25e"];
export const [ORE, COAL] = ["#96502c", "#26272b"];

// A roof's `pitch` is its rise over the house's depth. A wall's `lines` are the height of its boards or logs.
const LOW_COUNTRIES = {
  roofs: {
    tile: { colours: ["#ad6546", "#a05a42", "#b57452"], pitch: 0.62 },
    humble: { colours: ["#b79a58", "#a88c50"], pitch: 0.72, thatch: true },
    slate: { colours: ["#606a76", "#6c7580"], pitch: 0.5 },
    shingle: { colours: ["#86694a", "#7a634a"], pitch: 0.5 },
  },
  walls: {
    plain: { colours: ["#e9dcc0", "#efe3c8", "#e3cfa0"] },
    humble: { colours: ["#f0e4c8"], framed: true },
    grand: { colours: ["#e6d8b4"] },
    brick: { colours: ["#a5644a", "#9a5b44"], stepped: true },
    barn: { colours: ["#6e553c", "#5f4c3a"], lines: 1.1 },
  },
};
const SEABOARD = {
  roofs: {
    tile: { colours: ["#77756e", "#6b6258", "#857a6a"], pitch: 0.46 },
    humble: { colours: ["#8f7a5c", "#84725a"], pitch: 0.46 },
    slate: { colours: ["#535a5e", "#5f6466"], pitch: 0.42 },
    shingle: { colours: ["#7d6c56", "#74685a"], pitch: 0.45 },
  },
  walls: {
    plain: { colours: ["#ece8dc", "#d9c58c", "#a9b2b0"], lines: 0.8, cornered: true },
    humble: { colours: ["#8a6a46"], lines: 1 },
    grand: { colours: ["#f3f0e6"], lines: 0.8 },
    brick: { colours: ["#9a5340"], cornered: true },
    barn: { colours: ["#93402f"], lines: 1.1, cornered: true },
  },
};

export const styleOf = ({ clapboard }) => (clapboard ? SEABOARD : LOW_COUNTRIES);

const GROUNDS = {
  earth: "#a8905f",
  gravel: "#c2b28c",
  lawn: "#7a9648",
  soil: "#80633f",
  cinders: "#6f675c",
  sawdust: "#bba06a",
  track: "#b7a070",
  ash: "#7a6e58",
  embers: "#4a443c",
  water: "#5c8a98",
  outcrop: "#94744a",
  seam: "#5f6050",
};
// Snow is trodden where people go.
const UNDER_SNOW = {
  earth: "#b5afa6",
  gravel: "#bdbab4",
  lawn: "#d3dae3",
  soil: "#c0c0c2",
  cinders: "#8e8c8a",
  sawdust: "#bdb29c",
  track: "#aaa298",
  ash: "#9a9794",
  embers: "#55524f",
  water: "#a6bcc8",
  outcrop: "#bfb0a4",
  seam: "#a3a5a8",
};

export const groundsOf = ({ snow }) => (snow ? UNDER_SNOW : GROUNDS);
