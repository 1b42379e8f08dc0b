/* Formulas: their values, where their errors point, their limits, and all places where they can stand. */
#include "base/limits.h"
#include "data/yaml/blanks.h"
#include "data/yaml/conditions.h"
#include "data/yaml/yaml.h"
#include "formula/functions.h"
#include "formula/names.h"
#include "support/decks.h"

#include <math.h>
#include <string.h>

static const char *const cells[][2] = {{"name", "Fire Drake"},  {"cost", "3"},      {"hit points", "07"},
                                       {"zero", "0"},           {"blank", ""},      {"x", "X"},
                                       {"price", "1,500"},      {"weight", "2,5"},  {"share", "50%"},
                                       {"имя", "Искра"},        {"min", "4"},       {"$number", "12"},
                                       {"school.color", "red"}, {"foil", "yes"},    {"= x", "whole"},
                                       {"= it's", "odd"},       {"a]b", "bracket"}, {"braces", "{{= 1+1}}"},
                                       {"tags", "Rare, old"},   {"flag", "TRUE"},   {"bytes", "a\xff"}};

static void arena_free(gpointer arena)
{
    pnp_arena_clear(arena);
    g_free(arena);
}

/* Of the card "Drake", with those cells. */
static PnpReader new_reader(void)
{
    static const PnpSubject subject = {.name = "Drake"};
    PnpArena *arena = scratch_keep(g_new0(PnpArena, 1), arena_free);
    const char **names = pnp_arena_new(arena, const char *, G_N_ELEMENTS(cells));
    const char **values = pnp_arena_new(arena, const char *, G_N_ELEMENTS(cells));
    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
        names[i] = cells[i][0];
        values[i] = cells[i][1];
    }

    PnpPairs pairs = pnp_pairs(NULL, G_N_ELEMENTS(cells), names, values);
    return (PnpReader){.diags = scratch_keep(pnp_diags_new(), (GDestroyNotify)pnp_diags_free),
                       .arena = arena,
                       .scope = pnp_arena_copy(arena, &pairs, sizeof pairs),
                       .subject = &subject};
}

/* The value of the key v. */
static const PnpNode *parse(const PnpReader *reader, const char *yaml)
{
    PnpSource source = {.path = "a.yaml", .text = yaml, .length = strlen(yaml)};
    const PnpNode *root =
        pnp_yaml_parse(pnp_arena_copy(reader->arena, &source, sizeof source), reader->arena, reader->diags);
    assert_non_null(root);
    return pnp_node_get(root, "v");
}

/* Its first character stands in column 5 of line 2. */
static const PnpNode *parse_formula(const PnpReader *reader, const char *formula)
{
    return parse(reader, format("v: |-\n {{=%s}}", formula));
}

/* Each as "line:column code: message; hint". */
static const char *list_messages(const PnpReader *reader)
{
    g_autoptr(GPtrArray) list = pnp_diags_list(reader->diags);
    const char *text = "";
    for (guint i = 0; i < list->len; i++) {
        const PnpDiag *diag = list->pdata[i];
        text = format("%s%d:%d %s: %s; %s\n", text, diag->line, diag->column, diag->code, diag->message,
                      diag->hint != NULL ? diag->hint : "no hint");
    }
    return text;
}

/* What it prints, or else its messages. */
static const char *work_out(const char *formula)
{
    PnpReader reader = new_reader();
    const char *text = pnp_read_text(&reader, parse_formula(&reader, formula));
    assert_int_equal(pnp_diags_count(reader.diags, PNP_ERROR) > 0, text == NULL);
    return text != NULL ? text : list_messages(&reader);
}

#define assert_values(...) check_values((const char *const[][2]){__VA_ARGS__, {NULL, NULL}})

static void check_values(const char *const cases[][2])
{
    for (; (*cases)[0] != NULL; cases++)
        if (strcmp(work_out((*cases)[0]), (*cases)[1]) != 0)
            fail_msg("%s gives '%s', not '%s'", (*cases)[0], work_out((*cases)[0]), (*cases)[1]);
}

