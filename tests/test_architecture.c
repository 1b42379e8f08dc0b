/* The seams that new features pass through: expressions, the mapper, kinds, and the order of folders. */
#include "base/words.h"
#include "data/yaml/conditions.h"
#include "data/yaml/yaml.h"
#include "draw/map.h"
#include "job/document.h"
#include "job/inputs/inputs.h"
#include "job/planning.h"
#include "support/paper.h"
#include "support/pictures.h"

#include <string.h>

static const PnpNode *parse(const char *yaml, PnpArena *arena)
{
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    PnpSource *source = pnp_arena_new(arena, PnpSource, 1);
    *source = (PnpSource){.path = "test.yaml", .text = yaml, .length = strlen(yaml)};

    const PnpNode *node = pnp_yaml_parse(source, arena, diags);
    assert_non_null(node);
    return node;
}

static PnpReader read_card(PnpArena *arena)
{
    static const char *const names[] = {"cost", "hit points", "suit", "blank", "pattern", "braces"};
    static const char *const values[] = {"3", "07", "Hearts", "", ">= 3", "{{cost}}"};
    PnpPairs pairs = pnp_pairs(NULL, G_N_ELEMENTS(names), names, values);
    return (PnpReader){.arena = arena, .scope = pnp_arena_copy(arena, &pairs, sizeof pairs)};
}

static void test_templates_fill_their_placeholders(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {{"{{cost}}", "3"},      {"{{ Hit  Points }}!", "07!"},
                                           {"{{{cost}}}", "{3}"},  {"{{{{cost}}", "{{cost}}"},
                                           {"a{{blank}}b", "ab"},  {"{{braces}}", "{{cost}}"},
                                           {"{{{{", "{{"},         {"{{cost", NULL},
                                           {"{{cots}} left", NULL}};
    g_auto(PnpArena) arena = {0};
    PnpReader reader = read_card(&arena);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *filled = pnp_read_text(&reader, pnp_node_new_scalar(&arena, (PnpSpan){0}, cases[i][0]));
        if (g_strcmp0(filled, cases[i][1]) != 0)
            fail_msg("'%s' gives '%s'", cases[i][0], filled != NULL ? filled : "a fault");
    }
}

static void test_conditions_give_truths(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *condition;
        gboolean holds;
    } cases[] = {{"cost", TRUE},
                 {"blank", FALSE},
                 {"no", FALSE},
                 {"true", TRUE},
                 {"'{{blank}}0'", FALSE},
                 {"{hit points: 7}", TRUE},
                 {"{suit: [clubs, hearts]}", TRUE},
                 {"{suit: '!= hearts'}", FALSE},
                 {"{cost: 5..1}", TRUE},
                 {"{cost: '< 3'}", FALSE},
                 {"{cost: '<= 3', blank: ''}", TRUE},
                 {"{suit: '> 0'}", FALSE},
                 {"{cost: '{{pattern}}'}", TRUE},
                 {"{'{{cost}}1': '> 30'}", TRUE},
                 {"{cots: '!= 1'}", FALSE},
                 {"[cost]", FALSE}};
    g_auto(PnpArena) arena = {0};
    PnpReader reader = read_card(&arena);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const PnpNode *node = pnp_node_get(parse(format("if: %s", cases[i].condition), &arena), "if");
        if (pnp_condition_holds(&reader, pnp_condition_compile(&arena, node)) != cases[i].holds)
            fail_msg("if: %s", cases[i].condition);
    }
}

static void test_a_definition_lists_the_names_that_it_reads(void **state G_GNUC_UNUSED)
{
    g_auto(PnpArena) arena = {0};
    const PnpNode *node = parse("front: [{text: '{{ Name }} {{{{not}}', if: {Suit: [hearts, '{{trump}}']}},\n"
                                "  {qr: plain, unless: Hidden}, {image: 'a/{{art}}', if: yes}]",
                                &arena);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    pnp_node_list_names(node, &arena, names);

    g_autofree const char **sorted = pnp_names_sorted(names);
    g_autofree char *joined = g_strjoinv(" ", (char **)sorted);
    assert_string_equal(joined, "art hidden name suit trump");
}

static gboolean whiten(PnpColor *color, gpointer data G_GNUC_UNUSED)
{
    gboolean black = pnp_color_equal(*color, PNP_BLACK);
    if (black)
        *color = PNP_WHITE;
    return black;
}

static gboolean whiten_op(PnpMapper *mapper G_GNUC_UNUSED, const PnpOpSite *site, PnpList *out)
{
    return pnp_list_add_recolored(out, site->op, whiten, NULL);
}

