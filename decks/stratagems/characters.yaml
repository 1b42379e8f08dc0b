# A card for each of the 138 characters in the stratagems. Its name, such as 31-2, is the stratagem and the place in it.
# The table is in the order of a dictionary, by radical, so that no sheet spells a stratagem to whoever cuts it.
# In its meanings, a no-break space holds "to" and a reading in brackets to the next word.
pnpgen: 1
kind: deck
extends: look.yaml
name: Characters
size: [44, 44]                 # 24 to a sheet of A4 or Letter, and a field of about 42 cm
data: characters.csv

front:
  - {shape: rect, box: bleed, fill: rice}
  - {use: practice-square, inset: 4}
  - {text: "{{traditional}}", style: hanzi, inset: 2, size: 78}
  # The seal shows which way is up. Its fret cannot be taken for a number or a character.
  - box: [35.4, 35.4, 5.6, 5.6]
    group:
      - {shape: rect, radius: 0.6, fill: rice, stroke: vermilion, stroke-width: 0.4}
      - {shape: path, inset: 1.2, view: [4, 4], path: M0 4V0H4V4H1.33V1.33H2.67V2.67, stroke: vermilion, stroke-width: 0.45,
         cap: square}

back:
  - {shape: rect, box: bleed, fill: rice}
  - {text: "{{traditional}}", style: hanzi, box: [4, 3.5, 12, 12], size: 29}
  - {text: "{{simplified}}", style: hanzi, box: [17, 3.5, 12, 12], size: 29, font: han}
  - {text: trad., style: caption, box: [4, 15.3, 12, 3]}
  - {text: simp., style: caption, box: [17, 15.3, 12, 3]}
  - {use: seal, box: [31.2, 5.2, 8.6, 8.6]}
  - {text: "{{steps}}", style: centred, box: [31.2, 5.2, 8.6, 8.6], font: display, weight: bold, size: 18, color: white}
  - {text: steps, style: caption, box: [30.5, 15.3, 10, 3]}
  - {shape: line, box: [4, 19.4, 36, 0], stroke: guide, stroke-width: 0.25}
  - {text: "{{pinyin}}", style: centred, box: [4, 20, 36, 8], font: serif, weight: bold, size: 16, color: vermilion}
  - {text: "{{meaning}}", style: centred, box: [3.5, 28.2, 37, 12.4], font: serif, size: 9, line-height: 1.15, fit: shrink,
     min-size: 8}

styles:
  caption: {size: 6.5, align: center, valign: middle, color: wash}

translations:
  ru: {Characters: Иероглифы, trad.: трад., simp.: упрощ., steps: шаги}
