pnpgen: 1
kind: deck
data: ../rows-units.csv
id: "{{= UPPER(name) & cost}}"
new-sheet: "{{= guild = 'north'}}"
front: [{text: "{{name}}{{$row}}"}]
