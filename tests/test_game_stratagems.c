/* The kit of 36 Stratagems in both its languages, read back from what it prints. */
#include "support/game_checks.h"
#include "support/patterns.h"

#include <string.h>

#define STRATAGEMS 36
#define HANZI_BYTES 3
/* Not \p{Han}, which takes in "·" with newer Unicode tables. */
#define NOT_HANZI "[^\\x{4e00}-\\x{9fff}]+"

enum { NUMBER, LENGTH, TRADITIONAL, SIMPLIFIED, PINYIN };

/* Writes NAME.pdf. */
static void build_deck(const char *name, const char *flags)
{
    build_quietly(format("$PROJECT/decks/stratagems/%s.yaml %s -o %s.pdf", name, flags, name));
}

/* The text of every second page. */
static const char *read_side(const char *pdf, int first_page)
{
    const char *const *pages = split(pdf_text(pdf, 0), "\f");
    const char *text = "";
    for (guint page = (guint)first_page; page < g_strv_length((char **)pages); page += 2)
        text = format("%s %s", text, pages[page - 1]);
    return one_line(text);
}

static const char *read_cell(int stratagem, int column)
{
    const char *table = scratch_read(project_path("decks/stratagems/stratagems.csv"), NULL);
    return split(split(table, "\n")[stratagem], ",")[column];
}

static const char *hanzi_at(const char *text, gsize index)
{
    return format("%.*s", HANZI_BYTES, text + HANZI_BYTES * index);
}

/* The marks of the four tones, which are a card's steps. */
static int find_tone(const char *pinyin)
{
    static const char *const marks[] = {"\u0304", "\u0301", "\u030c", "\u0300"};
    g_autofree char *apart = g_utf8_normalize(pinyin, -1, G_NORMALIZE_NFD);
    for (int i = 0; i < 4; i++)
        if (strstr(apart, marks[i]) != NULL)
            return i + 1;
    return 0;
}

static void test_characters_spell_the_stratagems_with_their_tones(void **state G_GNUC_UNUSED)
{
    build_deck("characters", "");
    build_deck("stratagems", "");
    const char *fronts = replace(read_side("characters.pdf", 1), NOT_HANZI, "");
    const char *backs = replace(read_side("characters.pdf", 2), " ", "");
    const char *answers = replace(read_side("stratagems.pdf", 2), " ", "");

    const char *all = "";
    for (int number = 1; number <= STRATAGEMS; number++) {
        const char *traditional = read_cell(number, TRADITIONAL), *simplified = read_cell(number, SIMPLIFIED);
        const char *const *readings = split(read_cell(number, PINYIN), " "), *answer = "";
        for (gsize i = 0; readings[i] != NULL; i++) {
            assert_contains(backs, format("%s%strad.simp.%dsteps%s", hanzi_at(traditional, i),
                                          hanzi_at(simplified, i), find_tone(readings[i]), readings[i]));
            answer = format("%s%s%s", answer, hanzi_at(traditional, i), readings[i]);
        }
        assert_contains(answers, answer);
        all = format("%s%s", all, traditional);
    }

    assert_int_equal(g_utf8_strlen(fronts, -1), 138);
    assert_int_equal(g_utf8_strlen(all, -1), 138);
    for (gsize i = 0; i < 138; i++)
        assert_int_equal(count_occurrences(fronts, hanzi_at(all, i)),
                         count_occurrences(all, hanzi_at(all, i)));

    /* Dictionaries give other readings first. */
    assert_contains(answers, "借jiè屍shī還huán魂hún");
    assert_contains(answers, "金jīn蟬chán脫tuō殼qiào");
    assert_contains(answers, "反fǎn間jiàn計jì");
    assert_contains(answers, "走zǒu為wéi上shàng");
}

static void test_character_sheets_give_no_stratagem_away(void **state G_GNUC_UNUSED)
{
    build_deck("characters", "");
    const char *text = read_side("characters.pdf", 1), *fronts = replace(text, NOT_HANZI, "");
    assert_lacks(text, "36");

    for (int number = 1; number <= STRATAGEMS; number++) {
        const char *answer = read_cell(number, TRADITIONAL);
        for (gsize i = 1; i < strlen(answer) / HANZI_BYTES; i++) {
            assert_lacks(fronts, format("%s%s", hanzi_at(answer, i - 1), hanzi_at(answer, i)));
            assert_lacks(fronts, format("%s%s", hanzi_at(answer, i), hanzi_at(answer, i - 1)));
        }
    }
}

