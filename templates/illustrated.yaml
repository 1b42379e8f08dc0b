# An illustrated card: a title and a cost, a picture, a type, rules and flavour text.
# Columns: name, cost, type, art, text, flavor. Any may be blank or missing; a card without art gets a crest.
pnpgen: 1
kind: deck
name: Illustrated
size: poker
cards:
  - name: Lantern Keeper
    cost: 3
    type: Guardian
    art: ":lighthouse:"
    text: "**Watchful.** When an ally is attacked, gain :shield: and draw a card."
    flavor: The night is long; the wick is longer.
  - name: Turning Tide
    cost: 1
    type: Event
    text: "Each player passes one card to the left. Then gain :coin: for each ship that you own."
    flavor: The sea lends; it never gives.

icons: {lighthouse: art/lighthouse.svg}
defaults: {name: "", cost: "", type: "", art: "", text: "", flavor: ""}
lookup:
  type:
    "*": {color: band, icon: star}

colors:
  frame: "#1b2335"
  band: "#2d5a87"
  paper: "#fbf6ea"
  panel: "#ece2c9"
  accent: "#dcb45e"
  ink: "#22201c"
  soft: "#5f5748"

styles:
  title: {font: display, weight: bold, line-height: 1.05, fit: shrink}
  label: {weight: bold, case: upper, size: 6, letter-spacing: 0.9, align: center, valign: middle, fit: shrink}
  rules: {font: serif, color: ink, align: center, valign: middle, markup: markdown, paragraph-spacing: 2, fit: shrink}
  flavor: {font: serif, italic: yes, color: soft, align: center, markup: markdown, fit: shrink}
  line: {stroke: accent, stroke-width: 0.6pt}
  lattice: {hatch: {color: "#ffffff22", spacing: 2, width: 0.4pt, cross: yes}}

