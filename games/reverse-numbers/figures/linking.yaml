# A move of each of the games 37 to 43.
pnpgen: 1
extends: look.yaml
name: Linking games
scale: 0.84
figures:
  game-37:
    crop: a2:i4
    place:
      - {at: [a2, c2, e2, g2, i2, b3, d3, f3, h3, a4, c4, e4, g4, i4], card: red, deck: blanks.yaml, side: back}
      - {at: [b2, d4, h4], card: [23, 14, 98]}
      - {at: [d2, f2, h2, a3, c3, e3, g3, i3, b4, f4], card: blue, deck: blanks.yaml, side: back}
      - {mark: arrow, from: b2, to: d4, label: 2, bend: -0.3, color: go}
      - {mark: arrow, from: d4, to: h4, label: 4, bend: -0.15, color: go}
  game-38:
    crop: a1:i4
    place:
      - {at: [c1, d1, a3, c3, a4, d4], mark: fill, stroke-width: 0.7}
      - {at: a1, card: 23}
      - {at: [b1, d1, f1, h1, a2, c2, e2, g2, i2, b3, d3, f3, h3, a4, c4, e4, g4, i4], card: red, deck: blanks.yaml}
      - {at: [c1, a3, c3, d4], card: blue, deck: blanks.yaml, side: back}
      - {at: [e1, g1, i1, b2, d2, f2, h2, e3, g3, i3, b4, f4, h4], card: blue, deck: blanks.yaml}
  game-39:
    crop: a1:i4
    place:
      - {at: [e1, h1, d2, h2, i2, b4, d4], mark: fill, stroke-width: 0.7}
      - {at: [i1, b2, e2], card: [14, 23, 45]}
      - {at: d4, card: 67, ghost: yes}
      - {mark: arrow, from: b2, to: d4, label: 2, color: go}
  game-40:
    crop: a1:i5
    place:
      - {at: [d1, e1, a4, d4, a5, e5], mark: fill, stroke-width: 0.7}
      - {at: a1, card: 43}
      - {at: d4, card: 58, ghost: yes}
      - {mark: arrow, from: a1, to: d4, label: 3, color: go}
  game-41:
    crop: a1:i3
    place:
      - {at: [c3, d3, e3, f3, g3], mark: fill, stroke-width: 0.7}
      - {at: [e1, h2, b3, c3, d3, f3, g3], card: [27, 41, 65, 31, 56, 79, 18]}
      - {at: e3, card: 94, ghost: yes}
      - {mark: arrow, from: e1, to: e3, label: 2, color: go}
  game-42:
    crop: a1:i4
    place:
      - {at: [d3, b4], mark: fill, stroke-width: 0.7}
      - {at: [b1, h1], card: [23, 34]}
      - {at: [d1, b3, e4], card: blue, deck: blanks.yaml, side: back}
      - {at: [e1, h4], card: red, deck: blanks.yaml, side: back}
      - {at: d3, card: blue, deck: blanks.yaml, side: back, ghost: yes}
      - {mark: arrow, from: b1, to: d3, label: 2, color: go}
  game-43:
    crop: a1:i4
    place:
      - {at: [e1, c3, e3, f4], mark: fill, stroke-width: 0.7}
      - {at: a1, card: blue, deck: blanks.yaml, side: back}
      - {at: c1, card: 32}
      - {at: a3, card: red, deck: blanks.yaml, side: back}
      - {at: f4, card: 54, ghost: yes}
      - {mark: arrow, from: c1, to: f4, label: 3, color: go}
      - {at: f1, mark: dot, size: [1.7, 1.7], color: stop}
      - {mark: arrow, from: c1, to: f1, label: ×, dash: yes, color: stop}
