pnpgen: 1
kind: deck
size: [100, 200]
markup: rich
replace: {👊: Punch, "~": "{{name}}", Burn: Scorch, Burn out: Fade, Scorch: Wrong}
cards: [Imp]
front:
  - inset: 5
    flow: column
    gap: 2
    group:
      - text: 'Ash\nBay\13\Cedar<br>Date'
      - text: <p>Elm</p><p>Fir</p><div>Gum</div><div>Hazel</div>
      - text: "1) Ivy\n1) Juniper\n1) Kapok"
      - text: <ol start="7"><li>Lime<ul><li>Maple</li></ul></li><li>Nut</li><li value="20">Oak</li></ol>
      - text: '1\. R&amp;D 4&times;4 &#1046;uk \[x\]{red} \<b>y \&amp; [z] <b and c>'
      - text: "Pay :(X): now"
      - text: 👊🏽 ~ Burn out Burn
      - {text: "<b>Typed</b>", markup: none}
