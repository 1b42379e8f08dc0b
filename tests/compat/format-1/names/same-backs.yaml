pnpgen: 1
kind: deck
cards: [1..2]
front: [{text: "F{{name}}"}]
back: [{text: Back}]
