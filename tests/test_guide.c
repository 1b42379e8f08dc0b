/* A kit's first page and guide, held against the pages that follow them. */
#include "job/kit/index.h"
#include "support/paper.h"
#include "support/patterns.h"

#include <stdlib.h>
#include <string.h>

#define SEED 14
#define ROUNDS 2 /* for each way of printing */
#define MOST_PAGES 120
#define LEAFLET "Leaflet"
#define NUMBERS "\\d+(?:(?:–|, |, … )\\d+)*"

static const char *unwrap(const char *text)
{
    return replace(one_line(text), "(\\d–|-) ", "\\1");
}

static gboolean matches(const char *text, const char *pattern)
{
    return g_regex_match_simple(pattern, text, 0, 0);
}

/* Returns: (nullable): the first group of the first match. */
static const char *find(const char *text, const char *pattern)
{
    char **found = scratch_keep(g_regex_split_simple(pattern, text, 0, 0), (GDestroyNotify)g_strfreev);
    return found[0] != NULL ? found[1] : NULL;
}

typedef struct {
    int count;
    const char *texts[MOST_PAGES + 1]; /* from 1; a blank back has its front's, and the leaflet LEAFLET */
    const char *leaflet;
    int blank_fronts, blank_backs; /* by odd and even pages */
} File;

static File read_file(const char *pdf)
{
    char **pages = scratch_keep(g_strsplit(pdf_text(pdf, 0), "\f", -1), (GDestroyNotify)g_strfreev);
    File file = {.count = (int)g_strv_length(pages) - 1, .leaflet = ""};
    assert_in_range(file.count, 1, MOST_PAGES);

    int first = MOST_PAGES, last = 0;
    for (int page = 1; page <= file.count; page++) {
        file.texts[page] = unwrap(pages[page - 1]);
        if (matches(file.texts[page],
                    "Sheets to print|What is in this kit|How to make it|Other ways to make it")) {
            first = MIN(first, page);
            last = page;
        }
    }

    for (int page = 1; page <= file.count; page++) {
        gboolean blank = !matches(file.texts[page], "\\S");
        file.blank_fronts += blank && page % 2 == 1;
        file.blank_backs += blank && page % 2 == 0;

        if (page >= first && page <= last) {
            file.leaflet = format("%s %s", file.leaflet, file.texts[page]);
            file.texts[page] = LEAFLET;
        } else if (blank && page > 1) {
            file.texts[page] = file.texts[page - 1];
        }
    }
    return file;
}

/* "3–5, 7, 9, … 15" as " 3 4 5 7 9 11 13 15". */
static const char *spell_out(const char *numbers)
{
    const char *all = "";
    long last = 0;
    assert_non_null(numbers);
    for (const char *at = numbers; *at != '\0';) {
        const char *digits = at + strcspn(at, "0123456789");
        const char *between = format("%.*s", (int)(digits - at), at);
        char *end = NULL;
        long number = strtol(digits, &end, 10), step = number - last;
        if (strstr(between, "–") != NULL)
            step = 1;
        if (strstr(between, "…") != NULL)
            step = 2;

        assert_true(step > 0);
        for (long page = last + step; page <= number; page += step)
            all = format("%s %ld", all, page);
        last = number;
        at = end;
    }
    return all;
}

static const char *list_pages(const File *file, const char *pattern)
{
    const char *all = "";
    for (int page = 1; page <= file->count; page++)
        if (matches(file->texts[page], pattern))
            all = format("%s %d", all, page);
    return all;
}

/* Empty where there is no such step. */
static const char *pages_of_step(const File *file, const char *opening)
{
    const char *numbers = find(file->leaflet, format("\\Q%s\\E.*? Pages? (" NUMBERS ")", opening));
    return numbers != NULL ? spell_out(numbers) : "";
}

/* The step names all pages that match, and no others. Without @pattern there is no such step. */
static void check_step(const File *file, const char *opening, const char *pattern)
{
    const char *expected = pattern != NULL ? list_pages(file, pattern) : "";
    assert_true(pattern == NULL || *expected != '\0');
    assert_string_equal(format("%s:%s", opening, pages_of_step(file, opening)),
                        format("%s:%s", opening, expected));
}

