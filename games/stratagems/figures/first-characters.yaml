# The seventeen characters that the published rules teach.
pnpgen: 1
kind: diagram
extends: look.yaml
name: Seventeen characters
size: [86, 82]

styles:
  meaning: {style: centred, width: 17, height: 4, size: 7.5, wrap: no}

draw:
  - box: [0.5, 0.5, 85, 81]
    flow: row
    wrap: yes
    gap: [0, 1.5]
    group:
      - each:
          - {hanzi: 人, reading: rén}
          - {hanzi: 天, reading: tiān}
          - {hanzi: 山, reading: shān}
          - {hanzi: 三, reading: sān}
          - {hanzi: 十, reading: shí}
          - {hanzi: 六, reading: liù}
          - {hanzi: 計, reading: jì}
          - {hanzi: 東, reading: dōng}
          - {hanzi: 西, reading: xī}
          - {hanzi: 桃, reading: táo}
          - {hanzi: 李, reading: lǐ}
          - {hanzi: 玉, reading: yù}
          - {hanzi: 火, reading: huǒ}
          - {hanzi: 水, reading: shuǐ}
          - {hanzi: 金, reading: jīn}
          - {hanzi: 刀, reading: dāo}
          - {hanzi: 花, reading: huā}
        width: 17
        height: 19
        group:
          - {use: practice-square, box: [3, 0, 11, 11]}
          - {text: "{{hanzi}}", style: hanzi, box: [3, 0, 11, 11], size: 24}
          - {text: "{{reading}}", style: centred, box: [0, 11.4, 17, 3.8], font: serif, weight: bold, size: 8, color: vermilion}
  - {text: person, style: meaning, at: [9, 17.3]}
  - {text: sky, style: meaning, at: [26, 17.3]}
  - {text: mountain, style: meaning, at: [43, 17.3]}
  - {text: three, style: meaning, at: [60, 17.3]}
  - {text: ten, style: meaning, at: [77, 17.3]}
  - {text: six, style: meaning, at: [9, 37.8]}
  - {text: stratagem, style: meaning, at: [26, 37.8]}
  - {text: east, style: meaning, at: [43, 37.8]}
  - {text: west, style: meaning, at: [60, 37.8]}
  - {text: peach, style: meaning, at: [77, 37.8]}
  - {text: plum, style: meaning, at: [9, 58.3]}
  - {text: jade, style: meaning, at: [26, 58.3]}
  - {text: fire, style: meaning, at: [43, 58.3]}
  - {text: water, style: meaning, at: [60, 58.3]}
  - {text: gold, style: meaning, at: [77, 58.3]}
  - {text: knife, style: meaning, at: [9, 78.8]}
  - {text: flower, style: meaning, at: [26, 78.8]}

translations:
  ru: {Seventeen characters: Семнадцать иероглифов,
       person: человек, sky: небо, mountain: гора, three: три, ten: десять, six: шесть,
       stratagem: стратагема, east: восток, west: запад, peach: персик, plum: слива, jade: яшма,
       fire: огонь, water: вода, gold: золото, knife: нож, flower: цветок}
