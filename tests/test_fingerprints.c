/* A fingerprint changes with all that shows, and with nothing else. */
#include "data/yaml/quote.h"
#include "data/yaml/yaml.h"
#include "job/inputs/inputs.h"
#include "job/record/fingerprint.h"
#include "job/record/version1.h"
#include "platform/files.h"
#include "support/decks.h"

#include <string.h>

#define SUITE "tests/compat/format-1"
#define SEED 20261225
#define SVG(color)                                                                                           \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='4' cx='4' cy='4' fill='" color     \
    "'/></svg>"

/* The fingerprints of a definition's pieces, and the hashes of their display lists. */
typedef struct {
    GPtrArray *asked, *drawn;
} Prints;

static void prints_clear(Prints *prints)
{
    g_ptr_array_unref(prints->asked);
    g_ptr_array_unref(prints->drawn);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Prints, prints_clear)

static void add_prints(PnpRun *run, const PnpPart *part, Prints *prints)
{
    g_autofree PnpFingerprint *asked = pnp_part_fingerprint(run, part, TRUE);
    g_autofree PnpDrawnPrint *drawn = pnp_part_hash_drawing(run, part);
    int count = pnp_part_count_fingerprints(part);

    for (int i = 0; asked != NULL && drawn != NULL && i < count; i++) {
        g_ptr_array_add(prints->asked, g_strdup(asked[i].text));
        g_ptr_array_add(prints->drawn, g_strdup(drawn[i].fingerprint.text));
    }
}

/* A definition with an error has none. */
static Prints take_prints(PnpWorkspace *workspace, const char *path, const char *text)
{
    PnpJob job = PNP_JOB_DEFAULTS;
    job.workspace = workspace;
    job.options.threads = 1;
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpSummary) summary = {0};
    g_autoptr(PnpRun) run = pnp_run_new(&job, &pnp_home_printer, diags, &summary);

    PnpDefinition *definition = pnp_definition_from_text(&run->load, path, NULL, text);
    if (definition != NULL)
        pnp_run_add_definition(run, definition);

    Prints prints = {g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < run->entries->len; i++)
        add_prints(run, ((PnpEntry *)run->entries->pdata[i])->part, &prints);
    return prints;
}

typedef struct {
    const PnpNode *node;
    const char *text; /* that replaces a scalar; NULL leaves the node out */
} Edit;

static void write_node(GString *out, const PnpNode *node, Edit edit)
{
    if (node->kind == PNP_SCALAR) {
        g_autofree char *quoted = pnp_yaml_quote(node == edit.node ? edit.text : node->text);
        g_string_append(out, quoted);
        return;
    }

    g_string_append(out, node->kind == PNP_MAP ? "{" : "[");
    for (int i = 0; i < node->count; i++) {
        if (node->items[i] == edit.node && edit.text == NULL)
            continue;
        if (node->kind == PNP_MAP) {
            write_node(out, node->keys[i], edit);
            g_string_append(out, ": ");
        }
        write_node(out, node->items[i], edit);
        g_string_append(out, ", ");
    }
    g_string_append(out, node->kind == PNP_MAP ? "}" : "]");
}

/* Another value of the same sort, most of the time. */
static const char *vary(const char *text, GRand *random)
{
    static const char *const swaps[][2] = {
        {"yes", "no"},        {"left", "right"},      {"center", "left"},  {"middle", "top"},
        {"bold", "regular"},  {"row", "column"},      {"rect", "ellipse"}, {"cover", "contain"},
        {"serif", "display"}, {"safe", "trim"},       {"bleed", "trim"},   {"linear", "radial"},
        {"round", "square"},  {"upper", "lower"},     {"end", "both"},     {"markdown", "none"},
        {"shrink", "none"},   {"letters", "numbers"}, {"front", "back"},   {"ring", "cross"}};
    for (gsize i = 0; i < G_N_ELEMENTS(swaps); i++)
        for (int side = 0; side < 2; side++)
            if (strcmp(text, swaps[i][side]) == 0)
                return swaps[i][1 - side];

    char *unit = NULL;
    double number = g_ascii_strtod(text, &unit);
    PnpColor color;
    if (unit != text)
        return format("%g%s", number > 0 && number < 1 ? number / 2 : number + g_rand_int_range(random, 1, 3),
                      unit);
    if (pnp_color_parse(text, &color))
        return format("#%06x", g_rand_int_range(random, 0, 0x1000000));
    return format("%s x", text);
}