static void test_operators_have_a_spreadsheets_precedence(void **state G_GNUC_UNUSED)
{
    assert_values({"1+2*3", "7"}, {"(1+2)*3", "9"}, {"10-3-2", "5"}, {"12/3/2", "2"}, {"-2^2", "4"},
                  {"0-2^2", "-4"}, {"2^3^2", "64"}, {"2^-1", "0.5"}, {"--cost", "3"}, {"50%*8", "4"},
                  {"4^50%", "2"}, {"1+2&3+4", "37"}, {"1&2=12", "TRUE"}, {"'1'+'2'", "3"},
                  {"+[hit points]", "7"}, {"1e3+.5", "1000.5"}, {"TRUE+true()", "2"}, {"sum(1; 2, 3)", "6"},
                  {"MAX(1,5)", "5"});
}

static void test_names_and_texts_are_read_as_typed(void **state G_GNUC_UNUSED)
{
    assert_values({"[ Hit  Points ]", "07"}, {"ИМЯ", "Искра"}, {"School.Color", "red"}, {"$number+1", "13"},
                  {"MIN(min, 9) + min", "8"}, {"[a]]b]", "bracket"},
                  {"'it''s' & \"a \"\"b\"\"\"", "it'sa \"b\""}, {"'}}' & \"{{\"", "}}{{"},
                  {"braces", "{{= 1+1}}"}, {"UPPER(bytes)", "A\uFFFD"}, {" x", "whole"}, {"x", "X"},
                  {" it's}} and {{= it's", "odd and odd"}, {"1}}-{{ = 2}", "1-2}"});
}

static void test_cells_are_numbers_where_they_read_as_one(void **state G_GNUC_UNUSED)
{
    assert_values(
        {"weight*2", "5"}, {"share*10", "5"}, {"blank+1", "1"}, {"flag*2", "2"}, {"[hit points]=7", "TRUE"},
        {"[hit points]<'10'", "TRUE"}, {"blank=0", "TRUE"}, {"blank=''", "TRUE"}, {"zero=''", "FALSE"},
        {"blank<1", "TRUE"}, {"x=3", "FALSE"}, {"x<>3", "TRUE"}, {"имя='ИСКРА'", "TRUE"}, {"'a'<'B'", "TRUE"},
        {"'e\u0301'='É'", "TRUE"}, {"foil=TRUE", "TRUE"}, {"blank=FALSE", "TRUE"}, {"0.1+0.2=0.3", "TRUE"},
        {"price>1", "TRUE"}, {"price='1,500'", "TRUE"}, {"price&''", "1,500"}, {"MIN(blank, 3)", "3"});
}

static void test_numbers_print_with_fifteen_digits(void **state G_GNUC_UNUSED)
{
    assert_values({"0.1+0.2", "0.3"}, {"0.3-0.1-0.2", "0"}, {"10/3", "3.33333333333333"},
                  {"2/3", "0.666666666666667"}, {"-zero", "0"}, {"ROUND(-0.2)", "0"},
                  {"1e14", "100000000000000"}, {"1e15", "1E+15"}, {"-2^31", "-2147483648"},
                  {"1e-9", "0.000000001"}, {"-1.5e-10", "-1.5E-10"}, {"1-1e-16", "1"},
                  {"999999999999999.9", "1E+15"}, {"1.7976931348623157e308", "1.79769313486231E+308"});
}

static void test_functions_of_numbers(void **state G_GNUC_UNUSED)
{
    assert_values({"ROUND(1.005, 2)", "1.01"}, {"ROUND(-2.5)", "-3"}, {"ROUND(1250, -2)", "1300"},
                  {"ROUND(1.5, 400)", "1.5"}, {"ROUND(15, -400)", "0"}, {"ROUNDUP(0.1*3, 1)", "0.3"},
                  {"ROUNDUP(-1.2)", "-2"}, {"ROUNDDOWN(-1.8)", "-1"}, {"INT(-1.2)", "-2"},
                  {"INT(4.35*100)", "435"}, {"CEILING(2.1)", "3"}, {"FLOOR(17, 5)", "15"},
                  {"MOD(-1, 3)", "2"}, {"MOD(0.3, 0.1)", "0"}, {"ABS(-2)&SQRT(9)&POWER(2, 3)", "238"},
                  {"SIN(RADIANS(30))", "0.5"}, {"COS(PI())", "-1"}, {"ISEVEN(-2)&ISODD(-3)", "TRUETRUE"},
                  {"VALUE([hit points])", "7"});
}