static void write_deck(const char *name, int copies, const char *keys, gboolean has_back)
{
    const char *back =
        has_back ? format("back: [{text: %sB, size: 6, align: center, valign: middle}]\n", name) : "";
    scratch_write(format("%s.yaml", name),
                  format("pnpgen: 1\nkind: deck\nname: %s\n%s\ncards: [{name: one, count: %d}]\n"
                         "front: [{text: %sF, size: 6, align: center, valign: middle}]\n%s",
                         name, keys, copies, name, back));
}

static void write_kit(const char *keys, const char *parts)
{
    scratch_write("kit.yaml", format("pnpgen: 1\nkind: kit\nname: Harbour\n%s\nparts: [%s]\n", keys, parts));
}

/* Each face says whose it is, and on which side. */
static void write_large_kit(GRand *random)
{
    const char *rules = "# Rules\n\nRuleText\n";
    for (int page = g_rand_int_range(random, 3, 6); page > 1; page--)
        rules = format("%s\n\\newpage\n\nRuleText\n", rules);
    scratch_write("rules.md", rules);

    write_deck("Cargo", g_rand_int_range(random, 1, 50), "", TRUE);
    write_deck("Crew", g_rand_int_range(random, 1, 14), "", TRUE);
    write_deck("Men", 4, "size: [25, 38]\nstandee: yes", FALSE);
    write_deck("Coins", g_rand_int_range(random, 1, 70), "size: [30, 30]\noutline: ellipse", FALSE);
    write_deck("Gems", 6, "size: [30, 30]\noutline: ellipse", TRUE);
    scratch_write("field.yaml", "pnpgen: 1\nkind: board\nname: Field\nsize: [320, 360]\n"
                                "grid: {type: square, columns: 4, rows: 4, cell: 70}\n");
    scratch_write("case.yaml", "pnpgen: 1\nkind: box\nname: Case\nsize: [45, 60]\ncards: 30\n");
    write_kit("sheet: {share: yes}",
              "rules.md, Cargo.yaml, Crew.yaml, Men.yaml, Coins.yaml, field.yaml, Gems.yaml, case.yaml");
}

typedef struct {
    const char *sides;
    gboolean fronts, booklet;
} Way;

static gboolean is(Way way, const char *sides)
{
    return g_str_has_suffix(way.sides, sides);
}

static void check_table(const File *file)
{
    static const char *const rows[][2] = {{"Rules", "RuleText"}, {"Cargo", "Cargo[FB]"}, {"Crew", "Crew[FB]"},
                                          {"Coins", "CoinsF"},   {"Field", "Field"},     {"Gems", "Gems[FB]"},
                                          {"Case", "Case"}};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        const char *numbers = find(
            file->leaflet, format("%s [\\d .×of]+(?:mm|pages) (" NUMBERS ") (?:card|paper)", rows[i][0]));
        assert_string_equal(spell_out(numbers), list_pages(file, rows[i][1]));
    }
}

static void check_stock(const File *file, Way way)
{
    static const char *const labels[] = {"for plain paper", "your printer takes", "still folds well"};
    const char *patterns[] = {LEAFLET "|RuleText|Field", "Cargo|Crew|Men|Coins|Gems|Case", "^$"};
    if (is(way, "glue")) {
        patterns[0] = LEAFLET "|RuleText|Field|(Cargo|Crew|Gems)B";
        patterns[1] = "(Cargo|Crew|Men|Coins|Gems)F|Case";
    } else if (is(way, "fold")) {
        patterns[1] = "Men|Coins|Case";
        patterns[2] = "Cargo|Crew|Gems";
    }

    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        const char *numbers = find(file->leaflet, format("%s: (" NUMBERS ")", labels[i]));
        assert_string_equal(numbers != NULL ? spell_out(numbers) : "", list_pages(file, patterns[i]));
    }
}

static void check_sides(const File *file, Way way)
{
    gboolean duplex = is(way, "-edge") && !way.fronts, long_edge = is(way, "long-edge");
    const char *hint = "Simplex", *words = "Print on one side of the paper only.";
    if (duplex) {
        hint = long_edge ? "DuplexFlipLongEdge" : "DuplexFlipShortEdge";
        words = format("two-sided printing that flips on the %s edge.", long_edge ? "long" : "short");
    }

    assert_contains(run_shell("qpdf --qdf --object-streams=disable kit.pdf - | grep -a /Duplex").out, hint);
    assert_contains(file->leaflet, words);
    assert_int_equal(strstr(file->leaflet, "two-sided") != NULL, duplex);
    assert_int_equal(file->blank_fronts + (duplex ? 0 : file->blank_backs), 0);
    assert_contains(file->leaflet, format("Sheets to print: %d ", duplex ? file->count / 2 : file->count));
}