static void list_edits(const PnpNode *node, GRand *random, GArray *edits)
{
    if (node->kind == PNP_SCALAR)
        g_array_append_vals(edits, &(Edit){node, vary(node->text, random)}, 1);

    for (int i = 0; i < node->count; i++) {
        g_array_append_vals(edits, &(Edit){node->items[i], NULL}, 1);
        list_edits(node->items[i], random, edits);
    }
}

/* Returns whether the edit shows. A piece that a record would take for printed must be drawn as it was. */
static gboolean check_edit(const Prints *before, const Prints *after, const char *path, Edit edit)
{
    gboolean shows = FALSE;
    for (guint i = 0; i < after->asked->len; i++) {
        guint same = 0;
        if (!g_ptr_array_find_with_equal_func(before->asked, after->asked->pdata[i], g_str_equal, &same))
            shows = TRUE;
        else if (strcmp(before->drawn->pdata[same], after->drawn->pdata[i]) != 0)
            fail_msg("%s:%d:%d: '%s' changes piece %u, but not its fingerprint", path, edit.node->span.line,
                     edit.node->span.column, edit.text != NULL ? edit.text : "(left out)", i + 1);
    }
    return shows;
}

static int count_edits_that_show(PnpWorkspace *workspace, const char *path, GRand *random)
{
    g_autoptr(PnpLoader) loader = pnp_loader_new();
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    const PnpNode *root = pnp_yaml_load(loader, path, (PnpPlace){.diags = diags});
    if (root == NULL || g_strcmp0(pnp_node_get_text(root, "kind"), "kit") == 0)
        return 0;

    g_autoptr(GString) text = g_string_new(NULL);
    write_node(text, root, (Edit){0});
    g_auto(Prints) before = take_prints(workspace, path, text->str);
    g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(Edit));
    if (before.asked->len > 0)
        list_edits(root, random, edits);

    int shown = 0;
    for (guint i = 0; i < edits->len; i++) {
        Edit edit = g_array_index(edits, Edit, i);
        write_node(g_string_truncate(text, 0), root, edit);
        g_auto(Prints) after = take_prints(workspace, path, text->str);
        shown += check_edit(&before, &after, path, edit);
    }
    return shown;
}

static int edit_folder(const char *folder)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    g_autoptr(PnpWorkspace) workspace = pnp_workspace_new(PNP_KEPT_PICTURE_BYTES);
    g_autoptr(GPtrArray) stems = pnp_folder_list_stems(project_path(folder), ".yaml");

    int shown = 0;
    for (guint i = 0; i < stems->len; i++) {
        const char *path = project_path(format("%s/%s.yaml", folder, (const char *)stems->pdata[i]));
        shown += count_edits_that_show(workspace, path, random);
    }
    return shown;
}

/* The frozen suite has to use every key, so a new key joins this test by itself. */
static void test_no_edit_that_shows_goes_unnoticed(void **state G_GNUC_UNUSED)
{
    assert_true(edit_folder(SUITE) > 800);
    assert_true(edit_folder("decks/example") > 100);
}

/* What a reprint would print after the shell line @edit, as the summary names it. */
static const char *reprint_after(const char *input, const char *edit)
{
    run_ok("build %s --record r.json -o out.pdf", input);
    assert_int_equal(run_shell("%s", edit).status, 0);

    const char *summary = run_ok("check %s --since r.json", input).out;
    const char *names = strstr(summary, ": print: ");
    if (names == NULL) {
        assert_contains(summary, "Nothing has changed");
        return "";
    }
    names += strlen(": print: ");
    return format("%.*s", (int)strcspn(names, "\n") - 1, names);
}

