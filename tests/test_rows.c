/* Choosing, sorting, stacking and joining rows; --set and --data; lengths in pixels. */
#include "support/decks.h"
#include "support/faces.h"

#include <string.h>

#define NAMES "front: [{text: '{{name}}'}]\n"
#define SEED 16

static void write_tables(void)
{
    scratch_write("base.csv", "name,type,faction,cost,players,next\n"
                              "Cub,beast,North,1,2,Bear\nBear,beast,North,10,3,\nOar,item,Coast,2,2,cub\n");
    scratch_write("more.csv", "cost,name,type,faction,rare\n9,Kraken,beast,Coast,yes\n");
    scratch_write("factions.csv",
                  "faction,name,motto,motto@de\nNorth,Norse,Cold,Kalt\nCoast,Sailors,Wet,Nass\n");
}

static void test_where_keeps_rows_and_numbers_them(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"{type: item}", "Oar 1/1"},         {"{type: beast, players: '<= 2'}", "Cub 1/1"},
        {"next", "Cub 1/2|Oar 2/2"},         {"\"{{= OR(cost > 5, type = 'item')}}\"", "Bear 1/2|Oar 2/2"},
        {"{$row: 3..}", "Bear 1/2|Oar 2/2"}, {"{double: '> 3'}", "Bear 1/2|Oar 2/2"},
        {"{type.small: yes}", "Oar 1/1"},    {"{players: '<= {{most}}'}", "Cub 1/2|Oar 2/2"},
    };
    write_tables();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_faces(
            faces_of_deck(format("data: base.csv\ndefaults: {most: 2}\ncolumns: {double: '{{= cost * 2}}'}\n"
                                 "lookup: {type: {item: {small: yes}, beast: {small: no}}}\nwhere: %s\n"
                                 "front: [{text: '{{name}} {{$number}}/{{$total}}'}]\n",
                                 cases[i][0])),
            cases[i][1], "");
}

static void test_where_reports_what_it_cannot_do(void **state G_GNUC_UNUSED)
{
    write_tables();
    assert_faces(faces_of_deck("data: base.csv\nwhere: {tpye: item}\n" NAMES), "", "did you mean 'type'?");
    assert_faces(faces_of_deck("data: base.csv\nwhere: {type: spell}\n" NAMES), "",
                 "no-cards deck.yaml:4: there are no cards: 'where' holds for none of the 3 rows");
    assert_faces(faces_of_deck("data: base.csv\nwhere: {type: [beats, item]}\n" NAMES), "Oar",
                 "did you mean 'beast'?");
}

static void test_rows_that_are_left_out_have_no_faults(void **state G_GNUC_UNUSED)
{
    static const char keys[] =
        "data: draft.csv\ncolumns: {half: '{{= cost / 2}}'}\nlookup: {type: {item: {a: b}}}\n"
        "front: [{text: '{{name}} {{half}}'}]\n";
    scratch_write("draft.csv", "name,type,cost,count\n<b>Idea</b>,draft,?,many\nOar,item,3,1\n");
    assert_faces(faces_of_deck(format("%swhere: {type: item}\n", keys)), "Oar 1.5", "");
    assert_faces(faces_of_deck(keys), "", "card '<b>Idea</b>' (draft.csv, row 2)");
}

static void test_sort_puts_numbers_then_words_then_blanks(void **state G_GNUC_UNUSED)
{
    scratch_write("t.csv",
                  "name,v\na,Zebra\nb,10\nc,\nd,éclair\ne,9\nf,Card 10\ng,card 2\nh,-1\ni,9.0\nj,Fig\n");
    assert_faces(faces_of_deck("data: t.csv\nsort: v\n" NAMES), "h|e|i|b|g|f|d|j|a|c", "");
    assert_faces(faces_of_deck("data: t.csv\nsort: [-v]\n" NAMES), "a|j|d|f|g|b|e|i|h|c", "");
    assert_faces(faces_of_deck("data: t.csv\nsort: [-w]\n" NAMES), "", "unknown column 'w'");
}

