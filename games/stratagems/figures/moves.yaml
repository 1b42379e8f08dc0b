# A picture of each thing that a turn may hold.
pnpgen: 1
kind: diagram
extends: look.yaml
name: Moves
size: [300, 62]
margin: 2
width: 84

figures:
  play:
    size: [220, 100]
    place:
      - {card: 5-2, at: [23, 50]}
      - {card: 5-2, side: back, at: [[113, 23], [113, 77]]}
      - {mark: arrow, from: [50, 40], to: [86, 26], color: signal}
      - {mark: arrow, from: [50, 60], to: [86, 74], color: signal}
      - {card: Coin, deck: &coins ../../../decks/stratagems/coins.yaml, at: [184, 14]}
      - {text: [“Fire!”, Study], at: [[64, 17], [64, 84]], color: signal}
      - {text: [Up to 4 steps, No coin, Up to 3 steps], at: [[184, 33], [184, 71], [184, 83]]}

  move:
    size: [276, 72]
    place:
      - {card: [Minister, Teleport], deck: &places ../../../decks/stratagems/places.yaml, at: [[23, 49], [207, 49]]}
      - {card: [1-4, 13-4, 6-2, 15-2], at: [[69, 49], [115, 49], [161, 49], [253, 49]]}
      - {card: Red, deck: &pawns ../../../decks/stratagems/pawns.yaml, at: [33, 55], ghost: yes}
      - {card: Red, deck: *pawns, at: [263, 55]}
      - {mark: arrow, from: [26, 24], to: [66, 24], bend: 0.3, label: 1, color: signal}
      - {mark: arrow, from: [72, 24], to: [112, 24], bend: 0.3, label: 2, color: signal}
      - {mark: arrow, from: [118, 24], to: [158, 24], bend: 0.3, label: 3, color: signal}
      - {mark: arrow, from: [164, 24], to: [204, 24], bend: 0.3, label: 4, color: signal}
      - {mark: arrow, from: [210, 24], to: [250, 24], bend: 0.3, dash: yes, color: signal}
      - {card: Coin, deck: *coins, at: [262, 10]}

  take:
    place:
      - {card: &deck [5-1, 16-1, 27-3, 29-1], at: [27, 27], step: &stacked [-1.3, -1.3]}
      - {card: [1-4, 6-2], at: [[104, 23], [196, 23]]}
      - {card: 31-2, at: [150, 23], ghost: yes}
      - {card: 31-2, at: [277, 23]}
      - {card: Red, deck: *pawns, at: [160, 29]}
      - {mark: arrow, from: [164, -2], to: [266, -2], bend: 0.13, label: 1, color: signal}
      - {mark: arrow, from: [34, -2], to: [136, -2], bend: 0.13, label: 2, color: signal}
      - {text: [Deck, Field, Hand], at: [[24, 57], [150, 57], [277, 57]]}
    margin: [22, 2, 2, 2]

  teleport:
    size: [300, 46]
    place:
      - {card: Teleport, deck: *places, at: [[23, 23], [139, 23], [208, 23], [277, 23]]}
      - {card: Red, deck: *pawns, at: [33, 29], ghost: yes}
      - {card: Red, deck: *pawns, at: [149, 29]}
      - {mark: arrow, from: [50, 23], to: [112, 23], color: signal}
      - {mark: arrow, from: [40, -2], to: [200, -2], bend: 0.07, dash: yes, color: signal}
      - {mark: arrow, from: [26, -3], to: [272, -3], bend: 0.085, dash: yes, color: signal}
    margin: [27, 2, 2, 2]

  teacher:
    size: [300, 46]
    place:
      - {card: 6-4, at: [23, 23]}
      - {card: 6-4, side: back, at: [87, 23]}
      - {mark: arrow, from: [46, 23], to: [64, 23], color: signal}
      - {text: or, at: [123, 23]}
      - {card: 31, deck: &stratagems ../../../decks/stratagems/stratagems.yaml, at: [173, 23], size: [68, 34]}
      - {card: 31, deck: *stratagems, side: back, at: [265, 23], size: [68, 34]}
      - {mark: arrow, from: [210, 23], to: [228, 23], color: signal}

  general:
    place:
      - {card: *deck, at: [27, 27], step: *stacked}
      - {card: [20-4, 1-2, 22-2], at: [104, 23], step: &across [46, 0], ghost: yes}
      - {card: 22-2, at: [277, 23]}
      - {mark: arrow, from: [221, 23], to: [253, 23], label: 1, color: signal}
      - {mark: arrow, from: [51, 23], to: [80, 23], label: 2, color: signal}
      - {text: [Deck, A row of three, Discard], at: [[24, 57], [150, 57], [277, 57]]}

  minister:
    place:
      - {card: *deck, at: [27, 27], step: *stacked}
      - {card: [31-1, 2-3, 13-4], at: [104, 23], step: *across}
      - {card: [7-4, 22-2], at: [278, 24], step: *stacked}
      - {mark: arrow, from: [51, 23], to: [80, 23], color: signal}
      - {mark: arrow, from: [253, 23], to: [221, 23], dash: yes, color: signal}
      - {text: [Deck, Three cards, Discard], at: [[24, 57], [150, 57], [277, 57]]}

  spy:
    size: [300, 116]
    place:
      - {card: [12-2, 20-2, 13-2, 31-3], at: [139, 23], step: *across}
      - {card: [5-2, 6-4, 11-1, 28-4], at: [139, 93], step: *across}
      - {mark: arrow, from: [268, 70], to: [268, 46], color: signal}
      - {mark: arrow, from: [286, 46], to: [286, 70], color: signal}
      - {text: [Another’s hand, Your hand], at: [[58, 23], [58, 93]]}

  emperor:
    size: [300, 130]
    place:
      - {card: 31, deck: *stratagems, at: [45, 69]}
      - {card: [31-1, 31-2], at: [22.5, 23], step: [45, 0]}
      - {card: 31-2, at: [139, 93], ghost: yes}
      - {card: [6-4, 11-1, 28-4], at: [185, 93], step: *across}
      - {card: *deck, at: [234, 27], step: *stacked}
      - {mark: arrow, from: [130, 69], to: [93, 26], label: 1, color: signal}
      - {mark: arrow, from: [205, 26], to: [150, 69], label: 2, color: signal}
      - {text: [Hand, Deck], at: [[208, 126], [279, 25]]}
    margin: [2, 2, 5, 2]

  win:
    size: [260, 92]
    place:
      - {card: [31-1, 31-2, 31-3], at: [23, 23], step: [45, 0]}
      - {card: 31, deck: *stratagems, at: [68, 69]}
      - {card: 31, deck: *stratagems, side: back, at: [215, 69]}
      - {mark: arrow, from: [118, 69], to: [165, 69], color: signal}
      - {text: "The same, in order:\nyou win", at: [205, 25], color: signal}

  clockwise:
    size: [138, 138]
    width: 50
    place:
      - {card: [Minister, Teleport, Teacher, Teleport, Emperor, Teleport, General, Teleport, Spy], deck: *places,
         size: [24, 24], at: [[12, 12], [69, 12], [126, 12], [12, 69], [69, 69], [126, 69], [12, 126], [69, 126], [126, 126]]}
    draw:
      - repeat: 4
        turn: 90
        box: [0, 0, 138, 138]
        group:
          - {shape: line, from: [27, 12], to: [54, 12], arrow: end, stroke: signal, stroke-width: 2}
          - {shape: line, from: [84, 12], to: [111, 12], arrow: end, stroke: signal, stroke-width: 2}
          - {shape: line, from: [69, 27], to: [69, 54], arrow: both, stroke: signal, stroke-width: 2}

translations:
  ru: {Moves: Ходы, “Fire!”: «Огонь!», Study: Изучить, Up to 4 steps: До 4 шагов, No coin: Без монетки,
       Up to 3 steps: До 3 шагов, Deck: Колода, Field: Поле, Hand: Рука, Discard: Сброс, or: или,
       A row of three: Ряд из трёх, Three cards: Три карты, Your hand: Ваша рука, Another’s hand: Рука соперника,
       "The same, in order:\nyou win": "Всё совпало —\nвы победили"}
