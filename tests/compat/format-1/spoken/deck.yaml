pnpgen: 1
kind: deck
name: Spoken
lang: de
size: poker
cards:
  - {word: Silbentrennung, word@xx: Wort}
front:
  - {text: "{{word}}", box: [5, 5, 22, 40], size: 12, hyphenate: yes}