static void test_formulas_sort_and_count(void **state G_GNUC_UNUSED)
{
    write_tables();
    assert_faces(faces_of_deck("data: base.csv\nsort: ['{{= LEN(name)}}', '-{{faction}}']\n" NAMES),
                 "Cub|Oar|Bear", "");
    assert_faces(faces_of_deck("data: base.csv\ndefaults: {by: -cost}\nsort: '{{by}}'\n" NAMES),
                 "Bear|Oar|Cub", "");
    assert_faces(faces_of_deck("data: base.csv\ncount: '{{= cost / 2}}'\n" NAMES), "",
                 "bad-count deck.yaml:4: card 'Cub' (base.csv, row 2): '0.5' is not");
    assert_faces(faces_of_deck("data: base.csv\nsort: cost desc\n" NAMES), "",
                 "with a minus for falling order");
    assert_faces(faces_of_deck("data: base.csv\nwhere: {$number: 1}\n" NAMES), "", "counted only after");
    assert_faces(faces_of_deck("data: base.csv\ncount: '{{= players - 2 + (cost = 2) * 3}}'\n"
                               "front: [{text: '{{name}}{{$copies}}'}]\n"),
                 "Cub0|Bear1|Oar3", "");
    assert_faces(faces_of_deck("data: base.csv\nwhere: '{{= cost > 1}} {{= cost < 3}}'\n" NAMES),
                 "Cub|Bear|Oar", "warning bad-condition");
}

static void test_values_made_for_each_row_have_a_limit(void **state G_GNUC_UNUSED)
{
    static const char keys[] =
        "cards: [1..2000]\ndefaults: {long: %s}\nlookup: {name: {'*': {v: '{{name}}{{long}}'}}}\n" NAMES;
    const char *letters = scratch_keep(g_strnfill(60000, 'a'), g_free);
    assert_faces(faces_of_deck(format(keys, letters)), "", "pass the limit of 64 MiB");
}

static void test_sort_is_stable_for_any_table(void **state G_GNUC_UNUSED)
{
    enum { ROWS = 60, VALUES = 4 };
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (int round = 0; round < 5; round++) {
        int a[ROWS], b[ROWS];
        g_autoptr(GString) table = g_string_new("name,a,b\n"), expected = g_string_new(NULL);
        for (int row = 0; row < ROWS; row++) {
            a[row] = g_rand_int_range(random, 0, VALUES);
            b[row] = g_rand_int_range(random, 0, VALUES);
            g_string_append_printf(table, "n%d,%d,%d\n", row, a[row] * 7, b[row] * 7);
        }

        for (int rank = 0; rank < VALUES * VALUES; rank++)
            for (int row = 0; row < ROWS; row++)
                if (a[row] * VALUES + VALUES - 1 - b[row] == rank)
                    g_string_append_printf(expected, "%sn%d", expected->len > 0 ? "|" : "", row);
        scratch_write("t.csv", table->str);
        assert_faces(faces_of_deck("data: t.csv\nsort: [a, -b]\n" NAMES), expected->str, "");
    }
}

static void test_several_tables_are_one_deck(void **state G_GNUC_UNUSED)
{
    write_tables();
    assert_faces(faces_of_deck("data: [base.csv, more.csv]\nsort: -cost\nwhere: {type: beast}\n"
                               "front: [{text: '{{name}} {{cost}} {{$table}} {{$row}}{{rare}}'}]\n"),
                 "Bear 10 base 3|Kraken 9 more 2yes|Cub 1 base 2", "");

    scratch_write("odd.csv", "title,qty\nEel,x\n");
    assert_faces(faces_of_deck("data: [base.csv, odd.csv]\ncount: none\n" NAMES), "Cub|Bear|Oar|",
                 "odd.csv:1: this table lacks the column 'name', and nothing reads its 'title'");
    assert_faces(
        faces_of_deck("data: [base.csv, {data: odd.csv, columns: {name: '{{title}}'}}]\ncount: none\n" NAMES),
        "Cub|Bear|Oar|Eel", "");
    assert_faces(faces_of_deck("data: [base.csv, odd.csv]\n" NAMES), "", "bad-count odd.csv:2");
    assert_faces(faces_of_deck("data: []\n" NAMES), "", "the list of tables is empty");
}

