# The field, on a grid of 46 mm, and under it one player's place.
pnpgen: 1
kind: diagram
extends: look.yaml
name: The field
size: [414, 590]
margin: [24, 3, 0, 3]
width: 86

place:
  - {card: [Minister, Teacher, General, Spy, Emperor], deck: &places ../../../decks/stratagems/places.yaml,
     at: [[23, 23], [391, 23], [23, 391], [391, 391], [207, 207]]}
  - {card: Teleport, deck: *places, at: [[207, 23], [23, 207], [391, 207], [207, 391]]}

  - {card: [1-4, 13-4, 6-2], at: [69, 23], step: &across [46, 0]}
  - {card: [15-2, 29-4, 3-2], at: [253, 23], step: *across}
  - {card: [20-4, 1-2, 22-2], at: [69, 207], step: *across}
  - {card: [17-4, 12-4, 32-2], at: [253, 207], step: *across}
  - {card: [11-3, 21-1, 7-2], at: [69, 391], step: *across}
  - {card: [10-1, 20-2, 18-4], at: [253, 391], step: *across}
  - {card: [15-4, 2-3, 28-2], at: [23, 69], step: &down [0, 46]}
  - {card: [13-2, 30-2, 8-1], at: [23, 253], step: *down}
  - {card: [23-1, 4-4, 26-2], at: [207, 69], step: *down}
  - {card: [36-1, 9-2, 24-2], at: [207, 253], step: *down}
  - {card: [35-1, 12-2, 19-4], at: [391, 69], step: *down}
  - {card: [34-2, 25-4, 14-4], at: [391, 253], step: *down}

  - {card: [5-1, 16-1, 27-3, 29-1], at: [118, 105], step: [-1.5, -1.5]}
  - {card: 33-1, at: [299, 97], rotate: -8}
  - {card: 7-4, at: [299, 97], rotate: 5}
  - {card: Coin, deck: ../../../decks/stratagems/coins.yaml, at: [[104, 266], [126, 262], [116, 282]]}
  - {card: [Red, Jade], deck: ../../../decks/stratagems/pawns.yaml, at: [[33, 387], [401, 27]]}
  - {mark: arrow, from: [78, 346], to: [44, 375], color: signal}
  - {mark: ring, at: [299, 391], size: [148, 56], color: signal, stroke-width: 2.4}

  - {card: [31, 6], deck: ../../../decks/stratagems/stratagems.yaml, at: [45, 538], step: [98, 0]}
  - {card: [31-1, 31-2, 6-1], at: [[22.5, 492], [67.5, 492], [120.5, 492]]}
  - {card: [5-2, 6-4, 11-1, 28-4], at: [253, 538], step: *across}

  - {text: [Minister, Teleport, Teacher], at: [[32, -12], [207, -12], [382, -12]]}
  - {text: [General, Spy, Emperor], at: [[30, 427], [391, 427], [312, 164]]}
  - {mark: arrow, from: [262, 166], to: [226, 189], color: ink}
  - {text: [Deck, Discard, Coins], at: [[115, 141], [299, 136], [115, 304]]}
  - {text: [Pawn, A row of three], at: [[104, 340], [299, 350]], color: signal}
  - {text: [Stratagems, Hand, Attached characters], at: [[94, 575], [322, 575], [250, 486]]}

draw:
  - {shape: line, from: [0, 452], to: [414, 452], stroke: wash, stroke-width: 0.7, dash: [4, 3]}

translations:
  ru: {The field: Поле, General: Генерал, Minister: Министр, Teacher: Учитель, Spy: Шпион, Emperor: Император,
       Teleport: Телепорт, Deck: Колода, Discard: Сброс, Coins: Монетки, Pawn: Фишка, A row of three: Ряд из трёх,
       Stratagems: Стратагемы, Hand: Рука, Attached characters: Прикреплённые иероглифы}
