/* What a workbook shows besides its values: merged cells, formats of text, pictures, and what is hidden. */
#include "support/decks.h"
#include "support/tables.h"

#include <string.h>

#define LINK(id, type, target) "<Relationship Id='" id "' Type='urn:x/" type "' Target='" target "'/>"
#define STYLED(style, text) "<c s='" #style "' t='inlineStr'><is><t>" text "</t></is></c>"
#define TEXT(text) STYLED(0, text)
#define NUMBER(style, value) "<c s='" #style "'><v>" #value "</v></c>"
#define ROW(cells) "<row>" cells "</row>"
#define HEADER ROW(TEXT("name") TEXT("value"))
#define ODS_CELL(attributes, text) "<table-cell " attributes "><p>" text "</p></table-cell>"
#define ODS_COVERED(text) "<covered-table-cell><p>" text "</p></covered-table-cell>"
#define ODS_ROW(attributes, cells) "<table-row " attributes ">" cells "</table-row>"
#define ODS_HEADER ODS_ROW("", ODS_CELL("", "name") ODS_CELL("", "value"))

static const char styles[] =
    "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='\"Lv \"@'/><numFmt numFmtId='165' "
    "formatCode=';;;'/>"
    "<numFmt numFmtId='166' formatCode='[DBNum1]0'/><numFmt numFmtId='167' formatCode='[$-415]d mmmm'/>"
    "<numFmt numFmtId='168' formatCode='_(0_);_(-0_);_(0_);_(@_)'/>"
    "<numFmt numFmtId='169' formatCode='#'/><numFmt numFmtId='170' formatCode='0 \"pcs\"'/></numFmts>"
    "<fonts><font><strike val='0'/></font><font><strike/></font></fonts>"
    "<cellXfs><xf/><xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='166'/><xf numFmtId='167'/>"
    "<xf numFmtId='168'/><xf fontId='1'/><xf numFmtId='20'/><xf numFmtId='169'/><xf "
    "numFmtId='170'/></cellXfs></styleSheet>";

/* Its drawing, which only counts with <drawing/> in @after, has a logo in row 1 and a picture in row 3. */
static TableResult xlsx_with(const char *before, const char *rows, const char *after)
{
    const char *const parts[] = {
        "xl/workbook.xml",
        "<workbook><sheets><sheet name='Cards' r:id='a'/></sheets><calcPr fullCalcOnLoad='1'/></workbook>",
        "xl/_rels/workbook.xml.rels",
        "<Relationships>" LINK("a", "worksheet", "one.xml") "</Relationships>",
        "xl/one.xml",
        format("<worksheet>%s<sheetData>%s</sheetData>%s</worksheet>", before, rows, after),
        "xl/_rels/one.xml.rels",
        "<Relationships>" LINK("a", "drawing", "drawing.xml") "</Relationships>",
        "xl/drawing.xml",
        "<wsDr><oneCellAnchor><from><row>0</row></from><pic/></oneCellAnchor>"
        "<twoCellAnchor><from><row>2</row></from><to><row>9</row></to><pic/></twoCellAnchor></wsDr>",
        "xl/styles.xml",
        styles,
        NULL};
    return parse_zipped(parts, NULL);
}

static TableResult xlsx(const char *rows)
{
    return xlsx_with("", rows, "");
}

/* @cells as "a|b / c|d", and @ranges between spaces. */
static TableResult merged(const char *cells, const char *ranges)
{
    g_autoptr(GString) rows = g_string_new(format("<row><c t='str'><v>%s</v></c></row>", cells));
    g_string_replace(rows, "|", "</v></c><c t='str'><v>", 0);
    g_string_replace(rows, " / ", "</v></c></row><row><c t='str'><v>", 0);

    g_autoptr(GString) list = g_string_new(ranges);
    g_string_replace(list, " ", "'/><mergeCell ref='", 0);
    return xlsx_with("", rows->str, format("<mergeCells><mergeCell ref='%s'/></mergeCells>", list->str));
}

static TableResult ods(const char *rows)
{
    const char *content =
        format("<document><style name='gone'><text-properties text-line-through-style='solid'/></style>"
               "<style name='up'><text-properties text-position='super 58%%'/></style>"
               "<style name='long' data-style-name='N9'/>"
               "<spreadsheet><table>%s</table></spreadsheet></document>",
               rows);
    return parse_zipped((const char *[]){"content.xml", content, NULL}, NULL);
}

/* Of book.xlsx, as a bare table and under a definition with @keys. */
static void assert_copies(const char *keys, int count)
{
    deck_write(format("data: book.xlsx\n%s\nfront: [{text: '{{name}}'}]\n", keys));
    assert_contains(run_ok("check book.xlsx --strict --json").out, format("\"cards\": %d,", count));
    assert_contains(run_ok("check deck.yaml --strict --json").out, format("\"cards\": %d,", count));
}

