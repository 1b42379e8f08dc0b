pnpgen: 1
kind: kit
extends: look.yaml
name: Reverse Numbers
players: &players Two players; some games for one or for a group
time: &time 10 to 30 minutes a game
picture: figures/picture.yaml
description: &description >
  Thirty games. Every card bears two digits, and its reverse lies in your opponent’s deck. The digits say how far a
  card moves, which cells it links, or where it may go. The optional parts are for game 31 and a few variants.
credit: &credit >
  *Games by S. L. Panphilov, from “Open Numbers on the Playing Field”, part 3. The wording, sizes and artwork are ours.*
parts:
  - {file: rules.yaml, name: Rules}
  - {file: reference.yaml, name: Quick reference}
  - {file: ../../decks/reverse-numbers/deck.yaml, name: Cards, note: two decks}
  - {file: ../../boards/reverse-numbers/board.yaml, name: Board}
  - {file: ../../decks/reverse-numbers/big.yaml, name: Big deck, optional: yes}
  - {file: ../../boards/reverse-numbers/big.yaml, name: Big board, optional: yes}
  - {file: ../../decks/reverse-numbers/small.yaml, name: Small decks, optional: yes}
  - {file: ../../boards/reverse-numbers/small.yaml, name: Small board, optional: yes}

translations:
  ru:
    Reverse Numbers: Обратные числа
    *players : Для двоих; есть игры для одного и для компании
    *time : 10–30 минут на партию
    *description : >
      Тридцать игр. На каждой карте две цифры, а обратное число лежит в колоде противника. Цифры говорят, как далеко
      карта ходит, на какие клетки указывает или куда ложится. Необязательные части нужны для игры 31 и нескольких
      вариантов.
    *credit : >
      *Игры С. Л. Панфилова из третьей части работы «Открытые числа на игровом поле». Текст, размеры и оформление наши.*
    Rules: Правила
    Quick reference: Памятка
    Cards: Карты
    two decks: две колоды
    Board: Поле
    Big deck: Большая колода
    Big board: Большое поле
    Small decks: Малые колоды
    Small board: Малое поле
