# Six flat pawns for each player, which stack where they share a field. Each is a disc on white, so that a cut
# which strays shows no other colour.
pnpgen: 1
kind: deck
extends: look.yaml
name: Liubo pawns
size: [19, 19]
outline: ellipse
bleed: 1
cards:
  - {name: Black, name@ru: Чёрная, count: 6, ground: lacquer, line: white}
  - {name: White, name@ru: Белая, count: 6, ground: white, line: lacquer}

front:
  - {shape: rect, box: bleed, fill: white}
  - {shape: ellipse, inset: 1.1, fill: "{{ground}}", stroke: lacquer, stroke-width: 0.3}
  # Low ink drops the large disc but keeps this one, so a black pawn stays black.
  - {shape: ellipse, width: 11.8, height: 11.8, fill: lacquer, if: {name: Black}}
  - {shape: ellipse, inset: 2.3, stroke: "{{line}}", stroke-width: 0.35}
  - {shape: ellipse, width: 1.4, height: 1.4, fill: "{{line}}"}
  # The four persimmon leaves from the lid of a lacquer box.
  - {shape: path, path: M9.5 8.1C7.2 8.2 6.9 6.1 8.5 5.5Q9.2 5.2 9.5 4.3Q9.8 5.2 10.5 5.5C12.1 6.1 11.8 8.2 9.5 8.1Z,
     stroke: "{{line}}", stroke-width: 0.3, join: round, repeat: 4, turn: 90}

sheet: {cuts: straight, grid: 6x2}

translations:
  ru: {Liubo pawns: Пешки для Лю-бо}