static void test_a_card_takes_values_from_another_table(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"factions.csv", "Cub Cold|Bear Cold|Oar Wet", ""},
        {"{cards: [{name: north, motto: A}, {name: '*', motto: B}]}", "Cub A|Bear A|Oar B", ""},
        {"{data: factions.csv, key: name}", "",
         "card 'Cub' (base.csv, row 2): no row of 'factions' has 'North'"},
        {"{data: factions.csv, where: {motto: Cold}}", "", "card 'Oar' (base.csv, row 4): no row"},
        {"{data: [factions.csv, factions.csv]}", "", "ambiguous-name"},
        {"{data: factions.csv, key: moto}", "", "did you mean 'motto'?"},
        {"faction.csv", "", "did you mean 'factions.csv'?"},
    };
    write_tables();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_faces(faces_of_deck(format("data: base.csv\nlookup: {faction: %s}\n"
                                          "front: [{text: '{{name}} {{faction.motto}}'}]\n",
                                          cases[i][0])),
                     cases[i][1], cases[i][2]);

    /* Entries that happen to be called like a table's keys are still entries. */
    assert_faces(faces_of_deck("cards: [key, data]\nlookup: {name: {key: {a: K}, data: {a: D}}}\n"
                               "front: [{text: '{{name.a}}'}]\n"),
                 "K|D", "");
}

static void test_a_back_is_another_row(void **state G_GNUC_UNUSED)
{
    static const char keys[] = "data: base.csv\ncolumns: {label: '{{= UPPER(name)}}'}\n"
                               "layouts: {face: [{text: '{{label}} {{faction.motto}} {{$number}}'}]}\n"
                               "front: face\nback: [{use: face, with: next}]\n";
    write_tables();
    assert_faces(faces_of_deck(format(
                     "%slookup: {next: {key: name}, faction: factions.csv}\nwhere: {players: 2}\n", keys)),
                 "CUB Cold 1 / BEAR Cold 1|OAR Wet 2 / CUB Cold 2", "");
    assert_faces(faces_of_deck(format(
                     "%slookup: {next: {key: name}, faction: factions.csv}\nwhere: {name: Bear}\n", keys)),
                 "BEAR Cold 1", "");
    assert_faces(faces_of_deck(format("%slookup: {faction: factions.csv}\n", keys)), "",
                 "attaches no values to 'next'");
    assert_faces(
        faces_of_deck("data: base.csv\nlookup: {next: {data: base.csv, lookup: {next: {key: name}}}}\n"
                      "front: [{text: '{{name}}{{next.next.cost}}'}]\n"),
        "Cub|Bear|Oar10", "");
}

static void test_another_row_never_shows_the_cards_look_ups(void **state G_GNUC_UNUSED)
{
    write_tables();
    assert_faces(
        faces_of_deck(
            "data: base.csv\nlookup: {next: {key: name}}\nfront: [{text: '{{name}}>{{next.name}}'}]\n"
            "back: [{text: '{{name}}>{{next.name}}', with: next}]\n"),
        "Cub>Bear / Bear>|Bear>|Oar>Cub / Cub>Bear", "");

    static const char keys[] = "data: base.csv\nlookup: {faction: factions.csv}\n"
                               "front: [{text: '{{name}} {{faction.motto}}', each: {data: more.csv%s}}]\n";
    assert_faces(faces_of_deck(format(keys, ", where: {faction: '{{faction}}'}")), "||Kraken Wet", "");
    assert_contains(faces_of_deck(format(keys, "")).messages, "'faction.motto' is of another row");
}

static void test_a_default_never_stands_in_for_a_column(void **state G_GNUC_UNUSED)
{
    write_tables();
    assert_faces(
        faces_of_deck("data: base.csv\ndefaults: {cost: 0}\nlookup: {type: {'*': {t: '{{cost}}g'}}}\n"
                      "front: [{text: '{{type.t}}'}]\n"),
        "1g|10g|2g", "");
    assert_faces(faces_of_deck("cards: [{file: more}, {file: ''}]\ndefaults: {file: base}\n"
                               "front: [{text: '{{name}}', each: {data: '{{file}}.csv'}}]\n"),
                 "", "a column cannot choose the table");
    assert_faces(faces_of_deck("cards: [A]\nfront: [{text: '{{$item}}', each: base.csv}]\n"), "base.csv",
                 "write 'each: {data: FILE}'");
}

/* The first test of a `where` finds its rows through an index; the same test in a list tries them all. */
static void test_indexed_rows_are_those_that_the_condition_keeps(void **state G_GNUC_UNUSED)
{
    static const char keys[] = "data: t.csv\nfront: [{text: '{{name}}', box: [5, 4, 40, 5], step: [0, 5], "
                               "each: {data: t.csv, where: {v: %s}}}]\n";
    scratch_write("t.csv",
                  "name,v\na,2\nb,2.0\nc,Öl\nd,öl \ne,\nf,yes\ng,TRUE\nh,> 1\ni,0\nj,-0\nk,50%\nl,0.5\n");
    Faces tried = faces_of_deck(format(keys, "['{{v}}']"));
    assert_contains(tried.words, "a b|a b|c d|c d|e|f g|f g|a b h|i j|i j|k l|k l");
    assert_string_equal(faces_of_deck(format(keys, "'{{v}}'")).words, tried.words);
}

