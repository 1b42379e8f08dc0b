/* What moving an element does to its file, byte for byte, and to the print. */
#include "support/decks.h"

#include "base/length.h"
#include "preview/anatomy.h"
#include "preview/edit/move.h"
#include "preview/edit/retype.h"
#include "preview/editing.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#define START "pnpgen: 1\nkind: deck\nsize: [60, 80]\ncards: [{name: A, n: 2}]\n"
#define RED 0xff0000

static const PnpFaceName first_front = {0, 0, PNP_FRONT};

static PnpLive *open_file(const char *name)
{
    PnpJob job = PNP_JOB_DEFAULTS;
    const char *inputs[] = {scratch_path(name), NULL};
    job.inputs = scratch_keep(g_memdup2(inputs, sizeof inputs), g_free);
    PnpLive *live = scratch_keep(pnp_live_new(&job), (GDestroyNotify)pnp_live_free);
    pnp_live_reload(live);
    if (!live->whole->is_sound)
        fail_msg("%s", run_pnpgen("check %s", name).err);
    return live;
}

static PnpLive *open_text(const char *text)
{
    scratch_write("deck.yaml", text);
    return open_file("deck.yaml");
}

/* For the first element with this @id, which may be NULL. @by is added to its box, in millimetres. */
static PnpEdit aim(const PnpLive *live, const char *id, PnpRect by)
{
    g_auto(PnpAnatomy) anatomy =
        pnp_anatomy_take(pnp_scene_find_face(live->whole, first_front), 0, PNP_FRONT);
    int index = 0;
    for (const PnpSpot *spot; (spot = pnp_anatomy_get_spot(&anatomy, index)) != NULL; index++) {
        if (g_strcmp0(pnp_node_get_text(spot->element->node, "id"), id) != 0)
            continue;

        PnpRect box = pnp_spot_get_grip(spot).box;
        return (PnpEdit){first_front,
                         index,
                         scratch_keep(pnp_anatomy_seal(&anatomy), g_free),
                         {box.x + by.x * PNP_MM, box.y + by.y * PNP_MM, box.width + by.width * PNP_MM,
                          box.height + by.height * PNP_MM}};
    }
    fail_msg("there is no element %s", id);
    return (PnpEdit){0};
}

/* Returns the refusal, or "". */
static const char *try_edit(PnpLive *live, PnpEdit edit)
{
    g_autoptr(GError) error = NULL;
    return pnp_live_edit(live, edit, &error) ? "" : format("%s", error->message);
}

static const char *try_move(PnpLive *live, const char *id, PnpRect by)
{
    return try_edit(live, aim(live, id, by));
}

static const char *replace(const char *text, const char *old, const char *new)
{
    GString *changed = g_string_new(text);
    assert_int_equal(g_string_replace(changed, old, new, 0), 1);
    return scratch_keep(g_string_free(changed, FALSE), g_free);
}

/* Moving the element @id changes @old to @new, and nothing else; undo changes it back. */
static void assert_edit(const char *text, const char *id, PnpRect by, const char *old, const char *new)
{
    guint kept = scratch_count_kept();
    PnpLive *live = open_text(text);
    assert_string_equal(try_move(live, id, by), "");
    assert_string_equal(scratch_read("deck.yaml", NULL), replace(text, old, new));

    assert_true(pnp_history_step(&live->history, FALSE, NULL));
    assert_string_equal(scratch_read("deck.yaml", NULL), text);
    scratch_release_after(kept);
}

static void assert_refusal(const char *text, const char *id, PnpRect by, const char *why)
{
    assert_contains(try_move(open_text(text), id, by), why);
    assert_string_equal(scratch_read("deck.yaml", NULL), text);
}

static const char *with_element(const char *keys)
{
    return format(START "front:\n  - {shape: rect, box: [1, 1, 2, 2]}   # 5, 56\n  - {id: it, %s}\n", keys);
}

