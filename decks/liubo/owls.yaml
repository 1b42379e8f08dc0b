# An owl for each player. It stands, so that nobody takes it for a pawn.
pnpgen: 1
kind: deck
extends: look.yaml
name: Liubo owls
size: [20, 28]
standee: yes
base: 8
bleed: 1
safe: 2
cards:
  - {name: Black, name@ru: Чёрная, ground: lacquer, line: white}
  - {name: White, name@ru: Белая, ground: white, line: lacquer}

layouts:
  # The bird is filled with its own colour, which stays where low ink drops the ground.
  owl:
    - {shape: rect, box: bleed, fill: "{{ground}}"}
    - box: [1.5, 2.5, 17, 17]
      group:
        - {shape: path, view: [64, 64], fill: "{{ground}}", stroke: "{{line}}", stroke-width: 0.45, join: round,
           path: M9 3Q15 8 21 8Q32 5 43 8Q49 8 55 3Q56 10 53 15Q56 20 56 30C56 46 50 55 42 57.5L44 62H35L34 59H30L29 62H20L22 57.5C14 55 8 46 8 30Q8 20 11 15Q8 10 9 3z}
        - {shape: ellipse, box: [3.6, 3.9, 4.4, 4.4], fill: white, stroke: "{{line}}", stroke-width: 0.3, repeat: 2, step: [5.4, 0]}
        - {shape: ellipse, box: [4.9, 5.1, 2, 2], fill: lacquer, repeat: 2, step: [5.2, 0]}
        - {shape: path, view: [64, 64], fill: "{{line}}",
           path: M32 29.5L35.5 33.5L32 40L28.5 33.5zM14 35Q23 41 23.5 52Q20 42 14 35zM50 35Q41 41 40.5 52Q44 42 50 35z}
    - {text: 梟, box: [2, 20.2, 16, 5.8], font: han, weight: bold, size: 13, align: center, valign: middle, color: "{{line}}"}
front: owl
back: owl
sheet: {gap: 4}

translations:
  ru: {Liubo owls: Совы для Лю-бо}
