pnpgen: 1
kind: deck
cards: [{how: dashed}, {how: "yes"}, {how: solid}, {how: "no"}]
front: [{shape: rect, inset: 5, stroke: black, dash: "{{how}}"}]
