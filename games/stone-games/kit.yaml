pnpgen: 1
kind: kit
extends: look.yaml
name: Stone Games
players: Six games for two players
time: 5–20 minutes
picture: figures/set-ups.yaml
description: &description >
  Six contests of counting ahead, with nothing hidden and nothing left to chance. The rules show each game move by move.
  Cut out the stones, or play with pebbles, coins or matches.
credit: &credit >
  *After the chapter “Games with stones” of a Russian collection, whose author our copy does not name. The wording,
  diagrams and artwork are ours.*
parts:
  - {file: rules.yaml, name: Rules}
  - {file: reference.yaml, name: Quick reference}
  # The rules show these, so kit.pdf does not repeat them. Each also gets a file of its own.
  - bachet.yaml
  - kayles.yaml
  - kayles-2-2.yaml
  - kayles-2-2-one.yaml
  - kayles-1-1.yaml
  - nim.yaml
  - sigma.yaml
  - fair-exchange-start.yaml
  - fair-exchange.yaml
  - tsyanshidzi.yaml
  - {file: ../../decks/stone-games/stones.yaml, note: in three colours}

translations:
  ru:
    Stone Games: Игры с камнями
    Six games for two players: Шесть игр для двоих
    5–20 minutes: 5–20 минут
    Rules: Правила
    Quick reference: Памятка
    in three colours: трёх цветов
    *description : >
      Шесть состязаний в умении считать наперёд: всё на виду, и случай ничего не решает. В правилах каждая игра показана
      ход за ходом. Вырежьте камни или возьмите вместо них гальку, монеты, спички.
    *credit : >
      *По разделу «Игры с камнями» из сборника, автор которого в нашей копии не назван. Текст, диаграммы и рисунки наши.*
