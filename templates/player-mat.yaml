# A player's mat: places for poker cards, a numbered track and a turn summary.
# Columns: name, color, icon, text, places (a list with commas), turn (the summary), track (its name), from, to.
pnpgen: 1
kind: deck
name: Player mats
size: [280, 176]
assembly: none
sheet: {tile: yes} # it fits A4, and takes two sheets of Letter
cards:
  - {name: The Lantern Guild, icon: tower, text: "**Watchful.** Once a round, look at the top card of any deck."}
  - {name: The Night Wardens, icon: owl, color: "#39683f", text: "**Patient.** If you play no card in your turn, gain 2 :coin:."}

defaults:
  name: ""
  color: ground
  icon: meeple
  text: ""
  places: Deck, In play, Discard
  turn: |-
    1. **Draw** cards until you hold five of them.
    1. **Play** one card, and do all that it says.
    1. **Score,** and move your marker along the track.
    1. **Discard** any cards that you do not want.
  track: Score
  from: 0
  to: 20

colors:
  ground: "#2d5a87"
  paper: "#fbf6ea"
  panel: "#f1e8d2"
  accent: "#dcb45e"
  ink: "#22201c"

styles:
  title: {font: display, weight: bold, line-height: 1, fit: shrink}
  label: {size: 9, weight: bold, case: upper, letter-spacing: 1.5, color: "{{color}}", align: center, valign: middle, fit: shrink}
  rules: {font: serif, color: ink, markup: rich, fit: shrink}
  line: {stroke: accent, stroke-width: 0.8pt}

layouts:
  crest:
    - {shape: star, sides: 28, inner: 0.92, fill: accent}
    - {shape: ellipse, inset: 7%, fill: paper, stroke: "{{color}}"}
    - {id: icon, image: ":{{icon}}:", inset: 23%, color: "{{color}}"}
  place:
    - {shape: rect, radius: 3, fill: panel, stroke: "{{color}}", stroke-width: 0.8pt}
    - {shape: rect, style: line, inset: 2, radius: 1.5}
    - {shape: ellipse, style: line, at: [50%, 42%], width: 26, height: 26, fill: paper}
    - {id: place-icon, image: ":{{icon}}:", at: [50%, 42%], width: 15, height: 15, color: accent}
    - {id: place-name, text: "{{$item}}", style: label, box: [5, 59%, 100% - 10, 10], size: 11}
  space:
    - {shape: rect, radius: 1.5, fill: "{{fill}}", stroke: "{{color}}"}
    - {id: number, text: "{{$item}}", style: title, inset: 0.8, size: 15, color: "{{ink}}", align: center, valign: middle}

  front:
    - {id: ground, shape: rect, box: bleed, fill: "{{color}}"}
    - id: header
      box: [10, 6, 100% - 20, 30]
      flow: row
      gap: 6
      group:
        - {id: crest, use: crest}
        - flow: column
          grow: 1
          gap: 1.5
          valign: middle
          fit: shrink
          group:
            - {id: name, text: "{{name}}", style: title, size: 32, color: paper}
            - {id: text, text: "{{text}}", style: rules, size: 12, color: paper}
    - {id: paper, shape: rect, style: line, inset: [41, 5, 5, 5], radius: 3, fill: paper, stroke-width: 1.4pt}
    - id: middle
      inset: [46, 10, 35, 10]
      flow: row
      gap: 4
      valign: middle
      group:
        - {id: places, use: place, each: "{{places}}", width: 63.5, height: 88.9}
        - id: summary
          grow: 1
          height: 88.9
          flow: column
          gap: 3
          padding: [0, 0, 0, 2]
          valign: middle
          fit: shrink
          group:
            - {id: turn-title, text: Your turn, style: title, size: 20, color: "{{color}}"}
            - {shape: line, style: line, height: 0}
            - {id: turn, text: "{{turn}}", style: rules, size: 12, paragraph-spacing: 10}
    - {id: track-name, text: "{{track}}", style: label, box: [10, 100% - 33, 100% - 20, 6], align: left}
    - id: track
      box: [10, 100% - 26, 100% - 20, 16]
      flow: row
      gap: 1
      group:
        - use: space
          each: "{{from}}..{{to}}"
          width: 0
          grow: 1
          with: {fill: "{{= IF(MOD($item, 5) = 0, color, 'white')}}", ink: "{{= IF(MOD($item, 5) = 0, 'paper', color)}}"}

front: front
