# A move of each of the games 44 to 50.
pnpgen: 1
extends: look.yaml
name: Matching games
scale: 0.84
figures:
  digits:
    scale: 0.7
    place:
      - {at: [b1, d1, a2, b2, c2, d2, e2, f2, g2, h2, i2, b3, d3, a4, b4, c4, d4, e4, f4, g4, h4, i4, b5, d5, b6, d6,
          b7, d7, b8, d8], mark: fill, stroke-width: 0.7}
      - {at: g4, card: 24, ghost: yes}
  game-44:
    crop: a1:i4
    place:
      - {at: [c1, g1, c2, g2, a3, b3, c3, d3, e3, f3, g3, h3, i3, c4, g4], mark: fill, stroke-width: 0.7}
      - {at: g2, card: blue, deck: blanks.yaml, offset: [0.8, 0.8]}
      - {at: g2, card: red, deck: blanks.yaml}
      - {at: [e1, b3], card: [51, 28]}
      - {at: g2, card: 37, ghost: yes, offset: [-0.8, -0.8]}
  game-45:
    crop: a1:i4
    place:
      - {at: [d1, h1, d2, h2, d3, h3, b4, c4, d4, e4, f4, g4, h4, i4], mark: fill, stroke-width: 0.7}
      - {at: [b2, c2, e2, f2, g2, a4], card: [12, 39, 51, 62, 26, 41]}
      - {at: d2, card: 48, ghost: yes}
  one-rank:
    crop: a1:i1
    place:
      - {at: [c1, g1], mark: fill, stroke-width: 0.7}
      - {at: [a1, c1], card: red, deck: blanks.yaml, offset: [0.65, 0.65]}
      - {at: [d1, g1], card: blue, deck: blanks.yaml, offset: [0.65, 0.65]}
      - {at: [a1, d1, g1], card: [12, 46, 72], offset: [-0.65, -0.65]}
      - {at: [b1, e1, i1], card: [25, 58, 93]}
      - {at: c1, card: 37, ghost: yes, offset: [-0.65, -0.65]}
  game-46:
    crop: a1:i3
    place:
      - {at: [b2, g3], mark: fill, stroke-width: 0.7}
      - {at: [a1, c1, g1, i1, d2, f2, h2, a3, c3, e3, i3], card: blue, deck: blanks.yaml, side: back}
      - {at: [b1, d1, f1, h1, a2, c2, e2, g2, i2, b3, d3, f3, h3], card: red, deck: blanks.yaml, side: back}
      - {at: [e1, g3], card: [27, 38]}
      - {at: b2, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: e1, to: b2, bend: 0.21, color: go}
      - {mark: arrow, from: e1, to: g3, bend: -0.3, color: go}
  game-47:
    crop: b3:f5
    scale: 1.35
    place:
      - {at: [b3, c3, d3, e3, f3, c4, c5], mark: fill, stroke-width: 0.7}
      - {at: [d3, c4, d4, e4], card: [59, 81, 37, 26], size: [4.4, 5.2]}
      - {at: e5, card: blue, deck: blanks.yaml, size: [4.4, 5.2]}
      - {mark: arrow, from: d4, to: c4, color: go}
      - {mark: arrow, from: d4, to: d3, color: go}
      - {mark: arrow, from: d4, to: e4, label: ×, dash: yes, color: stop}
  long-moves:
    crop: a2:i3
    place:
      - {at: [a2, e2, f3, i3], card: [51, 34, 72, 16]}
      - {at: c2, card: red, deck: blanks.yaml}
      - {mark: arrow, from: a2, to: e2, bend: 0.15, color: go}
      - {mark: arrow, from: i3, to: f3, color: go}
  game-48:
    crop: a3:i6
    place:
      - {at: b3, card: red, deck: blanks.yaml, offset: [0.65, 0.65]}
      - {at: b3, card: 63, offset: [-0.65, -0.65]}
      - {at: [g3, i3, b5, e6], card: [18, 75, 72, 92]}
      - {mark: arrow, from: b3, to: e6, color: go}
      - {mark: arrow, from: b3, to: b5, label: ×, dash: yes, color: stop}
      - {mark: arrow, from: i3, to: g3, color: go}
  game-49:
    crop: a5:i8
    margin: [1, 0, 0, 0]
    place:
      - {at: [b5, g6, a7, c7], card: [58, 63, 27, 49]}
      - {at: e8, card: red, deck: blanks.yaml, side: back}
      - {at: e8, mark: ring, size: [9.6, 10.8], stroke-width: 0.8, color: goldenrod}
      - {mark: arrow, from: b5, to: e8, color: go}
      - {mark: arrow, from: g6, to: e8, label: ×, dash: yes, color: stop}
      - {mark: arrow, from: a7, to: c7, color: go}
  game-50:
    crop: a1:i4
    place:
      - {at: [f3, g3], mark: fill, stroke-width: 0.7}
      - {at: [a1, c3], card: blue, deck: blanks.yaml, side: back, offset: [0.8, 0.8]}
      - {at: [b2, d4], card: red, deck: blanks.yaml, side: back, offset: [0.8, 0.8]}
      - {at: [a1, c3], card: blue, deck: blanks.yaml, side: back}
      - {at: [b2, d4], card: red, deck: blanks.yaml, side: back}
      - {at: a1, card: blue, deck: blanks.yaml, side: back, offset: [-0.8, -0.8]}
      - {at: [b2, d4], card: red, deck: blanks.yaml, side: back, offset: [-0.8, -0.8]}
      - {at: c3, card: 67, offset: [-0.8, -0.8]}
      - {at: g3, mark: dot, size: [1.7, 1.7], color: go}
      - {mark: arrow, from: c3, to: g3, color: go}
      - {at: e1, mark: dot, size: [1.7, 1.7], color: stop}
      - {mark: arrow, from: c3, to: e1, label: ×, dash: yes, color: stop}
