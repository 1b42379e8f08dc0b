# What the three versions share. A card has a name, which is its number, a deck (1 or 2), and perhaps a mark.
# Deck 2 has filled corners on both sides, so the decks differ without colour too. The ground is bare paper.
pnpgen: 1
kind: deck
size: [32, 54]
bleed: 2
safe: 2
colors: {ink: "#22385c", brick: "#b5402a"}

cards: [{name: 12, deck: 1, mark: cross}, {name: 21, deck: 2}]
# `sign` is the set mark. It is the same on every card of a version, and on that version's board.
defaults: {mark: none, sign: diamond}
lookup:
  deck:
    1: {color: ink, pattern: "#6f8bb8", frame: plain-frame}
    2: {color: brick, pattern: "#d9836b", frame: cornered-frame}

layouts:
  plain-frame:
    - {shape: rect, inset: 2.4, radius: 2.4, stroke: ink, stroke-width: 0.3}
  cornered-frame:
    - {shape: rect, inset: 2.4, stroke: brick, stroke-width: 0.3}
    - repeat: 2
      turn: 180
      group:
        - {shape: polygon, box: [2.4, 2.4, 6.6, 6.6], points: [[0, 0], [100%, 0], [0, 100%]], fill: brick}
        - {shape: polygon, box: [100% - 9, 2.4, 6.6, 6.6], points: [[0, 0], [100%, 0], [100%, 100%]], fill: brick}

  diamond:
    - {shape: polygon, points: [[50%, 4%], [88%, 50%], [50%, 96%], [12%, 50%]], fill: "{{deck.color}}"}
  star:
    - {shape: star, inner: 0.45, fill: "{{deck.color}}"}
  triangle:
    - {shape: polygon, points: [[50%, 4%], [92%, 78%], [8%, 78%]], fill: "{{deck.color}}"}

  cross:
    - {use: medal}
    - {shape: rect, width: 10.5, height: 2.2, rotate: 45, repeat: 2, turn: 90, fill: "{{deck.color}}"}
  dot:
    - {use: medal}
    - {shape: ellipse, width: 7, height: 7, fill: "{{deck.color}}"}
  medal:
    - {shape: ellipse, width: 15.5, height: 15.5, fill: white, stroke: "{{deck.color}}", stroke-width: 0.3}

front:
  - {use: "{{deck.frame}}"}
  - {use: "{{sign}}", width: 4, height: 4}
  # Once for each player. The underline tells 68 from 89.
  - repeat: 2
    turn: 180
    group:
      - {shape: line, box: [6, 50%, 6.5, 0], stroke: "{{deck.color}}", stroke-width: 0.2}
      - {text: "{{name}}", box: [3, 30.3, 26, 15], font: headline, weight: semibold, size: 46, wrap: no,
         align: center, valign: middle, color: "{{deck.color}}"}
      - {shape: rect, box: [9, 45.8, 14, 1.2], fill: "{{deck.color}}"}

# A back looks the same from either end.
back:
  - {shape: rect, inset: 2.4, radius: 2.4, if: {deck: 1},
     hatch: {color: "{{deck.pattern}}", angle: 90, spacing: 1.7, width: 0.2}}
  - {shape: rect, inset: 2.4, if: {deck: 2},
     hatch: {color: "{{deck.pattern}}", angle: 45, spacing: 3.1, width: 0.2, cross: yes}}
  - {use: "{{deck.frame}}"}
  - repeat: 2
    turn: 180
    group:
      - {shape: ellipse, at: [50%, 10.5], width: 7.6, height: 7.6, fill: white, stroke: "{{deck.color}}",
         stroke-width: 0.2}
      - {use: "{{sign}}", at: [50%, 10.5], width: 4.4, height: 4.4}
  - {use: "{{mark}}"}
