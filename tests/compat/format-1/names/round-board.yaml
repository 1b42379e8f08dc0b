pnpgen: 1
kind: board
grid: {columns: 1, rows: 1, cell: 40}
border: 20
outline: ellipse
background: "#00ff00"
icons: ../art/
cells: [{cell: 1, image: ":halves:"}]
