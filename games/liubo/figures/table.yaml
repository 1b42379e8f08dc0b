# A game in progress, for the kit's first page.
pnpgen: 1
kind: diagram
name: Liubo
board: ../../../boards/liubo/board.yaml
deck: ../../../decks/liubo/pawns.yaml
margin: [2, 112]
width: 165
place:
  - {card: [Black, Black, White, White, White], at: [3, 8, 13, 15, 19]}
  - {card: Black, deck: &owls ../../../decks/liubo/owls.yaml, at: J6, size: [23, 32]}
  - {card: [Black, Black, Black], at: C, offset: [-215, 70], step: [28, 0]}
  - {card: [White, White, White], at: C, offset: [159, -70], step: [28, 0]}
  - {card: White, deck: *owls, at: C, offset: [187, -25], size: [23, 32]}
draw:
  - {image: ":die-5:", box: [-84, 110, 26, 26], rotate: -14, color: "#1f1715"}
  - {image: ":die-2:", box: [-52, 134, 26, 26], rotate: 18, color: "#b92f1c"}
translations:
  ru: {Liubo: Лю-бо}
