// The country's colours, by season and country.
const SUMMER = {
  grass: "#8c9f54",
  corn: ["#d3b664", "#dac276", "#ccad5e"],
  pasture: ["#8a9a58", "#9aa564", "#7f9458"],
  plough: ["#a0805c", "#ab8d68"],
  fallow: ["#b5b06c", "#c0b57b", "#a8aa66"],
  verge: "#62763c",
  meadow: "#82995a",
  woodFloor: "#66753f",
  road: "#d3bf90",
  shore: "#b3a677",
  rock: "#a59c8a",
  shade: "#26341c",
  water: ["#7c9884", "#436c76", "#86a8bc"], // shallow, deep, and the sky in it
  leaves: ["#748f4a", "#668548", "#84994e", "#5d7d48", "#92a052", "#6c8a50"],
  hedge: ["#66803f", "#587540", "#748844"],
  willow: "#93a867",
  pine: ["#55704a", "#4c6646", "#60784c"],
  cornHeight: 1.9,
  flowers: 0.2,
  snow: 0,
};

const SEASONS = {
  spring: {
    grass: "#8ea65c",
    corn: ["#b4bd5c", "#c0c468", "#a9b656"],
    pasture: ["#8ba35e", "#98ae68", "#819d5c"],
    fallow: ["#a6b56c", "#b4bb78", "#9bae66"],
    meadow: "#7da05a",
    leaves: ["#8cab52", "#7ca350", "#9db65a", "#86a856", "#a6ba62", "#7ca350", "#94b058"],
    hedge: ["#739646", "#668c46", "#86a04e"],
    willow: "#a9bd6c",
    blossom: "#f4d9d2",
    cornHeight: 1.3,
    flowers: 0.45,
  },
  summer: {},
  autumn: {
    grass: "#999a56",
    corn: ["#cfa95c", "#d4b46c", "#c49d56"],
    pasture: ["#969858", "#a4a064", "#8a9056"],
    plough: ["#8f7050", "#9b7c5a"],
    fallow: ["#b8a66a", "#c0ad78", "#ab9f64"],
    verge: "#726e3c",
    meadow: "#8d955a",
    woodFloor: "#84703f",
    leaves: ["#b59a40", "#8f9244", "#c08d3c", "#7a8646", "#a8703a"],
    hedge: ["#7c7c3e", "#6a7440", "#94763c"],
    willow: "#b5ad5e",
    flowers: 0,
  },
  winter: {
    grass: "#dde3ea",
    corn: ["#dedcd2", "#d8d6cc"],
    pasture: ["#dae1e9", "#e2e7ed", "#d2dae3"],
    plough: ["#bfbcba", "#cbc8c6"],
    fallow: ["#e4e7ea", "#dcdfe2"],
    verge: "#9a9c98",
    meadow: "#d5dde6",
    woodFloor: "#b4b7ba",
    road: "#b3a898",
    shore: "#c3d0d8",
    rock: "#7f7e7e",
    shade: "#48546c",
    water: ["#8fa9b2", "#3a5868", "#8fa8bc"],
    leaves: ["#857a6e", "#787068", "#918474"],
    hedge: ["#7a6f5c", "#6c6a58", "#857662"],
    willow: "#977c54",
    pine: ["#3f5c4a", "#385448", "#48624c"],
    cornHeight: 0,
    flowers: 0,
    snow: 1,
  },
};

const COUNTRIES = {
  "low-countries": {
    walls: ["#e9dcc0", "#cfc0a2", "#efe3c8", "#bc9678", "#e3cfa0"],
    roofs: ["#ad6546", "#a05a42", "#b57452", "#92573f", "#ad6546", "#7a675c"],
    church: "#d2c4a4",
  },
  "eastern-seaboard": {
    walls: ["#ece8dc", "#e6e0cc", "#9a4a3a", "#d9c58c", "#a9b2b0", "#ece8dc"],
    roofs: ["#77756e", "#6b6258", "#857a6a", "#5f6466"],
    church: "#f0ede4",
    clapboard: true,
  },
};

// As on the survey sheet, the Seaboard's forest is turning even in summer.
const MAPLES = {
  summer: ["#6c8a48", "#5d7d48", "#7c944c", "#668548", "#5d7d48", "#9c9c48", "#748f4a", "#a88a44"],
  autumn: ["#b98a48", "#a86a44", "#bda050", "#975840", "#8c9250", "#b07c44", "#7c8650"],
};

export function coloursOf(country = "low-countries", season = "summer") {
  const colours = { ...SUMMER, ...SEASONS[season], ...COUNTRIES[country] };
  if (country === "eastern-seaboard") colours.leaves = MAPLES[season] ?? colours.leaves;
  return colours;
}
