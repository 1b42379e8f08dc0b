# Eight by eight fields for cards of 26 x 52 mm. Each is halved, so that cards can also lie crosswise.
pnpgen: 1
kind: board
name: Four Suits board
colors: {baize: "#1d4d38", moss: "#6f9a7e", sage: "#bfd8c5", cream: "#fdfaf0", bronze: "#a87b1c"}

grid: {type: square, columns: 8, rows: 8, cell: [32, 64], stroke: moss, stroke-width: 0.5}
border: 12
checker: [sage, cream]
labels:
  {columns: numbers, rows: numbers, turned: [top, right], font: display, size: 20, weight: bold, color: baize,
   distance: 5.6}
seams: {columns: [4], rows: [4]}

each-cell:
  - {shape: line, points: [[0, 50%], [100%, 50%]], stroke: "#6f9a7eb0", stroke-width: 0.15}

styles:
  line-number: {font: display, italic: yes, size: 14, color: baize, align: center, valign: middle, step: [0, -32]}

layouts:
  king:
    - {shape: rect, inset: 1.8, radius: 1.5, stroke: bronze, stroke-width: 0.8}
    - {image: ":crown:", box: [7, 11, 18, 18], color: bronze, rotate: 180}
    - {image: ":crown:", box: [7, 35, 18, 18], color: bronze}

draw:
  - {shape: rect, inset: 12, stroke: baize, stroke-width: 0.9}
  - {shape: rect, inset: 2, stroke: bronze, stroke-width: 0.35}
  # The middle line is made of short bars, which low ink leaves dark.
  - {shape: rect, box: [2, 266.5, 24, 3], fill: baize, repeat: 13, step: [21, 0]}
  - {use: king, cell: e1}
  - {use: king, cell: e8}
  # The second scale, 1 to 8 in each half, lies in the 6 mm that a crosswise card leaves free, and faces the long sides.
  - id: line-numbers
    group:
      - {text: "{{$item}}", each: &lines [1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8], style: line-number,
         box: [12.4, 505, 6, 6], rotate: 90}
      - {text: "{{$item}}", each: *lines, style: line-number, box: [261.6, 505, 6, 6], rotate: -90}
  - {image: ":heart:", box: [4.2, 526.3, 5.5, 5.5], color: bronze}
  - {image: ":club:", box: [270.3, 526.3, 5.5, 5.5], color: bronze}
  - {image: ":spade:", box: [4.2, 4.2, 5.5, 5.5], color: bronze, rotate: 180}
  - {image: ":diamond:", box: [270.3, 4.2, 5.5, 5.5], color: bronze, rotate: 180}

translations:
  de: {Four Suits board: Spielbrett für Vier Farben}
