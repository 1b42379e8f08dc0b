# What the charts share. In the rules they fill a column, under the heading that already names the game.
pnpgen: 1
as-figure: {title: "", width: 86, label-size: 7, margin: 0}
translations:
  ru:
    Bachet's game: Игра Боше
    Kayles: Игра Кейлеса
    Kayles, the ending 2 + 2: Игра Кейлеса, эндшпиль 2 + 2
    Kayles, the ending 2 + 2 with one stone taken: Игра Кейлеса, эндшпиль 2 + 2, взят один камень
    Kayles, the ending 1 + 1: Игра Кейлеса, эндшпиль 1 + 1
    The ending 2 + 2: Эндшпиль 2 + 2
    The ending 1 + 1: Эндшпиль 1 + 1
    Player A: Игрок А
    Player B: Игрок Б
    Nim: Ним
    Sigma: Сигма-игра
    Fair exchange, a start: Честный размен, начальная позиция
    Fair exchange, one round: Честный размен, один круг
    Tsyanshidzi: Цзян Ши Цзы
