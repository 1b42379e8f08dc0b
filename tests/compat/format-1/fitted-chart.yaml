pnpgen: 1
kind: diagram
stones: nim
start: [7, 5, 3]
moves: [[7, 5, 2]]
width: 80
label-size: 7
margin: 0
