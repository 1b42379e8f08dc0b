pnpgen: 1
kind: deck
extends: die
cards: [{name: Raid, color: navy, face-1: ONE, face-2: TWO, face-3: RED, face-4: OWL, face-5: ELF, face-6: SIX}]
defaults: {side: 30}
# Every id of the template; an unknown one is an error.
override:
  border: {check: yes}
  ground: {check: yes}
  panel: {check: yes}
  pips: {check: yes}
  tab: {check: yes}
  underline: {check: yes}
  value: {check: yes}
