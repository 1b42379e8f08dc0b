/* XLSX and ODS: files that LibreOffice wrote, files built here part by part, and number formats. */
#include "formula/number_format/format.h"
#include "support/tables.h"

#include <string.h>

#define RELATIONSHIP(id, type, target) "<Relationship Id='" id "' Type='urn:x/" type "' Target='" target "'/>"
#define INLINE(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define XLSX_HEADER "<row>" INLINE("name") INLINE("value") "</row>"
#define CELL(text) "<table:table-cell><text:p>" text "</text:p></table:table-cell>"
#define ROW(cells) "<table:table-row>" cells "</table:table-row>"
#define ODS_HEADER ROW(CELL("name") CELL("value"))

static TableResult xlsx_with(const char *rows, const char *strings, const char *properties)
{
    const char *styles = "<styleSheet><cellStyleXfs><xf numFmtId='9'/></cellStyleXfs>"
                         "<cellXfs><xf/><xf numFmtId='14'/></cellXfs></styleSheet>";
    const char *const parts[] = {
        "xl/workbook.xml",
        format("<workbook><workbookPr %s/><sheets><sheet name='Cards' r:id='a'/></sheets></workbook>",
               properties),
        "xl/_rels/workbook.xml.rels",
        "<Relationships>" RELATIONSHIP("a", "worksheet", "/xl/one.xml")
            RELATIONSHIP("b", "sharedStrings", "../words.xml") "</Relationships>",
        "xl/one.xml",
        format("<x:worksheet><x:sheetData>" XLSX_HEADER "%s</x:sheetData></x:worksheet>", rows),
        "words.xml",
        format("<sst>%s</sst>", strings),
        "xl/styles.xml",
        styles,
        NULL};
    return parse_zipped(parts, NULL);
}

static TableResult xlsx(const char *rows)
{
    return xlsx_with(rows, "", "");
}

static TableResult ods_content(const char *content)
{
    return parse_zipped((const char *[]){"content.xml", content, NULL}, NULL);
}

static TableResult ods(const char *rows)
{
    return ods_content(
        format("<office:spreadsheet><table:table>" ODS_HEADER "%s</table:table></office:spreadsheet>", rows));
}

static const char *const fixtures[] = {"tests/data/workbook.xlsx", "tests/data/workbook.ods"};

static TableResult fixture(const char *name, const char *worksheet)
{
    gsize size = 0;
    const char *data = scratch_read(project_path(name), &size);
    return parse_table(data, size, (PnpTableOptions){.worksheet = worksheet});
}

static void test_libreoffice_files_read_as_they_are_shown(void **state G_GNUC_UNUSED)
{
    const char *shown =
        "name|value / text|007 / lines|Fire  & ice\nЁж 龍 / comment|plain / padded|007 / sum|0.3 / per "
        "cent|12.5% / money|1,234.50 € / "
        "date|29 Feb 2024 / time|13:05 / truth|TRUE / joined|007! / empty formula| / same|same";
    for (gsize i = 0; i < G_N_ELEMENTS(fixtures); i++) {
        TableResult result = fixture(fixtures[i], "cards");
        assert_table(result, shown, "note guessed-header 3");
        assert_int_equal(count_occurrences(result.messages, "\n"), 1);
        assert_int_equal(result.table->rows[0].span.line, 4);
    }
}

static void test_choice_of_worksheet(void **state G_GNUC_UNUSED)
{
    for (gsize i = 0; i < G_N_ELEMENTS(fixtures); i++) {
        assert_contains(fixture(fixtures[i], NULL).messages,
                        "the worksheet 'Cards' is read; there is also data in 'Broken' (");
        assert_table(fixture(fixtures[i], "1"), "name / secret", "");
        assert_table(fixture(fixtures[i], "Broken"), "name / #DIV/0!",
                     "warning formula-error 2: the formula in A2 gives #DIV/0!");
        assert_table(fixture(fixtures[i], "Empty"), "", "error empty-table");
        assert_table(fixture(fixtures[i], "Crads"), "", "did you mean 'Cards'?");
        assert_table(fixture(fixtures[i], "5"), "", "error unknown-worksheet");
    }
}

