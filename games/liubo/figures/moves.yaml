# The set-up and each kind of move. A piece is pale where it was, and a cross marks one that leaves the board.
pnpgen: 1
kind: diagram
name: Liubo moves
board: ../../../boards/liubo/board.yaml
deck: ../../../decks/liubo/pawns.yaml
colors: {move: "#174f94", hit: "#b92f1c"}
width: 82
label-size: 8
fade: 30%
translations:
  ru: {Liubo moves: Ходы в Лю-бо}

figures:
  set-up:
    fade: 0%
    margin: [38, 0]
    place:
      - {card: [White, White, White, White, White, White], at: C, offset: [-78, -149], step: [24, 0]}
      - {card: White, deck: &owls ../../../decks/liubo/owls.yaml, at: C, offset: [74, -149], size: &owl [20, 28]}
      - {card: [Black, Black, Black, Black, Black, Black], at: C, offset: [-78, 149], step: [24, 0]}
      - {card: Black, deck: *owls, at: C, offset: [74, 149], size: *owl}
  enter:
    crop: &bottom [17, 1, 5]
    place:
      - {card: Black, at: 4}
      - {mark: arrow, from: 1, to: 2, color: move}
      - {mark: arrow, from: 2, to: 3, color: move}
      - {mark: arrow, from: 3, to: 4, color: move}
  hit:
    crop: &top [15, 11, 7]
    place:
      - {card: Black, at: 12, ghost: yes}
      - {card: White, at: 14, offset: [24, 8]}
      - {mark: cross, at: 14, offset: [30, 15], color: hit, size: 11}
      - {card: Black, at: 14}
      - {mark: arrow, from: 12, to: 13, color: move}
      - {mark: arrow, from: 13, to: 14, color: move}
  jump:
    crop: [16, C, 1, 6]
    place:
      - {card: Black, at: 5, ghost: yes}
      - {card: White, at: 17, offset: [24, 8]}
      - {mark: cross, at: 17, offset: [30, 15], color: hit, size: 11}
      - {card: Black, at: 17}
      - {mark: arrow, from: 5, to: 6, color: move}
      - {mark: arrow, from: 6, to: 16, bend: 0.25, color: move}
      - {mark: arrow, from: 16, to: 17, color: move}
  lap:
    crop: *bottom
    place:
      - {card: White, at: 19, ghost: yes}
      - {card: White, at: 2}
      - {mark: arrow, from: 19, to: 20, color: move}
      - {mark: arrow, from: 20, to: 1, color: move}
      - {mark: arrow, from: 1, to: 2, color: move}
  promotion:
    crop: [15, 5]
    place:
      - {card: Black, at: 6, ghost: yes}
      - {card: Black, deck: *owls, at: C, size: *owl}
      - {mark: arrow, from: 6, through: [T6, J6], to: C, color: move}
  owl:
    crop: [16, 11, 6, J1]
    place:
      - {card: Black, deck: *owls, at: 7, size: *owl, ghost: yes}
      - {card: White, at: 9}
      - {card: White, at: J11, offset: [-23, 0]}
      - {mark: cross, at: J11, offset: [-17, 7], color: hit, size: 11}
      - {card: [White, White], at: 11, offset: [-44, 27], step: [21, 0]}
      - {mark: cross, at: 11, offset: [-38, 34], color: hit, size: 11}
      - {mark: cross, at: 11, offset: [-17, 34], color: hit, size: 11}
      - {card: Black, deck: *owls, at: 11, size: *owl}
      - {mark: arrow, from: 7, to: 6, color: move}
      - {mark: arrow, from: 6, through: [T6, J6, C], to: J11, color: move}
      - {mark: arrow, from: J11, through: [T11], to: 11, color: move}
  duel:
    crop: *bottom
    place:
      - {card: White, deck: *owls, at: 20, size: *owl, ghost: yes}
      - {card: Black, deck: *owls, at: 18, offset: [24, -16], size: *owl}
      - {mark: cross, at: 18, offset: [30, -3], color: hit, size: 11}
      - {card: White, deck: *owls, at: 18, size: *owl}
      - {mark: arrow, from: 20, to: 19, color: move}
      - {mark: arrow, from: 19, to: 18, color: move}
  win:
    crop: *top
    place:
      - {card: White, at: 9, ghost: yes}
      - {card: Black, deck: *owls, at: 11, offset: [-22, 30], size: *owl}
      - {mark: cross, at: 11, offset: [-16, 43], color: hit, size: 11}
      - {card: White, at: 11}
      - {mark: arrow, from: 9, to: 10, color: move}
      - {mark: arrow, from: 10, to: 11, color: move}
