# A leaf of a score pad: a row for each category, a column for each player, and a total.
# Columns: name, categories (a list with commas; each may have an :icon:), players (how many), color, note.
pnpgen: 1
kind: deck
name: Score pad
size: [95, 128]
assembly: pad
cards:
  - name: Harbour Masters
    categories: ":coin: Coins, :flag: Routes, :tower: Ports, :gem: Cargo, :scroll: Charters, :crown: Titles, :skull: Debts"
    players: 4
    note: In a tie, the most coins win.
    count: 12

defaults: {name: Scores, categories: 1..8, players: 4, color: ground, note: ""}

colors:
  ground: "#2d5a87"
  tint: "#faf5e8"
  accent: "#dcb45e"
  rule: "#a9adb3"
  soft: "#5f5748"

styles:
  title: {font: display, weight: bold, color: "{{color}}", valign: middle, line-height: 1, fit: shrink}
  label: {font: serif, size: 10, color: "{{color}}", valign: middle, line-height: 1.05, markup: markdown, fit: shrink}
  heading: {size: 7, weight: bold, case: upper, letter-spacing: 1, color: "{{color}}", valign: middle, fit: shrink}
  first-column: {box: [2, 0.4, 30% - 3, 100% - 0.8]}
  line: {stroke: accent, stroke-width: 0.6pt}

layouts:
  ornament:
    - {shape: line, style: line, points: [[25%, 50%], [50% - 2.4, 50%]], repeat: 2, turn: 180}
    - {shape: star, sides: 4, width: 2.8, height: 2.8, fill: accent}
  row:
    - {id: stripe, shape: rect, if: "{{= ISODD($index)}}", fill: tint}
    - {id: rule, shape: line, box: [0, 0, 100%, 0], stroke: rule, stroke-width: 0.4pt}
    - {id: category, text: "{{$item}}", style: [label, first-column]}
  table:
    - {box: [0, 0, 100%, 10], group: [{id: players, text: Player, style: [heading, first-column]}]}
    - {inset: [10, 0, 11, 0], flow: column, group: [{use: row, each: "{{categories}}", height: 0, grow: 1}]}
    - {box: [0, 100% - 11, 100%, 11], group: [{id: total, text: Total, style: [title, first-column], size: 13}]}
    - {id: columns, shape: line, box: [30%, 0, 0, 100%], repeat: "{{players}}", step: ["{{= 70 / players}}%", 0], stroke: rule, stroke-width: 0.4pt}
    - {shape: line, each: [10, 100% - 11, 100% - 11.7], box: [0, "{{$item}}", 100%, 0], stroke: "{{color}}", stroke-width: 0.6pt}
    - {id: frame, shape: rect, radius: 2, stroke: "{{color}}", stroke-width: 0.9pt}

  front:
    - {id: staples, shape: line, box: [25% - 6, 5, 12, 0], repeat: 2, step: [50%, 0], stroke: rule, stroke-width: 1pt, dash: dotted}
    - {id: title, text: "{{name}}", style: title, box: [6, 10, 100% - 12, 9], size: 20, align: center}
    - {id: ornament, use: ornament, box: [0, 19.5, 100%, 2.8]}
    - {id: table, use: table, inset: [25, 5, 10, 5]}
    - {id: note, text: "{{note}}", style: label, box: [5, 100% - 8.5, 100% - 10, 4.5], size: 7.5, italic: yes, color: soft, align: center}

front: front
