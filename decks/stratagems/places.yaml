# The five people and the four teleports. Their bands make them stand out from the characters in the field.
pnpgen: 1
kind: deck
extends: look.yaml
name: Places
size: [44, 44]
data: places.csv

lookup:
  hanzi:
    帝: {ground: vermilion, text: white}
    門: {ground: "#d9d2c2", text: ink}
    "*": {ground: ink, text: rice}

styles:
  terms: {style: centred, box: [3, 31.8, 38, 9.2], size: 6.8, line-height: 1.15, markup: markdown, fit: shrink, min-size: 6.5}

front:
  - {shape: rect, box: bleed, fill: rice}
  - {shape: rect, box: [2.5, 2.5, 39, 14.5], fill: "{{hanzi.ground}}"}
  - {text: "{{hanzi}}", style: hanzi, box: [3.6, 3.5, 12, 12.5], weight: bold, size: 29, color: "{{hanzi.text}}"}
  - {text: "{{name}}", style: centred, box: [16, 3.5, 24, 12.5], font: display, weight: bold, size: 13, wrap: no,
     fit: shrink, color: "{{hanzi.text}}"}
  - {text: "{{action}}", style: centred, box: [3, 17.8, 38, 12.8], size: 8, line-height: 1.15, fit: shrink, min-size: 7}
  - {shape: line, box: [4, 31.2, 36, 0], stroke: vermilion, stroke-width: 0.2}
  - {text: &price "Draw a fourth card first.\nThe first action is **free**,\nfurther ones cost **two coins**.",
     style: terms, unless: {hanzi: 門}}
  - {text: &draw Draw a fourth card., style: terms, if: {hanzi: 門}}

translations:
  ru:
    Places: Места
    *price : "Сначала добери карту.\nПервое действие — **даром**,\nдругие — по **две монетки**."
    *draw : Добери четвёртую карту.
