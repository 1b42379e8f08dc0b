pnpgen: 1
kind: board
size: [100, 100]
outline: rect
radius: 30
background: "#00ff00"
