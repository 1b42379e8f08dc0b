# A square map tile: terrain, roads that meet those of its neighbours, and a landmark.
# Columns: terrain (a name under `lookup`), roads (any of n e s w), icon, name, value, art. Any may be blank or missing.
pnpgen: 1
kind: deck
name: Tiles
size: mini-square
sheet: {gap: 6} # room for each tile's own bleed
cards:
  - {name: Watchtower, terrain: meadow, roads: n e w, icon: tower, value: 3}
  - {name: Owl Wood, terrain: forest, roads: w e, icon: owl, value: 2}
  - {name: Old Mine, terrain: mountain, roads: w, icon: gem, value: 5}
  - {terrain: meadow, roads: n e s w}
  - {name: Oasis, terrain: desert, roads: n s, icon: drop, value: 1}
  - {name: Treasure, terrain: water, icon: key, value: 4}

defaults: {name: "", terrain: meadow, roads: "", icon: "", value: "", art: ""}
lookup:
  terrain:
    "*": {color: "#b9cf7c", shade: "#8fae57", dark: "#435c22", icon: leaf}
    forest: {color: "#6c9f68", shade: "#417849", dark: "#244a2e", icon: tree}
    mountain: {color: "#b3b0b4", shade: "#85828f", dark: "#43414f", icon: mountain}
    desert: {color: "#efd596", shade: "#d9b263", dark: "#7a5519", icon: sun}
    water: {color: "#7fb6d3", shade: "#5597bd", dark: "#1f4f70", icon: wave}

colors:
  road: "#f6ecd2"
  verge: "#7d6642"
  paper: "#fffaf0"
  accent: "#e0b04c"
  ink: "#26221c"
  back: "#2b4238"

styles:
  label: {font: display, weight: bold, align: center, valign: middle, line-height: 1, fit: shrink}
  road: {shape: rect, bleed: yes, fill: "{{color}}"}
  square: {flow: row, align: center}

layouts:
  roads:
    - {shape: ellipse, width: "{{width}}", height: "{{width}}", fill: "{{color}}"}
    - {style: road, if: {$item: [n, north]}, box: ["50% - {{half}}", 0, "{{width}}", 50%]}
    - {style: road, if: {$item: [e, east]}, box: [50%, "50% - {{half}}", 50%, "{{width}}"]}
    - {style: road, if: {$item: [s, south]}, box: ["50% - {{half}}", 50%, "{{width}}", 50%]}
    - {style: road, if: {$item: [w, west]}, box: [0, "50% - {{half}}", 50%, "{{width}}"]}
  landmark:
    - {shape: ellipse, fill: paper, stroke: "{{terrain.dark}}", stroke-width: 1.2pt}
    - {shape: ellipse, inset: 6%, stroke: accent, stroke-width: 0.6pt}
    - {id: icon, image: ":{{icon}}:", inset: 20%, color: "{{terrain.dark}}"}
  value:
    - {shape: ellipse, fill: accent, stroke: "{{terrain.dark}}", stroke-width: 0.8pt}
    - {id: value, text: "{{value}}", style: label, inset: 12%, size: 66%, color: ink}

  front:
    - {id: ground, shape: rect, box: bleed, fill: "{{terrain.color}}"}
    - id: scenery
      image: ":{{terrain.icon}}:"
      color: "{{terrain.shade}}"
      each: [11% 13%, 27% 9%, 23% 27%, 8% 33%, 37% 20%, 66% 12%, 76% 30%, 91% 35%, 88% 14%, 10% 68%, 27% 70%, 15% 88%, 35% 90%, 72% 69%, 90% 67%, 67% 90%, 86% 87%]
      at: "{{$item}}"
      width: 12%
      height: 12%
    - {id: art, image: "{{art}}", box: bleed, fit: cover}
    - {id: verges, use: roads, each: "{{roads}}", with: {color: verge, width: 6.6, half: 3.3}}
    - {id: roads, use: roads, each: "{{roads}}", with: {color: road, width: 5.6, half: 2.8}}
    - {id: landmark, style: square, if: icon, box: [0, 29%, 100%, 42%], group: [{use: landmark}]}
    - {id: badge, if: {value: "!="}, box: [50%, 3.4, 50% - 3.4, 9.6], flow: row, align: right, group: [{use: value}]}
    - id: plate
      style: square
      box: [3.4, 80% - 3.2, 100% - 6.8, 6.4]
      group:
        - flow: row
          fill: "{{terrain.dark}}"
          radius: 1.2
          padding: [0.3, 2.5]
          group: [{id: name, text: "{{name}}", style: label, size: 10, color: paper}]

  back:
    - {id: back-ground, shape: rect, box: bleed, fill: back}
    - {id: back-pattern, shape: rect, inset: 3.5, radius: 1.5, stroke: accent, stroke-width: 0.8pt, hatch: {color: "#ffffff1c", angle: 0, spacing: 3.65, cross: yes}}
    - {id: back-emblem-disc, style: square, inset: 20%, group: [{shape: ellipse, fill: back}]}
    - {id: back-emblem, image: art/compass.svg, inset: 14%, color: accent}

front: front
back: back
