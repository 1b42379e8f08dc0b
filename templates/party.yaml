# A party card: large words and nothing else. Prompts are dark and answers light, on both sides.
# Columns: text, type (prompt or answer; any other looks like an answer), note.
pnpgen: 1
kind: deck
name: Small Talk
size: poker
cards:
  - {type: prompt, text: The museum's newest exhibit is just ______.}
  - {type: prompt, text: "First came ______. Then, sadly, ______.", note: Pick 2}
  - {type: answer, text: A goose with a clipboard.}
  - {type: answer, text: "Waving back at someone who was not waving at you."}

defaults: {text: "", type: answer, note: ""}
id: text
lookup:
  type:
    "*": {ground: light, ink: dark, back: accent}
    prompt: {ground: dark, ink: light, back: dark}

colors:
  dark: "#25204a"
  light: "#fffdf8"
  accent: "#f0563f"
  spark: "#ffc845"

styles:
  words: {font: headline, weight: bold, color: "{{type.ink}}", line-height: 1.1, fit: shrink}
  small: {style: words, size: 8, valign: middle}

layouts:
  bubble:
    - {shape: path, view: [20, 20], fill: "{{color}}", path: "M6 1H14A6 6 0 0 1 20 7V9A6 6 0 0 1 14 15H9L3 20V14.2A6 6 0 0 1 0 9V7A6 6 0 0 1 6 1Z"}
    - {shape: ellipse, box: [20%, 33%, 14%, 14%], repeat: 3, step: [23%, 0], fill: "{{type.ground}}"}

  front:
    - {id: ground, shape: rect, box: bleed, fill: "{{type.ground}}"}
    - {id: text, text: "{{text}}", style: words, box: [4% + 3.5, 4% + 3.5, 92% - 7, 92% - 15], size: 11.5%}
    - id: footer
      box: [4% + 3.5, 98% - 9, 92% - 7, 5]
      flow: row
      gap: 1.5
      group:
        - {id: logo, use: bubble, with: {color: accent}}
        - {id: deck-name, text: "{{$deck}}", style: small, grow: 1}
        - flow: row
          fill: spark
          radius: 2.5
          padding: [0, 2]
          group: [{id: note, text: "{{note}}", style: small, case: upper, size: 7, color: dark}]

  back:
    - {id: back-ground, shape: rect, box: bleed, fill: "{{type.back}}"}
    - id: back-rays
      box: bleed
      clip: rect
      group: [{shape: polygon, points: [[50%, 50%], [50% - 20, -150], [50% + 20, -150]], repeat: 16, turn: 22.5, fill: "#ffffff14"}]
    - id: back-bubble-place
      box: [12%, 29%, 76%, 46%]
      rotate: -6
      group:
        - {id: back-bubble, shape: path, view: [48, 41], fill: light, path: "M9 0H39A9 9 0 0 1 48 9V24A9 9 0 0 1 39 33H21L9 41L11 33H9A9 9 0 0 1 0 24V9A9 9 0 0 1 9 0Z"}
        - {id: back-title, text: "{{$deck}}", style: words, box: [8%, 8%, 84%, 66%], size: 30%, weight: black, line-height: 0.95, color: dark, align: center, valign: middle}
    - {id: back-type, text: "{{type}}", style: small, box: [5, 98% - 9, 100% - 10, 5], case: upper, letter-spacing: 2, color: light, align: center}

front: front
back: back