static void check_test_sheet(const File *file, Way way)
{
    gboolean duplex = is(way, "-edge") && !way.fronts;
    const char *pages = pages_of_step(file, "A test sheet first.");
    int first = (int)strtol(pages, NULL, 10);

    assert_string_equal(pages, duplex ? format(" %d %d", first, first + 1) : format(" %d", first));
    assert_contains(file->texts[first], "CargoF");
    assert_contains(file->texts[first], " mm");
    if (duplex)
        assert_contains(file->texts[first + 1], "CargoB");
}

static void check_steps(const File *file, Way way)
{
    gboolean glue = is(way, "glue"), duplex = is(way, "-edge") && !way.fronts;
    check_step(file, "Stiffen the fronts.", glue ? "(Cargo|Crew|Gems)F" : NULL);
    check_step(file, "Prick. Push a needle", glue ? "(Cargo|Crew)F" : NULL);
    check_step(file, "Join the holes.", glue ? "(Cargo|Crew)F" : NULL);
    check_step(file, "Glue the back into", glue ? "Cargo|Crew" : NULL);
    check_step(file, "Backs of shaped pieces.", glue ? "Gems" : NULL);
    if (!way.fronts)
        check_step(file, "Trim each back sheet", glue ? "(Cargo|Crew)B" : NULL);
    check_step(file, "Folded sheets.", is(way, "fold") ? "Cargo|Crew|Gems" : NULL);
    check_step(file, "Or do without backs", way.fronts && !is(way, "fold") ? "CargoF|CrewF|GemsF" : NULL);

    check_step(file, "Thick pieces.", "CoinsF");
    check_step(file, "Cards. Cut from", duplex ? "(Cargo|Crew)[FB]" : "(Cargo|Crew)F");
    check_step(file, "Shaped pieces. Cut", duplex ? "Coins|Gems" : "CoinsF|GemsF");
    check_step(file, "Box. Cut", "Case");
    check_step(file, "Lay the sheets edge to edge", "Field ·");
    check_step(file, "Mount. Glue", "Field ·");
    check_step(file, "To make a hinge", "Field ·");
    gboolean is_one_sheet = matches(file->leaflet, "Rules [34] pages");
    check_step(file, "Booklet. Stack", way.booklet && !is_one_sheet ? "RuleText" : NULL);
    check_step(file, "Leaflet. Fold", way.booklet && is_one_sheet ? "RuleText" : NULL);
    check_step(file, "Rules. Stack", way.booklet ? NULL : "RuleText");

    /* Standees may lie among cards that have backs. */
    const char *standees = pages_of_step(file, "Standees.");
    assert_string_equal(duplex ? replace(standees, " \\d*[02468]\\b", "") : standees,
                        replace(list_pages(file, "MenF"), duplex ? " \\d*[02468]\\b" : "^$", ""));
    assert_string_equal(list_pages(file, "MenF.*CoinsF|CoinsF.*MenF"), "");
}

static void check_other_ways(const File *file, Way way)
{
    const char *ways = strstr(file->leaflet, "Other ways to make it");
    assert_int_equal(matches(ways, "Gluing:[^:]* --sides glue"), !is(way, "glue"));
    assert_int_equal(matches(ways, "Folding:[^:]* --sides fold"), !is(way, "fold"));
    assert_int_equal(matches(ways, "A duplex printer[^:]* --sides long-edge"),
                     way.fronts || !is(way, "-edge"));
    assert_int_equal(matches(ways, "Fronts only:[^:]* --pages fronts"), !way.fronts || is(way, "fold"));
    assert_contains(ways, "pnpgen export --for press");
    if (!is(way, "fold") || !way.fronts)
        assert_contains(file->leaflet, " --pages backs");
}

