# A move of each of the games 21 to 36. An arrow that leaves the board is offset by a cell.
pnpgen: 1
extends: look.yaml
name: Moving games
scale: 0.84
figures:
  digits:
    scale: 0.7
    place:
      - {at: [e1, h1, a5, e5, a8, h8], mark: fill, stroke-width: 0.7}
      - {at: a1, card: 74}
      - {mark: arrow, from: a1, to: a5, label: 4, color: go}
      - {mark: arrow, from: a1, to: e5, label: 4, color: go}
      - {mark: arrow, from: a1, to: e1, label: 4, color: go}
      - {at: [a5, e5, e1, a8, h8, h1], text: [4, 4, 4, 7, 7, 7]}
  game-21:
    crop: a5:i8
    margin: [1, 0, 0, 0]
    place:
      - {at: [e5, i5, e6, b7, g7], card: [43, 25, 21, 52, 34]}
      - {at: e8, card: red, deck: blanks.yaml, side: back}
      - {at: e8, mark: ring, size: [9.6, 10.8], stroke-width: 0.8, color: goldenrod}
      - {mark: arrow, from: e5, to: e8, label: 3, bend: 0.21, color: go}
      - {mark: arrow, from: i5, to: g7, label: 2, color: go}
      - {at: f7, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: e8, to: f7, color: go}
  game-22:
    crop: a5:i8
    margin: [5, 0, 0, 0]
    place:
      - {at: e5, card: 36, offset: [0.65, 0.65]}
      - {at: [b5, h6, b7, h7], card: [23, 35, 41, 72]}
      - {at: e5, card: 27, offset: [-0.65, -0.65]}
      - {mark: arrow, from: b5, to: b7, label: 2, color: go}
      - {at: e7, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: e5, to: e7, label: 2, color: go}
      - {mark: arrow, from: h5, to: h8, offset: [0, -10], label: 3, bend: 0.21, color: go}
  game-23:
    crop: a5:i8
    margin: [5, 0, 0, 0]
    place:
      - {at: [b5, e5, e7, h7, b8], card: [43, 31, 21, 42, 17]}
      - {mark: arrow, from: b5, to: b8, label: 3, color: go}
      - {at: e8, mark: dot, size: [1.7, 1.7], color: stop}
      - {mark: arrow, from: e5, to: e8, label: ×, dash: yes, bend: 0.21, color: stop}
      - {mark: arrow, from: h6, to: h8, offset: [0, -10], label: 2, color: go}
  game-24:
    crop: a3:i6
    place:
      - {at: [b3, e3, h3, e5, h5], card: [25, 31, 27, 52, 24]}
      - {at: b5, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: b3, to: b5, label: 2, color: go}
      - {at: e6, mark: dot, size: [1.7, 1.7], color: stop}
      - {mark: arrow, from: e3, to: e6, label: ×, dash: yes, bend: 0.21, color: stop}
      - {mark: arrow, from: h3, to: h5, label: ×, dash: yes, color: stop}
  game-25:
    crop: a3:i6
    place:
      - {at: [d3, d5, h6], card: [23, 41, 62]}
      - {at: a6, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: d3, to: a6, label: 3, color: go}
      - {mark: arrow, from: d3, to: d5, label: 2, color: go}
      - {at: f3, mark: dot, size: [1.7, 1.7], color: stop}
      - {mark: arrow, from: d3, to: f3, label: ×, dash: yes, color: stop}
      - {at: h4, mark: dot, size: [1.7, 1.7], color: stop}
      - {mark: arrow, from: h6, to: h4, label: ×, dash: yes, color: stop}
  game-26:
    crop: a5:i8
    margin: [5, 0, 0, 0]
    place:
      - {at: [a5, i5, i7, d8], card: [47, 25, 53, 36]}
      - {at: d5, card: blue, deck: blanks.yaml, side: back}
      - {at: d5, mark: ring, size: [9.6, 10.8], stroke-width: 0.8, color: goldenrod}
      - {at: d7, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: d5, to: d7, color: go}
      - {mark: arrow, from: d4, to: h8, offset: [0, -10], color: go}
      - {mark: arrow, from: d5, to: a5, label: ×, dash: yes, color: stop}
      - {mark: arrow, from: i5, to: i7, label: 2, color: go}
  game-27:
    crop: a5:i8
    place:
      - {at: [a8, b8, c8, d8, e8, f8, g8, h8, i8], mark: fill, stroke-width: 0.7}
      - {at: [b5, i5, g6, b7, i7], card: [31, 42, 23, 52, 15]}
      - {at: e8, card: blue, deck: blanks.yaml, side: back}
      - {at: b8, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: b5, to: b8, label: 3, bend: 0.21, color: go}
      - {mark: arrow, from: g6, to: e8, label: ×, dash: yes, color: stop}
      - {mark: arrow, from: i5, to: i7, label: 2, color: go}
  game-28:
    crop: a3:i6
    place:
      - {at: [c3, g3, d4, i5, f6], card: [23, 27, 41, 14, 36]}
      - {mark: arrow, from: c3, to: f6, label: 3, bend: 0.21, color: go}
      - {at: a5, mark: dot, size: [1.7, 1.7], color: stop}
      - {mark: arrow, from: c3, to: a5, label: ×, dash: yes, color: stop}
      - {mark: arrow, from: g3, to: i5, label: ×, dash: yes, color: stop}
  towers:
    crop: a3:i5
    place:
      - {at: e5, card: red, deck: blanks.yaml, offset: [0.8, 0.8]}
      - {at: c3, card: red, deck: blanks.yaml, offset: [0.65, 0.65]}
      - {at: e5, card: blue, deck: blanks.yaml}
      - {at: c3, card: 25, offset: [-0.65, -0.65]}
      - {at: h4, card: 61}
      - {at: e5, card: 32, offset: [-0.8, -0.8]}
      - {mark: arrow, from: c3, to: e5, label: 2, color: go}
  game-29:
    crop: a5:i8
    place:
      - {at: [a8, e8, i8], card: red, deck: blanks.yaml, side: back, offset: [0.8, 0.8]}
      - {at: [a8, e8, i8], card: red, deck: blanks.yaml, side: back}
      - {at: [e5, h6], card: [35, 16]}
      - {at: a8, card: 24, offset: [-0.8, -0.8]}
      - {at: [e8, i8], card: red, deck: blanks.yaml, side: back, offset: [-0.8, -0.8]}
      - {at: c6, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: a8, to: c6, label: 2, color: go}
      - {mark: arrow, from: e5, to: e8, label: 3, color: go}
  game-30:
    crop: a3:i6
    place:
      - {at: b4, mark: fill, stroke-width: 0.7}
      - {at: [e3, c6, h6], card: [23, 72, 45]}
      - {at: b4, card: 16, ghost: yes}
      - {mark: arrow, from: e3, to: h6, label: 3, color: go}
  high-beats-low:
    crop: b3:f4
    scale: 1.35
    place:
      - {at: [d3, c4, e4], card: [31, 24, 32], size: [4.4, 5.2]}
      - {mark: arrow, from: d3, to: c4, color: go}
      - {mark: arrow, from: d3, to: e4, label: ×, dash: yes, color: stop}
      - {at: e3, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: d3, to: e3, color: go}
  game-31:
    crop: a7:j10
    board: big-plan.yaml
    scale: 0.82
    place:
      - {at: [j7, a8, d10, f10, g10], card: [31, 25, 36, 23, 41]}
      - {at: i10, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: f10, to: i10, label: 3, bend: -0.21, color: go}
      - {at: j10, mark: dot, size: [1.7, 1.7], color: stop}
      - {mark: arrow, from: j7, to: j10, label: ×, dash: yes, color: stop}
      - {mark: arrow, from: a8, through: a10, to: d10, label: 5, color: go}
  game-32:
    crop: a3:i6
    place:
      - {at: b3, card: blue, deck: blanks.yaml, offset: [0.65, 0.65]}
      - {at: b3, card: 25, offset: [-0.65, -0.65]}
      - {at: [e3, h3, b5, e6], card: [98, 39, 57, 42]}
      - {at: g3, card: blue, deck: blanks.yaml}
      - {mark: arrow, from: b3, to: b5, label: 2, color: go}
      - {mark: arrow, from: h3, to: e3, label: 3, bend: -0.21, color: go}
      - {at: g6, mark: dot, size: [1.7, 1.7], color: stop}
      - {mark: arrow, from: e6, to: g6, label: ×, dash: yes, color: stop}
  game-33:
    crop: a2:i4
    margin: [0, 8, 0, 0]
    place:
      - {at: g3, card: red, deck: blanks.yaml, offset: [0.65, 0.65]}
      - {at: [b2, d4], card: [23, 81]}
      - {at: g3, card: 35, offset: [-0.65, -0.65]}
      - {at: h3, card: red, deck: blanks.yaml}
      - {mark: arrow, from: f3, to: i3, offset: [9, 0], label: 3, bend: 0.21, color: go}
      - {mark: arrow, from: b2, to: d4, label: 2, color: go}
      - {at: e2, mark: dot, size: [1.7, 1.7], color: stop}
      - {mark: arrow, from: b2, to: e2, label: ×, dash: yes, color: stop}
  game-34:
    crop: a1:i3
    place:
      - {at: [c3, f3], mark: fill, stroke-width: 0.7}
      - {at: [a1, c1, g1, i1, b2, d2, f2, h2, a3, e3, g3], card: blue, deck: blanks.yaml}
      - {at: [b1, d1, f1, h1, a2, c2, e2, g2, i2, b3, d3, h3], card: red, deck: blanks.yaml}
      - {at: [e1, i3], card: [25, 39]}
      - {at: c3, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: e1, to: c3, label: 2, bend: 0.3, color: go}
      - {at: f3, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: i3, to: f3, label: 3, bend: 0.21, color: go}
  game-35:
    crop: a1:i3
    margin: [0, 8, 0, 0]
    place:
      - {at: [a1, c1, e1, g1, i1, d2, f2, a3, c3, e3, g3, i3], card: blue, deck: blanks.yaml, side: back}
      - {at: [b1, d1, f1, h1, a2, c2, e2, g2, i2, b3, d3, f3, h3], card: red, deck: blanks.yaml, side: back}
      - {at: [b2, h2], card: [23, 98]}
      - {mark: arrow, from: b2, to: e2, label: 3, bend: 0.21, color: go}
      - {mark: arrow, from: g2, to: i2, offset: [9, 0], label: 8, bend: 0.31, color: go}
  game-36:
    crop: a1:i3
    place:
      - {at: f3, mark: fill, stroke-width: 0.7}
      - {at: [a1, c1, f1, i1, a2, d2, g2, i2], card: red, deck: blanks.yaml, side: back}
      - {at: [b1, d1, e1, g1, h1, b2, c2, e2, f2, a3, b3, d3, e3, g3, h3, i3], card: blue, deck: blanks.yaml,
          side: back}
      - {at: [h2, c3], card: [98, 38]}
      - {at: h2, mark: cross, size: [3.2, 3.2], offset: [3.3, -3.9], color: black}
      - {at: f3, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: c3, to: f3, label: 3, bend: -0.21, color: go}
