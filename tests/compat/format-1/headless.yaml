pnpgen: 1
kind: deck
data: headless.csv
header-row: none
count: B
front:
  - {text: "{{A}} {{E}}", box: safe}
