# The small version: eight files and eight ranks.
pnpgen: 1
kind: board
extends: board.yaml
name: Reverse Numbers small board
translations:
  ru: {Reverse Numbers small board: "Обратные числа: малое поле"}

grid: {type: square, columns: 8, rows: 8, cell: [36, 60], stroke: ink, stroke-width: 0.25, frame-width: 0.8}
seams: {columns: [4], rows: [4]}

layouts:
  sign:
    - {shape: polygon, points: [[50%, 4%], [92%, 78%], [8%, 78%]], fill: ink}