static void test_only_simplified_forms_are_in_the_simplified_face(void **state G_GNUC_UNUSED)
{
    build_quietly("stratagems -o out");
    const char *others =
        run_shell("pdffonts -f 4 out/rules.pdf; for part in reference stratagems places pawns coins; do "
                  "pdffonts out/$part.pdf; done")
            .out;
    assert_contains(others, "PnpgenHanTraditional-");
    assert_lacks(others, "PnpgenHan-");

    /* Poppler tells which font sets each run of a page. */
    const char *fronts = run_shell("pdftohtml -xml -i -stdout -f 1 -l 1 out/characters.pdf").out;
    assert_contains(fronts, "PnpgenHanTraditional");
    assert_lacks(fronts, "PnpgenHan\"");
    assert_contains(run_shell("pdftohtml -xml -i -stdout -f 2 -l 2 out/characters.pdf").out, "PnpgenHan\"");
}

static void test_backs_have_the_everyday_meanings(void **state G_GNUC_UNUSED)
{
    static const char *const senses[][3] = {{"間", "between", "между"},
                                            {"假", "false", "ложный"},
                                            {"故", "reason", "причина"},
                                            {"還", "still", "ещё"}};

    for (int language = 1; language <= 2; language++) {
        build_deck("characters", language == 1 ? "" : "--lang ru");
        const char *backs = read_side("characters.pdf", 2);
        for (gsize i = 0; i < G_N_ELEMENTS(senses); i++) {
            const char *card = format("%s ?\\S ?%s%s", senses[i][0], NOT_HANZI, senses[i][language]);
            assert_true(g_regex_match_simple(card, backs, 0, 0));
        }
    }
}

static void test_each_person_states_the_price_of_actions(void **state G_GNUC_UNUSED)
{
    build_deck("places", "");
    const char *text = one_line(pdf_text("places.pdf", 0));
    assert_int_equal(count_occurrences(text, "The first action is free, further ones cost two coins."), 5);
    assert_int_equal(count_occurrences(text, "Draw a fourth card"), 9);
}

static void test_books_keep_their_length_in_each_language_and_on_each_paper(void **state G_GNUC_UNUSED)
{
    static const char *const ways[] = {"", "--lang ru", "--paper letter",
                                       "--lang ru --paper letter --ink low"};

    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        build_quietly(format("stratagems %s -o out", ways[i]));
        assert_int_equal(pdf_page_count("out/reference.pdf"), 1);
        assert_int_equal(pdf_page_count("out/rules.pdf"), 4);

        PnpRect last = picture_ink(pdf_render("out/rules.pdf", 4, 20), (PnpRect){0, 140, 200, 100});
        assert_true(last.height > 10);
    }
}

/* Without the readings, all of which have the mark of a tone, and the commands that the guide quotes. */
static const char *latin_words_of(const char *text)
{
    const char *rest = replace(text, "[a-z]*[āáǎàēéěèīíǐìōóǒòūúǔù][a-z]*", "");
    rest = replace(rest, "pnpgen (calibrate|export)|-- ?(pages|sides|for) [a-z]+", "");
    return replace(rest, "[^A-Za-z]+", " ");
}

static void test_the_russian_kit_has_no_english(void **state G_GNUC_UNUSED)
{
    build_quietly("stratagems --lang ru -o kit.pdf");
    const char *text = one_line(pdf_text("kit.pdf", 0));

    assert_contains(text, "Извлечь нечто из ничего");
    assert_contains(text, "Прикреплённые иероглифы");
    assert_contains(text, "Ряд из трёх");
    assert_contains(text, "Памятка");
    assert_string_equal(latin_words_of(text), " ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_characters_spell_the_stratagems_with_their_tones),
        scratch_test(test_character_sheets_give_no_stratagem_away),
        scratch_test(test_only_simplified_forms_are_in_the_simplified_face),
        scratch_test(test_backs_have_the_everyday_meanings),
        scratch_test(test_each_person_states_the_price_of_actions),
        scratch_test(test_books_keep_their_length_in_each_language_and_on_each_paper),
        scratch_test(test_the_russian_kit_has_no_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
