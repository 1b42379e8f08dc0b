/* Text tables as people save them: delimiters, quotes, headers, encodings and limits. */
#include "base/limits.h"
#include "support/tables.h"

#include <string.h>

static TableResult with(const char *text, PnpTableOptions options)
{
    return parse_table(text, strlen(text), options);
}

static TableResult csv(const char *text)
{
    return with(text, (PnpTableOptions){0});
}

static TableResult encoded(const char *text, const char *encoding, PnpTableOptions options)
{
    gsize size = 0;
    g_autofree char *bytes = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
    assert_non_null(bytes);
    return parse_table(bytes, size, options);
}

static const char *repeat(const char *text, int times)
{
    GString *out = g_string_new(NULL);
    for (int i = 0; i < times; i++)
        g_string_append(out, text);
    return scratch_keep(g_string_free(out, FALSE), g_free);
}

static void test_ordinary_files_read_as_the_clean_one(void **state G_GNUC_UNUSED)
{
    static const char *const files[] = {
        "name,cost\nA,007\nB,\n",
        "\uFEFFname,cost\r\nA,007\r\nB,\r\n",
        "name,cost\rA,007\rB",
        "name,cost\r\r\nA,007\nB\r\x1A",
        "name;cost\nA;007\nB;\n",
        "name\tcost\nA\t007\nB\t\n",
        "name | cost\nA    | 007\nB    |\n",
        "| name | cost |\n|------|:-:|\n| A | 007 |\n| B | |\n",
        "sep=:\nname:cost\nA:007\nB\n",
        "\uFEFF\"sep=;\"\r\nname;cost\r\nA;007\r\nB\r\n",
        "\"name\", \"cost\" \n \"A\" , 007 \n\"B\",\"\"",
        "name,cost,,\nA,007,,,,\nB,,,\n",
        "\n,,\n,name,cost\n,A,007\n \n,,\n,\u00A0,\n,B\n\n",
        "\u200Bname\u00A0,\u202Acost\uFEFF\nA,007\nB\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        assert_table(csv(files[i]), "name|cost / A|007 / B|", "");
}

static void test_delimiters_within_cells(void **state G_GNUC_UNUSED)
{
    assert_table(csv("name;cost\nA;1,5\n"), "name|cost / A|1,5", "");
    assert_table(csv("name;cost, gold\nA;1,5\n"), "name|cost, gold / A|1,5", "");
    assert_table(csv("a,b\nx;y;z,1\nu;v;w,2\n"), "a|b / x;y;z|1 / u;v;w|2", "");
    assert_table(csv("a;b,c\n1;2,3\n"), "a|b,c / 1|2,3", "note guessed-delimiter");
    assert_table(with("a;b,c\n1;2,3\n", (PnpTableOptions){.delimiter = "comma"}), "a;b|c / 1;2|3", "");
    assert_table(with("a,b\n1,2\n", (PnpTableOptions){.delimiter = "none"}), "a,b / 1,2", "");
    assert_table(with("a,b\n", (PnpTableOptions){.delimiter = "coma"}), "", "error bad-delimiter");
}

static void test_one_column_keeps_its_commas(void **state G_GNUC_UNUSED)
{
    assert_table(csv("text\nStop, thief\nRun\n\"Go, go\"\n"), "text / Stop, thief / Run / Go, go", "");
    assert_table(csv("Frage\nWer, wie\nWas, wo\n"), "Frage / Wer, wie / Was, wo", "note guessed-delimiter");
    assert_table(csv("Preis\n1,5\n2\n"), "Preis / 1,5 / 2", "");
    assert_table(csv("word,\nred,\nblue,\n"), "word / red / blue", "");
}

static void test_quotes(void **state G_GNUC_UNUSED)
{
    assert_table(csv("a,b\r\n\" x\r\n\r\ny\rz\",\"\"\"q\"\", r\"\r\n"), "a|b /  x\n\ny\nz|\"q\", r", "");
    assert_table(csv("a,b\n5\" disc,say \"hi\"\n"), "a|b / 5\" disc|say \"hi\"", "");
    assert_table(csv("a,b\n\"Run\" he said,\"x\"\nB,2\n"), "a|b / \"Run\" he said|x / B|2", "");
    assert_table(csv("a,b\n\"Yes\" or \"No\",1\n"), "a|b / \"Yes\" or \"No\"|1", "");
    assert_table(csv("a,b\n\"say \"hi\", then \"bye\"\",1\n"), "a|b / say \"hi\", then \"bye\"|1", "");
    assert_table(csv("a,b\n\"a 5\" disc, red\",1\n"), "a|b / a 5\" disc, red|1", "");
    assert_table(csv("a,b\n\"say \\\"hi\\\", go\",1\n"), "a|b / say \"hi\", go|1", "");
}

static void test_no_row_is_lost_in_silence(void **state G_GNUC_UNUSED)
{
    assert_table(csv("a,b\nA,1\nB,\"open\nC,3\n"), "",
                 "error unclosed-quote 3: the quote that opens column B");
    assert_table(csv("a,b\nA,\"open\nB,2\nC,\"x, y\"\n"), "", "error unclosed-quote 2");
    assert_table(csv("a,b\nA,\"open\nB, \"x\"\nC,3\n"), "", "error unclosed-quote 2");
    assert_table(csv("a,b\nA,\"open\nB,\"\"\nC,\",\"\n"), "", "error unclosed-quote 2");
    TableResult result = csv("name,text\nA,x\nB,Stop, thief\nC,y\nD,1,2\n");
    assert_table(result, "", "error long-row 3: row 3 has 3 cells, but the header has 2");
    assert_contains(result.messages, "error long-row 5");
    assert_table(csv("name,text\nA,x,1\nB,y,2\n"), "", "error long-row 2");
    assert_table(csv("a,b\nx,y,z\nu,v,w\n"), "", "error long-row 2");
}

static void test_rows_are_numbered_as_in_a_spreadsheet(void **state G_GNUC_UNUSED)
{
    const PnpTable *table = csv("sep=,\n\na,b\n\"1\n2\",x\n\nB,y\n").table;
    assert_int_equal(table->header_row, 2);
    assert_int_equal(table->rows[0].span.line, 3);
    assert_int_equal(table->rows[1].span.line, 5);
}

static void test_titles_above_the_header(void **state G_GNUC_UNUSED)
{
    static const char *const titles[] = {"My deck\n\n", "My deck,\n,\n",
                                         "# saved today, by me, twice\n# v2\n", "Cards; draft\nVersion 3\n",
                                         "Deck, second draft\n\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++)
        assert_table(csv(format("%sname,cost\nA,1\n", titles[i])), "name|cost / A|1",
                     "note guessed-header 3: row 3 is taken");
    assert_table(csv("Spiel, neu\nKarte;Wert\nA;1,5\nB;2\n"), "Karte|Wert / A|1,5 / B|2", "'header-row: 2'");
    assert_table(csv("My deck\n\nname\nA\n"), "name / A", "note guessed-header 3");
    assert_table(with("x,y\na,b\n1,2\n", (PnpTableOptions){.header_row = 2}), "a|b / 1|2", "");
    assert_table(with("a,b\n\n1,2\n", (PnpTableOptions){.header_row = 2}), "", "error bad-header-row");
}

static void test_a_header_is_not_taken_for_a_title(void **state G_GNUC_UNUSED)
{
    assert_table(csv("#,name\n1,A\n"), "#|name / 1|A", "");
    assert_table(csv("# of copies,name\nmany,A\nfew,B\n"), "# of copies|name / many|A / few|B", "");
    assert_table(csv("name,,\nA,x,y\nB,z,w\n"), "name|column B|column C / A|x|y / B|z|w",
                 "note unnamed-column 1");
    assert_table(csv("Deutsch,Englisch\nHund,dog\nFrage,question\nName,name\n"),
                 "Deutsch|Englisch / Hund|dog / Frage|question / Name|name", "");
}

static void test_a_table_without_a_header(void **state G_GNUC_UNUSED)
{
    const PnpTableOptions none = {.header = "none"};
    assert_table(with("Kite;1200;x\nClock;1300;x\n", none), "A|B|C / Kite|1200|x / Clock|1300|x", "");
    assert_table(with("Kite,,1\nKite,,1\n", none), "A|B|C / Kite||1 / Kite||1", "");
    assert_table(with("Stop, thief\nRun\nGo, go\n", none), "A / Stop, thief / Run / Go, go", "");
    assert_table(with("A,x\nB,Stop, thief\n", none), "A|B|C / A|x| / B|Stop|thief", "note long-row 2");
    assert_table(with("x\nname\nA\n", (PnpTableOptions){.header = "2"}), "name / A", "");
    assert_table(with("a\n", (PnpTableOptions){.header = "0"}), "", "error bad-value");
    assert_table(with("\n", none), "", "error empty-table");
}

static void test_a_header_that_looks_like_a_card(void **state G_GNUC_UNUSED)
{
    static const char *const cards[] = {"Kite;1200\nClock;1300\n",
                                        "Imp,imp.png\nElf,elf.png\n",
                                        "Jab,Deal one damage.\nDuck,Take no damage.\n",
                                        "Imp,Beast\nElf,Folk\nRat,Beast\n",
                                        "Who is there?\nWhat is that?\n",
                                        "Jab,Deal 1 damage\nDuck,Take no damage\n",
                                        "Fire Bolt\nHeal\nIce Bolt\n",
                                        "Imp,Flies.\nElf,Hides.\n",
                                        "Ant\nBee\nCat\nDog\nEel\nFox\nGnu\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(cards); i++)
        assert_contains(csv(cards[i]).messages, "note header-like-card 1");

    static const char *const headers[] = {"name,1,2,3\nA,4,5,6\n",
                                          "Land,Fläche,2024\nPeru,12,3\n",
                                          "Bird,Can it fly?\nEmu,no\n",
                                          "Hund,dog\nKatze,cat\n",
                                          "Move,What it does\nJab,Deal 1 damage\n",
                                          "Magic Item\nMagic Sword\n",
                                          "Animals\nBee\nCat\nDog\nEel\nFox\nGnu\n",
                                          "Hero\nAjax\nThor\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(headers); i++)
        assert_string_equal(csv(headers[i]).messages, "");
    assert_string_equal(with(cards[0], (PnpTableOptions){.header = "1"}).messages, "");
    assert_table(csv("Mon jeu;v2\nTitre;Texte;Coût\nA;x;1\n"), "Titre|Texte|Coût / A|x|1",
                 "note guessed-header 2");
}

static void test_what_lies_below_the_table(void **state G_GNUC_UNUSED)
{
    assert_table(csv("name,qty\nA,2\nB,3\nTotal:,5\n"), "name|qty / A|2 / B|3 / Total:|5",
                 "warning total-row 4");
    assert_table(csv("name,qty\nA,2\nB,3\n\n,5\n"), "name|qty / A|2 / B|3 / |5", "warning total-row 5");
    assert_table(csv("name,qty\nA,2\nB,3\nC,5\n"), "name|qty / A|2 / B|3 / C|5", "");
    assert_table(csv("name,qty\nA,2\nB,3\nTotal,1\n"), "name|qty / A|2 / B|3 / Total|1", "");
    assert_table(csv("value\n1\n2\n3\n"), "value / 1 / 2 / 3", "");
    assert_table(csv("```csv\nname,qty\nA,2\n```\n"), "name|qty / A|2", "note guessed-header 2");
}

static void test_column_names(void **state G_GNUC_UNUSED)
{
    assert_table(csv("text,Text,text 2\na,b,c\n"), "text|Text 3|text 2 / a|b|c",
                 "warning duplicate-column 1: column B");
    assert_table(csv("a,b\n1,2\n\uFEFFa,b\n3,4\n"), "a|b / 1|2 / 3|4", "note repeated-header 3");
    const PnpTable *table = csv("Qty,\"Card\u00A0 Name\",ИМЯ\n").table;
    assert_int_equal(table->row_count, 0);
    assert_int_equal(pnp_table_find_column(table, " card name"), 1);
    assert_int_equal(pnp_table_find_column(table, "имя"), 2);
    assert_int_equal(pnp_table_find_column(table, "card"), -1);
}

static void test_encodings_are_guessed(void **state G_GNUC_UNUSED)
{
    static const char *const samples[][2] = {
        {"windows-1252", "Niño"},
        {"windows-1252", "Größe"},
        {"windows-1252", "Ação à 5 €"},
        {"windows-1252", "“It’s” – 2×3 m²…"},
        {"windows-1252", "L’été où le héros déçu rêva à côté de la forêt. Déjà l’élève préfère être âgé. Ça "
                         "gêne Noël et sa mère à Orléans."},
        {"windows-1252", "¿Qué pasó? El niño soñó con un dragón pequeño. ¡Sí! Aquí está la canción más "
                         "difícil. Mañana habrá acción y energía mágica también allí."},
        {"windows-1252",
         "Þú átt að draga spil. Blåbær på øya. Färg och sjö är här. Æbler og søer på én gang. Hyvää päivää."},
        {"windows-1252", "Well…maybe ‚so‘ „oder“ ”så”"},
        {"windows-1250", "W\u00A0razie łąka"},
        {"windows-1250", "Rytíř"},
        {"windows-1250", "Věž"},
        {"windows-1252", "Café Søren Crème"},
        {"cp850", "Il va à la forêt en août."},
        {"cp850", "Épée de l'été"},
        {"cp850", "Größe für Bären"},
        {"cp850", "El niño soñó"},
        {"cp852", "Żółta łódź płynie"},
        {"cp866", "Огненный шар"},
        {"macintosh", "Déjà vu, élève préféré"},
        {"windows-1251", "Да"},
        {"windows-1251", "Огненный шар наносит три урона"},
        {"windows-1250", "Żółta łódź płynie"},
        {"windows-1250",
         "Příliš žluťoučký kůň úpěl ďábelské ódy. Hráč si vezme dvě karty a přečte je všem ostatním hráčům."},
        {"windows-1253", "Ο παίκτης τραβάει δύο κάρτες και τις δείχνει στους άλλους"},
        {"koi8-r", "Игрок берет две карты и показывает их остальным"},
        {"cp932", "プレイヤーはカードを二枚引いて、ほかの人に見せます。"},
        {"gb18030", "玩家抽两张牌，然后把它们给其他的人看。这是一个游戏。"},
        {"utf-16le", "一二 Ёж"},
        {"utf-16be", "一二 Ёж"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        TableResult result =
            encoded(format("name\n%s\n", samples[i][1]), samples[i][0], (PnpTableOptions){0});
        assert_table(result, format("name / %s", samples[i][1]), format("'encoding: %s'", samples[i][0]));
        assert_contains(result.messages, "note guessed-encoding");
    }
}

static void test_encodings_that_are_named_or_wrong(void **state G_GNUC_UNUSED)
{
    assert_table(with("name\nNi\xF1o\n", (PnpTableOptions){.encoding = "windows-1250"}), "name / Nińo", "");
    assert_table(encoded("\uFEFFa\tb\r\né\t😀\r\n", "utf-16be", (PnpTableOptions){0}), "a|b / é|😀", "");
    assert_table(with("name\nNi\xF1o\n", (PnpTableOptions){.encoding = "UTF-8"}), "", "error bad-encoding 2");
    assert_table(with("name\n", (PnpTableOptions){.encoding = "klingon"}), "",
                 "no 'encoding' called 'klingon'");
    assert_table(csv("name\nЁжик\nNi\xF1o\n"), "", "error bad-encoding 3: the byte 0xF1");
    assert_table(parse_table("a,b\n1\0,2\n", 9, (PnpTableOptions){0}), "", "zero byte");
    assert_table(parse_table("\xFF\xFE"
                             "a\0\n\0b",
                             7, (PnpTableOptions){0}),
                 "", "error bad-encoding");
}

static void test_what_is_no_table(void **state G_GNUC_UNUSED)
{
    assert_table(csv(""), "", "error empty-table");
    assert_table(csv("\n,,\n,,\n"), "", "error empty-table");
    assert_table(csv("<!DOCTYPE html>\n<p>Sign in</p>"), "", "web page");
    assert_table(csv("\xD0\xCF\x11\xE0\xA1\xB1"), "", "save it as .xlsx");
}

static void test_limits(void **state G_GNUC_UNUSED)
{
    const char *full = repeat("x", PNP_MAX_CELL_BYTES);
    assert_table(csv(format("a,b\n1,%s\n", full)), format("a|b / 1|%s", full), "");
    assert_table(csv(format("a,b\n1,\"%sx\"\n", full)), "",
                 "error limit 2: a cell is longer than the limit of 64 KiB");
    assert_table(csv(repeat("a,", PNP_MAX_TABLE_COLUMNS + 1)), "", "limit of 1000 columns");
    assert_table(csv(repeat("a\n", PNP_MAX_TABLE_ROWS + 1)), "", "limit of 500000 rows");
    assert_table(csv(format("%s\n%s", repeat("a,", 1000), repeat("1\n", 9000))), "",
                 "limit of 8000000 cells");
    assert_table(csv(format("a,b%s\n1,2\n", repeat(",", 16384))), "a|b / 1|2", "");
}

#define PICK(random, list) ((list)[g_rand_int_range((random), 0, G_N_ELEMENTS(list))])

static char *make_cell(GRand *random, gboolean may_be_empty)
{
    static const char *const pieces[] = {"fire", "007", "1,5", ";",  ",", "\t", "|",  "\"", "\"\"",
                                         " ",    "\n",  "é",   "龍", "😀", "#",  "\\", "'",  "x"};
    GString *cell = g_string_new(NULL);
    for (int i = g_rand_int_range(random, 0, 5); i > 0; i--)
        g_string_append(cell, PICK(random, pieces));
    if (!may_be_empty || cell->len > 0)
        g_string_insert_c(cell, g_rand_boolean(random) ? 0 : -1, 'k');
    return g_string_free(cell, FALSE);
}

static void write_cell(GString *file, const char *cell, const char *delimiter, const char *line_end,
                       gboolean always_quoted)
{
    gsize length = strlen(cell);
    gboolean padded = length > 0 && (g_ascii_isspace(cell[0]) || g_ascii_isspace(cell[length - 1]));
    const char *quote =
        always_quoted || padded || strpbrk(cell, "\"\n") != NULL || strstr(cell, delimiter) != NULL ? "\""
                                                                                                    : "";
    g_autoptr(GString) escaped = g_string_new(cell);
    g_string_replace(escaped, "\"", "\"\"", 0);
    g_string_replace(escaped, "\n", line_end, 0);
    g_string_append_printf(file, "%s%s%s", quote, escaped->str, quote);
}

static void test_random_tables_read_back_in_any_dialect(void **state G_GNUC_UNUSED)
{
    static const char *const delimiters[] = {",", ";", "\t", "|"}, *const line_ends[] = {"\n", "\r\n", "\r"};
    static const char *const encodings[] = {"utf-8", "utf-16le", "utf-16be"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 3000; round++) {
        const char *delimiter = PICK(random, delimiters), *line_end = PICK(random, line_ends);
        gboolean always_quoted = g_rand_boolean(random);
        int columns = g_rand_int_range(random, 2, 7), rows = g_rand_int_range(random, 1, 9);
        g_autoptr(GString) file = g_string_new(g_rand_boolean(random) ? "\uFEFF" : "");
        g_autoptr(GString) expected = g_string_new(NULL);
        for (int i = 0; i < columns * (rows + 1); i++) {
            int column = i % columns;
            g_autofree char *cell =
                i < columns ? g_strdup_printf("field %d", i) : make_cell(random, column > 0);
            write_cell(file, cell, delimiter, line_end, always_quoted);
            g_string_append(file, column + 1 < columns ? delimiter : line_end);
            if (column + 1 == columns && g_rand_int_range(random, 0, 8) == 0)
                g_string_append(file, line_end);
            g_string_append_printf(expected, "%s%s", column > 0 ? "|" : i > 0 ? " / " : "", cell);
        }
        TableResult result = encoded(file->str, PICK(random, encodings), (PnpTableOptions){0});
        assert_string_equal(result.cells, expected->str);
        assert_int_equal(result.table->column_count, columns);
    }
}

/* parse_table() asserts that the result is either valid text or an error. */
static void test_random_bytes_give_a_table_or_an_error(void **state G_GNUC_UNUSED)
{
    static const char *const pieces[] = {",",    ";", "\"", "\"",   "\n",   "\r", " ",        "\\",
                                         "name", "5", "#",  "sep=", "\xE9", "é",  "\xFF\xFE", "\uFEFF"};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int accepted = 0;
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) file = g_string_new(NULL);
        for (int i = g_rand_int_range(random, 0, 16); i > 0; i--)
            g_string_append(file, PICK(random, pieces));
        accepted += csv(file->str).table != NULL;
    }
    assert_in_range(accepted, 500, 2500);
}

static void test_loading_goes_by_content(void **state G_GNUC_UNUSED)
{
    g_autoptr(PnpLoader) loader = pnp_loader_new();
    const char *path = scratch_write("cards.xlsx", "name\tcost\nA\t1\n");
    g_autoptr(PnpTable) table = pnp_table_load(loader, path, &(PnpTableOptions){0}, (PnpPlace){0});
    assert_string_equal(table->rows[0].cells[1], "1");
    assert_string_equal(table->source->path, path);
    assert_null(table->source->text);
    assert_true(pnp_table_knows_ending("CARDS.CSV"));
    assert_false(pnp_table_knows_ending("deck.yaml"));
}

static void test_a_doubtful_code_page_shows_a_word(void **state G_GNUC_UNUSED)
{
    static const char *const doubtful[][3] = {
        {"cp850", "È vero", "--encoding cp850 reads 'È'"},
        {"cp850", "Città", "reads 'Citt…' where --encoding cp850 reads 'Città'"},
        {"windows-1250", "Meč", "reads 'Meè' where --encoding windows-1250 reads 'Meč'"}};
    for (gsize i = 0; i < G_N_ELEMENTS(doubtful); i++)
        assert_contains(
            encoded(format("name\n%s\n", doubtful[i][1]), doubtful[i][0], (PnpTableOptions){0}).messages,
            doubtful[i][2]);

    static const char *const plain[] = {
        "Jäger", "Größe für Bären", "Épée à la crème brûlée", "Don’t say “no”", "Don’t", "A – B—C", "5 €"};
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++)
        assert_null(strstr(
            encoded(format("name\n%s\n", plain[i]), "windows-1252", (PnpTableOptions){0}).messages, "reads"));

    scratch_write("cards.csv", "name\nMe\xE8\n");
    run_ok("check cards.csv --strict");
    assert_int_not_equal(run_pnpgen("check cards.csv --pedantic").status, 0);
    run_ok("check cards.csv --pedantic --encoding windows-1250");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_ordinary_files_read_as_the_clean_one),
        scratch_test(test_delimiters_within_cells),
        scratch_test(test_one_column_keeps_its_commas),
        scratch_test(test_quotes),
        scratch_test(test_no_row_is_lost_in_silence),
        scratch_test(test_rows_are_numbered_as_in_a_spreadsheet),
        scratch_test(test_titles_above_the_header),
        scratch_test(test_a_header_is_not_taken_for_a_title),
        scratch_test(test_a_table_without_a_header),
        scratch_test(test_a_header_that_looks_like_a_card),
        scratch_test(test_what_lies_below_the_table),
        scratch_test(test_column_names),
        scratch_test(test_encodings_are_guessed),
        scratch_test(test_encodings_that_are_named_or_wrong),
        scratch_test(test_what_is_no_table),
        scratch_test(test_limits),
        scratch_test(test_random_tables_read_back_in_any_dialect),
        scratch_test(test_random_bytes_give_a_table_or_an_error),
        scratch_test(test_loading_goes_by_content),
        scratch_test(test_a_doubtful_code_page_shows_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
