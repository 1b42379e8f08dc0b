pnpgen: 1
kind: deck
size: [20, 20]
cards: [Chit]
front: [{text: "{{name}}"}]