static void test_a_merged_value_fills_its_range(void **state G_GNUC_UNUSED)
{
    assert_table(merged("name|side|count / Imp|Horde|3 / Ogre|covered| / Elf||", "B2:B4 C2:C3"),
                 "name|side|count / Imp|Horde|3 / Ogre|Horde|3 / Elf|Horde|", "");
    assert_table(merged("name|hit|guard / Imp|2| / Elf|| / Rat|1|4", "B2:C3"),
                 "name|hit|guard / Imp|2|2 / Elf|2|2 / Rat|1|4", "");
    assert_table(ods(ODS_HEADER ODS_ROW("", ODS_CELL("", "Imp") ODS_CELL("number-rows-spanned='3'", "3"))
                         ODS_ROW("number-rows-repeated='3'", ODS_CELL("", "Elf") ODS_COVERED("covered"))),
                 "name|value / Imp|3 / Elf|3 / Elf|3 / Elf|", "");
}

static void test_merging_for_room_adds_nothing(void **state G_GNUC_UNUSED)
{
    assert_table(merged("name|count / Imp|2 / covered| / Elf|1 / |", "A2:A3 B2:B3 A4:A5 B4:B1048576"),
                 "name|count / Imp|2 / Elf|1", "");
    assert_table(merged("name|text||count / Imp|Bites||2", "B1:C1 B2:C2"), "name|text|count / Imp|Bites|2",
                 "");
    assert_table(merged("name|text|count / Imp|Bites| / Elf|Hides|2", "B2:C2"),
                 "name|text|count / Imp|Bites| / Elf|Hides|2", "");
    assert_table(merged("name|text|flavor / Imp|Bites|Grr / Elf|Hides| / Rat||", "B3:C4"),
                 "name|text|flavor / Imp|Bites|Grr / Elf|Hides| / Rat|Hides|", "");
    assert_table(merged("name|cost|text / Imp|2|", "B2:C2"), "name|cost|text / Imp|2|", "");
    assert_table(merged("name|count / Imp|2", "B2:A1 A0:A0 Z9:ZZZZZZZZZ99999999999999999999 A1"),
                 "name|count / Imp|2", "");
}

static void test_merged_titles_headers_and_headings(void **state G_GNUC_UNUSED)
{
    assert_table(merged("My deck| / name|count / Imp|2", "A1:B1"), "name|count / Imp|2",
                 "note guessed-header 2");
    assert_table(merged("name|Stats||count / |hit|guard| / Imp|1|2|3", "A1:A2 B1:C1 D1:D2"),
                 "name|hit|guard|count / Imp|1|2|3", "note guessed-header 2");

    assert_table(merged("name|text / Imp| / Beasts| / Rat|Gnaws", "A3:B3"),
                 "name|text / Imp| / Beasts| / Rat|Gnaws", "");
    assert_contains(run_ok("check book.xlsx --strict").err, ": 'Beasts' (row 3) looks like a heading");
}

static void test_formats_of_text(void **state G_GNUC_UNUSED)
{
    assert_table(xlsx(ROW(TEXT("name") STYLED(1, "value")) ROW(STYLED(5, "Imp") STYLED(1, "five"))
                          ROW(TEXT("Elf") STYLED(2, "secret")) ROW(STYLED(2, "secret"))),
                 "name|value / Imp|Lv five / Elf|", "");
}

static void test_general_in_an_ods(void **state G_GNUC_UNUSED)
{
#define THIRD "value-type='float' value='3.33333333333333'"
    assert_table(ods(ODS_HEADER ODS_ROW("", ODS_CELL(THIRD, "3,33333333333333")
                                                ODS_CELL(THIRD " style-name='long'", "3.333333333333"))),
                 "name|value / 3,333333333|3.333333333333", "");
}

static void test_formats_that_are_reported(void **state G_GNUC_UNUSED)
{
    assert_table(xlsx(HEADER ROW("<c s='4'><v>45351</v></c><c s='7' t='d'><v>13:05:00</v></c>")),
                 "name|value / 29 February|13:05", "note number-format 2");
    assert_table(xlsx(HEADER ROW(TEXT("Imp") "<c s='3'><v>12</v></c>")), "name|value / Imp|12",
                 "warning number-format 2: the format '[DBNum1]0' of B2 is not understood");

    deck_write("data: book.xlsx\nfront: [{text: \"{{name}}\", box: safe}]\n");
    assert_string_equal(run_ok("check deck.yaml --pedantic").err, "");
    deck_write("data: book.xlsx\nfront: [{text: \"{{value}}\", box: safe}]\n");
    assert_contains(run_pnpgen("check deck.yaml").err, "warning: the format");
    assert_contains(run_ok("rows book.xlsx").err, "warning: the format");
}