/* The file of backs holds, in order, the back of each sheet that the guide says to feed again. */
static void check_backs(const File *fronts, Way way, const char *flags)
{
    const char *pages =
        pages_of_step(fronts, is(way, "-edge") ? "Backs by hand. Build" : "are in a file of their own");
    if (is(way, "fold") && !way.booklet) {
        assert_string_equal(pages, "");
        return;
    }

    run_ok("build kit.yaml %s --pages backs -o backs.pdf", flags);
    File backs = read_file("backs.pdf");
    assert_int_equal(backs.blank_fronts + backs.blank_backs, 0);
    assert_int_equal(backs.count, count_occurrences(pages, " "));

    char *next = (char *)pages;
    for (int page = 1; page <= backs.count; page++) {
        const char *front = fronts->texts[strtol(next, &next, 10)];
        const char *caption = find(front, "(\\w+ · sheet \\d+ of \\d+ · )front");
        assert_contains(backs.texts[page], caption != NULL ? format("%sback", caption) : "RuleText");
    }
}

static void check_way(Way way, GRand *random)
{
    write_large_kit(random);
    const char *flags = format("--sides %s --paper %s", way.sides, g_rand_boolean(random) ? "a4" : "letter");
    flags =
        format("%s%s%s", flags, way.booklet ? " --booklet" : "", g_rand_boolean(random) ? " --reverse" : "");
    flags = format("%s%s", flags, g_rand_boolean(random) ? " --overview" : "");
    print_message("%s%s\n", flags, way.fronts ? " --pages fronts" : "");

    const char *summary =
        run_ok("build kit.yaml %s %s --strict -o kit.pdf", flags, way.fronts ? "--pages fronts" : "").out;
    File file = read_file("kit.pdf");
    assert_contains(
        summary, format(" %s sheets, %d pages", find(file.leaflet, "Sheets to print: (\\d+)"), file.count));
    check_table(&file);
    check_stock(&file, way);
    check_sides(&file, way);
    check_test_sheet(&file, way);
    check_steps(&file, way);
    check_other_ways(&file, way);
    if (way.fronts)
        check_backs(&file, way, flags);
}

static void test_the_guide_agrees_with_its_file(void **state G_GNUC_UNUSED)
{
    static const char *const sides[] = {"long-edge", "short-edge", "glue", "fold"};
    GRand *random = scratch_keep(g_rand_new_with_seed(SEED), (GDestroyNotify)g_rand_free);

    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
        for (int round = 0; round < 2 * ROUNDS; round++)
            check_way((Way){sides[i], .fronts = round % 2 == 1, .booklet = round / 2 % 2 == 1}, random);
}

static void test_fronts_alone_keep_all_of_the_rules(void **state G_GNUC_UNUSED)
{
    scratch_write("rules.md", "# Rules\n\nFirst\n\n\\newpage\n\nSecond\n");
    write_kit("", "rules.md");
    run_ok("build kit.yaml --pages fronts -o fronts.pdf");
    assert_int_equal(pdf_page_count("fronts.pdf"), 4);
    assert_contains(pdf_text("fronts.pdf", 4), "Second");

    assert_contains(run_ok("build kit.yaml --pages backs --strict -o backs.pdf").out, "nothing to print");
    assert_int_equal(pdf_page_count("backs.pdf"), 1);
    assert_contains(pdf_text("backs.pdf", 1), "No backs.");
}

static void test_a_board_with_a_back_is_glued_without_blank_pages(void **state G_GNUC_UNUSED)
{
    scratch_write("field.yaml", "pnpgen: 1\nkind: board\nname: Field\nsize: [320, 250]\n"
                                "back: [{shape: rect, box: bleed, fill: navy}]\n");
    write_kit("", "field.yaml");
    for (int reverse = 0; reverse < 2; reverse++) {
        run_ok("build kit.yaml --sides fold --overview %s -o kit.pdf", reverse ? "--reverse" : "");
        File file = read_file("kit.pdf");
        assert_int_equal(file.count, 2 + 2 * 2 + 1);
        assert_int_equal(file.blank_fronts + file.blank_backs, 0);
        check_step(&file, "The other side.", "Field · back");
        assert_true(matches(file.leaflet, "Mount. Glue.*The other side"));
    }
}

