# A divider for poker cards that lie on their long side. Its tab stands above them, and reads from both sides.
# Columns: name, icon, text, color, tab (its place from the left; by default the next), tabs (the number of places).
pnpgen: 1
kind: deck
name: Dividers
size: [88.9, 72.5] # for upright cards, [63.5, 98]
outline:
  shape: polygon
  radius: 2
  points:
    - [0, 9]
    - [&left "{{= MOD(IF(tab, tab, $number) - 1, tabs) * 100 / tabs}}%", 9]
    - [*left, 0]
    - [&right "{{= (MOD(IF(tab, tab, $number) - 1, tabs) + 1) * 100 / tabs}}%", 0]
    - [*right, 9]
    - [100%, 9]
    - [100%, 100%]
    - [0, 100%]
bleed: 2
safe: 2
assembly: none
sheet: {gap: 4} # room for each divider's own bleed
cards:
  - {name: Heroes, icon: shield, text: "Deal **two** to each player, who keeps one.\nPut the others back here."}
  - {name: Monsters, icon: skull, color: "#a8322d", text: "Shuffle them well.\nTurn up one for each :skull: on the map."}
  - {name: Treasure, icon: gem, color: "#39683f", text: "Lay out a market of **five**.\nRefill it at the end of each round."}

defaults: {name: "", icon: "", text: "", color: ground, tab: "", tabs: 3}

colors:
  ground: "#2d5a87"
  paper: "#fbf6ea"
  accent: "#dcb45e"
  ink: "#22201c"

styles:
  title: {font: display, weight: bold, valign: middle, line-height: 1, fit: shrink}
  rules: {font: serif, color: ink, align: center, markup: markdown, paragraph-spacing: 2}
  line: {stroke: accent, stroke-width: 0.6pt}

layouts:
  ornament:
    - {shape: line, style: line, points: [[25%, 50%], [50% - 2.4, 50%]], repeat: 2, turn: 180}
    - {shape: star, sides: 4, width: 2.8, height: 2.8, fill: accent}
  side:
    - {id: ground, shape: outline, box: bleed, fill: "{{color}}"}
    - id: label
      box: ["{{x}}", 0, "{{= 100 / tabs}}%", 9]
      padding: [2.3, 2.3, 1.7, 2.3]
      flow: row
      gap: 1.2
      align: center
      fit: shrink
      group:
        - {id: tab-icon, image: ":{{icon}}:", if: icon, width: 4.4, color: paper}
        - {id: tab-name, text: "{{name}}", style: title, size: 11, color: paper}
    - {id: paper, shape: rect, inset: [12, 3, 3, 3], radius: 1.5, fill: paper}
    - {id: border, shape: rect, style: line, inset: [13.2, 4.2, 4.2, 4.2], radius: 0.8}
    - id: body
      inset: [16, 9, 7, 9]
      flow: column
      gap: 1.8
      valign: middle
      fit: shrink
      group:
        - {id: icon, image: ":{{icon}}:", if: icon, height: 12, color: "{{color}}"}
        - {id: title, text: "{{name}}", style: title, size: 20, align: center, color: "{{color}}"}
        - {id: ornament, use: ornament, height: 2.8}
        - {id: text, text: "{{text}}", style: rules, size: 9.5}

  front:
    - {use: side, with: {x: *left}}
  back:
    - {use: side, with: {x: "{{= MOD(-IF(tab, tab, $number), tabs) * 100 / tabs}}%"}} # mirrored

front: front
back: back