static void test_only_the_numbers_change_in_their_units(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *before;
        PnpRect by;
        const char *after;
    } cases[] = {
        {"box: [5, 56, 38, 8]", {1, 0, 0, 0}, "box: [6, 56, 38, 8]"},
        {"box: [ 5.0 ,56.00,  38, 8 ]", {0, -0.5, 2, 0}, "box: [ 5.0 ,55.5,  40, 8 ]"},
        {"box: [0.25in, 10%, 100% - 8, 20pt]", {1, 0, 0, 0}, "box: [0.29in, 10%, 100% - 8, 20pt]"},
        {"box: [1 cm, 10%, 100% - 8, 20pt]", {0.5, 2, 3, 1}, "box: [1.05 cm, 12.5%, 100% - 5, 22.8pt]"},
        {"box: [100px, 5MM, 50%+2, 8]", {1, 1, -3, 0}, "box: [112px, 6MM, 50%-1, 8]"},
        {"box: ['2,5', \"4\", 9, 9]", {1, 1, 0, 0}, "box: ['3,5', \"5\", 9, 9]"},
        {"box: 5 5  20 10", {-6, 0, 0, 1}, "box: -1 5  20 11"},
        {"box: \"5,5, 5,5\"", {0, 1, 0, 2}, "box: \"5,6, 5,7\""},
        {"box: &b [5, 5, 9, 9]", {1, 0, 0, 0}, "box: &b [6, 5, 9, 9]"},
        {"box: [5, 5, \"{{= n * 5}}\", 4]", {1, 1, 0, 1}, "box: [6, 6, \"{{= n * 5}}\", 5]"},
        {"box: [5, 5, 20, 20], inset: 2, rotate: 30",
         {1, 0, 1, 0},
         "box: [6, 5, 21, 20], inset: 2, rotate: 30"},
        {"box: [5, 5, 20, 20], width: 10", {1, 0, 2, 2}, "box: [7, 5, 20, 22], width: 12"},
        {"box: [0, 0, 100%, 20], bleed: yes", {0, 0, 0, 5}, "box: [0, 0, 100%, 25], bleed: yes"},
        {"at: [100% - 9, 9], width: 8, height: 8", {1, 0, 0, 0}, "at: [100% - 8, 9], width: 8, height: 8"},
        {"at: 9, width: 8, height: 8", {0, 0, 2, 0}, "at: [10, 9], width: 10, height: 8"},
        {"width: 50%, height: 8", {1, 0, 0, 0}, "width: 50%, height: 8, at: [31, 50%]"},
        {"inset: 3", {1, 0, 0, 0}, "inset: [3, 2, 3, 4]"},
        {"inset: 10%", {0, 2, 0, -2}, "inset: [10%, 10%, 7.5%, 10%]"},
        {"box: safe, inset: [1, 2, 3, 4]", {0, 0, -1, -1}, "box: safe, inset: [1, 3, 4, 4]"},
        {"fill: red", {5, 5, -10, -70}, "fill: red, box: [5, 5, 50, 10]"},
        {"repeat: 2", {1, 0, 0, 0}, "repeat: 2, at: [31, 50%]"},
        {"inset: 3", {0, 0, 4, 0}, "inset: 3, width: 58, at: [32, 50%]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_edit(with_element(format("shape: rect, %s", cases[i].before)), "it", cases[i].by,
                    cases[i].before, cases[i].after);
}

static void test_a_line_moves_by_its_points(void **state G_GNUC_UNUSED)
{
    assert_edit(with_element("shape: line, from: [5, 50], to: [58, 50]"), "it", (PnpRect){1, 0, 0, 0},
                "[5, 50], to: [58, 50]", "[6, 50], to: [59, 50]");
    assert_edit(with_element("shape: polygon, points: [[10, 10], \"30,10\", [20, 25%]]"), "it",
                (PnpRect){0, 0, 10, 4}, "\"30,10\", [20, 25%]", "\"40,10\", [25, 30%]");
    assert_refusal(with_element("shape: line, from: [5, 50], to: [58, 50]"), "it", (PnpRect){0, 0, 0, 1},
                   "no height");
}

