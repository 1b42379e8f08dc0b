pnpgen: 1
kind: board
size: [120, 40]
grid:
  type: graph
  cell: 20
  nodes: {Inn: [15, 20], Mill: [45, 20], Well: [75, 20], Ford: [105, 20]}
cells: [{cell: "Inn:Well", fill: "#ff0000"}]
