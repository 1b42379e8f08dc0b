pnpgen: 1
kind: deck
extends: swatch.yaml
origin: trim
fonts: {Boxes: fonts/}
icons: {bar: "../objects-shadows.svg#bar", heart: {color: "#ff0000"}}
styles:
  word: {inset: 5, size: 14, align: center}
  block: {box: [10, 10, 10, 10], fill: "#ff0000"}
front: "{{name}}"
# The layouts of one line of `cards` look alike, and unlike all others.
cards: [word, arc-none, arc-no, shadow-none, shadow-no,
  arc-top,
  arc-bottom,
  arc-down,
  arc-up,
  block, die-none,
  shadow-yes, shadow-soft,
  shadow-hard, shadow-sharp,
  shadow-colour, shadow-map,
  offset-one, offset-two,
  object, object-cropped, object-icon,
  heart-red, heart-map,
  letter,
  salt, salt-1,
  salt-2]
layouts:
  word: [{text: Roundly, style: word}]
  arc-none: [{text: Roundly, style: word, arc: none}]
  arc-no: [{text: Roundly, style: word, arc: no}]
  shadow-none: [{text: Roundly, style: word, shadow: none}]
  shadow-no: [{text: Roundly, style: word, shadow: no}]
  arc-top: [{text: Roundly, style: word, arc: top}]
  arc-bottom: [{text: Roundly, style: word, arc: bottom}]
  arc-down: [{text: Roundly, style: word, arc: 40}]
  arc-up: [{text: Roundly, style: word, arc: -40}]
  block: [{shape: rect, style: block}]
  die-none: [{shape: rect, style: block, die: none}]
  shadow-yes: [{shape: rect, style: block, shadow: yes}]
  shadow-soft: [{shape: rect, style: block, shadow: soft}]
  shadow-hard: [{shape: rect, style: block, shadow: hard}]
  shadow-sharp: [{shape: rect, style: block, shadow: {blur: 0}}]
  shadow-colour: [{shape: rect, style: block, shadow: blue}]
  shadow-map: [{shape: rect, style: block, shadow: {color: blue}}]
  offset-one: [{shape: rect, style: block, shadow: {offset: 4, blur: 0}}]
  offset-two: [{shape: rect, style: block, shadow: {offset: [4, 4], blur: 0}}]
  object: [{image: "../objects-shadows.svg#bar", inset: 10}]
  object-cropped: [{image: "../objects-shadows.svg#bar", inset: 10, crop: yes}]
  object-icon: [{image: ":bar:", inset: 10}]
  heart-red: [{image: ":heart:", inset: 10, color: "#ff0000"}]
  heart-map: [{image: ":heart:", inset: 10}]
  letter: [{text: A, font: Boxes, size: 20mm, inset: 5}]
  salt: [{text: A, font: Boxes, size: 20mm, inset: 5, features: salt}]
  salt-1: [{text: A, font: Boxes, size: 20mm, inset: 5, features: salt=1}]
  salt-2: [{text: A, font: Boxes, size: 20mm, inset: 5, features: salt=2}]
