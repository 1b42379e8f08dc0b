# A six-sided die to fold and glue. For another size, write `defaults: {side: 20}`.
# Columns: name, color, and face-1 to face-6: blank for pips, or a number, a word, an :icon: or none.
pnpgen: 1
kind: deck
name: Dice
size: [&width "{{= 4.24 * side}}", &height "{{= 3 * side}}"] # a tab and four faces, by three faces
outline:
  shape: path # it follows `side`; a `size` of your own would not change it
  box: [0, 0, *width, *height]
  view: [106, 75]
  path: M31 0H56V25L61 19H76L81 25L86 19H101L106 25V50L101 56H86L81 50L76 56H61L56 50V75H31V50L26 56H11L6 50L0 45V30L6 25L11 19H26L31 25Z
bleed: 2
safe: 2
assembly: glue
sheet: {gap: 4} # room for each die's own bleed
cards:
  - {name: Pips}
  - {name: Battle, color: "#a8322d", face-1: Miss, face-2: ":shield:", face-3: ":sword:", face-4: ":sword:", face-5: "2:sword:", face-6: ":skull:"}
  - {name: Harvest, color: "#39683f", face-1: 0, face-2: 2, face-3: 4, face-4: 6, face-5: 9, face-6: 12}

defaults: {side: 25, name: "", color: ground, face-1: "", face-2: "", face-3: "", face-4: "", face-5: "", face-6: ""}

colors:
  ground: "#2d5a87"
  paper: "#fdf7e8"
  accent: "#dcb45e"

styles:
  figure: {font: display, weight: black, color: "{{color}}", align: center, valign: middle, line-height: 1, markup: markdown, fit: shrink}
  pip: {shape: ellipse, width: 16%, height: 16%, fill: "{{color}}"}
  cell: {width: 25%, height: 33.3333%}

layouts:
  pips:
    - {style: pip, if: {number: 1}, width: 26%, height: 26%}
    - {style: pip, if: {number: [3, 5]}}
    - {style: pip, if: {number: 2..6}, at: [70%, 30%], repeat: 2, turn: 180}
    - {style: pip, if: {number: 4..6}, at: [30%, 30%], repeat: 2, turn: 180}
    - {style: pip, if: {number: 6}, at: [30%, 50%], repeat: 2, turn: 180}
  face:
    - {id: panel, shape: rect, inset: 7%, radius: 14%, fill: paper}
    - {id: border, shape: rect, inset: 10.5%, radius: 10.5%, stroke: accent, stroke-width: 0.6pt}
    - {id: pips, use: pips, if: {value: ""}}
    - {id: value, text: "{{value}}", unless: {value: none}, style: figure, inset: 17%, size: 58%}
    - {id: underline, shape: rect, if: {value: [6, 9]}, box: [38%, 76%, 24%, 3.5%], fill: "{{color}}"}
  tab: # above a face, bare for the glue
    - {id: tab, shape: polygon, points: [[8%, -3%], [22%, -21%], [78%, -21%], [92%, -3%]], fill: white}

  front:
    - {id: ground, shape: outline, box: bleed, fill: "{{color}}"}
    - box: ["{{= 0.24 * side}}", 0, "{{= 4 * side}}", *height] # four faces by three
      group:
        - {use: face, style: cell, at: [37.5%, 50%], with: {number: 1, value: "{{face-1}}"}}
        - {use: face, style: cell, at: [62.5%, 50%], with: {number: 2, value: "{{face-2}}"}}
        - {use: face, style: cell, at: [37.5%, 16.6667%], with: {number: 3, value: "{{face-3}}"}}
        - {use: face, style: cell, at: [37.5%, 83.3333%], with: {number: 4, value: "{{face-4}}"}}
        - {use: face, style: cell, at: [12.5%, 50%], with: {number: 5, value: "{{face-5}}"}}
        - {use: face, style: cell, at: [87.5%, 50%], with: {number: 6, value: "{{face-6}}"}}
        - {use: tab, style: cell, each: [12.5%, 62.5%, 87.5%], at: ["{{$item}}", 50%]}
        - {use: tab, style: cell, each: [12.5%, 62.5%, 87.5%], at: ["{{$item}}", 50%], rotate: 180}
        - {use: tab, style: cell, at: [12.5%, 50%], rotate: -90}
        - {shape: line, die: fold, box: [0, 33.3333%, 0, 33.3333%], repeat: 4, step: [25%, 0]}
        - {shape: line, die: fold, box: [0, 33.3333%, 100%, 0], repeat: 2, step: [0, 33.3333%]}

front: front
