pnpgen: 1
kind: deck
size: [180, 260]
cards:
  - {name: Fire Drake, name@de: Lindwurm, cost: 4, blank: "", mark: X, half: "2,5", share: 50%, min: 6, имя: 3, 2nd: 8,
     "true": 9, "a]b": 7, school: fire}
lookup: {school: {fire: {power: 5}}}
front:
  - size: 9
    text: |
      if={{= IF(cost > 3, 'a', 'b')}},{{= IF(cost > 4, 'a')}} ifs={{= IFS(cost < 4, 'a', cost = 4, 'b', TRUE, 'c')}}
      switch={{= SWITCH(cost, 3, 'a', 4, 'b')}},{{= SWITCH(cost, 3, 'a', 'z')}} choose={{= CHOOSE(2, 'a', 'b', 'c')}}
      iferror={{= IFERROR(1 / blank, 'z')}},{{= IFERROR(cost, 'z')}} and={{= AND(ISNUMBER(mark), mark > 3)}}
      or={{= OR(blank, 'no')}},{{= OR(blank, mark)}} not={{= NOT(blank)}} truths={{= TRUE()}},{{= FALSE()}},{{= TRUE}}
      isblank={{= ISBLANK(blank)}},{{= ISBLANK(cost)}} isnumber={{= ISNUMBER(half)}},{{= ISNUMBER(TRUE)}}
      iseven={{= ISEVEN(4)}},{{= ISEVEN(3)}} isodd={{= ISODD(4)}},{{= ISODD(3)}}

      round={{= ROUND(2.5)}},{{= ROUND(2.4)}} roundup={{= ROUNDUP(2.1)}},{{= ROUNDUP(-2.11, 1)}}
      rounddown={{= ROUNDDOWN(2.9)}},{{= ROUNDDOWN(-2.19, 1)}} int={{= INT(2.9)}},{{= INT(-2.1)}}
      floor={{= FLOOR(2.9)}},{{= FLOOR(14, 5)}} ceiling={{= CEILING(2.1)}},{{= CEILING(11, 5)}}
      min={{= MIN(min, blank, cost)}} max={{= MAX(-2, blank, -1)}} sum={{= SUM(cost, blank, half)}}
      mod={{= MOD(-1, 3)}},{{= MOD(1, -3)}} abs={{= ABS(-3)}} sqrt={{= SQRT(16)}} power={{= POWER(2, 10)}}
      pi={{= ROUND(PI(), 5)}} radians={{= ROUND(RADIANS(90), 3)}}
      sin={{= ROUND(SIN(PI() / 6), 9)}} cos={{= ROUND(COS(PI()), 9)}}

      value={{= VALUE('007')}},{{= VALUE('')}} roman={{= ROMAN(1994)}}
      text={{= TEXT(2, '+0;-0;0')}},{{= TEXT(0.256, '0.0%')}} char={{= CHAR(65)}}{{= CHAR(128)}} unichar={{= UNICHAR(1046)}}
      above{{= CHAR(10)}}below
      len={{= LEN('Жук')}} left={{= LEFT(name)}} right={{= RIGHT(name)}},{{= RIGHT(name, 3)}} mid={{= MID('Жуки', 2, 2)}}
      lower={{= LOWER('ЖUK')}} proper={{= PROPER('o''NEIL2go')}} trim={{= SUBSTITUTE(TRIM('  a   b '), ' ', '_')}}
      substitute={{= SUBSTITUTE('aXaXa', 'a', 'o')}},{{= SUBSTITUTE('aXaXa', 'a', 'o', 2)}} rept={{= REPT('ab', 3)}}
      concat={{= CONCAT('a', 1, 'b')}} concatenate={{= CONCATENATE('a', cost)}}
      textjoin={{= TEXTJOIN('+', TRUE, 'a', blank, 'b')}},{{= TEXTJOIN('+', FALSE, 'a', blank, 'b')}}
      exact={{= EXACT('a', 'A')}},{{= EXACT('a', 'a')}} find={{= FIND('a', 'Aaba')}},{{= FIND('a', 'Aaba', 3)}}
      search={{= SEARCH('a', 'Aaba')}},{{= SEARCH('A', 'Aaba', 3)}},{{= IFERROR(SEARCH('*', 'ab'), 'z')}}
      slug={{= SLUG('Didn''t go!', '_')}}

      minus={{= 9 - 3 - 2}} plus={{= +cost}} percent={{= 200 * 5%}},{{= share * 4}}
      order={{= 1 + 2 * 3 & 4}},{{= (1 + 2) * 3}},{{= 1 & 2 = 12}},{{= 4 ^ 50%}}
      unequal={{= 1 <> 2}},{{= 'a' <> 'A'}} less={{= 2 < 10}},{{= 2 < 2}} most={{= 2 <= 2}},{{= 3 <= 2}}
      least={{= 2 >= 2}},{{= 1 >= 2}} equal={{= '07' = 7}},{{= blank = ''}},{{= blank = 0}}
      quotes={{= "a"}}{{= 'it''s'}}{{= '}}'}} exponent={{= 1E3}} case={{= max(COST; 1)}}
      names={{= [a]]b]}},{{= [2nd]}},{{= [true]}},{{= имя}},{{= school.power * 2}},{{= $number + 1}}
      shown={{= LEFT(name, 4)}} original={{= LEFT([name@], 4)}} tested={{= IF(name = 'Fire Drake', 'a', 'b')}},{{= SLUG(name, '_')}}
