# Hex on the usual 11 x 11 rhombus. Red joins the bottom to the top, and Blue the left to the right.
pnpgen: 1
kind: board
name: Hex
colors: {red-side: "#c4523c", blue-side: "#234a78", cream: "#faf5e8", ink: "#3a3733"}

grid:
  {type: hex, outline: rhombus, columns: 11, rows: 11, cell: 21, fill: cream, stroke: ink, stroke-width: 0.35,
   frame-width: 0.6}
border: [18, 26]
labels: {columns: letters, rows: numbers, font: headline, size: 12, weight: bold, color: white, distance: 6.5}

# Four wedges from the centre, of which only the rim shows round the cells.
under:
  - {shape: polygon, fill: red-side, points: [[194, 121.1], [17.4, 223], [23.8, 234], [259.2, 234]]}
  - {shape: polygon, fill: red-side, points: [[194, 121.1], [370.6, 19.1], [364.2, 8.1], [128.8, 8.1]]}
  - {shape: polygon, fill: blue-side, points: [[194, 121.1], [17.4, 223], [11.1, 212], [128.8, 8.1]]}
  - {shape: polygon, fill: blue-side, points: [[194, 121.1], [370.6, 19.1], [376.9, 30.1], [259.2, 234]]}

cells:
  - {cell: f6, fill: "#eadfc4"}

styles:
  rule: {size: 15, line-height: 1.3, color: ink, markup: markdown}

draw:
  - {text: HEX, box: [14, 12, 80, 22], font: headline, weight: black, size: 48, color: ink, letter-spacing: 3}
  - {style: rule, box: [14, 38, 62, 15], text: Take turns to put a stone on any free cell.}
  - {style: rule, box: [14, 57, 62, 15], text: "**Join your two sides with a chain to win.**"}
  - {style: rule, box: [14, 76, 56, 15], text: Corners belong to both players.}
  - style: rule
    box: [296, 200, 78, 30]
    text: Instead of replying to the first stone, the second player may swap colours.
    align: right
    valign: bottom
