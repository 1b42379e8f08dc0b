# Cash coins. The square hole is only drawn; the legend reads top, bottom, right, left, as on the real ones.
pnpgen: 1
kind: deck
extends: look.yaml
name: Coins
size: [18, 18]
outline: ellipse
bleed: 1
safe: 1
colors: {brass: "#e6c77a", patina: "#6b4f1d"}
cards: [{name: Coin, count: 40}]

front:
  - {shape: rect, box: bleed, fill: rice}
  - {shape: ellipse, inset: 1.1, fill: brass, stroke: patina, stroke-width: 0.3}
  - {shape: rect, width: 4.2, height: 4.2, fill: white, stroke: patina, stroke-width: 0.5}
  - each:
      - {hanzi: 三, x: 9, y: 4.3}
      - {hanzi: 十, x: 9, y: 13.7}
      - {hanzi: 六, x: 13.7, y: 9}
      - {hanzi: 計, x: 4.3, y: 9}
    text: "{{hanzi}}"
    style: hanzi
    at: ["{{x}}", "{{y}}"]
    width: 5
    height: 5
    weight: bold
    size: 10

sheet: {cuts: straight, grid: 8x5}

translations:
  ru: {Coins: Монетки}