static void test_pages_count_other_inputs_of_the_file(void **state G_GNUC_UNUSED)
{
    write_deck("Cargo", 3, "", TRUE);
    write_deck("Before", 10, "", TRUE);
    write_deck("After", 30, "", TRUE);
    write_kit("", "Cargo.yaml");
    for (int reverse = 0; reverse < 2; reverse++) {
        run_ok("build Before.yaml kit.yaml After.yaml %s -o all.pdf", reverse ? "--reverse" : "");
        File file = read_file("all.pdf");
        check_step(&file, "Cards. Cut from", "Cargo");
    }
}

static void test_page_files_are_named_as_they_are_written(void **state G_GNUC_UNUSED)
{
    write_deck("Cargo", 10, "", TRUE);
    write_kit("", "Cargo.yaml");
    run_ok("build kit.yaml --format svg -o out");
    assert_string_equal(unwrap(run_shell("ls out").out),
                        "Cargo-01.svg Cargo-02.svg Cargo-03.svg Cargo-04.svg kit-01.svg kit-02.svg ");

    /* Their letters are outlines, so the name shows only in that it changes the page. */
    run_shell("mv Cargo.yaml Goods.yaml");
    write_kit("", "Goods.yaml");
    run_ok("build kit.yaml --format svg -o other");
    assert_int_equal(run_shell("cmp -s out/kit-02.svg other/kit-02.svg").status, 1);

    g_autoptr(GArray) pages = pnp_kit_pages_new();
    const char *ships = "ships";
    const PnpKitPage files[] = {{.stem = ships, .number = 3, .digits = 2, .order = 6},
                                {.stem = "kit", .number = 2, .digits = 2, .order = 1},
                                {.stem = ships, .number = 4, .digits = 2, .order = 7}};
    g_array_append_vals(pages, files, G_N_ELEMENTS(files));
    assert_string_equal(scratch_keep(pnp_kit_pages_name(pages), g_free), "kit-02, ships-03–04");
}

static const char *build_leaflet(const char *flags)
{
    run_ok("build kit.yaml %s --pedantic -o kit.pdf", flags);
    return read_file("kit.pdf").leaflet;
}

static void test_tools_and_cuts_follow_the_options(void **state G_GNUC_UNUSED)
{
    write_deck("Coins", 6, "size: [20, 20]\noutline: ellipse", FALSE);
    write_kit("", "Coins.yaml");
    assert_true(
        matches(build_leaflet(""), "make it Scissors Glue stick or spray Thick card, 1 to 2 mm 1 Print"));
    assert_true(matches(build_leaflet("--cuts straight"), "make it Knife.*Tokens. Cut straight"));
    assert_true(
        matches(build_leaflet("--registration silhouette"), "make it Cutting machine.*Cut by machine"));

    write_kit("", "{file: Coins.yaml, thick: no}");
    assert_lacks(build_leaflet(""), "Thick");
}

static void test_mounting_suits_the_paper(void **state G_GNUC_UNUSED)
{
    scratch_write("field.yaml", "pnpgen: 1\nkind: board\nsize: [340, 460]\n");
    write_kit("", "field.yaml");
    assert_true(matches(build_leaflet(""), "Tape.*one A2 sheet.*two A3 sheets.*To make a hinge"));
    assert_false(matches(build_leaflet("--paper letter"), "A[23]"));
}

static void test_hinges_in_a_chain_are_taped_in_turn(void **state G_GNUC_UNUSED)
{
    write_kit("", "field.yaml");
    scratch_write("field.yaml", "pnpgen: 1\nkind: board\nsize: [340, 460]\n");
    assert_lacks(build_leaflet(""), "every second");
    scratch_write("field.yaml",
                  "pnpgen: 1\nkind: board\nsize: [384, 624]\nseams: {x: [192], y: [208, 416]}\n");
    assert_true(matches(build_leaflet(""), "zigzag.*every second one on the front.*Mount. Glue"));
}

static void test_no_pencil_goes_on_a_printed_back(void **state G_GNUC_UNUSED)
{
    scratch_write("field.yaml", "pnpgen: 1\nkind: board\nsize: [320, 250]\n"
                                "back: [{shape: rect, box: bleed, fill: navy}]\n");
    write_kit("", "field.yaml");
    assert_false(matches(build_leaflet(""), "[Pp]encil"));
    assert_contains(build_leaflet("--sides glue"), "First pencil the number");
}