static void test_shared_numbers_stay_for_the_others(void **state G_GNUC_UNUSED)
{
    const PnpRect right = {1, 0, 0, 0};
    assert_edit(START "styles: {s: {box: [0.5in, 5, 100% - 20, 9]}}\nfront: [{id: it, text: a, style: s}, "
                      "{text: b, style: s}]\n",
                "it", right, "a, style: s}", "a, style: s, box: [0.54in, 5, 100% - 20, 9]}");
    assert_edit(START "front: [{text: a, box: &b [5, 5, 9, 9]}, {id: it, text: b, box: *b}]\n", "it", right,
                "*b", "[6, 5, 9, 9]");
    assert_edit(START "front: [{text: a, box: [&x 5, 5, 9, 9]}, {id: it, text: b, box: [*x, *x, 9, 9]}]\n",
                "it", right, "[*x,", "[6,");
    assert_edit(START "front:\n- &e {text: a, box: [5, 5, 9, 9]}\n- <<: *e\n  id: it\n", "it", right,
                "id: it\n", "id: it\n  box: [6, 5, 9, 9]\n");
}

static gboolean is_shared(const char *text)
{
    PnpLive *live = open_text(text);
    g_auto(PnpAnatomy) anatomy =
        pnp_anatomy_take(pnp_scene_find_face(live->whole, first_front), 0, PNP_FRONT);
    g_autoptr(json_t) face = pnp_anatomy_survey(&anatomy);
    return json_is_true(json_object_get(json_array_get(json_object_get(face, "elements"), 0), "isShared"));
}

static void test_an_anchor_in_use_is_told(void **state G_GNUC_UNUSED)
{
    assert_true(is_shared(START "front: [{text: a, box: &b [5, 5, 9, 9]}]\nback: [{text: b, box: *b}]\n"));
    assert_true(is_shared(START "front: [{text: a, box: [5, &y 5, 9, 9]}, {text: b, inset: *y}]\n"));
    assert_true(is_shared(START "front: [&e {text: a, box: [5, 5, 9, 9]}, {<<: *e, text: b}]\n"));
    assert_false(is_shared(START "front: [&e {text: &t a, box: &b [5, 5, 9, 9]}, {text: *t}]\n"));
}

static void test_rarer_forms_of_yaml_keep_their_shape(void **state G_GNUC_UNUSED)
{
    const PnpRect down = {0, 1, 0, 0};
    assert_edit(START "front:\n- text: a\n  box: > # 5 7\n    5 7\n    9 9\n  # why\n", NULL, down, "  5 7",
                "  5 8");
    assert_edit(START "front:\n- text: a\n  box: >-\n    5 7 9 9\n  # why\n", NULL, down, "7", "8");
    assert_edit(START "front:\n- text: a\n  box: 7\n    7 9 9\n", NULL, down, "7 9", "8 9");
    assert_refusal(START "front:\n- text: a\n  inset: >-\n    3\n", NULL, down, "its lines");
    assert_edit(START "front: [text: a]\n", NULL, down, "text: a",
                "{text: a, box: [3, 4, 100% - 6, 100% - 6]}");
    assert_edit(START "front:\r\n- text: a\r\n# end\n", NULL, down, "a\r\n",
                "a\r\n  box: [3, 4, 100% - 6, 100% - 6]\r\n");
    assert_edit("{\"pnpgen\": 1, \"kind\": \"deck\", \"extends\": \"illustrated\", "
                "\"cards\": [{\"name\": \"A\", \"type\": \"B\"}]}",
                "plain-type", down, "}]}",
                "}], \"override\": {\"plain-type\": {\"box\": [2, \"100% - 3.4\", \"100% - 4\", 4]}}}");
}

static void test_blocks_keep_their_comments(void **state G_GNUC_UNUSED)
{
    const PnpRect down = {0, 1, 0, 0};
    assert_edit(START "front:\n  - id: it\n    text: ä😀\n    box:  # é\n      - 5   # x\n      - 7   # y\n   "
                      "   - 9\n      - 9\n",
                "it", down, "- 7", "- 8");
    assert_edit(START "front:\n  -   id: it   # why\n      group:\n        - {text: a}\n# end", "it", down,
                "# why\n", "# why\n      box: [0, 1, 100%, 100%]\n");
    assert_edit(START "front:\n- id: it\n  text: |\n    a\n", "it", down, "id: it\n",
                "id: it\n  box: [3, 4, 100% - 6, 100% - 6]\n");
    assert_edit(START "front:\n- id: it\n  shape: rect\n  inset:\n  - 1\n  - 2\n", "it", down, "- 1\n  - 2",
                " [2, 2, 0, 2]");
    assert_refusal(START "front:\n- id: it\n  shape: rect\n  inset:\n  - 1 # a\n  - 2\n", "it", down,
                   "a comment");
}

