"""Random formulas in OpenFormula's syntax, with <name> for a cell. They avoid the differences in docs/formulas.md."""
import random
import re

NUMBER_CELLS = {"cost": "3", "hit points": "12", "debt": "-7", "weight": "2.5", "price": "1.005", "zero": "0",
                "min": "40", "share": "0.35"}
TEXT_CELLS = {"name": "Fire Drake", "school.color": "dark-red", "имя": "Ледяной Шип", "text": "it's  a 2nd try",
              "accents": "Éowyn déjà vu"}
CELLS = NUMBER_CELLS | TEXT_CELLS | {"blank": ""}

# A capital in braces is filled in: N a number, T a text, B a truth, and the others from LEAVES.
# Operators get no parentheses of their own, so that their precedence is compared too.
RULES = {
    "N": ["{N}+{N}", "{N}-{N}", "{N}*{N}", "{N}/{N}", "({N})", "-{N}", "{N}*{I}%", "{I}^{P}", "-{I}^{P}", "{I}^{P}^{P}",
          "{N}+{Z}", "({B})*{N}", "POWER({I};{D})", "ROUND({N})", "ROUND({N};{D})", "ROUNDUP({N};{D})",
          "ROUNDDOWN({N};{D})", "INT({N})", "ABS({N})", "MOD({N};{M})", "CEILING({N};{S})", "FLOOR({N};{S})",
          "MIN({N};{N})", "MAX({N};{N};{N})", "MIN({Z};{N})", "MAX({N};{Z})", "SUM({N};{Z};{N})", "SQRT({N})",
          "SIN({I})", "COS({I})", "ROUND(SIN(RADIANS({I}*15));9)", "RADIANS({N})", "PI()", "LEN({T})",
          'VALUE("{I}")', "IF({B};{N};{N})", "IFERROR({N};{N})", "CHOOSE({C};{I};{M};{I})",
          "SWITCH({I};1;{I};2;{M};{I})", "FIND({L};{W})", "SEARCH({L};{W})",
          "SEARCH({L};{V};{C})",  # LibreOffice 7.4 counts an emoji twice in the start
          "IFS({A};{I};{A};{I})"],  # and gives 0 for IFS(FALSE;11;TRUE;-4)
    "T": ["{T}&{T}", "{T}&{I}", "{T}&{I}+{I}", "{T}&{I}/{M}", "{T}&{Z}", "LEFT({T})", "LEFT({T};{C})", "RIGHT({T})",
          "RIGHT({T};{C})", "MID({T};{C};{C})", "UPPER({T})", "LOWER({T})", "PROPER({T})", "TRIM({T})",
          "SUBSTITUTE({T};{L};{T})", "SUBSTITUTE({T};{L};{T};{C})", "REPT({T};{C})", "CONCAT({T};{T};{I})",
          "CONCATENATE({T};{T})", "TEXTJOIN({L};{A};{T};{Z};{T})", "TEXT((1+{I})/{M};{F})", "TEXT(45000+{I}*37;{Y})",
          "ROMAN({I}*{I}*7)", "CHAR(65+{I})", "UNICHAR(1040+{I})", "IF({B};{T};{T})", 'IFERROR({T};"none")',
          'SWITCH({V};"FIRE";{W};"water";{W})'],
    "B": ["{N}{R}{N}", "{Z}{R}{N}", "{V}{R}{V}", '"x"&{T}="X"&{T}', '{W}<>{W}', '{Z}=""', '{I}=""', "{I}={V}",
          "AND({B};{A})", "OR({B};{A};{A})", "NOT({B})", "NOT({I})", "ISEVEN({I}*{M})", "ISODD({I}*{M})",
          "ISBLANK({Z})", "ISNUMBER({N})", "ISNUMBER(SEARCH({L};{W}))", "EXACT({T};{T})", "EXACT({V};{V})",
          "IF({B};{A})"],
}

NUMBERS = [f"<{name}>" for name in NUMBER_CELLS]
WORDS = [f"<{name}>" for name in TEXT_CELLS] + ['"a"', '" two  words "', '"say ""hi"""', '"}}"', '"ÄÖ ü"', '"🔥 hot"']
LEAVES = {
    "N": NUMBERS + ["0", "1", "2", "3", "7", "10", "0.1", "0.2", "0.3", "2.5", "1.15", "2.675", "99", "1234.5", "1E3",
                    "-2.5678", "-0.75", "-1.005", "-1250.0625"],
    "T": WORDS + ['""'],
    "B": ["TRUE()", "FALSE()", "<cost>=3", "<debt>>0"],
    "A": ["TRUE()", "FALSE()", "<cost>=3", "<debt>>0", "0.1+0.2=0.3"],  # truths that cannot fail
    "C": ["0", "1", "1", "2", "2", "3", "5", "2.9", "-1", "<cost>"],  # counts
    "D": ["-2", "-1", "0", "1", "2", "3"],  # decimals
    "F": ['"0"', '"000"', '"0.00"', '"#,##0.0"', '"0%"', '"+0;-0;0"', '"0.0E+00"'],
    "I": [str(number) for number in range(13)],
    "L": ['"a"', '"e"', '" "', '"Е"', '"re"', '"D"', '"é"'],  # letters to look for
    "M": ["2", "3", "7", "-4", "0.1", "0.25", "1.5", "<zero>"],  # divisors
    "P": ["2", "3", "0.5", "-1", "1"],  # powers
    "R": ["=", "<>", "<", "<=", ">", ">="],
    "S": ["1", "5", "0.1", "0.25"],  # steps
    "V": ['"fire"', '"Fire"', '"water"', '"Air"', '"zinc"'],
    "W": WORDS,
    "Y": ['"yyyy-mm-dd"', '"d mmm yyyy"', '"dddd, mmmm d"', '"dd/mm/yy"'],
    "Z": ["<blank>", "<blank>", "<zero>", "<cost>"],
}


def make(chance: random.Random, kind: str, depth: int) -> str:
    if kind not in RULES or depth == 0:
        return chance.choice(LEAVES[kind])
    return re.sub(r"\{([A-Z])\}", lambda hole: make(chance, hole[1], chance.randrange(depth)),
                  chance.choice(RULES[kind]))


def make_formulas(seed: int, count: int) -> list[str]:
    chance = random.Random(seed)
    formulas: dict[str, None] = {}
    while len(formulas) < count:
        formulas[make(chance, chance.choice("NNTTB"), chance.randint(1, 4))] = None
    return list(formulas)
