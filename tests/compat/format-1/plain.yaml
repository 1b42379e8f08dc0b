pnpgen: 1
kind: deck
cards: [Ace]
front: [{text: "{{name}}"}]
