# The small version: two decks of 0 to 33. The cards that use only the digits 0 to 3 have a dot on the back.
pnpgen: 1
extends: look.yaml
name: Reverse Numbers small decks
translations:
  ru: {Reverse Numbers small decks: "Обратные числа: малые колоды"}
defaults: {sign: triangle}

cards:
  - {deck: 1, mark: dot, each: {name: [0..3, 10..13, 20..23, 30..33]}}
  - {deck: 1, each: {name: [4..9, 14..19, 24..29]}}
  - {deck: 2, mark: dot, each: {name: [0..3, 10..13, 20..23, 30..33]}}
  - {deck: 2, each: {name: [4..9, 14..19, 24..29]}}

# Three sheets in any case: this fills them evenly, on A4 as on Letter.
sheet: {orientation: portrait, grid: 6x4}
