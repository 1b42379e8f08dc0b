# The cards as the figures show them: each number once, and large.
pnpgen: 1
extends: ../../../decks/reverse-numbers/deck.yaml
name: Cards of the figures
size: [6.6, 7.8]
radius: 0.5
bleed: 0
safe: 0
layouts:
  corners:
    - if: {deck: 2}
      repeat: 2
      turn: 180
      group:
        - {shape: polygon, points: [[0, 0], [1.9, 0], [0, 1.9]], fill: brick}
        - {shape: polygon, points: [[100%, 0], [100% - 1.9, 0], [100%, 1.9]], fill: brick}
front:
  - {use: corners}
  - {text: "{{name}}", font: headline, weight: semibold, size: 11.5, wrap: no, align: center, valign: middle,
     color: "{{deck.color}}"}
back:
  - {shape: rect, if: {deck: 1}, hatch: {color: "{{deck.pattern}}", angle: 90, spacing: 0.8, width: 0.3}}
  - {shape: rect, if: {deck: 2}, hatch: {color: "{{deck.pattern}}", angle: 45, spacing: 1.2, width: 0.2, cross: yes}}
  - {use: corners}