static void test_xlsx_strings(void **state G_GNUC_UNUSED)
{
    const char *strings =
        "<si><r><t>東</t></r> <r><rPr><b/></rPr><t>京</t></r><rPh><t>トウ</t></rPh></si><si/>"
        "<si><t>a_x000D_\nb_x005F_x000D_ _xD83D__xDE00_ _x0000_</t></si>";
    assert_table(xlsx_with("<row><c t='s'><v>0</v></c><c t='s'><v>2</v></c></row>", strings, ""),
                 "name|value / 東京|a\nb_x000D_ 😀 _x0000_", "");
    assert_table(xlsx("<row><c t='s'><v>0</v></c></row>"), "", "error bad-workbook");
}

static void test_xlsx_sparse_cells(void **state G_GNUC_UNUSED)
{
    TableResult result =
        xlsx("<row r='7'><c r='B7' t='b'><v>0</v></c><c r='AA7'><v>2.5E-1</v></c><c r='XFD7' s='1'/></row>");
    assert_table(result, "name|value|column AA / |FALSE|0.25", "note unnamed-column");
    assert_int_equal(result.table->rows[0].span.line, 7);
}

static void test_xlsx_dates(void **state G_GNUC_UNUSED)
{
    const char *row = "<row><c s='1'><v>45351</v></c><c s='1' t='d'><v>2024-02-29T00:00:00</v></c></row>";
    assert_table(xlsx(row), "name|value / 2024-02-29|2024-02-29", "");
    assert_table(xlsx_with(row, "", "date1904='1'"), "name|value / 2028-03-01|2024-02-29", "");
}

static void test_formulas_without_values(void **state G_GNUC_UNUSED)
{
    assert_table(xlsx("<row>" INLINE("A") "<c><f>1+1</f><v/></c><c><f>2</f></c></row>"), "name|value / A|",
                 "warning formula-without-value 2: the formula in B2 has no stored value, and is read as "
                 "blank (2 such");
    assert_table(xlsx("<row><c t='e'><f>#REF!</f><v>#REF!</v></c></row>"), "name|value / #REF!|",
                 "warning formula-error 2");
    assert_table(ods(ROW(CELL("A") "<table:table-cell table:formula='of:=1+1'/>")), "name|value / A|",
                 "warning formula-without-value 2");
}

static void test_ods_repeats_and_spacing(void **state G_GNUC_UNUSED)
{
    TableResult result = ods(
        "<table:table-row table:number-rows-repeated='2'><table:table-cell table:number-columns-repeated='2' "
        "office:value-type='float' office:value='4'/></table:table-row>" ROW(
            "<table:covered-table-cell/>" CELL(
                "a<text:s text:c='2'/>b<text:tab/>c<text:line-break/>d")) "<table:table-row "
                                                                          "table:number-rows-repeated='"
                                                                          "1048572'><table:table-cell "
                                                                          "table:number-columns-repeated='"
                                                                          "16384'/></table:table-row>");
    assert_table(result, "name|value / 4|4 / 4|4 / |a  b\tc\nd", "");
    assert_int_equal(result.table->rows[2].span.line, 4);
}

static const char *repeated_row(const char *rows, const char *columns, const char *text)
{
    return format(
        "<table:table-row table:number-rows-repeated='%s'><table:table-cell "
        "table:number-columns-repeated='%s'><text:p>%s</text:p></table:table-cell></table:table-row>",
        rows, columns, text);
}

static void test_limits(void **state G_GNUC_UNUSED)
{
    assert_table(ods(repeated_row("1000000", "1", "x")), "",
                 "error limit 2: the table is longer than the limit of 500000 rows");
    assert_table(ods(repeated_row("99999999999999999999", "1", "x")), "", "limit of 500000 rows");
    assert_table(ods(repeated_row("1", "2000000000", "x")), "", "limit of 1000 columns");
    assert_table(ods(repeated_row("90000", "900", "x")), "", "limit of 8000000 cells");
    assert_table(ods(repeated_row("9000", "1", "x<text:s text:c='60000'/>")), "", "limit of 64 MiB");
    assert_table(ods(repeated_row("1", "1", "<text:s text:c='2000000000'/>")), "", "limit of 64 KiB");
    assert_table(xlsx("<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>"), "",
                 "error limit 1048576: a cell in column XFD");
    assert_table(ods_content("<!DOCTYPE a [<!ENTITY b 'bb'><!ENTITY c '&b;&b;'>]><a>&c;</a>"), "",
                 "XML entities");

    g_autofree char *spaces = g_strnfill((64 << 20) + 1, ' ');
    assert_table(ods_content(spaces), "", "unpacks to more than the limit of 64 MiB");
    g_autoptr(GString) nested = g_string_new(NULL);
    for (int i = 0; i < 100; i++)
        g_string_append(nested, "<a>");
    assert_table(ods(nested->str), "", "deeper than the limit of 64");
}