static void test_an_element_repeats_over_a_table(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"{data: base.csv, sort: -cost}", "1 Bear 2 Oar 3 Cub|1 Bear 2 Oar 3 Cub", ""},
        {"{data: [base.csv, more.csv], where: {faction: '{{faction}}'}}", "1 Cub 2 Bear|1 Oar 2 Kraken", ""},
        {"{data: base.csv, where: \"{{= AND(cost > 1, motto = 'Wet')}}\"}", "|1 Bear 2 Oar", ""},
        {"{}", "1 Norse 2 Sailors|1 Norse 2 Sailors", ""},
        {"{data: base.csv, where: {cots: 1}}", "", "did you mean 'cost'?"},
        {"{dat: base.csv}", "", "did you mean 'data'?"},
    };
    write_tables();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_faces(faces_of_deck(format("data: factions.csv\nfront:\n  - {text: '{{$index}} {{name}}', "
                                          "box: [5, 5, 40, 6], step: [0, 8], each: %s}\n",
                                          cases[i][0])),
                     cases[i][1], cases[i][2]);
}

static void test_a_board_looks_values_up(void **state G_GNUC_UNUSED)
{
    static const char board[] =
        "pnpgen: 1\nkind: board\ngrid: {columns: 3, rows: 1, cell: 30}\ndata: cells.csv\n"
        "each-cell: [{text: '{{land.toll}}{{unit}}'}]\ndefaults: {unit: g}\n";
    scratch_write("cells.csv", "cell,land\n1,wood\n2,Sea\n");
    scratch_write("lands.csv", "land,toll\nwood,3\nsea,5\n");
    scratch_write("b.yaml", format("%slookup: {land: lands.csv}\n", board));
    assert_faces(faces_of_file("b.yaml"), "3g 5g g", "");
    scratch_write("b.yaml", format("%slookup: {land: {wood: {toll: 1}, '*': {toll: 0}}}\n", board));
    assert_faces(faces_of_file("b.yaml"), "1g 0g 0g", "");
    scratch_write("b.yaml", format("%slookup: {land: {wood: {toll: 1}}}\n", board));
    assert_faces(faces_of_file("b.yaml"), "", "cells.csv:3: 'Sea' in the column 'land' is not in 'lookup'");
}

static void test_languages_change_words_but_not_rows(void **state G_GNUC_UNUSED)
{
    write_tables();
    scratch_write("t.csv", "name,name@de,faction\nZebra,Affe,North\nAnt,Zecke,Coast\nMole,Maus,Coast\n");
    deck_write("data: t.csv\nsort: name\nwhere: {name: '!= Mole'}\nlookup: {faction: factions.csv}\n"
               "front: [{text: '{{$number}}{{name}}{{faction.motto}}'}]\n");
    run_ok("build deck.yaml --lang de --strict -o out.pdf");
    assert_contains(pdf_text("out.pdf", 1), "1ZeckeNass");
    assert_contains(pdf_text("out.pdf", 1), "2AffeKalt");
    assert_lacks(pdf_text("out.pdf", 1), "Maus");
}

static void test_tests_and_file_names_go_by_the_decks_own_language(void **state G_GNUC_UNUSED)
{
    scratch_write("t.csv", "name,name@de,kind\nCub,Welpe,a\nOar,Ruder,b\n");
    scratch_write("u.csv", "title,title@de,kind\nEel,Aal,a\n");
    static const char keys[] =
        "data: [t.csv, {data: u.csv, columns: {name: '{{title}}'}}]\nwhere: {kind.word: Beast}\nsort: -name\n"
        "lookup: {kind: {a: {word: Beast}, b: {word: Tool}}}\ntranslations: {de: {Beast: Tier}}\n"
        "front: [{text: \"{{name}}{{kind.word}}{{= SLUG(name) & LEN(name) & [name@] & IF(LOWER(name) = "
        "'cub', %s, "
        "'')}}\"}]\n";
    deck_write(format(keys, "'!'"));
    assert_string_equal(run_ok("build deck.yaml --lang de --pedantic -o out.pdf").err, "");
    assert_contains(pdf_text("out.pdf", 1), "AalTiereel3Eel");
    assert_contains(pdf_text("out.pdf", 1), "WelpeTiercub5Cub!");

    deck_write(format("count: \"{{= FIND('u', name & 'u')}}\"\n%s", format(keys, "'!'")));
    assert_contains(run_ok("check deck.yaml --lang de --json").out, "\"cards\": 6");

    deck_write(format(keys, "'young'"));
    assert_contains(run_pnpgen("check deck.yaml --lang de").err, "has no translation into 'de'");
}

