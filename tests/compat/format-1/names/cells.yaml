pnpgen: 1
kind: board
grid: {columns: 2, rows: 2, cell: 40}
each-cell: [{text: "{{$name}}:{{$column}},{{$row}}", align: center, valign: middle}]