static void test_the_mapper_keeps_all_that_it_does_not_replace(void **state G_GNUC_UNUSED)
{
    static const PnpSpan origin = {.line = 7};
    PnpList *black = scratch_list(), *red = scratch_list(), *list = scratch_list();
    pnp_list_fill_rect(black, (PnpRect){0, 0, 9, 9}, PNP_BLACK);
    pnp_list_fill_rect(red, (PnpRect){0, 0, 9, 9}, pnp_color_hex(0xff0000));
    g_auto(PnpPath) disc = {0};
    pnp_path_ellipse(&disc, (PnpRect){0, 0, 9, 9});

    list->origin = &origin;
    pnp_list_add_group(list, &(PnpGroup){.list = pnp_list_share(black),
                                         .matrix = pnp_matrix_translate(5, 0),
                                         .clip = &disc,
                                         .opacity = 0.5,
                                         .need = PNP_NEEDS_ALL,
                                         .checked = TRUE});
    pnp_list_place(list, red, PNP_IDENTITY);

    g_autoptr(PnpList) mapped = pnp_list_map(&(PnpMapper){.replace = whiten_op}, list, PNP_EVERYWHERE);
    const PnpGroup *group = &mapped->first->group;
    assert_true(pnp_color_equal(group->list->first->shape.fill.color, PNP_WHITE));
    assert_true(group->list->shared_id != 0 && group->list->shared_id != black->shared_id);
    assert_true(group->matrix.x0 == 5 && group->opacity == 0.5 && group->need == PNP_NEEDS_ALL &&
                group->checked);
    assert_int_equal(group->clip->verb_count, disc.verb_count);
    assert_ptr_equal(mapped->first->origin, &origin);
    assert_ptr_equal(mapped->last->group.list, red);
}

/* A kind that no folder of the program has heard of, which gives a small part and a large one. */
static const PnpKind tray_kind;

static PnpList *draw_tray(const PnpPart *part, int piece G_GNUC_UNUSED, PnpSide side G_GNUC_UNUSED)
{
    PnpList *face = pnp_list_new();
    pnp_list_fill_rect(face, pnp_rect_of_size(part->size), pnp_color_hex(0x0000ff));
    return face;
}

static gboolean load_tray(PnpDefinition *definition, GPtrArray *parts)
{
    static const double widths[] = {80, 300};
    for (gsize i = 0; i < G_N_ELEMENTS(widths); i++) {
        PnpPart *part = pnp_definition_new_part(definition, sizeof *part, &tray_kind);
        part->size = (PnpSize){widths[i] * PNP_MM, 220 * PNP_MM};
        part->draw = draw_tray;
        pnp_part_set_single(part, 1, FALSE);
        pnp_parts_add(parts, part);
    }
    return TRUE;
}

static const PnpKind tray_kind = {.name = "tray",
                                  .load = load_tray,
                                  .pieces = PNP_PIECES_SINGLE,
                                  .planner = PNP_PLANNER_CARDS_OR_TILES,
                                  .stock = PNP_STOCK_CARD,
                                  .is_cut_out = TRUE};

static void test_a_new_kind_with_several_parts_needs_only_its_traits(void **state G_GNUC_UNUSED)
{
    PnpJob job = PNP_JOB_DEFAULTS;
    job.inputs = (const char *[]){NULL};
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpSummary) summary = {0};
    g_autoptr(PnpRun) run = pnp_run_new(&job, &pnp_home_printer, diags, &summary);

    g_autoptr(GPtrArray) parts = pnp_parts_new();
    assert_true(tray_kind.load(
        pnp_definition_from_text(&run->load, "nest.yaml", NULL, "pnpgen: 1\nkind: tray\n"), parts));
    pnp_run_add_parts(run, parts, (PnpEntry){0});
    assert_true(pnp_run_load_inputs(run));
    PnpEntry *const *entries = (PnpEntry *const *)run->entries->pdata;
    assert_int_equal(entries[1]->stock, PNP_STOCK_CARD);
    assert_string_not_equal(entries[0]->stem, entries[1]->stem);

    g_autoptr(PnpDocument) document = pnp_document_new("Nest");
    assert_true(pnp_document_plan(run, document, entries, 2, NULL));
    assert_true(pnp_document_write(run, document, scratch_path("out.pdf"), PNP_FORMAT_PDF, FALSE));
    assert_true(pnp_run_finish(run));

    /* One sheet for the first, and two tiles for the second. */
    assert_int_equal(pdf_page_count("out.pdf"), 3);
    PnpRect first = picture_find(pdf_render("out.pdf", 1, 100), 0x0000ff);
    assert_near(first.width, 80, 0.6);
    assert_near(first.height, 220, 0.6);
}

static void test_the_include_check_sees_nested_folders(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][3] = {
        {"write/pdf/a.c", "#include \"write/press/press.h\"",
         "write/pdf/ may not include write/press/press.h"},
        {"write/press/a.c", "#include \"part/part.h\"", "may not include part/part.h"},
        {"job/kit/a.c", "#include \"kinds/box/box.h\"", "may not include kinds/box/box.h"},
        {"kinds/deck/a.c", "#include \"kinds/kinds.h\"", "may not include kinds/kinds.h"},
        {"kinds/dial/a.c", "", "has no place in the order"},
        {"art/svg/a.c", "#include <unistd.h>", "<unistd.h> belongs in platform/"},
        {"base/a.h", "#include \"base/a.h\"", "headers include each other"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write(format("tree%d/%s", (int)i, cases[i][0]), cases[i][1]);
        Run run = run_shell("\"$PROJECT/scripts/check-includes.py\" tree%d", (int)i);
        assert_int_equal(run.status, 1);
        assert_contains(run.out, cases[i][2]);
    }
    assert_int_equal(run_shell("\"$PROJECT/scripts/check-includes.py\"").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_templates_fill_their_placeholders),
        scratch_test(test_conditions_give_truths),
        scratch_test(test_a_definition_lists_the_names_that_it_reads),
        scratch_test(test_the_mapper_keeps_all_that_it_does_not_replace),
        scratch_test(test_a_new_kind_with_several_parts_needs_only_its_traits),
        scratch_test(test_the_include_check_sees_nested_folders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