static void test_functions_of_texts_count_characters(void **state G_GNUC_UNUSED)
{
    assert_values(
        {"LEN(имя)", "5"}, {"LEFT(имя, 2)&RIGHT(имя)", "Иса"}, {"MID(имя, 2, 1e99)", "скра"},
        {"RIGHT(имя, 9)&MID(имя, 9, 1)", "Искра"}, {"UPPER(имя)&LOWER('ÄB')", "ИСКРАäb"},
        {"PROPER('éLAN-vital')", "Élan-Vital"}, {"TRIM('  a   b ')", "a b"}, {"REPT('★', cost)", "★★★"},
        {"REPT('', 1e9)", ""}, {"SUBSTITUTE('aaa', 'a', 'bc', 2)", "abca"}, {"SUBSTITUTE('a', '', 'b')", "a"},
        {"TEXTJOIN(', ', TRUE, blank, x, blank, 1)", "X, 1"}, {"TEXTJOIN('-', FALSE, blank, x)", "-X"},
        {"FIND('р', имя)&SEARCH('К', имя)", "43"}, {"EXACT(x, 'x')", "FALSE"},
        {"CONTAINS(tags, 'rARE')", "TRUE"}, {"CONTAINS(tags, 'new')", "FALSE"},
        {"SLUG(' Oops, Re''s-locked! ')", "oops-res-locked"}, {"SLUG('Ледяной Шип 2', '_')", "ледяной_шип_2"},
        {"SLUG('⚠\uFE0F हिंदी')", "हिंदी"}, {"TEXT($number, '000')", "012"}, {"TEXT(blank, '0.0')", "0.0"},
        {"TEXT(x, '+0;-0;0;@')", "X"}, {"TEXT('2024-02-29', 'd mmm yyyy')", "29 Feb 2024"},
        {"ROMAN(3888)", "MMMDCCCLXXXVIII"}, {"CHAR(10)&CHAR(149)&UNICHAR(128293)", "\n•🔥"});
}

static void test_only_what_decides_is_worked_out(void **state G_GNUC_UNUSED)
{
    assert_values({"IF(zero, 1/zero, 'none')", "none"}, {"IF(foil, 1, 1/0)", "1"}, {"IF(blank, 1)", "FALSE"},
                  {"AND(ISNUMBER(x), x > 3)", "FALSE"}, {"OR(zero = 0, 1/zero)", "TRUE"},
                  {"AND(blank, TRUE)", "FALSE"}, {"NOT('no')", "TRUE"},
                  {"IFS(zero, 1/0, cost, 'b', 1/0, 'c')", "b"}, {"CHOOSE(cost, 1/0, 2, 'c')", "c"},
                  {"SWITCH(x, 1, 1/0, 'x', 'b')", "b"}, {"SWITCH(x, 1, 2, 'else')", "else"},
                  {"IFERROR(x*2, x)", "X"}, {"ISNUMBER(SEARCH('new', tags))", "FALSE"},
                  {"ISBLANK(blank)&ISBLANK(zero)", "TRUEFALSE"});
}

typedef struct {
    const char *formula;
    const char *at; /* the first place in it with this text */
    const char *says;
} Mistake;

