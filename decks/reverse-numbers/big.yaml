# The big version: 0 to 99 in two colours. The first has the numbers that leave 0 or 3 when divided by 4.
pnpgen: 1
extends: look.yaml
name: Reverse Numbers big deck
translations:
  ru: {Reverse Numbers big deck: "Обратные числа: большая колода"}
defaults: {sign: star}

cards:
  - deck: 1
    each:
      name: [0, 3, 4, 7, 8, 11, 12, 15, 16, 19, 20, 23, 24, 27, 28, 31, 32, 35, 36, 39, 40, 43, 44, 47, 48, 51,
        52, 55, 56, 59, 60, 63, 64, 67, 68, 71, 72, 75, 76, 79, 80, 83, 84, 87, 88, 91, 92, 95, 96, 99]
  - deck: 2
    each:
      name: [1, 2, 5, 6, 9, 10, 13, 14, 17, 18, 21, 22, 25, 26, 29, 30, 33, 34, 37, 38, 41, 42, 45, 46, 49, 50,
        53, 54, 57, 58, 61, 62, 65, 66, 69, 70, 73, 74, 77, 78, 81, 82, 85, 86, 89, 90, 93, 94, 97, 98]
new-sheet: deck
