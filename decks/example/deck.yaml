# An example to copy from: a table, pictures and icons, keywords, layouts chosen by a column, a card that lists
# another table, and a translation.
#   pnpgen build decks/example
#   pnpgen build decks/example --lang ru      (the Russian is model-written)
pnpgen: 1
kind: deck
name: Wayfarers
size: poker
data: cards.csv

colors:
  paper: "#faf3e3"
  ink: "#2a2630"
  gold: "#e6b650"
  night: "#1d2a4d"

icons:
  - icons/
  - shell: {color: "#1f6283"}
    acorn: {color: "#47692f"}
    peak: {color: "#5a4288"}

# The table holds plain words and emoji. Each text with markup prints these in their place.
replace:
  🍎: ":apple:"
  🏮: ":lantern:"
  Shelter: "[Shelter]{keyword}"
  shelter: "[shelter]{keyword}"
  Укрытие: "[Укрытие]{keyword}"
  укрытия: "[укрытия]{keyword}"

# Each card takes {{region.color}} and {{region.icon}} from the row of its region.
lookup:
  region: regions.csv

styles:
  heading: {font: display, weight: bold, align: center, valign: middle, fit: shrink}
  keyword: {weight: bold, color: "#8a3b12"}
  aside: {italic: yes, size: 88%, color: "#5d5666"}
  small: {size: 5.5, weight: bold, case: upper, letter-spacing: 0.7, color: "{{region.color}}", valign: middle, features: tnum}
  arch: &arch {shape: path, view: [55, 54], path: "M0 54V22C0 8 13 0 27.5 0S55 8 55 22V54Z"}
  window: {box: [4.25, 4.25, 55, 54]}

layouts:
  place:
    - image: "art/{{art}}.svg"
      style: window
      fit: cover
      clip: *arch
    - {style: [arch, window], stroke: "{{region.color}}", stroke-width: 1.2pt}
    - box: [3.6, 3.6, 12, 12]
      group:
        - {shape: star, sides: 12, inner: 0.85, fill: gold, stroke: paper, stroke-width: 1.2pt, join: round, shadow: yes}
        - {text: "{{points}}", style: heading, size: 16, weight: black, color: ink}
    - {use: caption}
    # One apple for each point of cost.
    - {box: [20, 80.2, 23.5, 4.6], flow: row, gap: 0.6, align: center, group: [{image: ":apple:", repeat: "{{cost}}"}]}
  weather:
    - {style: [arch, window], fill: {gradient: linear, colors: [night, "#6f86ab"]}}
    - {shape: ellipse, at: [50%, 30], width: 40, height: 40, stroke: gold, stroke-width: 1pt, dash: dotted}
    - {image: "icons/{{art}}.svg", at: [50%, 30], width: 26, height: 26, color: paper}
    - {use: caption}
  guide:
    - {text: "{{name}}", style: heading, box: [6, 6, 51.5, 12], size: 15, color: night, arc: 70}
    - each: {data: regions.csv, where: bonus, sort: -bonus}
      box: [7, 23, 49.5, 13]
      step: [0, 15.5]
      group:
        - {shape: rect, radius: 2, fill: "{{color}}"}
        - {image: ":{{icon}}:", box: [2.5, 3, 7, 7], color: paper}
        - {text: "{{label}}", style: heading, align: left, box: [12, 0, 25, 13], size: 12, color: paper}
        - {image: ":({{bonus}}):", box: [39.5, 3, 7, 7], color: gold}
    - {text: "{{text}}", box: [7.5, 70, 48.5, 12], font: serif, size: 8.5, color: ink, align: center, valign: middle, markup: rich, fit: shrink}
  caption:
    - {shape: polygon, box: [3.2, 55.5, 57.1, 8.5], fill: "{{region.color}}", points: [[0, 0], [100%, 0], [96.5%, 50%], [100%, 100%], [0, 100%], [3.5%, 50%]]}
    - {text: "{{name}}", style: heading, box: [7, 55.5, 49.5, 8.5], size: 13, color: white}
    - {text: "{{text}}", box: [7.5, 65, 48.5, 14.5], font: serif, size: 9, color: ink, align: center, valign: middle, markup: rich, fit: shrink}
    - box: [5, 81, 53.5, 3.4]
      flow: row
      gap: 1
      group:
        - {image: ":{{region.icon}}:", color: "{{region.color}}"}
        - {text: "{{region.label}}", style: small, grow: 1}
        - {text: "{{= TEXT($number, '00')}} / {{$total}}", style: small}

front:
  - {shape: rect, box: bleed, fill: paper}
  - {use: "{{layout}}"}

back:
  - {shape: rect, box: bleed, fill: night}
  - {shape: rect, inset: 4, radius: 3, stroke: gold, stroke-width: 1pt}
  - {shape: rect, inset: 5.2, radius: 2, stroke: gold, stroke-width: 0.3pt}
  - box: [8.75, 13, 46, 46]
    group:
      - {shape: line, points: [[50%, 0], [50%, 6]], repeat: 24, turn: 15, stroke: gold, stroke-width: 0.8pt, cap: round}
      - {shape: ellipse, inset: 8, fill: {gradient: radial, colors: ["#fff3cf", gold]}}
      - {image: ":lantern:", inset: 13, color: night}
  - {text: Wayfarers, style: heading, box: [7, 60.5, 49.5, 11], size: 20, color: paper, arc: -40}
  - {box: [7, 74.5, 49.5, 4], flow: row, gap: 3, align: center, group: [{image: ":{{$item}}:", each: [shell, acorn, peak], color: gold}]}

translations:
  ru: {Wayfarers: Странники}