static void test_set_reaches_every_kind(void **state G_GNUC_UNUSED)
{
    write_tables();
    deck_write("name: 'For{{seats}}'\ndata: base.csv\ndefaults: {Seats: 5, tag: 'v{{version}}', version: 1}\n"
               "where: {players: '<= {{seats}}'}\nfront: [{text: '{{name}}-{{tag}}'}]\n");
    scratch_write("board.yaml",
                  "pnpgen: 1\nkind: board\nsize: [90, 90]\ndraw: [{text: 'B{{version}}{{by}}'}]\n");
    scratch_write("kit.yaml",
                  "pnpgen: 1\nkind: kit\ndefaults: {by: Us, version: 0}\nparts: [deck.yaml, board.yaml]\n");

    run_ok("build kit.yaml --pedantic --set seats=9 --set seats=2 --set 'version={{x}}=' -o out.pdf");
    const char *text = pdf_text("out.pdf", 0);
    assert_contains(text, "Oar-v{{x}}=");
    assert_contains(text, "B{{x}}=Us");
    assert_contains(text, "For2");
    assert_lacks(text, "Bear");

    Run misspelt = run_pnpgen("check deck.yaml --pedantic --set saets=2");
    assert_int_equal(misspelt.status, 1);
    assert_contains(misspelt.err, "did you mean 'seats'?");
    assert_contains(run_ok("check deck.yaml --set players=2").err, "the column 'players' has none");
    assert_int_equal(run_pnpgen("check deck.yaml --set seats").status, 2);
}

static void test_data_replaces_one_table(void **state G_GNUC_UNUSED)
{
    write_tables();
    scratch_write("game/deck.yaml", "pnpgen: 1\nkind: deck\ndata: gone.xlsx#Cards\n" NAMES);
    scratch_write("game/chits.yaml", "pnpgen: 1\nkind: deck\ncards: [Chit]\n" NAMES);
    scratch_write("game/other.yaml", "pnpgen: 1\nkind: deck\ndata: ../base.csv\n" NAMES);
    scratch_write("game/kit.yaml", "pnpgen: 1\nkind: kit\nparts: [deck.yaml, chits.yaml]\n");

    Run piped = run_shell("\"$PNPGEN\" build game/kit.yaml --data - --pedantic -o out.pdf <more.csv");
    assert_string_equal(piped.err, "");
    assert_contains(pdf_text("out.pdf", 0), "Kraken");
    assert_contains(pdf_text("out.pdf", 0), "Chit\n");

    assert_contains(run_ok("check game/chits.yaml --data base.csv --json").out, "\"cards\": 3");
    assert_contains(run_pnpgen("check game/deck.yaml game/other.yaml --data more.csv").err,
                    "cannot replace both");
    assert_contains(run_pnpgen("check base.csv --data more.csv --strict").err,
                    "warning: --data has no effect");
    scratch_write("game/list.yaml", "pnpgen: 1\nkind: deck\ncards: [A]\nfront: [{text: '{{name}}', each: "
                                    "{data: ../base.csv, where: {cost: 1}}}]\n");
    scratch_write("game/kit.yaml", "pnpgen: 1\nkind: kit\nparts: [list.yaml, other.yaml]\n");
    assert_contains(run_pnpgen("check game/kit.yaml --data more.csv").err, "is read before it is known");
    assert_int_equal(run_pnpgen("watch game/deck.yaml --data -").status, 2);
}

