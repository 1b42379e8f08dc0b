# A ring of 20 fields and a cross of 9. The cross's fields are named after the ring field of their arm: T6, then J6,
# then the centre C. Fields stand in columns 34 mm apart, which leaves the seam a lane of 12 mm.
pnpgen: 1
kind: board
extends: ../../decks/liubo/look.yaml
name: Liubo board
size: [260, 260]
seams: {x: [80]}
colors: {road: "#f0c96b", kerb: "#8a5f14", lane: "#bfdccd"}

grid:
  type: graph
  cell: 22
  fill: white
  stroke: lacquer
  stroke-width: 0.7
  nodes: {
    1: [130, 232], 2: [164, 232], 3: [198, 222.9], 4: [222.9, 198], 5: [232, 164],
    6: [232, 130], 7: [232, 96], 8: [222.9, 62], 9: [198, 37.1], 10: [164, 28],
    11: [130, 28], 12: [96, 28], 13: [62, 37.1], 14: [37.1, 62], 15: [28, 96],
    16: [28, 130], 17: [28, 164], 18: [37.1, 198], 19: [62, 222.9], 20: [96, 232],
    T1: [130, 198], T6: [198, 130], T11: [130, 62], T16: [62, 130],
    J1: [130, 164], J6: [164, 130], J11: [130, 96], J16: [96, 130],
    C: {at: [130, 130], size: 28}}

labels: {font: display, weight: bold, size: 28, color: lacquer}
cells:
  - {cells: [T1, J1, T6, J6, T11, J11, T16, J16, C], label: "", stroke: jade, stroke-width: 0.8}
  - {cells: [6, 11], fill: cinnabar, stroke: cinnabar, stroke-width: 0.8, color: white}
  - {cell: 1, fill: lane, stroke: jade, stroke-width: 1.6}

under:
  # Ornament: pale hairlines that touch no road. The corners have the V marks of a Han board.
  - {shape: rect, inset: 3, stroke: sand, stroke-width: 0.25}
  - repeat: 4
    turn: 90
    group:
      - {use: scroll, with: {line: sand}, box: [10, 4.2, 12, 4.4], repeat: 8}
      - {use: scroll, with: {line: sand}, box: [154, 4.2, 12, 4.4], repeat: 8}
      - {shape: path, stroke: sand, stroke-width: 0.25, path: M13 27H27V13H30V30H13Z}
      - {use: cloud, box: [52, 61, 24, 14]}

  # The roads are filled shapes, since low ink would thin a broad stroke to a line.
  - {shape: path, path: M28 125H125V28H135V125H232V135H135V232H125V135H28Z, fill: lane, stroke: jade, stroke-width: 0.35}
  - {shape: path, fill: road, fill-rule: evenodd, stroke: kerb, stroke-width: 0.5,
     path: M96 20H164A76 76 0 0 1 240 96V164A76 76 0 0 1 164 240H96A76 76 0 0 1 20 164V96A76 76 0 0 1 96 20Z
           M96 36H164A60 60 0 0 1 224 96V164A60 60 0 0 1 164 224H96A60 60 0 0 1 36 164V96A60 60 0 0 1 96 36Z}

  # An arrowhead between any two fields of the ring.
  - repeat: 4
    turn: 90
    group:
      - use: head
        style: on-ring
        each:
          - {x: 147.4, y: 232, angle: 0}
          - {x: 212.4, y: 211.8, angle: -45}
          - {x: 232, y: 147.6, angle: -90}
  - use: head
    style: on-ring
    each:
      - {x: 182, y: 229.6, angle: -15}
      - {x: 229.8, y: 181.2, angle: -75}
      - {x: 229.6, y: 78, angle: -105}
      - {x: 181.2, y: 30.2, angle: -165}
      - {x: 30.2, y: 78.8, angle: 105}
      - {x: 30.4, y: 182, angle: 75}
      # These two stand aside for the seam.
      - {x: 76.2, y: 30.9, angle: 165}
      - {x: 77.2, y: 229.4, angle: 15}
  - {use: pawn-way}
  - {use: pawn-way, rotate: -90}
  - {use: jump}
  - {use: jump, rotate: -90}

  - {shape: polygon, points: [[124, 248], [130, 243.6], [136, 248]], fill: jade}
  - {shape: rect, box: [112, 247.4, 36, 8.4], radius: 4.2, fill: jade}
  - {text: START, box: [112, 247.4, 36, 8.4], font: display, weight: bold, size: 21, color: white, align: center,
     valign: middle, wrap: no}

draw:
  - {image: ":owl:", cell: C, inset: 5, color: jade}
  # Beads, which mark the red fields also in grey and with low ink.
  - {use: beads, cell: 6}
  - {use: beads, cell: 11}

styles:
  on-ring: {with: {color: lacquer}, at: ["{{x}}", "{{y}}"], rotate: "{{angle}}", width: 4.4, height: 8}

layouts:
  head:
    - {shape: path, view: [6, 10], path: M0 0L6 5L0 10L1.6 5Z, fill: "{{color}}"}
  beads:
    - {shape: ellipse, at: [50%, -1.9], width: 1.7, height: 1.7, fill: cinnabar, repeat: 24, turn: 15}
  # Both lead from 6 to 16. A quarter turn makes them lead from 11 to 1.
  pawn-way:
    - {use: head, with: {color: jade}, at: ["{{$item}}", 130], each: [213.6, 148.5, 111.5, 45], width: 3.2,
       height: 5.4, rotate: 180}
  jump:
    - {shape: path, path: M222.5 139.5C196 170 166 181 130 181C96 181 67 171 42.5 145.5, stroke: cinnabar,
       stroke-width: 1.3, dash: [3.4, 2]}
    - {shape: polygon, points: [[36.6, 138.8], [46.8, 143.4], [40.2, 149.4]], fill: cinnabar}

translations:
  ru: {Liubo board: Доска для Лю-бо, START: СТАРТ}
