# A counter of two discs on a split pin: a face with a window, and under it a wheel of numbers.
# Columns: part (face or wheel), name, icon, color, from, to. Both discs of a dial need the same from and to.
pnpgen: 1
kind: deck
name: Dials
size: [80, 80]
outline: {shape: path, view: [100, 100], path: "{{part.cut}}"}
bleed: 2
safe: 2
assembly: pin
sheet: {gap: 4} # room for each disc's own bleed
cards:
  - {each: {part: [face, wheel]}, name: Health, icon: heart, color: "#a8322d", from: 0, to: 20}
  - {each: {part: [face, wheel]}, name: Round, icon: hourglass, from: 1, to: 8}

defaults: {part: face, name: "", icon: star, color: ground, from: 0, to: 10}
id: "{{= TRIM(name & ' ' & part)}}"
columns:
  places: "{{= ABS(to - from) + 1}}"
  window: "{{= MIN(12, 200 / places)}}%"
lookup:
  part: # The face is smaller, so that the wheel's rim can be turned.
    face: {cut: M5 50A45 45 0 0 1 95 50A45 45 0 0 1 5 50Z}
    wheel: {cut: M0 50A50 50 0 0 1 100 50A50 50 0 0 1 0 50Z}

colors:
  ground: "#2d5a87"
  paper: "#fdf7e8"
  accent: "#dcb45e"
  ink: "#22201c"

styles:
  figure: {font: display, weight: bold, color: ink, align: center, valign: middle, line-height: 1, fit: shrink}
  title: {font: display, weight: bold, case: upper, letter-spacing: 1.5, fit: shrink}
  line: {stroke: accent, stroke-width: 0.6pt}
  window: {at: [50%, 17%], width: "{{window}}", height: "{{window}}"}

layouts:
  face:
    - {id: ground, shape: outline, box: bleed, fill: "{{color}}"}
    - {id: border, shape: ellipse, style: line, inset: 7%}
    - {id: hub, shape: ellipse, style: line, inset: 27%, fill: paper, stroke-width: 1.2pt}
    - id: rose
      inset: 29%
      group:
        - {shape: ellipse, stroke: "{{color}}", stroke-width: 0.4pt}
        - {shape: star, sides: 4, inner: 0.36, inset: 14%, rotate: 45, fill: accent}
        - {shape: star, sides: 4, inner: 0.3, inset: 3%, fill: "{{color}}"}
        - {shape: ellipse, style: line, inset: 36%, fill: paper}
    - {id: icon, image: ":{{icon}}:", each: [17%, 83%], at: ["{{$item}}", 50%], width: 11%, height: 11%, color: paper}
    - {id: stars, shape: star, sides: 4, each: [26.7% 26.7%, 73.3% 26.7%], at: "{{$item}}", width: 4%, height: 4%, fill: accent}
    - {id: name, text: "{{name}}", style: title, inset: 11.5%, arc: bottom, arc-angle: 130, size: 9.5%, color: paper}
    - {id: frame, shape: rect, style: window, width: "{{window}} + 1.6", height: "{{window}} + 1.6", radius: 1.8, fill: accent}
    - {id: window, shape: rect, style: window, radius: 1, die: cut, fill: white}
  wheel:
    - {id: rim, shape: outline, box: bleed, fill: accent}
    - {id: grip, shape: line, box: [50%, 1.2%, 0, 2.6%], repeat: 90, turn: 4, stroke: "{{color}}", stroke-width: 1.2pt, cap: round}
    - {id: disc, shape: ellipse, inset: 5.5%, fill: paper}
    - {id: wheel-ring, shape: ellipse, style: line, inset: 27%}
    - style: window
      each: "{{from}}..{{to}}"
      turn: "{{= 360 / places}}"
      group: [{id: number, text: "{{$item}}", style: figure, inset: 8%, size: 70%}]
    - {id: wheel-name, text: "{{name}}", style: title, inset: 30%, arc: bottom, arc-angle: 240, size: 4.5%, color: "{{color}}"}
    - {id: wheel-icon, image: ":{{icon}}:", at: [50%, 37%], width: 9%, height: 9%, color: "{{color}}"}

  front:
    - {use: "{{part}}"}
    - {id: hole, shape: ellipse, width: 3, height: 3, die: cut}

front: front
