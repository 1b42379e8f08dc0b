# A hundred numbered squares, eight ladders and eight snakes.
pnpgen: 1
kind: board
name: Snakes and Ladders
colors:
  {night: "#24454f", cream: "#fdf6e3", mint: "#dcebdd", sun: "#f8d777", blush: "#f6c9bc", wood: "#9a6535",
   moss: "#4f9455", plum: "#85589c", coral: "#dc6248"}

grid: {type: track, path: snake, columns: 10, rows: 10, cell: 34, stroke: night, stroke-width: 0.2, frame-width: 0.9}
border: 14
background: night
checker: [cream, mint]
labels: {cells: none, font: headline}
seams: {columns: [5], rows: [5]}

cells:
  - {cells: [3, 9, 15, 28, 40, 51, 63, 75], fill: sun}
  - {cells: [27, 38, 49, 65, 73, 89, 94, 98], fill: blush}
  - {cell: 1, fill: white, text: "**START**", font-size: 16, color: night}
  - {cell: 100, fill: white}

# Each stands upright in its box; `draw` gives it a place, a length and a slant.
layouts:
  ladder:
    - {shape: line, points: [[50%, 4], [50%, 100% - 2]], stroke: wood, stroke-width: 10, dash: [1.4, 6]}
    - {shape: rect, box: [0, 0, 2, 100%], radius: 1, fill: wood}
    - {shape: rect, box: [10, 0, 2, 100%], radius: 1, fill: wood}
  snake:
    - {shape: path, path: M13 1 V-2.5 L11.6 -4.5 M13 -2.5 L14.4 -4.5, stroke: "#b02a2a", stroke-width: 0.5}
    - shape: path
      box: [0, 9, 26, 100% - 9]
      view: [26, 100]
      fill: "{{skin}}"
      path: >-
        M10.3 0 C10.5 1.4 11 5.6 11.7 8.3 C12.5 11.1 14.5 13.9 14.9 16.7 C15.3 19.4 14.9 22.2 14 25 C13.1 27.8
        11 30.6 9.5 33.3 C8 36.1 6.2 38.9 5.2 41.7 C4.3 44.4 3.6 47.2 3.8 50 C3.9 52.8 4.8 55.6 6 58.3 C7.1 61.1
        9 63.9 10.6 66.7 C12.1 69.4 13.9 72.2 15 75 C16.1 77.8 16.9 80.6 17.1 83.3 C17.2 86.1 16.7 88.9 16 91.7
        C15.3 94.4 13.4 98.6 12.9 100 L13.1 100 C13.9 98.6 16.5 94.4 17.6 91.7 C18.8 88.9 19.8 86.1 20 83.3
        C20.2 80.6 19.8 77.8 19 75 C18.3 72.2 16.7 69.4 15.4 66.7 C14.2 63.9 12.5 61.1 11.6 58.3 C10.7 55.6 9.9
        52.8 10 50 C10 47.2 10.8 44.4 11.9 41.7 C13 38.9 14.9 36.1 16.5 33.3 C18.1 30.6 20.3 27.8 21.2 25 C22.2
        22.2 22.7 19.4 22.3 16.7 C21.8 13.9 19.4 11.1 18.3 8.3 C17.2 5.6 16.1 1.4 15.7 0 Z
    - shape: path
      box: [0, 9, 26, 100% - 9]
      view: [26, 100]
      stroke: cream
      stroke-width: 1
      cap: round
      dash: [0.1, 3.5]
      path: >-
        M13 0 C13.3 1.4 14.1 5.6 15 8.3 C16 11.1 18.2 13.9 18.6 16.7 C19 19.4 18.6 22.2 17.6 25 C16.7 27.8 14.5
        30.6 13 33.3 C11.5 36.1 9.6 38.9 8.6 41.7 C7.5 44.4 6.8 47.2 6.9 50 C6.9 52.8 7.8 55.6 8.8 58.3 C9.8
        61.1 11.6 63.9 13 66.7 C14.4 69.4 16.1 72.2 17 75 C17.9 77.8 18.3 81.9 18.5 83.3
    - {shape: path, path: M13 0 C16 0 18.2 5 18 7.5 C17.8 10 15.5 12 13 12 C10.5 12 8.2 10 8 7.5 C7.8 5 10 0 13 0 Z,
       fill: "{{skin}}"}
    - {shape: ellipse, box: [9.3, 4.4, 2.8, 2.8], fill: white, repeat: 2, step: [4.6, 0]}
    - {shape: ellipse, box: [10, 4.8, 1.4, 1.4], fill: night, repeat: 2, step: [4.6, 0]}

styles:
  rim: {font: headline, color: cream, align: center, valign: middle}

draw:
  - {use: ladder, width: 12, at: [82, 306], height: 80, rotate: -26.6}  # 3 to 22
  - {use: ladder, width: 12, at: [320, 289], height: 111.5, rotate: 18.4}  # 9 to 31
  - {use: ladder, width: 12, at: [167, 255], height: 126.6, rotate: -33.7}  # 15 to 44
  - {use: ladder, width: 12, at: [235, 221], height: 126.6, rotate: -33.7}  # 28 to 55
  - {use: ladder, width: 12, at: [48, 204], height: 80, rotate: 26.6}  # 40 to 59
  - {use: ladder, width: 12, at: [340, 136], height: 72, rotate: 0}  # 51 to 71
  - {use: ladder, width: 12, at: [65, 102], height: 100.2, rotate: -45}  # 63 to 81
  - {use: ladder, width: 12, at: [184, 68], height: 80, rotate: -26.6}  # 75 to 96
  - {use: snake, width: 26, at: [235, 306], height: 74, rotate: 0, with: {skin: moss}}  # 27 to 7
  - {use: snake, width: 26, at: [118, 272], height: 82, rotate: -26.6, with: {skin: plum}}  # 38 to 17
  - {use: snake, width: 26, at: [303, 238], height: 74, rotate: 0, with: {skin: coral}}  # 49 to 29
  - {use: snake, width: 26, at: [133, 170], height: 102.2, rotate: 45, with: {skin: coral}}  # 65 to 43
  - {use: snake, width: 26, at: [252, 136], height: 82, rotate: 26.6, with: {skin: plum}}  # 73 to 54
  - {use: snake, width: 26, at: [303, 119], height: 108, rotate: 0, with: {skin: moss}}  # 89 to 52
  - {use: snake, width: 26, at: [235, 85], height: 108, rotate: 0, with: {skin: coral}}  # 94 to 67
  - {use: snake, width: 26, at: [99, 68], height: 74, rotate: 0, with: {skin: plum}}  # 98 to 78
  - {image: ":crown:", cell: 100, box: [8, 11, 18, 18], tint: "#d9a521"}
  # The numbers come last, so that nothing hides them.
  - {text: "{{$item}}", each: 1..100, cell: "{{$item}}", box: [2, 1.5, 20, 8], font: headline, weight: bold, size: 16,
     color: night, stroke: cream, stroke-width: 0.35}
  - {text: SNAKES AND LADDERS, style: rim, box: [14, 2, 170, 11], inset: [0, 0, 0, 1], align: left, size: 17, weight: bold,
     letter-spacing: 2}
  - {text: Roll one die and move that many squares. Climb up ladders; slide down snakes., style: rim,
     box: [14, 355, 168, 10], align: left, size: 11}
  - {text: The first to land exactly on 100 wins., style: rim, box: [186, 355, 168, 10], align: right, size: 11}
