# A round, two-sided token: a value or an icon, and a name. The back is the front in reversed colours.
# Columns: name, value, icon, color; back-name, back-value, back-icon and back-color where the back differs.
pnpgen: 1
kind: deck
name: Tokens
size: [25.4, 25.4]
outline: ellipse
bleed: 2
safe: 2
sheet: {gap: 4} # room for each token's own bleed
cards:
  - {name: Gold, value: 1, color: "#8f6416", count: 3}
  - {name: Gold, value: 5, color: "#8f6416", count: 3}
  - {name: Health, icon: heart, color: "#a8322d", back-name: Wound, back-icon: skull, count: 3}
  - {name: Shield, icon: shield, value: 2, count: 3}
  - {icon: crown, color: "#654283"}

defaults:
  name: ""
  value: ""
  icon: ""
  color: rim
  back-name: "{{name}}"
  back-value: "{{value}}"
  back-icon: "{{icon}}"
  back-color: "{{color}}"

colors:
  rim: "#2d5a87"
  paper: "#fdf7e8"
  accent: "#e6c273"

styles:
  figure: {font: display, weight: black, color: "{{ink}}", align: center, valign: middle, line-height: 1, fit: shrink}
  label: {weight: bold, case: upper, color: "{{ink}}", align: center, valign: middle, line-height: 1, fit: shrink}

layouts:
  emblem:
    - {id: icon, image: ":{{icon}}:", if: {value: ""}, color: "{{ink}}"}
    - {id: value, text: "{{value}}", if: {icon: ""}, style: figure, size: 125%}
    - if: {icon: "!=", value: "!="}
      group:
        - {id: paired-value, text: "{{value}}", style: figure, box: [0, 10%, 46%, 80%], size: 100%}
        - {id: paired-icon, image: ":{{icon}}:", box: [48%, 10%, 52%, 80%], color: "{{ink}}"}
  face:
    - {id: rim, shape: outline, box: bleed, fill: "{{color}}"}
    - {id: milling, shape: star, sides: 28, inner: 0.92, inset: 6%, fill: accent}
    - {id: disc, shape: ellipse, inset: 12%, fill: "{{ground}}", stroke: "{{color}}", stroke-width: 0.6pt}
    - {id: lone-emblem, use: emblem, if: {name: ""}, box: [27%, 27%, 46%, 46%]}
    - {id: named-emblem, use: emblem, if: {name: "!="}, box: [27%, 23%, 46%, 36%]}
    - {id: name, text: "{{name}}", if: {"{{icon}}{{value}}": "!="}, style: label, box: [24%, 61%, 52%, 13%], size: 6% + 2}
    - {id: lone-name, text: "{{name}}", if: {icon: "", value: ""}, style: label, box: [20%, 33%, 60%, 34%], size: 13%}

  front:
    - {use: face, with: {ground: paper, ink: "{{color}}"}}
  back:
    - use: face
      with: {ground: "{{back-color}}", ink: paper, color: "{{back-color}}", name: "{{back-name}}", value: "{{back-value}}", icon: "{{back-icon}}"}

front: front
back: back
