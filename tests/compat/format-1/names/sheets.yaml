pnpgen: 1
kind: deck
data: ../book.xlsx#Cards
defaults: {two: 2}
lookup:
  name: guilds.csv
  two: "#Cells"
front:
  - inset: 5
    flow: column
    group:
      - {text: "{{name}}+{{$table}}+{{name.motto}}"}
      - {text: "{{two.fill}}{{name}}"}
      - {text: "other{{name}}", each: {worksheet: First}}
      - {text: "own{{$index}}{{name}}", each: {}}
      - {text: "{{A}}+{{column B}}", each: {data: ../headless.csv, header-row: none}}