static void test_line_ends_and_encodings_stay(void **state G_GNUC_UNUSED)
{
    static const char *const forms[][3] = {{"\r\n", "", "UTF-8"},
                                           {"\r", "", "UTF-8"},
                                           {"\r\n", "\xef\xbb\xbf", "UTF-8"},
                                           {"\r\n", "\xef\xbb\xbf", "UTF-16LE"},
                                           {"\n", "", "UTF-16BE"}};
    static const char *const texts[] = {
        START "front:\n  - text: Жук # 猫\n    id: it\n    width: 10",
        START "front:\n  - text: Жук # 猫\n    id: it\n    width: 12\n    at: [31, 50%]"};

    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        const char *files[2];
        gsize sizes[2], size = 0;
        for (int j = 0; j < 2; j++) {
            g_autoptr(GString) text = g_string_new(format("%s%s", forms[i][1], texts[j]));
            g_string_replace(text, "\n", forms[i][0], 0);
            files[j] =
                scratch_keep(g_convert(text->str, -1, forms[i][2], "UTF-8", NULL, &sizes[j], NULL), g_free);
        }

        scratch_write_bytes("deck.yaml", files[0], sizes[0]);
        assert_string_equal(try_move(open_file("deck.yaml"), "it", (PnpRect){0, 0, 2, 0}), "");
        const char *bytes = scratch_read("deck.yaml", &size);
        assert_int_equal(size, sizes[1]);
        assert_memory_equal(bytes, files[1], size);
    }
}

#define TEMPLATED "pnpgen: 1\nkind: deck\nextends: illustrated\ncards: [{name: A, type: B}]  # one\n"
#define MOVED "box: [3, 100% - 4.4, 100% - 4, 4]"

static void test_a_templates_element_gets_an_override(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"\n# end\n", "# one\n", "# one\noverride:\n  plain-type: {" MOVED "}\n"},
        {"override:\n", "override:\n", "override:\n  plain-type: {" MOVED "}\n"},
        {"override: {}\n", "{}", "{plain-type: {" MOVED "}}"},
        {"override:\n    text:\n        size: 9 # a\nname: X\n", "# a\n",
         "# a\n    plain-type: {" MOVED "}\n"},
        {"override:\n  plain-type: {size: 7}\n", "size: 7", "size: 7, " MOVED},
        {"override:\n  plain-type:\n    size: 7\n", "size: 7\n", "size: 7\n    " MOVED "\n"},
        {"override:\n  plain-type: {box: [1, 2, 30, 4]}\n", "[1, 2", "[2, 2"},
    };
    const char *template = scratch_read(project_path("templates/illustrated.yaml"), NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_edit(format(TEMPLATED "%s", cases[i][0]), "plain-type", (PnpRect){1, 0, 0, 0}, cases[i][1],
                    cases[i][2]);
    assert_string_equal(scratch_read(project_path("templates/illustrated.yaml"), NULL), template);
}

static void test_a_base_of_ones_own_is_changed_in_place(void **state G_GNUC_UNUSED)
{
    scratch_write("look.yaml", "pnpgen: 1\nkind: deck\nfront: [{id: it, text: a, box: [5, 5, 20, 9]}]\n");
    assert_string_equal(try_move(open_text(START "extends: look.yaml\n"), "it", (PnpRect){1, 0, 0, 0}), "");
    assert_contains(scratch_read("look.yaml", NULL), "[6, 5, 20, 9]");
    assert_string_equal(scratch_read("deck.yaml", NULL), START "extends: look.yaml\n");
}

static void test_a_bundled_file_is_never_written_by_any_path(void **state G_GNUC_UNUSED)
{
    const char *template = scratch_read(project_path("templates/playing-card.yaml"), NULL);
    run_shell("ln -s \"$PROJECT/templates\" linked");
    assert_contains(try_move(open_file("linked/playing-card.yaml"), "index", (PnpRect){1, 0, 0, 0}),
                    "bundled");

    assert_string_equal(try_move(open_text("pnpgen: 1\nkind: deck\nextends: linked/playing-card.yaml\n"),
                                 "index", (PnpRect){0, 1, 0, 0}),
                        "");
    assert_contains(scratch_read("deck.yaml", NULL), "override:\n  index: {box: [0, 1, 100%, 48%]}");
    assert_string_equal(scratch_read(project_path("templates/playing-card.yaml"), NULL), template);
}

