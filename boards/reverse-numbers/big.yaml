# The big version: ten files and ten ranks, numbered 0 to 9.
pnpgen: 1
kind: board
extends: board.yaml
name: Reverse Numbers big board
translations:
  ru: {Reverse Numbers big board: "Обратные числа: большое поле"}

grid: {type: square, columns: 10, rows: 10, cell: [36, 60], stroke: ink, stroke-width: 0.25, frame-width: 0.8}
labels:
  {columns: numbers, rows: numbers, start: 0, turned: [top, right], font: headline, size: 22, weight: semibold,
   underline: true, color: ink, distance: 5.8}
seams: {columns: [5], rows: [3, 5, 7]}

layouts:
  sign:
    - {shape: star, inner: 0.45, fill: ink}