static void test_no_step_needs_a_mark_that_is_not_printed(void **state G_GNUC_UNUSED)
{
    static const char *const ways[] = {"", "--sides glue", "--pages fronts"};
    write_large_kit(scratch_keep(g_rand_new_with_seed(SEED), (GDestroyNotify)g_rand_free));

    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        run_ok("build kit.yaml --marks none %s -o kit.pdf", ways[i]);
        File file = read_file("kit.pdf");
        assert_null(find(file.leaflet, "(mark to mark|dotted|dashed|solid|targets|arrows|Prick)"));
        check_step(&file, "Glue each back sheet", i == 1 ? "Cargo|Crew|Gems" : NULL);
        assert_int_equal(count_occurrences(file.leaflet, "Fold as drawn here"), 2);
    }

    const char *summary = run_ok("build Cargo.yaml field.yaml --marks none --sides glue -o loose").out;
    assert_null(find(summary, "(marks|crosses)"));
    assert_contains(run_ok("build Gems.yaml --sides glue -o gems.pdf").out, "Prick the targets");
}

static void test_a_short_edge_flip_turns_neither_guide_nor_binding(void **state G_GNUC_UNUSED)
{
    scratch_write("rules.md", "# Rules\n\nFirst\n\n\\newpage\n\nSecond\n\n\\newpage\n\nThird\n");
    write_kit("", "rules.md");
    assert_contains(build_leaflet("--sides short-edge"), "staple them along the left edge");
    assert_true(pdf_word_box("kit.pdf", 2, "How").y < 40);

    /* Upside down in the file, which the flip makes upright behind a left binding. */
    assert_true(pdf_word_box("kit.pdf", 4, "Second").y > 250);
}

static void test_each_book_is_bound_by_itself(void **state G_GNUC_UNUSED)
{
    const char *pages = "";
    for (int page = 2; page <= 6; page++)
        pages = format("%s\n\\newpage\n\nMore\n", pages);
    scratch_write("rules.md", format("# Rules\n%s", pages));
    scratch_write("story.md", format("# Story\n%s", pages));
    scratch_write("help.md", "# Help\n\nShort\n");
    write_kit("", "rules.md, story.md, help.md");

    assert_true(matches(build_leaflet(""), "edge. Pages 3–8 · Rules.*edge. Pages 9–14 · Story"));
    assert_true(matches(build_leaflet("--booklet"), "staple.*Pages 3–6 · Rules.*staple.*Pages 7–10 · Story.*"
                                                    "Leaflet. Fold[^·]*Pages 11–12 · Help"));
    assert_lacks(run_ok("build help.md --booklet -o help.pdf").out, "staple");
}

static void test_pages_to_print_can_be_typed_and_left_out(void **state G_GNUC_UNUSED)
{
    write_deck("Extra", 10, "", TRUE);
    write_deck("Cargo", 50, "", TRUE);
    write_kit("", "{file: Extra.yaml, optional: yes}, Cargo.yaml");
    run_ok("build kit.yaml --sides glue -o kit.pdf");

    File file = read_file("kit.pdf");
    assert_contains(file.leaflet, "your printer takes: 3, 5, 7, 9, 11, 13, 15, 17.");
    assert_contains(file.leaflet, "Optional pages among these: 3–6.");
    assert_contains(file.leaflet, "Sheets to print: 14 (18 with the optional parts)");
    assert_string_equal(pages_of_step(&file, "A test sheet first."), " 7");
}

static void test_the_summary_counts_what_is_written(void **state G_GNUC_UNUSED)
{
    write_deck("Cargo", 10, "", TRUE);
    write_deck("Chits", 2, "size: [20, 20]", FALSE);
    write_kit("", "Cargo.yaml, Chits.yaml");
    assert_contains(run_ok("build Cargo.yaml --sides glue -o cargo.pdf").out, "4 sheets, 4 pages");
    assert_true(matches(run_ok("build kit.yaml --format svg -o out").out, "7 files.* 4 sheets, 7 pages"));
}

static void test_low_ink_spares_the_header(void **state G_GNUC_UNUSED)
{
    write_deck("Cargo", 1, "", FALSE);
    write_kit("header: [{shape: rect, box: bleed, fill: '#000080'}]", "Cargo.yaml");
    run_ok("build kit.yaml -o full.pdf");
    run_ok("build kit.yaml --ink low -o low.pdf");
    assert_true(picture_find(pdf_render("full.pdf", 1, 20), 0x000080).width > 150);
    assert_false(picture_find(pdf_render("low.pdf", 1, 20), 0x000080).width > 0);
}

