/* Print records across releases, and which recorded part a deck is taken for. */
#include "job/record/version1.h"
#include "support/decks.h"

#include <string.h>

static void copy_frozen_suite(void)
{
    assert_int_equal(
        run_shell("cp -R \"$PROJECT/tests/compat/format-1/.\" . && cp stored/every-kind-1.json r.json")
            .status,
        0);
}

static int count_old_pieces(void)
{
    return count_occurrences(scratch_read("r.json", NULL), "\"from-version\": 1");
}

static void test_a_version_1_record_migrates_part_by_part(void **state G_GNUC_UNUSED)
{
    copy_frozen_suite();
    int pieces = count_occurrences(scratch_read("r.json", NULL), "\"fingerprint\"");

    assert_contains(run_ok("build pair.yaml --since r.json --record r.json").out, "Nothing has changed");
    assert_contains(scratch_read("r.json", NULL), "\"version\": 2");
    assert_int_equal(count_occurrences(scratch_read("r.json", NULL), "\"fingerprint\""), pieces);
    assert_int_equal(count_old_pieces(), pieces - 2);

    Run run =
        run_ok("build pair.yaml hex.yaml tuck.yaml nim.yaml rulebook.yaml --since r.json --record r.json");
    assert_contains(run.out, "Nothing has changed");
    assert_int_equal(count_old_pieces(), pieces - 6);
}

static void test_a_migrated_record_is_the_one_that_a_new_run_writes(void **state G_GNUC_UNUSED)
{
    copy_frozen_suite();
    run_ok("build stored/edited.yaml --since stored/record.json --record migrated.json -o out.pdf");
    run_ok("build stored/edited.yaml --record new.json -o out.pdf");
    assert_string_equal(scratch_read("migrated.json", NULL), scratch_read("new.json", NULL));
}

static void test_an_old_card_waits_in_the_record_for_its_successor(void **state G_GNUC_UNUSED)
{
    copy_frozen_suite();
    run_shell("cp stored/record.json r.json");
    run_ok("build stored/edited.yaml --only Ward --since r.json --record r.json -o out.pdf");
    assert_int_equal(count_old_pieces(), 1);

    Run run = run_ok("build stored/edited.yaml --since r.json --record r.json -o out.pdf");
    assert_contains(run.out, "take out, as changed: Tide.");
    assert_int_equal(count_old_pieces(), 0);
}

/* Other libraries give every card with SVG art another hash, as this does. */
static void test_a_doubtful_answer_is_called_so(void **state G_GNUC_UNUSED)
{
    copy_frozen_suite();
    run_shell("sed -E 's/(\"fingerprint\": \").{4}/\\10000/' stored/record.json >r.json");
    Run run = run_ok("build stored/deck.yaml --since r.json --strict -o out.pdf");
    assert_contains(run.out, "4 cards");
    assert_contains(run.err, "note: 3 pieces may not have changed");
    assert_contains(run_ok("check stored/deck.yaml --since r.json --json").out, "\"doubtful-record\"");

    run_ok("build stored/deck.yaml --record r.json -o out.pdf");
    assert_string_equal(run_ok("check stored/edited.yaml --since r.json").err, "");
}

static void test_an_answer_is_sure_only_on_the_libraries_of_release_1(void **state G_GNUC_UNUSED)
{
    copy_frozen_suite();
    run_shell("sed -i 's/^front:/radius: 2\\n&/' pair.yaml");
    Run run = run_ok("check pair.yaml hex.yaml --since r.json");
    assert_contains(run.out, "take out, as changed");
    assert_int_equal(strstr(run.err, "may not have changed") == NULL, pnp_libraries_are_of_release_1());

    /* Its other cards show that their art is drawn as it was. */
    run = run_ok("check stored/edited.yaml --since stored/record.json");
    assert_int_equal(strstr(run.err, "may not have changed") == NULL, pnp_libraries_are_of_release_1());
}

static void write_deck(const char *name, const char *cards)
{
    scratch_write(format("%s.yaml", name), format("pnpgen: 1\nkind: deck\ndefaults: {rules: ''}\ncards: "
                                                  "[%s]\nfront: [{text: '{{name}} {{rules}}'}]\n",
                                                  cards));
}

static void test_decks_that_share_cards_stay_two(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"{name: Gold, count: 5}, B", "{name: Gold, count: 5}, C", "6 cards"},
        {"Gold", "Gold, C", "2 cards"},
        {"Gold, B", "Gold", "1 card"},
        {"1..9, Red", "1..9, Blue", "10 cards"},
        {"Gold, {name: Hero, rules: a}", "Gold, {name: Hero, rules: b}", "2 cards"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_deck("base", cases[i][0]);
        write_deck("expansion", cases[i][1]);
        run_ok("build base.yaml --record r.json -o out.pdf");

        Run run = run_ok("build expansion.yaml --since r.json --record r.json --strict -o out.pdf");
        assert_contains(run.out, cases[i][2]);
        assert_lacks(run.out, "take out");
        assert_contains(run.err, "with the record's 'base', but is taken for another");
        assert_contains(run_ok("check base.yaml expansion.yaml --since r.json").out, "Nothing has changed");
    }
}