static void test_other_archives(void **state G_GNUC_UNUSED)
{
    assert_table(parse_zipped((const char *[]){"Index/Document.iwa", "x", NULL}, NULL), "", "a Numbers");
    assert_table(parse_zipped((const char *[]){"notes.txt", "x", NULL}, NULL), "", "not an .xlsx or .ods");
    assert_table(ods_content("<office:text><table:table/></office:text>"), "", "not a spreadsheet");
    assert_table(ods("<unclosed>"), "", "error bad-workbook");
    const char *const locked[] = {"content.xml", "?", "META-INF/manifest.xml",
                                  "<m><manifest:encryption-data/></m>", NULL};
    assert_table(parse_zipped(locked, NULL), "", "locked with a password");
}

static void test_damage_is_an_error_or_harmless(void **state G_GNUC_UNUSED)
{
    const PnpTableOptions options = {.worksheet = "Cards"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (gsize i = 0; i < G_N_ELEMENTS(fixtures); i++) {
        gsize size = 0;
        const char *whole = scratch_read(project_path(fixtures[i]), &size);
        const char *cells = parse_table(whole, size, options).cells;
        assert_table(parse_table(whole, size / 2, options), "", "damaged or cut short");
        for (int round = 0; round < 300; round++) {
            g_autofree guchar *damaged = g_memdup2(whole, size);
            damaged[g_rand_int_range(random, 4, (int)size)] ^= g_rand_int_range(random, 1, 256);
            TableResult result = parse_table(damaged, size, options);
            if (result.table != NULL)
                assert_string_equal(result.cells, cells);
        }
    }
}

static void test_number_formats(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *code;
        double number;
        const char *shown;
    } cases[] = {
        {"General", 0.1 + 0.2, "0.3"},
        {"General", 123456789012, "123456789012"},
        {"General", 0.00001, "0.00001"},
        {"General", 10.0 / 3, "3.333333333"},
        {"General", -2000.0 / 3, "-666.6666667"},
        {"General", 1.0 / 300, "0.003333333"},
        {"General", 1.0 / 30000, "3.33333E-05"},
        {"General", 1e-12, "1E-12"},
        {"General", 99.99999999999, "100"},
        {"General", 12345678901.25, "12345678901"},
        {"General", 123456789012.5, "1.23457E+11"},
        {"General", 2e20, "2E+20"},
        {"@", -3, "-3"},
        {"0 kg", 3, "3 kg"},
        {"0.0;\"Lv \"@\" up\"", -1, "-1.0"},
        {"[$-411]ggge\"年\"m\"月\"d\"日\"(aaa)", 44686, "令和4年5月5日(木)"},
        {"[$-411]gee.mm.dd", 43585, "H31.04.30"},
        {"[$-ja-JP-x-gannen]ggge\"年\"", 43586, "令和元年"},
        {"[$-1030411]ge\\.m\\.d", 44686, "R4.5.5"},
        {"上午/下午h\"時\"", 0.75, "下午6時"},
        {"[$-404]e/m/d", 44686, "111/5/5"},
        {"d/m/bbbb", 44686, "5/5/2565"},
        {"[$-407]dddd, d. mmmm yyyy", 45352, "Freitag, 1. März 2024"},
        {"[$-fr-FR]d mmmm", 45351, "29 février"},
        {"[$-F800]d mmmm", 45351, "29 February"},
        {"yyyy-mm-ddThh:mm", 45351.5, "2024-02-29T12:00"},
        {"0.00", 1.005, "1.01"},
        {"0", 2.5, "3"},
        {"0.0", -0.01, "0.0"},
        {"0.0#", 9.999, "10.0"},
        {"#.##", 0.5, ".5"},
        {"000", 7, "007"},
        {"#,##0", -1234567, "-1,234,567"},
        {"0.0,,\"M\"", 1250000, "1.3M"},
        {"0%", 0.285, "29%"},
        {"000-0000", 5551234, "555-1234"},
        {"+0;-0;0", 2, "+2"},
        {"+0;-0;0", -2, "-2"},
        {"+0;-0;0", 0, "0"},
        {"0;[Red](0)", -4, "(4)"},
        {"0;;", 0, ""},
        {"0.0;@", -1, "-1.0"},
        {"[$€-407] #,##0.00", 5, "€ 5.00"},
        {"_(\"$\"* #,##0.00_);_(\"$\"* \\(#,##0.00\\);_(\"$\"* \"-\"??_);_(@_)", -5, "$(5.00)"},
        {"General\" gold\"", 3, "3 gold"},
        {"[=1]0\" card\";0\" cards\"", 1, "1 card"},
        {"[=1]0\" card\";0\" cards\"", -2, "-2 cards"},
        {"0.00E+00", 99999, "1.00E+05"},
        {"##0.0E+0", 0.012345, "12.3E-3"},
        {"# ?/?", 1.5, "1 1/2"},
        {"# ?/?", 2, "2"},
        {"# ?/?", 0, "0"},
        {"# ?/?", -0.004, "0"},
        {"# ?\?/??", 3.14159, "3 14/99"},
        {"?/8", 1.25, "10/8"},
        {"dddd, mmmm d, yyyy", 45351, "Thursday, February 29, 2024"},
        {"DD.MM.YY;@", 45351.9, "29.02.24"},
        {"yyyy-mm-dd", 1, "1900-01-01"},
        {"h:mm AM/PM", 0.5, "12:00 PM"},
        {"[h]:mm:ss", 1.5, "36:00:00"},
        {"mm:ss.0", 61.26 / 86400, "01:01.3"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) shown = g_string_new(NULL);
        assert_int_equal(pnp_number_format(shown, cases[i].code, cases[i].number, FALSE), PNP_SHOWN_RIGHT);
        assert_string_equal(shown->str, cases[i].shown);
    }
}

