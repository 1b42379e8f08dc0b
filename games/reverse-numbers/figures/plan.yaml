# The board as the figures show it: with squat cells, which save the page's height.
pnpgen: 1
kind: board
name: Plan
colors: {ink: "#22385c", brick: "#b5402a", slate: "#e6ecf5"}
grid: {type: square, columns: 9, rows: 8, cell: [9, 10], stroke: "#93a3bd", stroke-width: 0.15}
border: 6
checker: [slate, white]
labels: {columns: numbers, rows: numbers, size: 7}
draw:
  - {id: middle, shape: rect, box: [6, 50% - 0.25, 100% - 12, 0.5], fill: brick}
