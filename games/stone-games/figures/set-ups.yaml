# How each game is set up, in the kit's own stones: all six for the kit's first page, and one by one for the reference.
pnpgen: 1
kind: diagram
name: Set-ups
size: [56, 30]
width: 42
figures:
  all:
    size: [176, 78]
    scale: 1
    draw:
      - {use: bachet, box: [0, 0, 56, 30]}
      - {text: Bachet’s game, box: [0, 30.5, 56, 6], style: name}
      - {use: kayles, box: [60, 0, 56, 30]}
      - {text: Kayles, box: [60, 30.5, 56, 6], style: name}
      - {use: nim, box: [120, 0, 56, 30]}
      - {text: Nim, box: [120, 30.5, 56, 6], style: name}
      - {use: sigma, box: [0, 41, 56, 30]}
      - {text: Sigma, box: [0, 71.5, 56, 6], style: name}
      - {use: exchange, box: [60, 41, 56, 30]}
      - {text: Fair exchange, box: [60, 71.5, 56, 6], style: name}
      - {use: tsyanshidzi, box: [120, 41, 56, 30]}
      - {text: Tsyanshidzi, box: [120, 71.5, 56, 6], style: name}
  bachet: {draw: [{use: bachet}]}
  kayles: {draw: [{use: kayles}]}
  nim: {draw: [{use: nim}]}
  sigma: {draw: [{use: sigma}]}
  exchange: {draw: [{use: exchange}]}
  tsyanshidzi: {draw: [{use: tsyanshidzi}]}

styles:
  name: {font: serif, italic: yes, size: 10, color: "#39444f", align: center, valign: middle}

layouts:
  mat:
    - {shape: rect, radius: 2.5, fill: "#f4f1e9"}
  stone:
    - {image: "../../../decks/stone-games/{{c}}.svg", at: ["{{x}}", "{{y}}"], width: "{{w}}", height: "{{w}}", rotate: "{{r}}"}
  bachet:
    - {use: mat}
    - use: stone
      with: {w: 10}
      each:
        [{c: red, x: 19.8, y: 8.6, r: -12}, {c: red, x: 28, y: 8.6, r: -5}, {c: red, x: 36.2, y: 8.6, r: -20},
         {c: red, x: 15.7, y: 15, r: 15}, {c: red, x: 23.9, y: 15, r: 0}, {c: red, x: 32.1, y: 15, r: 0},
         {c: red, x: 40.3, y: 15, r: -12}, {c: red, x: 19.8, y: 21.4, r: -20}, {c: red, x: 28, y: 21.4, r: -20},
         {c: red, x: 36.2, y: 21.4, r: -20}]
  kayles:
    - {use: mat}
    - use: stone
      with: {w: 10}
      each:
        [{c: green, x: 8, y: 15, r: 0}, {c: green, x: 18, y: 15, r: 8}, {c: green, x: 28, y: 15, r: -5},
         {c: green, x: 38, y: 15, r: 22}, {c: green, x: 48, y: 15, r: 22}]
  nim:
    - {use: mat}
    - use: stone
      with: {w: 8.4}
      each:
        [{c: grey, x: 7, y: 6.5, r: -20}, {c: grey, x: 14, y: 6.5, r: -12}, {c: grey, x: 21, y: 6.5, r: 8},
         {c: grey, x: 28, y: 6.5, r: 8}, {c: grey, x: 35, y: 6.5, r: -5}, {c: grey, x: 42, y: 6.5, r: -5},
         {c: grey, x: 49, y: 6.5, r: 22}, {c: grey, x: 7, y: 15, r: -12}, {c: grey, x: 14, y: 15, r: 22},
         {c: grey, x: 21, y: 15, r: -20}, {c: grey, x: 28, y: 15, r: -5}, {c: grey, x: 35, y: 15, r: -12},
         {c: grey, x: 7, y: 23.5, r: -20}, {c: grey, x: 14, y: 23.5, r: 22}, {c: grey, x: 21, y: 23.5, r: 15}]
  sigma:
    - {use: mat}
    - use: stone
      with: {w: 8}
      each:
        [{c: green, x: 9.7, y: 12.3, r: 22}, {c: green, x: 16.3, y: 12.3, r: -5}, {c: green, x: 6.4, y: 17.7, r: 22},
         {c: green, x: 13, y: 17.7, r: -5}, {c: green, x: 19.6, y: 17.7, r: -12}, {c: green, x: 33, y: 12.3, r: -12},
         {c: green, x: 29.7, y: 17.7, r: -5}, {c: green, x: 36.3, y: 17.7, r: -5}, {c: green, x: 48.5, y: 12.3, r: 15},
         {c: green, x: 48.5, y: 17.7, r: 22}]
  exchange:
    - {use: mat}
    - repeat: 4
      box: [0, 1.4, 56, 6.8]
      step: [0, 6.8]
      group:
        - {image: ../../../decks/stone-games/red.svg, repeat: 4, box: [2, 1.4, 4.8, 4], step: [3.7, 0]}
        - {image: ../../../decks/stone-games/green.svg, repeat: 4, box: [20, 1.4, 4.8, 4], step: [3.7, 0]}
        - {image: ../../../decks/stone-games/grey.svg, repeat: 4, box: [38, 1.4, 4.8, 4], step: [3.7, 0]}
  tsyanshidzi:
    - {use: mat}
    - use: stone
      with: {w: 7}
      each:
        [{c: red, x: 10.1, y: 5.7, r: 15}, {c: red, x: 15.9, y: 5.7, r: 22}, {c: red, x: 7.2, y: 10.3, r: 22},
         {c: red, x: 13, y: 10.3, r: -5}, {c: red, x: 18.8, y: 10.3, r: -20}, {c: red, x: 38.1, y: 5.7, r: 22},
         {c: red, x: 43.9, y: 5.7, r: 8}, {c: red, x: 38.1, y: 10.3, r: -5}, {c: red, x: 43.9, y: 10.3, r: 15},
         {c: red, x: 13, y: 19.6, r: 0}, {c: red, x: 10.1, y: 24.4, r: 8}, {c: red, x: 15.9, y: 24.4, r: -12},
         {c: red, x: 35.2, y: 19.6, r: -12}, {c: red, x: 41, y: 19.6, r: -12}, {c: red, x: 46.8, y: 19.6, r: 0},
         {c: red, x: 32.3, y: 24.4, r: -5}, {c: red, x: 38.1, y: 24.4, r: -20}, {c: red, x: 43.9, y: 24.4, r: 22},
         {c: red, x: 49.7, y: 24.4, r: 22}]

translations:
  ru:
    Set-ups: Начальные позиции
    Bachet’s game: Игра Боше
    Kayles: Игра Кейлеса
    Nim: Ним
    Sigma: Сигма-игра
    Fair exchange: Честный размен
    Tsyanshidzi: Цзян Ши Цзы
