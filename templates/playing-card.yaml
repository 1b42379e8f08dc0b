# A French-suited playing card, and a full deck of them with two jokers.
# Columns: rank (A, 2 to 10, J, Q, K, Joker; any other gets one large pip) and suit (a name under `lookup`).
pnpgen: 1
kind: deck
name: Playing cards
size: poker
cards:
  - each: {suit: [spades, hearts, clubs, diamonds], rank: [A, 2..10, J, Q, K]}
  - {each: {suit: [red, black]}, rank: Joker}

defaults: {rank: A, suit: spades, name: "{{rank}} {{suit}}"}
icons: {jack: art/jack.svg, queen: art/queen.svg, king: art/king.svg, joker: art/joker.svg}
lookup:
  suit:
    spades: {icon: spade, color: black-suit}
    hearts: {icon: heart, color: red-suit}
    clubs: {icon: club, color: black-suit}
    diamonds: {icon: diamond, color: red-suit}
    red: {icon: star, color: red-suit}
    black: {icon: star, color: black-suit}
  # `paired` pips are drawn twice, the second time upside down; `single` ones once.
  rank:
    "*": {layout: ace}
    2: {layout: pips, paired: "50% 0%,"}
    3: {layout: pips, paired: "50% 0%,", single: "50% 50%,"}
    4: {layout: pips, paired: "0% 0%, 100% 0%"}
    5: {layout: pips, paired: "0% 0%, 100% 0%", single: "50% 50%,"}
    6: {layout: pips, paired: "0% 0%, 100% 0%", single: "0% 50%, 100% 50%"}
    7: {layout: pips, paired: "0% 0%, 100% 0%", single: "0% 50%, 100% 50%, 50% 25%"}
    8: {layout: pips, paired: "0% 0%, 100% 0%, 50% 25%", single: "0% 50%, 100% 50%"}
    9: {layout: pips, paired: "0% 0%, 100% 0%, 0% 33.3%, 100% 33.3%", single: "50% 50%,"}
    10: {layout: pips, paired: "0% 0%, 100% 0%, 0% 33.3%, 100% 33.3%, 50% 16.7%"}
    J: {layout: court, figure: jack}
    Q: {layout: court, figure: queen}
    K: {layout: court, figure: king}
    Joker: {layout: joker, figure: joker}

colors:
  paper: white
  red-suit: "#c2302e"
  black-suit: "#22242e"
  accent: "#c9993a"
  court: "#fbf5e6"
  back: "#9d2630"
  back-lattice: "#cf8079"
  back-line: "#f6e7c8"

styles:
  suit: {image: ":{{suit.icon}}:", color: "{{suit.color}}"}
  pip: {style: suit, width: 56%, height: 24%, at: "{{$item}}"}
  index: {font: display, weight: bold, color: "{{suit.color}}", align: center, fit: shrink}
  line: {stroke: accent, stroke-width: 0.6pt}
  lace: {stroke: back-line, stroke-width: 0.4pt}

layouts:
  corner:
    - box: [3.3, 3.6, 11%, 18%]
      unless: {rank: Joker}
      group:
        - {id: index, text: "{{rank}}", style: index, box: [0, 0, 100%, 48%], size: 112%, letter-spacing: -0.7, valign: middle, wrap: no}
        - {id: index-suit, style: suit, box: [8%, 50%, 84%, 36%]}
    - {id: joker-index, text: "J\nO\nK\nE\nR", if: {rank: Joker}, style: index, box: [3.3, 4, 10%, 40%], size: 7.5%, line-height: 0.95}
  pips:
    - id: pips-place
      box: [32%, 21%, 36%, 58%]
      group:
        - {id: single-pips, style: pip, each: "{{rank.single}}"}
        - {repeat: 2, turn: 180, group: [{id: paired-pips, style: pip, each: "{{rank.paired}}"}]}
  ace:
    - id: ace-wreath-place
      box: [14%, 27%, 72%, 46%]
      flow: row
      align: center
      group:
        - id: ace-wreath
          group:
            - {shape: star, style: line, sides: 32, inner: 0.93, stroke-width: 0.4pt}
            - {shape: ellipse, style: line, inset: 6%, fill: court}
            - {shape: ellipse, style: line, inset: 8.5%, stroke-width: 0.3pt}
    - {id: ace, style: suit, width: 38%, height: 26%}
  court:
    - id: court-place
      box: [11% + 4.3, 11%, 78% - 8.6, 78%]
      group:
        - {id: court-frame, shape: rect, style: line, radius: 1.5, fill: court}
        - {id: figure, image: ":{{rank.figure}}:", inset: 0.8, color: "{{suit.color}}"}
        - {repeat: 2, turn: 180, group: [{id: court-suit, style: suit, box: [4%, 3%, 22%, 14%]}]}
  joker:
    - {id: joker-ground, shape: ellipse, style: line, inset: [17%, 13%], fill: court}
    - {id: joker, image: ":{{rank.figure}}:", inset: [8%, 16%], color: "{{suit.color}}"}

  rosette:
    - {shape: star, sides: 24, inner: 0.9, fill: back-line}
    - {shape: ellipse, inset: 7%, fill: back}
    - {shape: ellipse, style: lace, width: 78%, height: 30%, repeat: 12, turn: 15}
    - {shape: star, sides: 8, inner: 0.5, inset: 37%, fill: back-line}

  front:
    - {id: paper, shape: rect, box: bleed, fill: paper}
    - {id: middle, use: "{{rank.layout}}"}
    - {id: corners, use: corner, repeat: 2, turn: 180}

  back:
    - {id: back-paper, shape: rect, box: bleed, fill: paper}
    - {id: back-ground, shape: rect, inset: 4, radius: 2, fill: back}
    - {id: back-lace, shape: rect, style: lace, inset: 5.2, radius: 1.2, stroke-width: 0.8pt}
    - {id: back-pattern, shape: rect, style: lace, inset: 6.2, radius: 0.5, hatch: {color: back-lattice, spacing: 1.7, width: 0.4pt, cross: yes}}
    - id: back-emblem
      inset: 6.2
      group:
        - {shape: polygon, style: lace, sides: 4, inset: 1, fill: back, stroke-width: 1pt}
        - {shape: polygon, style: lace, sides: 4, inset: [3.4%, 3.8%]}
        - {box: [0, 29%, 100%, 42%], flow: row, align: center, group: [{use: rosette}]}
        - {repeat: 2, turn: 180, group: [{shape: star, sides: 4, box: [44%, 14%, 12%, 11%], fill: back-line}]}

front: front
back: back
