pnpgen: 1
kind: deck
assembly: auto
cards: [Sloop]
front: [{text: "{{edition}} Burn <b>Bold</b>"}]