static void test_pixels_count_from_the_trim_or_the_bleed(void **state G_GNUC_UNUSED)
{
    static const char front[] =
        "front:\n  - {shape: rect, box: [100px, 200px, 100% - 500px, 50px], fill: red}\n"
        "  - {shape: polygon, points: [[100px, 300px], [200px, 300px], [200px, 400px], "
        "[100px, 400px]], fill: blue}\n"
        "  - {box: [100px, 500px, 200px, 100px], group: [{shape: rect, box: [10, 0, 5, 5], fill: lime}]}\n"
        "  - {shape: rect, at: [50%, 75%], width: 2, height: 2, fill: cyan}\n"
        "  - {shape: rect, width: 2, height: 2, fill: black}\n";
    assert_int_equal(deck_build(format("dpi: 254\n%s", front), "--strict").status, 0);
    assert_painted(card_render(1), 0xff0000, 10, 20, 10, 5);

    assert_int_equal(deck_build(format("dpi: 254\norigin: bleed\nbleed: 40px\n%s", front), "--strict").status,
                     0);
    Picture card = card_render(1);
    assert_painted(card, 0xff0000, 6, 16, 18, 5);
    assert_painted(card, 0x0000ff, 6, 26, 10, 10);
    assert_painted(card, 0x00ff00, 16, 46, 5, 5);
    assert_painted(card, 0x000000, 29, 39, 2, 2);
    assert_painted(card, 0x00ffff, 29, 61, 2, 2);

    /* Another bleed for the print moves nothing. */
    run_ok("export deck.yaml --for cards --bleed 1 --dpi 254 -o cards");
    run_shell("mv cards/*front.png front.png");
    assert_painted(png_read("front.png"), 0xff0000, 7, 17, 18, 5);

    const PnpPart *deck = faces_of_deck("size: 750x1050px\ncards: [A]\n" NAMES).part;
    assert_near(deck->size.width, 180, 0.001);
    assert_near(deck->size.height, 252, 0.001);
}

static void test_since_sees_other_tables_and_settings(void **state G_GNUC_UNUSED)
{
    write_tables();
    deck_write("data: base.csv\ndefaults: {v: 1}\nlookup: {faction: factions.csv, next: {key: name}}\n"
               "front:\n  - {text: '{{name}} {{faction.motto}}', box: [5, 5, 50, 9]}\n"
               "  - {text: '{{name}}{{v}}', if: {players: 3}, each: {data: more.csv}, box: [5, 20, 50, 9]}\n"
               "back: [{text: '{{cost}}', with: next}]\n");
    run_ok("build deck.yaml --record r.json -o out.pdf");
    assert_contains(run_ok("check deck.yaml --since r.json --set v=2").out, ": print: Bear.");
    assert_contains(run_shell("sed -i s/Wet/Dry/ factions.csv; sed -i s/,10,/,11,/ base.csv;"
                              "\"$PNPGEN\" check deck.yaml --since r.json")
                        .out,
                    ": print: Cub, Oar.");

    static const char placed[] = "cards: [Box]\n%s\nfront: [{text: '{{name}}', box: [%s, 9, 30, 9]}]\n";
    deck_write(format(placed, "", "300px"));
    run_ok("build deck.yaml --record px.json -o out.pdf");
    deck_write(format(placed, "dpi: 100", "100px"));
    assert_lacks(run_ok("check deck.yaml --since px.json").out, "print: Box");
    deck_write(format(placed, "dpi: 400", "300px"));
    assert_contains(run_ok("check deck.yaml --since px.json").out, "print: Box");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_where_keeps_rows_and_numbers_them),
        scratch_test(test_where_reports_what_it_cannot_do),
        scratch_test(test_rows_that_are_left_out_have_no_faults),
        scratch_test(test_sort_puts_numbers_then_words_then_blanks),
        scratch_test(test_formulas_sort_and_count),
        scratch_test(test_values_made_for_each_row_have_a_limit),
        scratch_test(test_sort_is_stable_for_any_table),
        scratch_test(test_several_tables_are_one_deck),
        scratch_test(test_a_card_takes_values_from_another_table),
        scratch_test(test_a_back_is_another_row),
        scratch_test(test_another_row_never_shows_the_cards_look_ups),
        scratch_test(test_a_default_never_stands_in_for_a_column),
        scratch_test(test_indexed_rows_are_those_that_the_condition_keeps),
        scratch_test(test_an_element_repeats_over_a_table),
        scratch_test(test_a_board_looks_values_up),
        scratch_test(test_languages_change_words_but_not_rows),
        scratch_test(test_tests_and_file_names_go_by_the_decks_own_language),
        scratch_test(test_set_reaches_every_kind),
        scratch_test(test_data_replaces_one_table),
        scratch_test(test_pixels_count_from_the_trim_or_the_bleed),
        scratch_test(test_since_sees_other_tables_and_settings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