layouts:
  # Further columns: fill these two with {use: stat, with: {label: Speed, value: "{{speed}}"}}, or `detail`.
  stats: []
  details: []
  stat:
    - id: stat
      if: {value: "!="}
      flow: row
      gap: 1
      fill: panel
      radius: 1.2
      padding: [0.4, 1.4]
      group:
        - {id: stat-label, text: "{{label}}", style: label, size: 5.5, letter-spacing: 0.2, color: soft}
        - {id: stat-value, text: "{{value}}", size: 8, weight: bold, color: ink, valign: middle, markup: markdown}
  detail:
    - {id: detail, text: "**{{label}}:** {{value}}", if: {value: "!="}, style: rules, size: 7.5}

  cost:
    - {shape: ellipse, fill: accent, stroke: frame, stroke-width: 0.6pt}
    - {shape: ellipse, inset: 9%, stroke: paper, stroke-width: 0.4pt}
    - {id: cost, text: "{{cost}}", style: title, inset: 12%, size: 62%, color: ink, align: center, valign: middle}
  divider:
    - {shape: line, style: line, points: [[25%, 50%], [50% - 2.4, 50%]]}
    - {shape: line, style: line, points: [[50% + 2.4, 50%], [75%, 50%]]}
    - {shape: star, sides: 4, width: 2.8, height: 2.8, fill: accent}
  further:
    - {use: details, flow: column, gap: 0.8}
    - {use: stats, flow: row, wrap: yes, gap: 0.9, align: center}

  with-picture:
    - id: header
      height: 5% + 6
      group:
        - {shape: rect, fill: "{{type.color}}"}
        - flow: row
          inset: [1, 1.6]
          valign: middle
          group:
            - {id: coin, use: cost, if: {cost: "!="}}
            - {id: title, text: "{{name}}", style: title, grow: 1, inset: [0, 0, 0, 1.4], size: 50%, line-height: 1, color: white, valign: middle}
    - id: picture
      height: 45%
      group:
        - {id: art, image: "{{art}}", fit: cover}
        - {shape: line, style: line, points: [[0, 0], [100%, 0]]}
        - {shape: line, style: line, points: [[0, 100%], [100%, 100%]]}
    - id: type-band
      if: {type: "!="}
      height: 4.6
      flow: row
      align: center
      gap: 1.2
      fill: "{{type.color}}"
      padding: [0.8, 2]
      fit: shrink
      group:
        - {image: ":{{type.icon}}:", color: accent, inset: 0.2}
        - {id: type, text: "{{type}}", style: label, color: white}
    - id: body
      grow: 1
      inset: [1.6, 2.6]
      flow: column
      gap: 1.2
      valign: middle
      fit: shrink
      group:
        - {id: text, text: "{{text}}", style: rules, size: 9}
        - {id: flavor, text: "{{flavor}}", style: flavor, size: 7}
        - {use: further, flow: column, gap: 1.2}

  without-picture:
    - {id: crest-band, shape: rect, style: lattice, box: [0, 0, 100%, 13%], fill: "{{type.color}}"}
    - {id: crest-line, shape: line, style: line, stroke-width: 1pt, points: [[0, 13%], [100%, 13%]]}
    - id: crest
      box: [0, 3%, 100%, 17%]
      flow: row
      align: center
      group:
        - group:
            - {shape: ellipse, style: line, fill: paper, stroke-width: 1pt}
            - {shape: ellipse, inset: 7%, stroke: "{{type.color}}", stroke-width: 0.4pt}
            - {image: ":{{type.icon}}:", inset: 22%, color: "{{type.color}}"}
    - {id: plain-cost-place, box: [1.6, 1.6%, 30%, 9.8%], flow: row, group: [{use: cost, if: {cost: "!="}}]}
    - {id: plain-type-band, shape: rect, box: [0, 100% - 4.6, 100%, 4.6], fill: "{{type.color}}"}
    - {id: plain-type, text: "{{type}}", style: label, box: [2, 100% - 4.4, 100% - 4, 4], color: white}
    - id: plain-body
      box: [3, 20% + 1.5, 100% - 6, 80% - 8.4]
      flow: column
      gap: 1.4
      valign: middle
      fit: shrink
      group:
        - {id: plain-title, text: "{{name}}", if: {text: "!="}, style: title, size: 15, min-size: 7, color: "{{type.color}}", align: center}
        - {id: lone-title, text: "{{name}}", if: {text: ""}, style: title, size: 22, color: "{{type.color}}", align: center}
        - {use: divider, if: {name: "!="}, height: 2.8}
        - {id: plain-text, text: "{{text}}", if: {text: "!="}, style: rules, size: 10.5, grow: 1}
        - {id: plain-flavor, text: "{{flavor}}", style: flavor, size: 8}
        - {use: further, flow: column, gap: 1.2}

  front:
    - {id: frame, shape: rect, box: bleed, fill: frame}
    - {id: paper, shape: rect, inset: 3, radius: 2, fill: paper}
    - {use: with-picture, if: {art: "!="}, inset: 3, clip: {shape: rect, radius: 2}, flow: column}
    - {use: without-picture, if: {art: ""}, inset: 3, clip: {shape: rect, radius: 2}}
    - {id: border, shape: rect, style: line, inset: 3, radius: 2}

  back:
    - {id: back-ground, shape: rect, box: bleed, fill: frame}
    - {id: back-pattern, shape: rect, inset: 5.2, radius: 1, style: line, stroke-width: 0.3pt, hatch: {color: "#ffffff22", angle: 60, spacing: 3, cross: yes}}
    - {id: back-border, shape: rect, style: line, inset: 4, radius: 2, stroke-width: 1pt}
    - id: back-emblem
      box: [16%, 15%, 68%, 58%]
      group:
        - {shape: ellipse, style: line, fill: frame}
        - {shape: ellipse, style: line, inset: 1, stroke-width: 0.3pt}
        - {image: art/compass.svg, inset: 2, color: accent}
    - id: back-plate
      box: [9, 77%, 100% - 18, 10%]
      group:
        - {shape: rect, style: line, radius: 1, fill: frame}
        - {id: back-title, text: "{{$deck}}", style: [title, label], inset: [0.8, 1.5], size: 10, color: accent}

front: front
back: back
