pnpgen: 1
kind: language
name: Invented
decimal: ","
phrases:
  sheet.number: "leaf{{number}}/{{count}}"
