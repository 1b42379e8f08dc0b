pnpgen: 1
kind: deck
size: [60, 80]
dpi: 254
origin: bleed
bleed: 40px
data:
  - rows-units.csv
  - {data: rows-more.csv, delimiter: semicolon, encoding: utf-8, header-row: 1, columns: {name: "{{title}}"}, where: cost,
     defaults: {next: ""}, lookup: {guild: {"*": {far: yes}}}}
defaults: {most: 5}
where: {players: "<= {{most}}"}
sort: [guild, -cost]
lookup:
  guild: {data: rows-guilds.csv, key: guild, defaults: {mark: plain}, lookup: {motto: {"*": {size: 9}}}}
  next: {key: name}
layouts:
  face:
    - {text: "{{name}} no{{$number}} {{guild.motto}} {{guild.mark}} {{$table}}", box: [90px, 90px, 500px, 150px], size: "{{guild.motto.size}}"}
front:
  - {use: face}
  - {shape: rect, box: [140px, 640px, 200px, 100px], fill: "#ff0000"}
  - {text: "i{{$index}}{{name}}", each: {cards: [{name: b}, {name: a}], sort: name, key: name}, box: [9, 34, 40, 5], step: [0, 10]}
  - {text: "w{{$index}}", each: {data: book.xlsx, worksheet: 1, where: "{{= FALSE}}"}}
back:
  - {use: face, with: next}
