# The set-ups and each kind of move. The plain deck plays from below.
pnpgen: 1
kind: diagram
name: Four Suits moves
board: board.yaml
deck: ../../../decks/four-suits/deck.yaml
colors: {move: "#5b2a86", tint: "#f0a01e", hit: "#1b1f24"}
styles:
  laid: {radius: 2, stroke: move, stroke-width: 2.2}
scale: 0.28
label-size: 7
translations:
  de: {Four Suits moves: Züge in Vier Farben}

figures:
  empty:
    scale: 0.122
    board: halved.yaml
  face-down:
    scale: 0.122
    place:
      - {at: [b1, f1, h1, b2, c2, f2, g2, h2, a3, e3, g3, a4, c4, d4, e4, g4, a5, b5, e5, g5, c6, e6, g6, h6, b7, c7,
         e7, f7, h7, c8, d8, h8], card: 1 spades, side: back}
      - {at: [a1, c1, d1, e1, g1, a2, d2, e2, b3, c3, d3, f3, h3, b4, f4, h4, c5, d5, f5, h5, a6, b6, d6, f6, a7, d7,
         g7, a8, b8, e8, f8, g8], card: 1 spades ringed, side: back}
  full:
    scale: 0.21
    place:
      - {at: "a8:h8", card: [7 spades ringed, 1 clubs ringed, 5 hearts ringed, 2 hearts ringed, 6 clubs ringed,
         8 diamonds ringed, 4 diamonds ringed, 3 diamonds ringed]}
      - {at: "a7:h7", card: [7 clubs ringed, 6 spades ringed, 5 diamonds ringed, 4 hearts ringed, 1 hearts ringed,
         2 clubs ringed, 7 diamonds ringed, 3 clubs ringed]}
      - {at: "a6:h6", card: [3 spades ringed, 8 hearts ringed, 5 clubs ringed, 8 clubs ringed, 4 clubs ringed,
         7 hearts ringed, 5 spades ringed, 1 spades ringed]}
      - {at: "a5:h5", card: [6 hearts ringed, 1 diamonds ringed, 2 diamonds ringed, 8 spades ringed, 4 spades ringed,
         6 diamonds ringed, 2 spades ringed, 3 hearts ringed]}
      - {at: "a4:h4", card: [8 hearts, 4 spades, 1 spades, 6 spades, 8 diamonds, 7 diamonds, 6 hearts, 5 diamonds]}
      - {at: "a3:h3", card: [1 hearts, 3 clubs, 1 diamonds, 5 spades, 3 hearts, 8 spades, 7 spades, 4 diamonds]}
      - {at: "a2:h2", card: [3 diamonds, 3 spades, 6 clubs, 2 diamonds, 4 clubs, 6 diamonds, 4 hearts, 2 hearts]}
      - {at: "a1:h1", card: [5 clubs, 2 spades, 5 hearts, 7 clubs, 8 clubs, 1 clubs, 7 hearts, 2 clubs]}
  step:
    scale: 0.21
    crop: c2:e4
    place:
      - {at: [c2, d2, e2, c3, e3, c4, d4, e4], mark: dot, size: 11, color: move}
      - {at: d3, card: 5 hearts}
  beat:
    scale: 0.21
    crop: c2:e4
    place:
      - {at: [d3, c4, d4, e4, e3], card: [5 hearts, 3 hearts ringed, 7 hearts ringed, 2 spades ringed, 5 hearts ringed]}
      - {at: [c4, e3], mark: cross, size: 14, color: hit}
  combinations:
    crop: a1:h3
    place:
      - {at: [a3, b3, c3, e1, e2, e3, f1, g2, h3], mark: fill, color: tint}
      - {at: [a3, b3, c3], card: [2 clubs, 7 clubs ringed, 4 clubs]}
      - {at: [e1, e2, e3], card: [5 hearts, 5 spades ringed, 5 diamonds]}
      - {at: [f1, g2, h3], card: [3 diamonds ringed, 4 hearts, 5 hearts ringed]}
  capture:
    crop: b4:g5
    margin: [2, 0, 0, 0]
    place:
      - {at: [b4, c4, e4, f4, g4], card: [2 diamonds, 8 spades, 1 clubs, 4 hearts, 7 diamonds]}
      - {at: [b5, c5, d5, f5, g5], card: [6 hearts ringed, 1 diamonds ringed, 8 clubs ringed, 3 spades ringed,
         5 diamonds ringed]}
      - {at: d4, card: 6 clubs, ghost: yes}
      - {at: e5, card: 4 clubs ringed, offset: [-1.5, -7]}
      - {at: e5, card: 6 clubs, offset: [1.5, 7]}
      - {mark: arrow, from: d4, to: e5, color: move}
  king:
    crop: b7:g8
    place:
      - {at: e8, card: 1 spades ringed, side: back}
      - {at: [c8, f8, g7, b7, d7], card: [6 clubs ringed, 2 hearts ringed, 4 spades ringed, 8 diamonds ringed,
         1 diamonds]}
      - {mark: arrow, from: d7, to: e8, color: move}
  road:
    crop: c1:h3
    margin: [2, 0, 0, 0]
    place:
      - {at: [d1, f1, d2, g2, e3], mark: fill, color: tint}
      - {at: e1, card: 1 spades, side: back}
      - {at: [e2, f2, g3], card: [4 clubs, 7 diamonds, 5 hearts ringed]}
      - {at: f3, card: 2 spades ringed, offset: [-1.5, -7]}
      - {at: f3, card: 6 spades, offset: [1.5, 7]}
    draw: [{style: laid, shape: rect, cell: f3, box: [3.5, 12, 28, 54]}]
  five:
    crop: a3:h3
    margin: [3, 0]
    place:
      - {at: "b3:f3", mark: fill, color: tint}
      - {at: [b3, c3, e3, f3, g3], card: [2 clubs, 8 diamonds, 1 spades, 5 clubs, 7 spades ringed]}
      - {at: d3, card: 4 hearts ringed, offset: [-1.5, -7]}
      - {at: d3, card: 6 hearts, offset: [1.5, 7]}
    draw: [{style: laid, shape: rect, cell: d3, box: [3.5, 12, 28, 54]}]
  jump:
    crop: b2:g4
    place:
      - {at: [b2, d4], card: 2 hearts, ghost: yes}
      - {at: [c3, e4, f3, f4], card: [2 spades ringed, 4 hearts, 3 clubs, 2 hearts]}
      - {mark: arrow, from: b2, to: d4, color: move, bend: -0.1}
      - {mark: arrow, from: d4, to: f4, color: move, bend: 0.1}
  collect:
    crop: b2:g3
    place:
      - {at: "b2:d2", mark: fill, color: tint}
      - {at: [b2, c2, d2], card: [5 hearts, 5 spades ringed, 5 diamonds]}
      - {at: [b3, d3, g2], card: 1 spades, side: back}
      - {at: [c3, g3, f2], card: 1 spades ringed, side: back}
      - {at: f3, card: 5 diamonds, ghost: yes}
      - {mark: arrow, from: f3, to: d2, color: move, bend: 0.12}
  directions:
    crop: c2:e4
    place:
      - {mark: arrow, from: d4, to: d2, color: move}
      - {mark: arrow, from: c3, to: e3, color: move}
      - {mark: arrow, from: e4, to: c2, color: move}
      - {mark: arrow, from: c4, to: e2, color: move}
      - {at: [d4, c3, e4, c4], stone: white, label: [1, 2, 3, 4]}
  diagonal:
    crop: c2:e4
    place:
      - {at: [c2, d3, e4], mark: fill, color: tint}
      - {at: [c2, d3, e4, c4, e3], card: [1 clubs ringed, 7 clubs, 4 clubs, 6 hearts ringed, 2 spades]}
    draw: [{style: laid, shape: rect, cell: d3, inset: [5, 2]}]
  rank:
    crop: a3:h3
    margin: [3, 0]
    place:
      - {at: "c3:e3", mark: fill, color: tint}
      - {at: [a3, b3, c3, e3, f3, g3, h3], card: [7 diamonds, 1 spades ringed, 3 hearts ringed, 5 spades,
         8 diamonds ringed, 2 hearts, 6 clubs ringed]}
      - {at: d3, card: 8 hearts ringed, offset: [-1.5, -7]}
      - {at: d3, card: 4 clubs, offset: [1.5, 7]}
      - {at: c3, mark: cross, size: 14, color: hit}
    draw: [{style: laid, shape: rect, cell: d3, box: [3.5, 12, 28, 54]}]
  guard:
    crop: b5:g6
    place:
      - {at: "c6:e6", mark: fill, color: tint}
      - {at: [c6, d6, e6, b5, g6], card: [3 clubs ringed, 3 hearts ringed, 3 spades, 1 diamonds, 4 diamonds ringed]}
      - {at: f5, card: 3 spades, ghost: yes}
      - {at: [c6, d6], mark: cross, size: 14, color: hit}
      - {mark: arrow, from: f5, to: e6, color: move}
  invasion:
    crop: b4:g5
    margin: [2, 0, 0, 0]
    place:
      - {at: "c5:e5", mark: fill, color: tint}
      - {at: [b5, c5, d5, f5, g5], card: [1 diamonds ringed, 3 spades, 4 spades, 7 clubs ringed, 2 hearts ringed]}
      - {at: [b4, d4], card: [6 diamonds, 2 clubs ringed]}
      - {at: g4, card: 5 spades, ghost: yes}
      - {at: e5, card: 8 hearts ringed, offset: [-1.5, -7]}
      - {at: e5, card: 5 spades, offset: [1.5, 7]}
      - {mark: arrow, from: g4, to: e5, color: move, bend: 0.15}
  home:
    crop: b2:g3
    place:
      - {at: [b2, d3, g2], card: 1 spades, side: back}
      - {at: [b3, c2, g3, f2], card: 1 spades ringed, side: back}
      - {at: [f3, e2], card: [3 hearts ringed, 2 clubs]}
      - {at: c3, card: 2 clubs, ghost: yes}
      - {mark: arrow, from: c3, to: e2, color: move, bend: -0.15}
  hinder:
    crop: b2:e3
    place:
      - {at: [b2, c2, d2, b3, e2], card: [6 spades, 6 hearts, 6 clubs, 2 hearts ringed, 7 hearts ringed]}
      - {at: c3, card: 7 hearts ringed, ghost: yes}
      - {mark: arrow, from: c3, to: e2, color: move, bend: 0.35}
    draw: [{style: laid, shape: rect, cell: d2, inset: [5, 2]}]
  built:
    crop: b2:e3
    place:
      - {at: "b2:d2", card: 1 spades, side: back}
      - {at: [b3, e2], card: [2 hearts ringed, 7 hearts ringed]}
