# A board. One that is larger than the paper is cut into tiles.
pnpgen: 1
kind: board
name: The Trail
size: [186, 236]          # millimetres

colors:
  {paper: "#fbf6ea", night: "#1d2a44", gold: "#e2b857", glow: "#f7cf94", dusk: "#62508c", water: "#b5d9ea",
   pine: "#4f7d68", earth: "#7b6247"}

# Nodes are placed by their centres. For rows of cells, try {type: square, columns: 6, rows: 7}, or the types hex and track.
grid:
  type: graph
  cell: 21
  fill: paper
  stroke: earth
  stroke-width: 1.1
  nodes:
    {Start: {at: [24, 213], size: 29}, 1: [54, 219], 2: [80, 220], 3: [106, 217], 4: [132, 216], 5: [157, 210],
     6: [168, 186], 7: [144, 177], 8: [118, 181], 9: [92, 186], 10: [66, 186], 11: [40, 180], 12: [19, 163],
     13: [36, 143], 14: [62, 146], 15: [88, 151], 16: [114, 149], 17: [140, 144], 18: [165, 134],
     19: [153, 110], 20: [127, 109], 21: [101, 114], 22: [75, 114], 23: [49, 110], 24: [24, 100],
     25: [40, 79], 26: [66, 79], 27: [92, 81], 28: [118, 77], Tower: {at: [150, 70], size: 29}}
  edges: [[Start, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, Tower]]
labels: {font: display, weight: bold, size: 15, color: night}

cells:
  - {cells: [4, 10, 16, 22, 26], fill: gold, label: "", text: ":star:", font-size: 28, color: night}
  - {cells: [6, 12, 18, 23], fill: water, label: "", text: ":wave:", font-size: 28, color: night}

# `under` and `draw` take the same elements as a card, below and above the grid.
under:
  - {shape: rect, box: [0, 0, 100%, 75], bleed: yes, fill: {gradient: linear, colors: [night, dusk, glow], stops: [0, 0.55, 0.9]}}
  - {shape: star, sides: 4, width: 3, height: 3, fill: paper, at: ["{{x}}", "{{y}}"],
     each: [{x: 10, y: 8}, {x: 24, y: 42}, {x: 62, y: 7}, {x: 86, y: 40}, {x: 112, y: 9}, {x: 124, y: 28}, {x: 176, y: 32}]}
  - {shape: path, path: M-3 62 L18 50 L40 62 L64 47 L92 63 L110 55 L140 66 L172 46 L189 56 V100 H-3 Z, fill: "#8b7aa8"}
  - {shape: path, path: M-3 70 C40 56 80 72 112 62 S160 48 189 66 V140 H-3 Z, fill: "#a9c4ad"}
  - {shape: path, path: M-3 122 C50 140 120 116 189 126 V210 H-3 Z, fill: "#c3d7b9"}
  - {shape: path, path: M-3 196 C60 208 120 188 189 202 V239 H-3 Z, fill: "#dde7c8"}
  - {image: ":tree:", width: 13, height: 13, tint: pine, at: ["{{x}}", "{{y}}"],
     each: [{x: 9, y: 120}, {x: 19, y: 126}, {x: 176, y: 86}, {x: 177, y: 104}, {x: 177, y: 158}, {x: 166, y: 162},
            {x: 8, y: 186}, {x: 177, y: 224}, {x: 12, y: 76}]}
  - {image: ":tower:", box: [132, 23, 36, 38], tint: night}
draw:
  - {image: ":moon:", box: [164, 6, 14, 14], tint: glow}
  - {text: The Trail, box: [12, 11, 105, 22], font: display, size: 48, weight: bold, color: paper, valign: middle}