static void test_pictures_are_named(void **state G_GNUC_UNUSED)
{
    static const char *const cells[] = {
        "<c t='e' vm='1'><v>#VALUE!</v></c>", "<c t='str'><f>IMAGE(\"a\")</f><v/></c>",
        "<c t='str'><f>_xlfn.DISPIMG(\"a\",1)</f><v>=DISPIMG(\"a\",1)</v></c>"};
    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
        TableResult result = xlsx(format(HEADER ROW(TEXT("Imp") "%s"), cells[i]));
        assert_table(result, "name|value / Imp|", "warning picture-in-cell 2: B2 holds a picture");
        assert_lacks(result.messages, "formula");
    }

    assert_table(xlsx_with("", HEADER ROW(TEXT("Imp")), "<drawing/>"), "name|value / Imp|",
                 "note picture-over-cells 3: a picture lies");
    assert_table(ods("<table-column/>" ODS_HEADER ODS_ROW(
                     "", ODS_CELL("", "Imp") "<table-cell><frame><image><p>"
                                             "caption</p></image><image/></frame></table-cell>")),
                 "name|value / Imp|", "note picture-over-cells 2: a picture lies");
}

static void test_hidden_cells_are_read_with_a_note(void **state G_GNUC_UNUSED)
{
    const TableResult results[] = {
        xlsx_with("<cols><col min='2' max='16384' hidden='1'/></cols>",
                  HEADER "<row hidden='1'>" TEXT("Imp") TEXT("x") "</row><row hidden='1'/>", ""),
        ods("<table-column/><table-column visibility='collapse' number-columns-repeated='16383'/>" ODS_HEADER
                ODS_ROW("visibility='filter'", ODS_CELL("", "Imp") ODS_CELL("", "x")))};
    for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
        assert_table(results[i], "name|value / Imp|x", "note hidden-cells 2: row 2 is hidden");
        assert_contains(results[i].messages, "column B is hidden");
    }
}

static void test_styles_that_change_the_meaning(void **state G_GNUC_UNUSED)
{
    const TableResult results[] = {
        xlsx(HEADER ROW(STYLED(6, "Imp") "<c t='inlineStr'><is><r><t>10</t></r><r><rPr>"
                                         "<vertAlign val='superscript'/></rPr><t>3</t></r></is></c>")),
        ods("<table-column default-cell-style-name='gone'/>" ODS_HEADER ODS_ROW(
            "", ODS_CELL("", "Imp") ODS_CELL("", "10<span style-name='up'>3</span>")))};
    for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
        assert_table(results[i], "name|value / Imp|103", "note cell-style 2: the text in A2 is struck");
        assert_contains(results[i].messages, "the text in B2 has raised");
    }
}

static void test_formulas_that_a_library_left_at_zero(void **state G_GNUC_UNUSED)
{
    const char *zeros = HEADER ROW("<c><f>1+1</f><v>0</v></c>") ROW("<c><f>1+2</f><v>0</v></c>");
    assert_table(xlsx(zeros), "name|value / 0| / 0|", "warning formula-without-value 2");
    assert_table(xlsx(format("%s" ROW("<c><f>2</f><v>2</v></c>"), zeros)), "name|value / 0| / 0| / 2|", "");
}

static void test_a_summary_from_numbers_and_backslashes_in_names(void **state G_GNUC_UNUSED)
{
    static const char *const openings[] = {
        "This document was exported from Numbers. Each table was converted to an Excel worksheet.",
        "Dieses Dokument stammt aus Numbers. Jede Tabelle ist nun ein Excel-Arbeitsblatt."};
    for (gsize i = 0; i < G_N_ELEMENTS(openings); i++) {
        const char *const parts[] = {
            "xl\\workbook.xml",
            "<workbook><sheet name='One' id='a'/><sheet name='Two' id='b'/></workbook>",
            "xl\\_rels\\workbook.xml.rels",
            "<r>" LINK("a", "worksheet", "in\\one.xml") LINK("b", "worksheet", "in/two%20b.xml") "</r>",
            "xl\\in\\one.xml",
            format(ROW(TEXT("%s")), openings[i]),
            "/XL/in/two b.xml",
            "<sheetData>" HEADER ROW(TEXT("Imp")) "</sheetData>",
            NULL};
        assert_table(parse_zipped(parts, NULL), "name|value / Imp|", "");
        assert_table(parse_zipped(parts, "1"), openings[i], "");
    }
}

static void test_a_readme_is_passed_over_and_named(void **state G_GNUC_UNUSED)
{
    const char *content = "<spreadsheet><table name='README'>" ODS_ROW(
        "", ODS_CELL("", "Hello")) "</table>"
                                   "<table name='Cards'>" ODS_HEADER "</table></spreadsheet>";
    assert_table(parse_zipped((const char *[]){"content.xml", content, NULL}, NULL), "name|value",
                 "'Cards' is read; there is also data in 'README'");
}