static void check_mistakes(const Mistake *mistakes, gsize count, const char *start)
{
    for (const Mistake *one = mistakes; one < mistakes + count; one++) {
        const char *text = format("%s}}", one->formula), *said = work_out(one->formula);
        const char *wanted =
            format("2:%ld %s", 5 + g_utf8_pointer_to_offset(text, strstr(text, one->at)), start);
        gboolean names_card = strstr(said, "'Drake'") != NULL;
        if (!g_str_has_prefix(said, wanted) || strstr(said, one->says) == NULL ||
            strstr(said, "no hint") != NULL || names_card != (strstr(start, "card") != NULL))
            fail_msg("%s gives: %s\nnot %s ... %s", one->formula, said, wanted, one->says);
    }
}

static void test_a_mistyped_formula_is_pointed_at(void **state G_GNUC_UNUSED)
{
    static const Mistake mistakes[] = {{"", "}}", "a value is missing"},
                                       {"1 +", "}}", "a value is missing"},
                                       {"IF(1,,2)", ",2", "a value is missing"},
                                       {"имя == 2", "==", "write = to compare"},
                                       {"cost != 2", "!=", "<>"},
                                       {"1 && 2", "&&", "AND(a, b)"},
                                       {"cost and x", "and", "AND(a, b)"},
                                       {"cost % 2", "2", "MOD"},
                                       {"2 * hit points left", "points", "[hit points left]"},
                                       {"{{cost}} + 1", "{{", "no braces"},
                                       {"“a”", "“", "straight quotes"},
                                       {"5mm", "mm", "unit"},
                                       {"2 * (1 + 3", "(", "( is not closed"},
                                       {"1 + 3)", ")", "closes nothing"},
                                       {"1 & 'a", "'", "quote is not closed"},
                                       {"1 + [a", "[", "[ is not closed"},
                                       {"1 + ROND(2)", "ROND", "'ROUND'"},
                                       {"1 + MID(x, 1)", "MID", "MID(text, start, count)"},
                                       {"IFS(1, 2, 3)", "IFS", "3 arguments"},
                                       {"1 < cost <= 5", "<=", "AND("},
                                       {"2,5", ",", "with a point"},
                                       {"MAX(1,5; 2)", ",", "part of a number"},
                                       {"MIN(cost; 1,5)", ",", "part of a number"},
                                       {"MIN(cost, 1,000)", ",0", "part of a number"},
                                       {"1e999", "1", "too large"},
                                       {"1/0", "/", "division by zero"}};
    check_mistakes(mistakes, G_N_ELEMENTS(mistakes), "bad-formula: ");
}

static void test_no_branch_hides_an_unknown_name(void **state G_GNUC_UNUSED)
{
    static const Mistake mistakes[] = {{"IF(TRUE, 1, cots)", "cots", "did you mean 'cost'?"},
                                       {"IFERROR(cots, 1)", "cots", "'cots'"},
                                       {"ISNUMBER([no such])", "[", "'no such'"},
                                       {"name = spell", "spell", "in quotes: 'spell'"},
                                       {"hit-cost", "hit", "[hit points]"},
                                       {"$dat", "$", "'$date'"}};
    check_mistakes(mistakes, G_N_ELEMENTS(mistakes), "unknown-column: ");

    PnpReader reader = new_reader();
    assert_null(pnp_read_text(&reader, parse(&reader, "v: '{{cost * 2}}'")));
    assert_false(
        pnp_condition_holds(&reader, pnp_condition_compile(reader.arena, parse(&reader, "v: cost > 2"))));
    assert_contains(list_messages(&reader), "\"{{= cost * 2}}\"");
    assert_contains(list_messages(&reader), "\"{{= cost > 2}}\"");
}