static void test_another_phrasing_is_the_same_card(void **state G_GNUC_UNUSED)
{
    scratch_write("art/a.svg", SVG("red"));
    deck_write(
        "name: D\nsize: poker\ncards: [{name: Ash, rules: 'Go :dot:'}]\nicons: {dot: art/a.svg}\nfront:\n"
        "  - {shape: rect, box: bleed, fill: navy}\n"
        "  - {text: '{{name}}', box: [5, 5, 50, 10], size: 14, color: white}\n"
        "  - {text: '{{rules}}', box: [5, 20, 50, 10], markup: markdown}\n"
        "  - {image: art/a.svg, box: [5, 40, 20, 20]}\n");
    scratch_write(
        "other.yaml",
        "pnpgen: 1\nkind: deck\nname: D\nsize: [2.5in, 3.5in]\nsafe: 4\nlang: en\n"
        "cards: [{name: Ash, text: 'Go :dot:', unused: 3, art: b}]\nicons: {dot: pictures/b.svg}\n"
        "colors: {ground: '#000080'}\nstyles: {title: {color: '#fff', size: 14pt, weight: regular}}\n"
        "layouts: {words: [{box: [0.5cm, 5mm, 50, 10.0], style: title, text: '{{name}}', id: t},\n"
        "  {text: '{{text}}', box: [5, 20, 50, 10], markup: markdown, font: sans, color: black}]}\n"
        "front:\n  - {fill: ground, shape: rect, box: bleed, if: unused}\n  - {use: words}\n"
        "  - {text: never, unless: unused}\n  - {text: ''}\n"
        "  - {image: 'pictures/{{art}}.svg', box: [5, 40, 20, 20], check: no}\n");
    assert_string_equal(
        reprint_after("deck.yaml",
                      "mv art pictures; mv pictures/a.svg pictures/b.svg; mv other.yaml deck.yaml"),
        "");
}

static void test_only_the_cards_that_show_a_change_are_reprinted(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"sed -i s/red/blue/ a.svg", "Art"},
        {"sed -i s/red/blue/ dot.svg", "Icon"},
        {"cp \"$PROJECT/docs/images/example.png\" linked.png", "Link"},
        {"cp \"$PROJECT/fonts/PnpgenDisplay-Bold.ttf\" bold.ttf", "Bold"},
        {"cp \"$PROJECT/fonts/PnpgenDisplay-Regular.ttf\" regular.ttf", "Icon, Bold"},
        {"sed -i 's/size: 8/size: 9/' deck.yaml", "Icon, Bold"},
        {"rm a.svg", "Art"},
        {"cp dot.svg a.svg", "Art"},
        {"echo 'bleed: 2' >>deck.yaml", "Plain, Art, Icon, Link, Bold"},
        {"echo 'safe: 5' >>deck.yaml", "Plain, Art, Icon, Link, Bold"},
    };
    scratch_write("a.svg", SVG("red"));
    scratch_write("dot.svg", SVG("red"));
    scratch_write("link.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                              "<image href='linked.png' width='9' height='9'/></svg>");
    run_shell("cp \"$PROJECT/" SUITE
              "/art/lime.png\" linked.png; cp \"$PROJECT/fonts/PnpgenSerif-Bold.ttf\" bold.ttf;"
              "cp \"$PROJECT/fonts/PnpgenSerif-Regular.ttf\" regular.ttf");
    deck_write("fonts: {Story: [regular.ttf, bold.ttf]}\nicons: {dot: dot.svg}\n"
               "cards: [Plain, {name: Art, art: a.svg}, {name: Icon, rules: 'Go :dot:'}, {name: Link, art: "
               "link.svg},\n"
               "  {name: Bold, rules: '**Go**'}]\n"
               "front: [{text: '{{name}}'}, {image: '{{art}}', box: [5, 20, 20, 20]},\n"
               "  {text: '{{rules}}', box: [5, 50, 50, 20], font: Story, size: 8, markup: markdown}]\n");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(reprint_after("deck.yaml", cases[i][0]), cases[i][1]);
}

