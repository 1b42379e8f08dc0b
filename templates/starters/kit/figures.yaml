# Pictures for the rules, drawn from the game's own parts, so that they follow your edits.
# Fox, Heron, One and Three are rows of tokens.yaml.
pnpgen: 1
kind: diagram
board: board.yaml
deck: tokens.yaml

figures:
  setup:
    margin: [0, 36, 0, 0]
    width: 62
    place:
      - {at: Start, card: [Fox, Heron], step: [12, 0], offset: [-6, 0]}
      - {at: Tower, card: [Three, Three, One, One, One], step: [0, 24], offset: [55, 0]}
  leap:
    crop: "1:4"
    margin: [14, 2, 2, 2]
    width: 80
    place:
      - {at: 1, card: Fox, ghost: yes}
      - {at: [2, 4], card: [Heron, Fox]}
      - {mark: arrow, from: 1, to: 3, bend: 0.35, label: 1}
      - {mark: arrow, from: 3, to: 4, bend: 0.6, label: 2}
