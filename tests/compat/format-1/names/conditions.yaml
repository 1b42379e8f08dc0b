pnpgen: 1
kind: deck
cards: [{name: A, zero: 0, blank: "", switch: "off", cents: "0.00", box: ☐, german: FALSCH, foil: "TRUE", half: "2,5", debt: −1}]
front:
  - inset: 5
    flow: column
    group:
      - {text: Zero, if: {zero: "!="}}
      - {text: Blank, if: {blank: "!="}}
      - {text: Switch, if: switch}
      - {text: Cents, if: cents}
      - {text: Box, if: box}
      - {text: German, if: german}
      - {text: Foil, if: {foil: yes}}
      - {text: Half, if: {half: 2..3}}
      - {text: Debt, if: {debt: "< 0"}}