static void test_a_figure_counts_for_the_part_that_shows_it(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"sed -i s/three/four/ deck.yaml", ""},
        {"sed -i s/one/five/ deck.yaml", "Rules"},
        {"sed -i s/two/six/ deck.yaml", "Rules"},
        {"sed -i 's/columns: 2/columns: 3/' board.yaml", "Rules"},
        {"sed -i s/red/blue/ a.svg", "Rules"},
        {"mv a.svg b.svg; sed -i 's/a.svg/b.svg/; s/Play well/Play\\nwell/' rules.md", ""},
        {"sed -i 's/well/*well*/' rules.md", "Rules"},
    };
    scratch_write("a.svg", SVG("red"));
    deck_write(
        "cards: [{name: A, t: one}, {name: B, t: two}, {name: C, t: three}]\nfront: [{text: '{{t}}'}]\n");
    scratch_write("board.yaml", "pnpgen: 1\nkind: board\ngrid: {columns: 2, rows: 2, cell: 30}\n");
    scratch_write(
        "place.yaml",
        "pnpgen: 1\nkind: diagram\nboard: board.yaml\ndeck: deck.yaml\nplace: [{card: B, at: a1}]\n");
    scratch_write("rules.md",
                  "# Rules\n\nPlay well.\n\n![A](deck.yaml#A)\n\n![Start](place.yaml)\n\n![Dot](a.svg)\n");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(reprint_after("rules.md", cases[i][0]), cases[i][1]);

    run_ok("build rules.md --record r.json -o out.pdf");
    assert_contains(run_ok("check rules.md --since r.json --paper letter").out, "print: Rules");
}

/* Other outlines, other widths and other glyph numbers: more than cutting a font again would change. */
static void test_other_bundled_fonts_and_icons_reprint_nothing(void **state G_GNUC_UNUSED)
{
    static const char *const games = "stratagems liubo stone-games";
    run_shell("mkdir data && cd \"$PROJECT\" && cp -R fonts templates games decks boards \"$OLDPWD/data\"");
    assert_int_equal(run_shell("PNPGEN_DATA=data $PNPGEN build %s --record r.json -o before", games).status,
                     0);

    Run run =
        run_shell("for style in Regular Bold; do cp data/fonts/PnpgenSerif-$style.ttf "
                  "data/fonts/PnpgenSans-$style.ttf; done;"
                  "cp data/templates/icons/gem.svg data/templates/icons/coin.svg;"
                  "export PNPGEN_DATA=data; $PNPGEN build %s -o after && $PNPGEN check %s --since r.json",
                  games, games);
    assert_contains(run.out, "Nothing has changed");
    assert_int_equal(run_shell("cmp -s before/liubo/kit.pdf after/liubo/kit.pdf").status, 1);
}

static void test_a_font_that_an_svg_names_counts(void **state G_GNUC_UNUSED)
{
    static const char *const ways[] = {
        "<text font-family='Nothing, Pnpgen Display'",
        "<text style=\"fill:red;font-family:'Pnpgen Display', serif\" x='1'",
        "<text style='font-family:&quot;Pnpgen Display&quot;'",
        "<style>.a {font: bold 8px/1.2 Pnpgen Display}</style><text class='a'"};
    scratch_write("fonts.conf", format("<fontconfig><dir>%s</dir><cachedir>%s</cachedir></fontconfig>",
                                       scratch_path("fonts"), scratch_path("cache")));
    deck_write(
        "cards: [{name: Lettered, art: a.svg}, Plain]\nfront: [{image: '{{art}}'}, {text: '{{name}}'}]\n");

    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        scratch_write(
            "a.svg",
            format("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 9'>%s y='8'>Hi</text></svg>",
                   ways[i]));
        Run run = run_shell("export FONTCONFIG_FILE=\"$PWD/fonts.conf\"; rm -rf fonts cache; mkdir fonts;"
                            "$PNPGEN build deck.yaml --record r.json -o out.pdf -q && rm -rf cache &&"
                            "cp \"$PROJECT/fonts/PnpgenDisplay-Regular.ttf\" fonts && $PNPGEN check "
                            "deck.yaml --since r.json");
        assert_contains(run.out, "print: Lettered.");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_no_edit_that_shows_goes_unnoticed),
        scratch_test(test_another_phrasing_is_the_same_card),
        scratch_test(test_only_the_cards_that_show_a_change_are_reprinted),
        scratch_test(test_a_figure_counts_for_the_part_that_shows_it),
        scratch_test(test_other_bundled_fonts_and_icons_reprint_nothing),
        scratch_test(test_a_font_that_an_svg_names_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