static void test_what_a_cell_causes_names_the_card(void **state G_GNUC_UNUSED)
{
    static const Mistake mistakes[] = {{"1 + x", "x", "'X' in the column 'x' is not a number"},
                                       {"3 < x", "x", "is not a number"},
                                       {"SUM(1, LEFT(name))", "LEFT", "'F' is not a number"},
                                       {"TEXT(x, '000')", "x,", "is not a number"},
                                       {"cost / blank", "/", "division by zero"},
                                       {"MOD(1, zero)", "MOD", "division by zero"},
                                       {"zero ^ -1", "^", "division by zero"},
                                       {"SQRT(-cost)", "SQRT", "no root"},
                                       {"cost ^ 999", "^", "too large"},
                                       {"2 * price", "price", "write 1500 or 1.5"},
                                       {"2 < price", "price", "thousands or decimals"},
                                       {"IFERROR(price * 2, 0)", "price", "thousands or decimals"},
                                       {"LEFT(name, -1)", "-", "at least 0"},
                                       {"CHOOSE(cost, 1, 2)", "cost", "no value number 3"},
                                       {"SWITCH(x, 1, 2)", "SWITCH", "no case for 'X'"},
                                       {"IFS(zero, 1)", "IFS", "no test"},
                                       {"FIND('z', name)", "FIND", "does not find"},
                                       {"TEXT(cost, '0 days')", "'", "no format"},
                                       {"ROMAN(cost * 2000)", "cost", "3999"},
                                       {"UNICHAR(55296 + cost)", "5", "no character"}};
    check_mistakes(mistakes, G_N_ELEMENTS(mistakes), "bad-formula: card 'Drake'");
}

static void test_errors_point_through_quotes_escapes_and_folds(void **state G_GNUC_UNUSED)
{
    static const char *const sources[] = {
        "v: é {{= 1 + bad}}",
        "{a: 1, v: \"ж {{cost}} {{= bad}}\"}",
        "v: 'it''s {{= ''a'''''' & bad}}'",
        "v: \"\\\"\\\\\\n\\x20\\u0436\\U0001F525\\_ {{= \\\"a\\\" & bad}}\"",
        "v: \"one \\\n   two {{= 1 +\n\n     bad}}\"",
        "v: >- # note\n  one\n\n  {{= 1 +\n     bad}}",
        "v: |2\r\n    one\r\n  {{= bad}}\r\n",
        "v: a {{= 1 +\n  bad}}",
        "a: &mark !!str \"{{= bad}}\"\nv: *mark",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
        PnpReader reader = new_reader();
        PnpSource source = {.text = sources[i], .length = strlen(sources[i])};
        PnpSpan place = pnp_span_at(&source, (gsize)(strstr(source.text, "bad") - source.text));

        assert_false(pnp_check_placeholders(&reader, parse(&reader, source.text)));
        assert_contains(list_messages(&reader), format("%d:%d unknown-column", place.line, place.column));
    }

    PnpReader reader = new_reader();
    assert_null(pnp_read_text(&reader, parse(&reader, "v: !!str # a comment\n  x {{= bad}}")));
    assert_contains(list_messages(&reader), "1:4 unknown-column");
}

static void test_quotes_that_end_the_value_are_explained(void **state G_GNUC_UNUSED)
{
    static const char *const sources[] = {"v: \"{{= IF(a, \"b\", 1)}}\"", "v: {t: '{{= a & ' b'}}'}"};
    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
        PnpReader reader = new_reader();
        PnpSource source = {.path = "a.yaml", .text = sources[i], .length = strlen(sources[i])};
        assert_null(pnp_yaml_parse(&source, reader.arena, reader.diags));
        assert_contains(list_messages(&reader), "the texts of its formula in single ones");
    }
}

static const char *repeat(const char *text, int count)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(all, text);
    return format("%s", all->str);
}