static void test_what_cannot_be_dragged_says_why(void **state G_GNUC_UNUSED)
{
    const PnpRect right = {1, 0, 0, 0};
    const char *flow =
        START "front: [{flow: column, group: [{id: it, shape: rect, height: 10%}, {text: a}]}]\n";
    assert_refusal(flow, "it", (PnpRect){0, 0, 4, 0}, "in a flow");
    assert_edit(flow, "it", (PnpRect){0, 0, 0, 4}, "10%", "15%");

    assert_refusal(with_element("shape: rect, box: [\"{{n}}\", 5, 9, 9]"), "it", right, "computed, by {{n}}");
    assert_refusal(with_element("shape: rect, box: bleed"), "it", right, "'bleed'");
    assert_refusal(TEMPLATED, NULL, right, "no id");
    assert_refusal(replace(TEMPLATED, "type: B", "text: B"), "plain-text", (PnpRect){0, 0, 0, 4},
                   "under 'override', as 'plain-text'");
    assert_refusal("pnpgen: 1\nkind: board\ngrid: {type: square, columns: 3, rows: 3, cell: 20}\ndraw: [{id: "
                   "it, shape: star, cell: b2}]\n",
                   "it", right, "cell");
    assert_refusal(
        START "front: [{box: [5, 5, 9, 9], clip: rect, group: [{id: it, shape: rect, box: [1, 1, 2, 2]}]}]\n",
        "it", (PnpRect){30, 0, 0, 0}, "would hide");

    scratch_write("cards.csv", "name,type\nA,B\n");
    assert_contains(try_move(open_file("cards.csv"), "plain-type", right), "no definition of yours");
}

static void test_a_save_meanwhile_is_never_overwritten(void **state G_GNUC_UNUSED)
{
    const char *text = with_element("text: a, box: [5, 5, 20, 9]"), *saved = format("%s# mine\n", text);
    PnpLive *live = open_text(text);
    PnpEdit edit = aim(live, "it", (PnpRect){1, 0, 0, 0});

    /* Before the preview has seen it, and after. */
    scratch_write("deck.yaml", saved);
    assert_contains(try_edit(live, edit), "changed by another program");
    assert_contains(try_edit(live, edit), "has changed since");
    assert_string_equal(scratch_read("deck.yaml", NULL), saved);

    assert_string_equal(try_move(live, "it", (PnpRect){1, 0, 0, 0}), "");
    const char *moved = scratch_read("deck.yaml", NULL);
    scratch_write("deck.yaml", format("%s# more\n", moved));
    assert_false(pnp_history_step(&live->history, FALSE, NULL));
    assert_contains(scratch_read("deck.yaml", NULL), "# more");

    scratch_write("deck.yaml", moved);
    assert_true(pnp_history_step(&live->history, FALSE, NULL));
    assert_false(pnp_history_step(&live->history, FALSE, NULL));
    assert_true(pnp_history_step(&live->history, TRUE, NULL));
    assert_string_equal(scratch_read("deck.yaml", NULL), moved);
}

static void test_the_file_keeps_its_link_and_mode(void **state G_GNUC_UNUSED)
{
    scratch_write("real/deck.yaml", with_element("text: a, box: [5, 5, 20, 9]"));
    run_shell("chmod 640 real/deck.yaml && ln -s real/deck.yaml deck.yaml");
    assert_string_equal(try_move(open_file("deck.yaml"), "it", (PnpRect){1, 0, 0, 0}), "");
    assert_string_equal(run_shell("stat -c %%F deck.yaml; stat -c %%a real/deck.yaml; ls -A real").out,
                        "symbolic link\n640\ndeck.yaml\n");
}

static void test_a_full_disk_leaves_the_file_whole(void **state G_GNUC_UNUSED)
{
    const char *text = format("%s# %02000d\n", with_element("text: a, box: [5, 5, 20, 9]"), 0);
    PnpLive *live = open_text(text);

    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1024, before.rlim_max});
    const char *refusal = try_move(live, "it", (PnpRect){1, 0, 0, 0});
    setrlimit(RLIMIT_FSIZE, &before);

    assert_contains(refusal, "deck.yaml': File too large");
    assert_string_equal(scratch_read("deck.yaml", NULL), text);
    assert_string_equal(run_shell("ls -A").out, "deck.yaml\n");
    assert_string_equal(try_move(live, "it", (PnpRect){1, 0, 0, 0}), "");
}