static void test_a_renamed_deck_is_still_known(void **state G_GNUC_UNUSED)
{
    write_deck("draft", "A, B, C");
    run_ok("build draft.yaml --record r.json -o out.pdf");

    write_deck("final", "C, A, {name: B, rules: new}");
    Run run = run_ok("build final.yaml --since r.json --record r.json -o out.pdf");
    assert_contains(run.out, "final: print: B.");
    assert_contains(run.err, "taken for the record's 'draft' under a new name");
    assert_lacks(scratch_read("r.json", NULL), "draft");

    /* The hint's remedy. */
    write_deck("twin", "C, A, {name: B, rules: new}");
    assert_contains(run_ok("check twin.yaml final.yaml --since r.json").out, "twin: print: C, A, B.");
}

static void write_board(const char *seams)
{
    scratch_write("board.yaml", format("pnpgen: 1\nkind: board\nname: Map\nsize: [300, 200]\n%s\n", seams));
}

static void test_changed_seams_are_named_and_not_printed(void **state G_GNUC_UNUSED)
{
    write_board("seams: {x: [150]}");
    run_ok("build board.yaml --record r.json");
    write_board("seams: {x: [50%]}");
    assert_contains(run_ok("check board.yaml --since r.json").out, "Nothing has changed");

    write_board("seams: {x: [120]}");
    run_shell("sed 's/, \"seams\": \"[0-9a-f]*\"//' r.json > silent.json");
    assert_contains(run_ok("check board.yaml --since silent.json").out, "Nothing has changed");

    Run run = run_ok("build board.yaml --since r.json --record r.json -o again.pdf");
    assert_contains(run.out, "The board: seams changed: Map.");
    assert_lacks(run.out, "Nothing has changed");
    assert_false(scratch_exists("again.pdf"));
    assert_contains(run_ok("check board.yaml --since r.json").out, "Nothing has changed");
}

static void write_kit(const char *keys)
{
    scratch_write("kit.yaml", format("pnpgen: 1\nkind: kit\n%s\n", keys));
}

static void test_a_changed_first_page_is_named(void **state G_GNUC_UNUSED)
{
#define USUAL_KIT "name: Game\nparts: [board.yaml]\n"
    static const char *const changed[] = {
        "name: Other\nparts: [board.yaml]",
        "name: Game\nparts: [{file: board.yaml, note: big}]",
        "name: Game\nparts: [{file: board.yaml, optional: yes}]",
        USUAL_KIT "description: New",
        USUAL_KIT "needs: dice",
        USUAL_KIT "accent: red",
        USUAL_KIT "font: mono",
        USUAL_KIT "header: [{text: '{{$title}}'}]",
    };
    write_board("");
    write_kit(USUAL_KIT);
    run_ok("build kit.yaml --record r.json");
    run_ok("build board.yaml --since r.json --record r.json");
    assert_contains(run_ok("check kit.yaml --since r.json --paper letter").out, "Nothing has changed");

    for (gsize i = 0; i < G_N_ELEMENTS(changed); i++) {
        write_kit(changed[i]);
        Run run = run_ok("check kit.yaml --since r.json");
        assert_contains(run.out, "The kit: first page changed");
        assert_lacks(run.out, "Nothing has changed");
    }

    write_kit(USUAL_KIT "colors: {ink: red}\nheader: [{shape: rect, box: [9, 9, 9, 9], fill: ink}]");
    run_ok("build kit.yaml --since r.json --record r.json");
    assert_contains(run_ok("check kit.yaml --since r.json").out, "Nothing has changed");
    write_kit(USUAL_KIT "colors: {ink: blue}\nheader: [{shape: rect, box: [9, 9, 9, 9], fill: ink}]");
    assert_contains(run_ok("check kit.yaml --since r.json").out, "first page changed");
}

static void test_an_edited_record_is_accounted_for(void **state G_GNUC_UNUSED)
{
    write_board("");
    run_ok("build board.yaml --record r.json");
    run_shell("{ printf '\\357\\273\\277'; cat r.json; } > marked.json; "
              "sed 's/\"copies\"/\"from-verison\": 1, &/' r.json > extra.json; "
              "sed 's/\"parts\"/&: [], &/' r.json > twice.json; sed s/Map/Older/ r.json > other.json");

    assert_contains(run_ok("check board.yaml --since marked.json").out, "Nothing has changed");
    assert_contains(run_ok("check board.yaml --since extra.json").err, "did you mean 'from-version'?");
    assert_contains(run_pnpgen("check board.yaml --since twice.json").err, "line 1 repeats a key");
    assert_contains(run_ok("build board.yaml --record other.json").err, "without the board 'Older'");
    assert_string_equal(run_ok("build board.yaml --record r.json").err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_a_version_1_record_migrates_part_by_part),
        scratch_test(test_a_migrated_record_is_the_one_that_a_new_run_writes),
        scratch_test(test_an_old_card_waits_in_the_record_for_its_successor),
        scratch_test(test_a_doubtful_answer_is_called_so),
        scratch_test(test_an_answer_is_sure_only_on_the_libraries_of_release_1),
        scratch_test(test_decks_that_share_cards_stay_two),
        scratch_test(test_a_renamed_deck_is_still_known),
        scratch_test(test_changed_seams_are_named_and_not_printed),
        scratch_test(test_a_changed_first_page_is_named),
        scratch_test(test_an_edited_record_is_accounted_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