static void test_limits_hold_exactly(void **state G_GNUC_UNUSED)
{
    static const char *const nestings[][2] = {{"(", ")"}, {"ABS(", ")"}, {"+", ""}};
    for (gsize i = 0; i < G_N_ELEMENTS(nestings); i++) {
        const char *open = nestings[i][0], *close = nestings[i][1];
        const char *deepest = format("%s1%s", repeat(open, PNP_MAX_DEPTH), repeat(close, PNP_MAX_DEPTH));
        assert_string_equal(work_out(deepest), "1");
        assert_contains(work_out(format("%s%s%s", open, deepest, close)),
                        "limit: this formula is nested deeper");
    }

    const char *longest = format("%s10", repeat("1+", PNP_MAX_FORMULA_BYTES / 2 - 1));
    assert_string_equal(work_out(longest), "4105");
    assert_contains(work_out(format("%s0", longest)), "limit: this formula is longer");

    static const char *const too_long[] = {"REPT('a', 65537)",
                                           "REPT(name, 1e300)",
                                           "REPT('a', 65536) & 'b'",
                                           "SUBSTITUTE(REPT('a', 60000), 'a', REPT('b', 60000))",
                                           "TEXTJOIN(REPT('a', 60000), TRUE, 1, 2, 3)",
                                           "SLUG(REPT('a ', 30000), REPT('b', 60000))",
                                           "TEXT(REPT('a', 60000), '@@@')",
                                           "IFERROR(REPT('a', 1e9), 1)"};
    assert_string_equal(work_out("LEN(REPT('a', 65535) & 'b')"), "65536");
    for (gsize i = 0; i < G_N_ELEMENTS(too_long); i++)
        assert_contains(work_out(too_long[i]), "longer than the limit of 64 KiB");
}

static void test_checks_work_nothing_out_and_names_are_all_listed(void **state G_GNUC_UNUSED)
{
    PnpReader reader = new_reader();
    const PnpNode *node =
        parse(&reader, "v: {text: '{{= IF(TRUE, 1/zero, x*2)}}', if: {cost: '> {{= 1/blank}}'}}");
    assert_true(pnp_check_placeholders(&reader, node));
    pnp_condition_check_names(&reader, pnp_condition_compile(reader.arena, pnp_node_get(node, "if")));
    assert_string_equal(list_messages(&reader), "");

    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    pnp_node_list_names(node, reader.arena, names);
    static const char *const wanted[] = {"zero", "x", "cost", "blank", "= 1/blank"};
    for (gsize i = 0; i < G_N_ELEMENTS(wanted); i++)
        assert_true(g_hash_table_contains(names, wanted[i]));
}

static void test_a_blank_result_is_like_a_blank_cell(void **state G_GNUC_UNUSED)
{
    PnpReader reader = new_reader();
    assert_true(pnp_value_is_blank(&reader, parse(&reader, "v: '{{= IF(zero, 5, blank)}}mm'")));
    assert_false(pnp_value_is_blank(&reader, parse(&reader, "v: '{{= blank + 0}}mm'")));
    assert_string_equal(pnp_read_path(&reader, parse(&reader, "v: art/{{= SLUG(blank)}}.png")), "");
    assert_contains(pnp_read_path(&reader, parse(&reader, "v: art/{{= SLUG(name)}}.png")),
                    "art/fire-drake.png");
}

static void test_keys_read_back_any_number(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    for (int round = 0; round < 1000; round++) {
        int whole = g_rand_int_range(random, -4000, 4000),
            divisor = round % 2 ? 8 : g_rand_int_range(random, 1, 2000);
        int exponent = round % 3 == 0 ? g_rand_int_range(random, -30, 0) : 0;
        double wanted = (double)whole / divisor * pow(10, exponent), number = NAN, length = NAN;
        PnpReader reader = new_reader();

        const PnpNode *node = parse_formula(&reader, format("%d / %d * 10^%d", whole, divisor, exponent));
        assert_true(pnp_read_number(&reader, node, &number) && pnp_read_length(&reader, node, 1, 0, &length));
        assert_near(number, wanted, fabs(wanted) * 1e-14);
        assert_near(length, number, 0);

        int integer = 0;
        assert_true(pnp_read_integer(
            &reader, parse_formula(&reader, format("%d / %d * %d", whole, divisor, divisor)), &integer));
        assert_int_equal(integer, whole);
    }
}