static void test_what_filled_its_group_still_follows_it(void **state G_GNUC_UNUSED)
{
    const char *text =
        START "layouts: {badge: [{id: it, shape: rect, fill: red}]}\n"
              "front: [{use: badge, box: [5, 5, 10, 10]}, {use: badge, box: [15, 30, 36, 36]}]\n";
    assert_edit(text, "it", (PnpRect){1, 0, 0, -2}, "red}", "red, box: [1, 0, 100%, 100% - 2]}");
    assert_edit(replace(text, "red}", "red, width: 50%}"), "it", (PnpRect){1, 0, 0, 2}, "50%}",
                "50%, height: 100% + 2, at: [50% + 1, 50% + 1]}");
}

static void test_a_line_between_cells_is_outlined_where_it_lies(void **state G_GNUC_UNUSED)
{
    PnpLive *live = open_text("pnpgen: 1\nkind: board\ngrid: {type: square, columns: 9, rows: 9, cell: 20}\n"
                              "draw: [{id: it, shape: line, from: a1, to: c1}]\n");
    assert_near(aim(live, "it", (PnpRect){0}).box.width / PNP_MM, 40, 4);
    assert_contains(try_move(live, "it", (PnpRect){1, 0, 0, 0}), "cells of the board");
}

static const char *pick(GRand *random, const char *const *choices, gsize count)
{
    return choices[g_rand_int_range(random, 0, (int)count)];
}
#define PICK(...) pick(random, (const char *[]){__VA_ARGS__}, G_N_ELEMENTS(((const char *[]){__VA_ARGS__})))

static const char *invent_deck(GRand *random)
{
    const char *x = PICK("12", "0.5in", "30%", "50% - 9", "140px"), *size = PICK("9", "1cm", "25%", "24pt");
    const char *place = PICK(format("box: [%s, %s, %s, %s]", x, x, size, size),
                             format("box: \"%s, 14, %s, 9\", inset: 1", x, size),
                             format("at: [%s, 20], width: %s, height: 7", x, size),
                             format("width: %s, height: %s", size, size), "inset: [30%, 12]", "style: s");
    const char *element = format("{id: it, shape: rect, fill: red, %s}", place);
    const char *group =
        PICK("%s", "%s", "{box: [5, 8, 50, 60], padding: 2, group: [%s]}", "{use: inner, inset: 4}");
    g_autoptr(GString) front = g_string_new(group);
    g_string_replace(front, "%s", element, 0);
    return format("origin: %s\nstyles: {s: {box: [%s, 15, 9, %s]}}\nlayouts: {inner: [%s]}\nfront: [%s]\n",
                  PICK("trim", "bleed"), x, size, element, front->str);
}

static void test_the_print_moves_as_far_as_the_grip(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    for (int i = 0; i < 16; i++) {
        guint kept = scratch_count_kept();
        assert_int_equal(deck_build(invent_deck(random), "").status, 0);
        PnpRect ink = picture_find(card_render(1), RED);

        PnpRect by = {g_rand_int_range(random, -8, 9) / 2.0, g_rand_int_range(random, 1, 9) / 2.0,
                      g_rand_int_range(random, -4, 9) / 2.0, g_rand_int_range(random, -4, 9) / 2.0};
        assert_string_equal(try_move(open_file("deck.yaml"), "it", by), "");
        assert_int_equal(deck_build(strstr(scratch_read("deck.yaml", NULL), "cards:"), "").status, 0);
        assert_painted(card_render(1), RED, ink.x + by.x, ink.y + by.y, ink.width + by.width,
                       ink.height + by.height);
        scratch_release_after(kept);
    }
}

