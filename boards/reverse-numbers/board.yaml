# Nine files and eight ranks, with a cell for each card of 32 x 54 mm.
pnpgen: 1
kind: board
name: Reverse Numbers board
translations:
  ru: {Reverse Numbers board: "Обратные числа: поле"}
colors: {ink: "#22385c", brick: "#b5402a", slate: "#bfcde2"}

grid: {type: square, columns: 9, rows: 8, cell: [36, 60], stroke: ink, stroke-width: 0.25, frame-width: 0.8}
border: 12
checker: [slate, white]
labels:
  {columns: numbers, rows: numbers, turned: [top, right], font: headline, size: 22, weight: semibold, underline: true,
   color: ink, distance: 5.8}
seams: {columns: [5], rows: [4]}

layouts:
  # The set mark of the cards that go with this board.
  sign:
    - {shape: polygon, points: [[50%, 4%], [88%, 50%], [50%, 96%], [12%, 50%]], fill: ink}

draw:
  # The middle line is double, so that it shows on both sides of the seam, and with little ink.
  - {shape: rect, box: [3, 50% - 1.3, 100% - 6, 0.9], repeat: 2, step: [0, 1.7], fill: brick}
  - repeat: 2
    turn: 180
    group:
      - {use: sign, at: [6.5, 6.5], width: 5.5, height: 5.5}
      - {use: sign, at: [100% - 6.5, 6.5], width: 5.5, height: 5.5}