static void test_rounding_and_cutting_keep_their_laws(void **state G_GNUC_UNUSED)
{
    static const char *const letters[] = {"a", "Ж", "🔥", " ", "''", "}}", "é", "-"};
    g_autoptr(GRand) random = g_rand_new_with_seed(61);

    for (int round = 0; round < 500; round++) {
        int thousandths = g_rand_int_range(random, 0, 1000000), hundredths = (thousandths + 5) / 10;
        assert_string_equal(
            work_out(format("ROUND(%d.%03d, 2) * 100", thousandths / 1000, thousandths % 1000)),
            format("%d", hundredths));

        const char *text = "";
        int count = g_rand_int_range(random, 0, 9), cut = g_rand_int_range(random, 0, 12);
        for (int i = 0; i < count; i++)
            text = format("%s%s", text, letters[g_rand_int_range(random, 0, G_N_ELEMENTS(letters))]);
        assert_string_equal(work_out(format("LEFT('%s', %d) & MID('%s', %d, 99)", text, cut, text, cut + 1)),
                            work_out(format("'%s'", text)));
        assert_string_equal(work_out(format("SLUG(SLUG('%s', '_'))", text)),
                            work_out(format("SLUG('%s')", text)));
    }
}

static void test_the_date_holds_until_it_is_forgotten(void **state G_GNUC_UNUSED)
{
    g_setenv("SOURCE_DATE_EPOCH", "1709251199", TRUE);
    pnp_date_forget();
    assert_string_equal(work_out("$date"), "2024-02-29");

    g_setenv("SOURCE_DATE_EPOCH", "1709251200", TRUE);
    assert_string_equal(work_out("TEXT($Date, 'd mmm yyyy')"), "29 Feb 2024");
    pnp_date_forget();
    assert_string_equal(work_out("$date"), "2024-03-01");
    g_unsetenv("SOURCE_DATE_EPOCH");
}

static void test_the_manual_lists_every_function(void **state G_GNUC_UNUSED)
{
    const char *page = scratch_read(project_path("docs/formulas.md"), NULL);
    for (const PnpFunction *function = pnp_functions; function->name != NULL; function++)
        assert_contains(page, format("`%s(", function->name));
}

static void test_a_deck_prints_what_its_formulas_give(void **state G_GNUC_UNUSED)
{
    Run run = deck_build(
        "cards: [{n: 0, kind: a}, {n: 3, kind: b}]\n"
        "columns: {twice: '{{= n * 2}}'}\n"
        "front:\n"
        "  - {text: 'share{{= 12 / n}}', if: n, box: [5, 5, 50, 6]}\n"
        "  - {text: 'sum{{= w + twice}}', with: {w: '{{= n + 10}}'}, box: [5, 12, 50, 6]}\n"
        "  - {text: 'i{{= 6 / $index}}', repeat: '{{= n - 1 + (n = 0)}}', box: [5, 19, 9, 6], step: [10, "
        "0]}\n"
        "  - {text: big, if: '{{= twice > 5}}', unless: '{{= kind = \"A\"}}', box: [5, 26, 50, 6]}\n"
        "  - {text: match, if: {twice: '>= {{= n + 1}}'}, box: [5, 33, 50, 6]}\n"
        "  - {shape: rect, box: [5, 50, '{{= (n + 10) * 10 / 3}}', '{{= 9 / 8}}'], fill: '#ff0000'}\n",
        "--pedantic --only 2");
    assert_string_equal(run.err, "");
    static const char *const words[] = {"share4", "sum19", "i6", "i3", "big", "match"};
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        assert_contains(pdf_text("out.pdf", 1), words[i]);
    assert_painted(card_render(1), 0xff0000, 5, 50, 130.0 / 3, 1.125);

    /* The first card has no share, so nothing is divided by its 0. */
    run_ok("build deck.yaml --pedantic -o all.pdf");
    assert_contains(pdf_text("all.pdf", 1), "sum10");
    assert_int_equal(count_occurrences(pdf_text("all.pdf", 1), "big"), 1);
    assert_int_equal(count_occurrences(pdf_text("all.pdf", 1), "match"), 1);
}

