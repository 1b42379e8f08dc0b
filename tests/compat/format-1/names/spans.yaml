pnpgen: 1
kind: deck
extends: swatch.yaml
markup: rich
styles:
  heavy: {weight: bold}
  slanted: {italic: yes}
  lined: {underline: yes}
  large: {size: 20}
  double: {size: 200%}
  roman: {font: serif}
  capitals: {case: upper}
  spaced: {letter-spacing: 2}
  rimmed: {stroke: red, stroke-width: 0.5}
  small-capitals: {features: smcp}
# The cards of one paragraph look alike, and unlike all others.
cards:
  - a x2

  - a **x2**
  - a <b>x2</b>
  - a <strong>x2</strong>
  - a <b>x2
  - a [b]x2[/b]
  - a [x2]{heavy}
  - a <span class="heavy">x2</span>
  - a <span weight="bold">x2</span>
  - a <span style="font-weight:bold">x2</span>

  - a *x2*
  - a <i>x2</i>
  - a <em>x2</em>
  - a [i]x2[/i]
  - a [x2]{slanted}
  - a <span style="italic">x2</span>
  - a <span style="font-style:italic">x2</span>

  - a <u>x2</u>
  - a <ins>x2</ins>
  - a [u]x2[/u]
  - a [x2]{lined}
  - a <span underline="single">x2</span>
  - a <span style="text-decoration:underline">x2</span>

  - a ~~x2~~
  - a <s>x2</s>
  - a <del>x2</del>
  - a <strike>x2</strike>
  - a [s]x2[/s]

  - a [x2]{red}
  - a [x2]{#f00}
  - a <color=red>x2</color>
  - a [color=red]x2[/color]
  - a <font color="red">x2</font>
  - a <span foreground="red">x2</span>
  - a <span style="color:#ff0000">x2</span>

  - "a [x2]{heavy #f00}"
  - a [[x2]{red}]{heavy}
  - a <b><color=red>x2</color></b>

  - a [x2]{large}
  - a [x2]{double}
  - a <size=20>x2</size>
  - a <span style="font-size:20pt">x2</span>

  - a [x2]{roman}
  - a <font face="serif">x2</font>
  - a <span font_family="serif">x2</span>
  - a <span style="font-family:serif">x2</span>

  - a <tt>x2</tt>
  - a <code>x2</code>

  - a [x2]{capitals}

  - a <sup>x2</sup>

  - a <sub>x2</sub>

  - a <small>x2</small>

  - a <big>x2</big>

  - a [x2]{spaced}

  - a [x2]{rimmed}

  - a [x2]{small-capitals}
front: [{text: "{{name}}", inset: 8}]
