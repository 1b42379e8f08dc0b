pnpgen: 1
kind: board
background: "#0000ff"
grid: {type: square, columns: 4, rows: 2, cell: [40, 40]}
