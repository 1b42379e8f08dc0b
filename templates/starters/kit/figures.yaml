# Pictures for the rules, drawn from the game's own parts, so that they follow your edits.
pnpgen: 1
kind: diagram
board: board.yaml
deck: tokens.yaml

figures:
  setup:
    margin: [0, 150, 0, 0]
    width: 80
    place:
      - {at: Start, card: [Fox, Heron], step: [9, 0], offset: [-4, 0]}
      - {at: Tower, deck: deck.yaml, card: Owl, side: back, size: [63.5, 88.9], offset: [78, -20]}
      - {at: Tower, card: [Three, One, One], step: [10, 22], offset: [135, -45]}
      - {at: Start, deck: deck.yaml, card: [Ferry, Shortcut, Lantern], size: [63.5, 88.9], step: [35, 0], offset: [204, -52]}
      - {at: Start, card: [One, One, One], step: [24, 0], offset: [215, 10]}
  leap:
    crop: "1:4"
    margin: [14, 2, 2, 2]
    width: 80
    place:
      - {at: 1, card: Fox, ghost: yes}
      - {at: [2, 4], card: [Heron, Fox]}
      - {mark: arrow, from: 1, to: 3, bend: 0.35, label: 1}
      - {mark: arrow, from: 3, to: 4, bend: 0.6, label: 2}
