pnpgen: 1
kind: diagram
name: Game 9
board: board.yaml
deck: ../../../decks/four-suits/deck.yaml
scale: 0.21
label-size: 7
margin: [16, 0, 18, 0]
place:
  - at: "a8:h8"
    card: [2 clubs ringed, 3 hearts ringed, 1 diamonds ringed, 4 spades ringed,
           1 spades ringed, 4 diamonds ringed, 2 hearts ringed, 3 clubs ringed]
  - at: "a7:h7"
    card: [4 hearts ringed, 3 spades ringed, 2 diamonds ringed, 1 clubs ringed,
           4 clubs ringed, 3 diamonds ringed, 2 spades ringed, 1 hearts ringed]
  - at: "a2:h2"
    card: [4 hearts, 3 spades, 2 diamonds, 1 clubs, 4 clubs, 3 diamonds, 2 spades, 1 hearts]
  - at: "a1:h1"
    card: [2 clubs, 3 hearts, 1 diamonds, 4 spades, 1 spades, 4 diamonds, 2 hearts, 3 clubs]
  - {at: "a8:h8", text: [B, G, Y, R, R, Y, G, B], offset: [0, -40]}
  - {at: "a1:h1", text: [R, Y, G, B, B, G, Y, R], offset: [0, 56]}
draw:
  - {shape: rect, cell: "{{$item}}", each: [e1, e8], step: [0, 0], inset: [3.5, 1], radius: 2, stroke: "#5b2a86", stroke-width: 3}
translations:
  de: {Game 9: Spiel 9}