static void test_a_faulty_card_stops_the_build(void **state G_GNUC_UNUSED)
{
    deck_write("cards: [{name: Ox, n: 2}, {name: Imp, n: 0}]\nfront: [{text: '{{= 6 / n}}'}]");
    Run run = run_pnpgen("build deck.yaml -o out.pdf");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "deck.yaml:4:23: error: card 'Imp' (deck.yaml, line 3): division by zero");
    assert_false(scratch_exists("out.pdf"));

    deck_write("cards: [{n: 2}]\nfront: [{text: '{{= IF(n, 1, m)}}', if: no}]");
    assert_contains(run_pnpgen("check deck.yaml").err, "deck.yaml:4:30: error: unknown column 'm'");
}

static void test_conditions_keep_the_original_language(void **state G_GNUC_UNUSED)
{
    Run run = deck_build("cards: [{kind: fire, kind@de: Feuer, n: 2}]\n"
                         "front:\n"
                         "  - {text: '{{= UPPER(kind)}}', if: '{{= kind = \"fire\"}}'}\n"
                         "  - {text: '{{n}} coins', valign: bottom}\n"
                         "translations: {de: {'{{n}} coins': '{{= IF(n = 1, \"Taler\", \"Dukaten\")}}'}}",
                         "--lang de --strict");
    assert_int_equal(run.status, 0);
    assert_contains(pdf_text("out.pdf", 1), "FEUER");
    assert_contains(pdf_text("out.pdf", 1), "Dukaten");
}

static void test_boards_and_boxes_take_formulas_and_the_date(void **state G_GNUC_UNUSED)
{
    scratch_write("board.yaml",
                  "pnpgen: 1\nkind: board\nname: 'Of {{$date}}'\n"
                  "grid: {type: square, columns: '{{= 1 + 1}}', rows: 1, cell: [40, 40]}\n"
                  "cells: [{cell: b1, gold: 4}]\n"
                  "each-cell: [{text: 'c{{= $column * 10 + gold}}', align: center, valign: middle}]");
    assert_int_equal(
        run_shell("SOURCE_DATE_EPOCH=86400 $PNPGEN build board.yaml --strict -o board.pdf").status, 0);
    assert_contains(pdf_text("board.pdf", 1), "c10");
    assert_contains(pdf_text("board.pdf", 1), "c24");
    assert_contains(pdf_text("board.pdf", 1), "Of 1970-01-02");

    deck_write("cards: [{count: 30}]\nfront: [{text: A}]");
    scratch_write("box.yaml", "pnpgen: 1\nkind: box\ndeck: deck.yaml\n"
                              "front: [{text: 'pairs{{= $cards / 2}}', align: center, valign: middle}]");
    run_ok("build box.yaml --strict -o box.pdf");
    assert_contains(pdf_text("box.pdf", 1), "pairs15");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_operators_have_a_spreadsheets_precedence),
        scratch_test(test_names_and_texts_are_read_as_typed),
        scratch_test(test_cells_are_numbers_where_they_read_as_one),
        scratch_test(test_numbers_print_with_fifteen_digits),
        scratch_test(test_functions_of_numbers),
        scratch_test(test_functions_of_texts_count_characters),
        scratch_test(test_only_what_decides_is_worked_out),
        scratch_test(test_a_mistyped_formula_is_pointed_at),
        scratch_test(test_no_branch_hides_an_unknown_name),
        scratch_test(test_what_a_cell_causes_names_the_card),
        scratch_test(test_errors_point_through_quotes_escapes_and_folds),
        scratch_test(test_quotes_that_end_the_value_are_explained),
        scratch_test(test_limits_hold_exactly),
        scratch_test(test_checks_work_nothing_out_and_names_are_all_listed),
        scratch_test(test_a_blank_result_is_like_a_blank_cell),
        scratch_test(test_keys_read_back_any_number),
        scratch_test(test_rounding_and_cutting_keep_their_laws),
        scratch_test(test_the_date_holds_until_it_is_forgotten),
        scratch_test(test_the_manual_lists_every_function),
        scratch_test(test_a_deck_prints_what_its_formulas_give),
        scratch_test(test_a_faulty_card_stops_the_build),
        scratch_test(test_conditions_keep_the_original_language),
        scratch_test(test_boards_and_boxes_take_formulas_and_the_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
