# Two decks of 36, each in two parts of 18: a sheet a part, as in the original.
pnpgen: 1
extends: look.yaml
name: Reverse Numbers cards
translations:
  ru: {Reverse Numbers cards: "Обратные числа: карты"}

cards:
  - {deck: 1, mark: cross, each: {name: [12, 31, 14, 51, 16, 71, 23, 42, 25, 62, 27, 43, 35, 63, 37, 54, 46, 74]}}
  - {deck: 1, mark: none, each: {name: [18, 91, 82, 29, 83, 39, 48, 94, 56, 75, 58, 95, 67, 86, 69, 87, 79, 98]}}
  - {deck: 2, mark: cross, each: {name: [21, 13, 41, 15, 61, 17, 32, 24, 52, 26, 72, 34, 53, 36, 73, 45, 64, 47]}}
  - {deck: 2, mark: none, each: {name: [81, 19, 28, 92, 38, 93, 84, 49, 65, 57, 85, 59, 76, 68, 96, 78, 97, 89]}}
new-sheet: mark

sheet: {orientation: landscape, grid: 7x3}
