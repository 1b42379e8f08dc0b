# 24 stones of each colour: enough for Fair exchange with four rows of six, or for Nim from 9, 7, 5 and 3 in one colour.
# They lie on white, so neighbours share a straight cut. `--cuts outline` gives ovals, for a cutting machine.
pnpgen: 1
kind: deck
name: Stones
size: [26, 21]
outline: ellipse
bleed: 0
safe: 1
cards:
  - {name: red, count: 24}
  - {name: green, count: 24}
  - {name: grey, count: 24}

front:
  - {image: "{{name}}.svg"}

sheet: {cuts: straight, marks: crosses, orientation: portrait, grid: 6x12}
translations:
  ru: {Stones: Камни}