static void test_formats_that_are_not_understood(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {{"[DBNum1]0", "45351"},
                                           {"0 HP", "45351"},
                                           {"[$-2000401]0", "45351"},
                                           {"B2dd/mm/yyyy", "2024-02-29"},
                                           {"TT.MM.JJJJ", "2024-02-29"},
                                           {"[$-1060401]d/m/yyyy", "2024-02-29"},
                                           {"[$-ar-SA,106]d/m", "2024-02-29"},
                                           {"[$-404]ggge", "2024-02-29"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) shown = g_string_new(NULL);
        assert_int_equal(pnp_number_format(shown, cases[i][0], 45351, FALSE), PNP_SHOWN_PLAIN);
        assert_string_equal(shown->str, cases[i][1]);
    }
}

static void test_random_formats_give_short_valid_text(void **state G_GNUC_UNUSED)
{
    static const char *const pieces[] = {"0",  "#", "?", ".",   ",", "%", "/",  "E+",  "8",       ";", "\"",
                                         "\\", "_", "*", "[",   "]", "$", "<",  "€",   "@",       "h", "m",
                                         "s",  "d", "y", "A/P", "g", "e", "bb", "aaa", "[$-411]", "-"};
    static const double numbers[] = {0, -1, 0.999999, 1.0 / 3, 45351.5, -1e7, 1e14, 1.7e308, 5e-324};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 50000; round++) {
        g_autoptr(GString) code = g_string_new(NULL);
        for (int i = g_rand_int_range(random, 1, 9); i > 0; i--)
            g_string_append(code, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autoptr(GString) shown = g_string_new(NULL);
        pnp_number_format(shown, code->str, numbers[round % G_N_ELEMENTS(numbers)], round % 2);
        assert_true(g_utf8_validate_len(shown->str, shown->len, NULL));
        assert_in_range(shown->len, 0, 500);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_libreoffice_files_read_as_they_are_shown),
        scratch_test(test_choice_of_worksheet),
        scratch_test(test_xlsx_strings),
        scratch_test(test_xlsx_sparse_cells),
        scratch_test(test_xlsx_dates),
        scratch_test(test_formulas_without_values),
        scratch_test(test_ods_repeats_and_spacing),
        scratch_test(test_limits),
        scratch_test(test_other_archives),
        scratch_test(test_damage_is_an_error_or_harmless),
        scratch_test(test_number_formats),
        scratch_test(test_formats_that_are_not_understood),
        scratch_test(test_random_formats_give_short_valid_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
