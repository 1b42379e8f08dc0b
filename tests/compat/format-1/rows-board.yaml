pnpgen: 1
kind: board
grid: {columns: 2, rows: 1, cell: 40}
defaults: {unit: g}
cells: [{cell: 1, guild: north}, {cell: 2, guild: coast}]
lookup: {guild: rows-guilds.csv}
each-cell: [{text: "{{guild.motto}}{{unit}}", align: center, valign: middle}]
