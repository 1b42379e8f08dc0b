pnpgen: 1
kind: deck
markup: markdown
cards: [A]
front: [{text: "**Bold** <b>Tag</b>"}]