static void test_any_length_is_retyped_in_its_units(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    g_autoptr(GRegex) numbers = g_regex_new("[-+0-9.,−]", 0, 0, NULL);
    for (int i = 0; i < 3000; i++) {
        guint kept = scratch_count_kept();
        const char *typed =
            format("%s%s%s", PICK("", "", "50% - ", "1in+", "10 % + "),
                   PICK("3", "0.25", "2,5", "12.345", "0"), PICK("", "mm", " cm", "in", "pt", "px", "%"));
        double wanted = g_rand_double_range(random, -100, 400) * PNP_MM,
               whole = g_rand_double_range(random, 5, 900) * PNP_MM, length = 0;
        g_autofree char *text = pnp_length_retype(typed, wanted, whole, 0);

        assert_true(pnp_length_read(text, PNP_MM, whole, 0, &length));
        assert_near(length / PNP_MM, wanted / PNP_MM, 0.045);
        g_autofree char *units = g_regex_replace_literal(numbers, text, -1, 0, "", 0, NULL);
        g_autofree char *typed_units = g_regex_replace_literal(numbers, typed, -1, 0, "", 0, NULL);
        assert_string_equal(units, typed_units);
        scratch_release_after(kept);
    }
}

static void test_what_flows_moves_by_its_offset(void **state G_GNUC_UNUSED)
{
    const char *flow = START "front: [{flow: column, group: [{id: it, text: a, size: 9}, {text: b}]}]\n";
    assert_edit(flow, "it", (PnpRect){1.5, -2, 0, 0}, "size: 9", "size: 9, offset: [1.5, -2]");
    assert_edit(replace(flow, "size: 9", "offset: [1cm, 3]"), "it", (PnpRect){5, 0, 0, 0}, "[1cm, 3]",
                "[1.5cm, 3]");

    PnpLive *live = open_text(replace(TEMPLATED, "type: B", "text: B"));
    assert_string_equal(try_move(live, "plain-title", (PnpRect){0, 1, 0, 0}), "");
    assert_string_equal(try_move(live, "plain-title", (PnpRect){0, 1, 0, 0}), "");
    assert_contains(scratch_read("deck.yaml", NULL), "plain-title: {offset: [0, 2]}");

    /* Outside a flow its box moves, and the offset stays. */
    assert_edit(with_element("shape: rect, offset: [3, 4], box: [5, 5, 9, 9]"), "it", (PnpRect){1, 0, 0, 0},
                "[5, 5, 9", "[6, 5, 9");
    assert_edit(with_element("shape: rect, offset: [3, 4]"), "it", (PnpRect){1, 0, 0, 0}, "[3, 4]",
                "[3, 4], box: [1, 0, 100%, 100%]");
}

static void test_undo_goes_back_200_steps(void **state G_GNUC_UNUSED)
{
    const char *path = scratch_write("a.yaml", "000");
    PnpHistory history = {0};
    for (int i = 0; i < 205; i++) {
        g_autoptr(GBytes) before = g_bytes_new(format("%03d", i), 3),
                          after = g_bytes_new(format("%03d", i + 1), 3);
        assert_true(pnp_history_save(&history, path, before, after, NULL));
    }

    while (pnp_history_step(&history, FALSE, NULL))
        continue;
    pnp_history_clear(&history);
    assert_string_equal(scratch_read("a.yaml", NULL), "005");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_only_the_numbers_change_in_their_units),
        scratch_test(test_a_line_moves_by_its_points),
        scratch_test(test_shared_numbers_stay_for_the_others),
        scratch_test(test_an_anchor_in_use_is_told),
        scratch_test(test_rarer_forms_of_yaml_keep_their_shape),
        scratch_test(test_blocks_keep_their_comments),
        scratch_test(test_line_ends_and_encodings_stay),
        scratch_test(test_a_templates_element_gets_an_override),
        scratch_test(test_a_base_of_ones_own_is_changed_in_place),
        scratch_test(test_a_bundled_file_is_never_written_by_any_path),
        scratch_test(test_what_cannot_be_dragged_says_why),
        scratch_test(test_a_save_meanwhile_is_never_overwritten),
        scratch_test(test_the_file_keeps_its_link_and_mode),
        scratch_test(test_a_full_disk_leaves_the_file_whole),
        scratch_test(test_what_filled_its_group_still_follows_it),
        scratch_test(test_a_line_between_cells_is_outlined_where_it_lies),
        scratch_test(test_the_print_moves_as_far_as_the_grip),
        scratch_test(test_any_length_is_retyped_in_its_units),
        scratch_test(test_what_flows_moves_by_its_offset),
        scratch_test(test_undo_goes_back_200_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