static void test_only_alike_decks_share_sheets(void **state G_GNUC_UNUSED)
{
    write_deck("Cargo", 2, "", FALSE);
    write_deck("Chits", 2, "size: [20, 20]", FALSE);
    write_deck("Crew", 2, "", TRUE);
    static const struct {
        const char *second, *flags;
        gboolean shared;
    } cases[] = {{"Chits.yaml", "", TRUE},
                 {"{file: Chits.yaml, thick: yes}", "", FALSE},
                 {"{file: Chits.yaml, stock: paper}", "", FALSE},
                 {"Crew.yaml", "", TRUE},
                 {"Crew.yaml", "--sides glue", FALSE}};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_kit("sheet: {share: yes}", format("Cargo.yaml, %s", cases[i].second));
        run_ok("build kit.yaml %s -o kit.pdf", cases[i].flags);
        assert_int_equal(matches(pdf_text("kit.pdf", 3), "ChitsF|CrewF"), cases[i].shared);
    }

    write_kit("", "{file: Crew.yaml, thick: yes}");
    assert_contains(run_shell("$PNPGEN check kit.yaml").err,
                    "error: 'thick' is for a deck that has no backs");
}

static void write_coloured_deck(const char *name, const char *keys, const char *color)
{
    scratch_write(name, format("pnpgen: 1\nkind: deck\n%s\ncards: [{name: Ace, count: 5}]\n"
                               "front: [{shape: rect, box: bleed, fill: '%s'}]\n",
                               keys, color));
}

static void test_the_first_page_shows_the_game(void **state G_GNUC_UNUSED)
{
    write_coloured_deck("cards.yaml", "", "#ff0000");
    write_coloured_deck("coins.yaml", "size: [20, 20]\noutline: ellipse", "#00ff00");
    write_kit("players: 2 to 4 players\ntime: 20 minutes", "cards.yaml, coins.yaml");
    assert_contains(build_leaflet(""), "Harbour 2 to 4 players 20 minutes");

    /* Above the table, whose thumbnails have the same colours. */
    Picture page = pdf_render("kit.pdf", 1, 30);
    page.height = (int)(pdf_word_box("kit.pdf", 1, "players").y / 25.4 * page.dpi);
    PnpRect cards = picture_find(page, 0xff0000), coins = picture_find(page, 0x00ff00);
    assert_true(cards.width > 60 && coins.width > 30);
    assert_false(pnp_rect_overlaps(cards, coins));
}

static void test_a_heavy_face_does_not_overload_the_leaflet(void **state G_GNUC_UNUSED)
{
    scratch_write("field.yaml",
                  "pnpgen: 1\nkind: board\nname: Field\nsize: [500, 700]\ndraw:\n"
                  "  - {repeat: 300, step: [0, 2], group: [{shape: rect, box: [9, 9, 1, 1], fill: red, "
                  "repeat: 400, step: [1.2, 0]}]}\n");
    write_kit("", "field.yaml");
    run_ok("check kit.yaml --strict");
}

static void test_a_kit_may_name_its_picture(void **state G_GNUC_UNUSED)
{
    write_deck("Cargo", 1, "", FALSE);
    write_coloured_deck("art.yaml", "", "#ff00ff");
    write_kit("picture: art.yaml#Ace", "Cargo.yaml");
    run_ok("build kit.yaml --record printed.json -o kit.pdf");
    PnpRect shown = picture_find(pdf_render("kit.pdf", 1, 30), 0xff00ff);
    assert_near(shown.x + shown.width / 2, 105, 1);
    assert_near(shown.height / shown.width, 88.9 / 63.5, 0.03);

    assert_lacks(run_ok("build kit.yaml --since printed.json -o again.pdf").out, "first page changed");
    write_coloured_deck("art.yaml", "", "#0000ff");
    assert_contains(run_ok("build kit.yaml --since printed.json -o again.pdf").out, "first page changed");

    write_kit("", "art.yaml");
    run_ok("build kit.yaml --record printed.json -o kit.pdf");
    assert_true(picture_find(pdf_render("kit.pdf", 1, 30), 0x0000ff).width > 50);
    write_kit("picture: none", "art.yaml");
    assert_contains(run_ok("check kit.yaml --since printed.json").out, "first page changed");
    assert_contains(run_ok("build kit.yaml -o out").out, "Print out/kit.pdf;");
    assert_true(picture_find(pdf_render("out/kit.pdf", 1, 30), 0x0000ff).width < 10); /* in the list */

    write_kit("picture: art.yaml#Ase", "Cargo.yaml");
    assert_true(
        matches(run_shell("$PNPGEN check kit.yaml").err, "kit.yaml:4:\\d+: error: .* has no card 'Ase'"));
}

