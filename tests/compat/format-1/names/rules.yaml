pnpgen: 1
kind: rulebook
source: rules.md
margin: 30
font-size: 8
align: left
hyphenate: no
figures: stay
references: pages
as-booklet: yes
markup: rich
defaults: {fire: Scorch}
replace: {Burn: "{{fire}}"}
styles: {loud: {weight: bold}}
footer-height: 20
footer: [{text: "{{$title}}+{{$section}}", box: [30, 4, 150, 8]}]