static void test_copies_come_from_the_stored_number(void **state G_GNUC_UNUSED)
{
    const char *rows = ROW(TEXT("Imp") NUMBER(8, 0)) ROW(TEXT("Elf") NUMBER(2, 3))
        ROW(TEXT("Rat") NUMBER(9, 10)) ROW(TEXT("Orc") STYLED(2, "20")) ROW(TEXT("Bat") NUMBER(8, 1.6));
    assert_table(xlsx(format(ROW(TEXT("name") TEXT("count")) "%s", rows)),
                 "name|count / Imp| / Elf| / Rat|10 pcs / Orc| / Bat|2", "");
    assert_copies("", 35);
    assert_copies("defaults: {count: 7}", 35);
    deck_write("data: book.xlsx\ncolumns: {count: 1}\nfront: [{text: '{{name}}'}]\n");
    assert_contains(run_ok("check deck.yaml --json").out, "\"cards\": 5,");

    xlsx(format(ROW(TEXT("name") TEXT("Anzahl")) "%s", rows));
    assert_copies("count: Anzahl", 35);
    assert_copies("columns: {count: '{{Anzahl}}'}", 35);

    xlsx_with("", ROW(TEXT("name") TEXT("count")) ROW(TEXT("Imp") NUMBER(2, 3)) ROW(TEXT("Elf") NUMBER(2, 9)),
              "<mergeCell ref='B2:B3'/>");
    assert_copies("", 6);

    ods(ODS_ROW("", ODS_CELL("", "name") ODS_CELL("", "count"))
            ODS_ROW("", ODS_CELL("", "Imp") ODS_CELL("value='0'", ""))
                ODS_ROW("number-rows-repeated='2'", ODS_CELL("", "Elf") ODS_CELL("value='3'", "3 pcs"))
                    ODS_ROW("", ODS_CELL("", "Rat") ODS_CELL("value='10' number-rows-spanned='2'", ""))
                        ODS_ROW("", ODS_CELL("", "Orc")));
    assert_copies("", 26);
}

static void test_a_date_or_a_sum_is_no_count(void **state G_GNUC_UNUSED)
{
    xlsx(ROW(TEXT("name") TEXT("count")) ROW(TEXT("Imp") NUMBER(4, 45351)));
    assert_contains(run_pnpgen("check book.xlsx").err, "'29 February' is not a whole number");
    assert_contains(xlsx(HEADER ROW(TEXT("Imp") NUMBER(9, 1)) ROW(TEXT("Elf") NUMBER(9, 2))
                             ROW(TEXT("Total") NUMBER(9, 3)))
                        .messages,
                    "warning total-row 4");
}

static void test_cards_of_cover_are_not_passed_over(void **state G_GNUC_UNUSED)
{
#define PAIR(a, b) ODS_ROW("", ODS_CELL("", a) ODS_CELL("", b))
    static const char *const cases[][3] = {
        {PAIR("name", "text") PAIR("Wall", "Hard"), PAIR("todo", "who") PAIR("test", "Bob"),
         "'Cover' is read"},
        {PAIR("name", "text") PAIR("Wall", "Hard"), PAIR("name", "cost") PAIR("Axe", "1"), "'Cover' is read"},
        {PAIR("Thing", "Guard") PAIR("Wall", "2"), PAIR("todo", "who") PAIR("test", "Bob"),
         "'Cover' is read"},
        {PAIR("Title", "My game") PAIR("By", "Bob"), PAIR("name", "cost") PAIR("Axe", "1"),
         "'Other' is read"}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *content =
            format("<spreadsheet><table name='Cover'>%s</table><table name='Other'>%s</table></spreadsheet>",
                   cases[i][0], cases[i][1]);
        TableResult result = parse_zipped((const char *[]){"content.xml", content, NULL}, NULL);
        assert_contains(result.messages, cases[i][2]);
        assert_int_equal(result.table->row_count, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_merged_value_fills_its_range),
        scratch_test(test_merging_for_room_adds_nothing),
        scratch_test(test_merged_titles_headers_and_headings),
        scratch_test(test_formats_of_text),
        scratch_test(test_general_in_an_ods),
        scratch_test(test_formats_that_are_reported),
        scratch_test(test_pictures_are_named),
        scratch_test(test_hidden_cells_are_read_with_a_note),
        scratch_test(test_styles_that_change_the_meaning),
        scratch_test(test_formulas_that_a_library_left_at_zero),
        scratch_test(test_a_summary_from_numbers_and_backslashes_in_names),
        scratch_test(test_a_readme_is_passed_over_and_named),
        scratch_test(test_copies_come_from_the_stored_number),
        scratch_test(test_a_date_or_a_sum_is_no_count),
        scratch_test(test_cards_of_cover_are_not_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