static void test_long_words_run_onto_further_pages(void **state G_GNUC_UNUSED)
{
    const char *description = "description: |\n";
    for (int line = 0; line < 90; line++)
        description = format("%s  - Line%d\n", description, line);
    write_deck("Cargo", 3, "", TRUE);
    write_kit(description, "Cargo.yaml");

    run_ok("build kit.yaml --paper a5 --pedantic -o kit.pdf");
    assert_int_equal(count_occurrences(pdf_text("kit.pdf", 0), "Line"), 90);
    File file = read_file("kit.pdf");
    check_step(&file, "Cards. Cut from", "Cargo[FB]");
}

static void test_a_small_kit_has_one_page_of_guide_in_each_language(void **state G_GNUC_UNUSED)
{
    static const char *const languages[] = {"en", "de", "ru", "fr", "es"};
    write_deck("Cargo", 3, "", TRUE);
    scratch_write("field.yaml", "pnpgen: 1\nkind: board\nsize: [340, 460]\n");
    write_kit("", "Cargo.yaml, field.yaml");

    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
        run_ok("build kit.yaml --lang %s --sides glue --paper letter --strict -o kit.pdf", languages[i]);
        assert_contains(pdf_text("kit.pdf", 2), "--for press");
        assert_contains(pdf_text("kit.pdf", 3), "CargoF");
    }
}

static void test_translations_of_the_first_release_still_serve(void **state G_GNUC_UNUSED)
{
    write_deck("Cargo", 3, "", TRUE);
    write_kit(
        "translations:\n  it:\n    Harbour: Porto\n    How to make it: Come si fa\n    of: da\n"
        "    ? \"**Cards.** Cut from mark to mark with a knife and a steel rule. Stop short of the sheet's "
        "edge, so that the marks last until the final cut.\"\n    : Taglia le carte.\n"
        "    \"**Tokens.** Glue the sheet onto thick card if it has no back, then cut along the outlines.\": "
        "Gettoni.",
        "Cargo.yaml");
    run_ok("build kit.yaml --lang it --strict -o kit.pdf");
    assert_lacks(pdf_text("kit.pdf", 1), "CargoF");
    assert_true(matches(read_file("kit.pdf").leaflet, "Porto.*3 da 63.*Come si fa.*Taglia le carte."));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_the_guide_agrees_with_its_file),
        scratch_test(test_fronts_alone_keep_all_of_the_rules),
        scratch_test(test_a_board_with_a_back_is_glued_without_blank_pages),
        scratch_test(test_pages_count_other_inputs_of_the_file),
        scratch_test(test_page_files_are_named_as_they_are_written),
        scratch_test(test_tools_and_cuts_follow_the_options),
        scratch_test(test_mounting_suits_the_paper),
        scratch_test(test_hinges_in_a_chain_are_taped_in_turn),
        scratch_test(test_no_pencil_goes_on_a_printed_back),
        scratch_test(test_no_step_needs_a_mark_that_is_not_printed),
        scratch_test(test_a_short_edge_flip_turns_neither_guide_nor_binding),
        scratch_test(test_each_book_is_bound_by_itself),
        scratch_test(test_pages_to_print_can_be_typed_and_left_out),
        scratch_test(test_the_summary_counts_what_is_written),
        scratch_test(test_low_ink_spares_the_header),
        scratch_test(test_only_alike_decks_share_sheets),
        scratch_test(test_the_first_page_shows_the_game),
        scratch_test(test_a_heavy_face_does_not_overload_the_leaflet),
        scratch_test(test_a_kit_may_name_its_picture),
        scratch_test(test_long_words_run_onto_further_pages),
        scratch_test(test_a_small_kit_has_one_page_of_guide_in_each_language),
        scratch_test(test_translations_of_the_first_release_still_serve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
