/* Builds every complete example in the manual: a yaml block that starts with "pnpgen: 1".
 * It also follows every link.
 *
 * Each page has a folder of its own. A block whose fence ends in "file=NAME" is saved there under that name,
 * for the examples below it, and "<!-- example files: PATH... -->" copies these files and folders of the
 * project there; PATH=NAME renames one. */
#include "support/paper.h"

#include <string.h>

static const char *group_of(const GMatchInfo *match, const char *name)
{
    const char *text = scratch_keep(g_match_info_fetch_named(match, name), g_free);
    return text != NULL ? text : "";
}

static void copy_files(const char *folder, const char *paths)
{
    g_auto(GStrv) items = g_strsplit(paths, " ", -1);
    for (char **item = items; *item != NULL; item++) {
        g_auto(GStrv) names = g_strsplit(*item, "=", 2);
        Run run = run_shell("mkdir -p %s && cp -R \"$PROJECT/%s\" %s/%s", folder, names[0], folder,
                            names[1] != NULL ? names[1] : "");
        assert_string_equal(run.err, "");
    }
}

/* Sheet layouts, targets, languages and printer profiles are not built, but used by a deck. */
static Run build_example(const char *folder, const char *file, const char *text)
{
    const char *input = format("%s/%s", folder, file);
    if (strstr(text, "\nkind: sheet") != NULL)
        return run_pnpgen("build \"$PROJECT/templates/token.yaml\" --layout %s --pedantic -o out", input);
    if (strstr(text, "\nkind: target") != NULL)
        return run_pnpgen("export \"$PROJECT/templates/party.yaml\" --for %s --pedantic -o out", input);
    if (strstr(text, "\nkind: language") != NULL)
        return run_shell("mkdir -p \"$XDG_CONFIG_HOME/pnpgen/languages\" && cp %s "
                         "\"$XDG_CONFIG_HOME/pnpgen/languages/xx.yaml\" && "
                         "\"$PNPGEN\" build \"$PROJECT/templates/token.yaml\" --lang xx --pedantic -o out",
                         input);
    if (strstr(text, "\nkind: printer") == NULL)
        return run_pnpgen("build %s --pedantic -o out", input);
    assert_int_equal(run_shell("mkdir -p \"$XDG_CONFIG_HOME/pnpgen/printers\" && "
                               "cp %s \"$XDG_CONFIG_HOME/pnpgen/printers/example.yaml\"",
                               input)
                         .status,
                     0);
    return run_pnpgen("build \"$PROJECT/templates/token.yaml\" --printer example --pedantic -o out");
}

/* Returns how many examples the page has, and adds those that fail to @failures. */
static int build_page(const char *page, GString *failures)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("^<!-- example files: (?<copies>[^\\n]*?) -->|"
                    "^```(?<language>\\w*)(?: file=(?<file>\\S+))?\\n(?<text>.*?)^```$",
                    G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
    const char *folder = scratch_keep(g_path_get_basename(page), g_free);
    g_autoptr(GMatchInfo) match = NULL;
    int examples = 0;
    for (g_regex_match(pattern, scratch_read(page, NULL), 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        const char *copies = group_of(match, "copies"), *text = group_of(match, "text"),
                   *file = group_of(match, "file");
        gboolean complete =
            g_str_equal(group_of(match, "language"), "yaml") && g_str_has_prefix(text, "pnpgen: 1");
        copy_files(folder, copies);
        examples += complete;
        file = file[0] == '\0' && complete ? format("example-%d.yaml", examples) : file;
        if (file[0] != '\0')
            scratch_write(format("%s/%s", folder, file), text);
        Run run = complete ? build_example(folder, file, text) : (Run){0};
        if (run.status != 0)
            g_string_append_printf(failures, "%s, example %d:\n%s", page, examples, run.err);
    }
    return examples;
}

static GPtrArray *list_pages(void)
{
    GPtrArray *pages = scratch_keep(g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GDir) docs = g_dir_open(project_path("docs"), 0, NULL);
    if (scratch_exists(project_path("README.md")))
        g_ptr_array_add(pages, (gpointer)project_path("README.md"));
    for (const char *name = g_dir_read_name(docs); name != NULL; name = g_dir_read_name(docs))
        if (g_str_has_suffix(name, ".md"))
            g_ptr_array_add(pages, (gpointer)project_path(format("docs/%s", name)));
    return pages;
}

static void test_every_example_passes_pedantic(void **state G_GNUC_UNUSED)
{
    const GPtrArray *pages = list_pages();
    g_autoptr(GString) failures = g_string_new(NULL);
    int examples = 0;
    for (guint i = 0; i < pages->len; i++)
        examples += build_page(pages->pdata[i], failures);
    if (failures->len > 0)
        fail_msg("%s", failures->str);
    assert_true(examples >= 20);
}

/* Its commands run too, with a stand-in for the download. */
static void test_the_recipes_print_what_they_promise(void **state G_GNUC_UNUSED)
{
    static const char *const promises[][2] = {
        {"keywords", "Burn 2.\nGain 1"},
        {"keywords", "Guard. Burned allies heal"},
        {"plurals", "1 coin\n"},
        {"plurals", "Troll, giant"},
        {"plurals", "Free"},
        {"track", "20"},
        {"three-players", "Troll, 2 of 2"},
        {"three-players", "Monsters for 3"},
        {"online", "Wisp, 1 of 1"},
    };
    const char *page = project_path("docs/recipes.md");
    g_autoptr(GString) failures = g_string_new(NULL), script = g_string_new(NULL);
    assert_int_equal(build_page(page, failures), 5);

    g_auto(GStrv) blocks = g_strsplit(scratch_read(page, NULL), "```sh\n", -1);
    for (char **block = blocks + 1; *block != NULL; block++)
        g_string_append_len(script, *block, strstr(*block, "```") - *block);
    Run run = run_shell("set -e; cd recipes.md; pnpgen() { \"$PNPGEN\" \"$@\" --pedantic; }\n"
                        "curl() { printf 'name,min players\\nWisp,2\\n'; }\n%s"
                        "for name in keywords plurals track; do mv ../out/$name.pdf .; done",
                        script->str);
    assert_string_equal(run.err, "");
    for (gsize i = 0; i < G_N_ELEMENTS(promises); i++)
        assert_contains(pdf_text(format("recipes.md/%s.pdf", promises[i][0]), 1), promises[i][1]);
    assert_near(picture_find(pdf_render("out/health.pdf", 1, 100), 0xb22222).width, 15, 0.6);
}

static void test_a_broken_example_is_found(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) failures = g_string_new(NULL);
    const char *page = scratch_write("pages/broken.md", "```csv file=a.csv\nname\nA\n```\n\n"
                                                        "```yaml\nfront: []\n```\n\n"
                                                        "```yaml\npnpgen: 1\nkind: deck\ndata: a.csv\n"
                                                        "front: [{text: \"{{name}}\", size: 2}]\n```\n");
    assert_int_equal(build_page(page, failures), 1);
    assert_contains(failures->str, "too small to read");
}

/* As GitHub names them: a repeated heading gets "-1", "-2" and so on. */
static gboolean has_anchor(const char *page, const char *anchor)
{
    g_autoptr(GHashTable) anchors = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(GStrv) lines = g_strsplit(scratch_read(page, NULL), "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        if ((*line)[0] != '#')
            continue;
        g_autoptr(GString) slug = g_string_new(NULL);
        for (const char *at = *line + strspn(*line, "# "); *at != '\0'; at++)
            if (g_ascii_isalnum(*at) || strchr(" -_", *at) != NULL)
                g_string_append_c(slug, *at == ' ' ? '-' : g_ascii_tolower(*at));
        for (int i = 0; !g_hash_table_add(
                 anchors, (char *)(i > 0 ? format("%s-%d", slug->str, i) : format("%s", slug->str)));)
            i++;
    }
    return g_hash_table_contains(anchors, anchor);
}

static void list_broken_links(const char *page, GString *broken)
{
    g_autoptr(GRegex) pattern = g_regex_new(
        "(?s:```.*?```)|`[^`]*`|\\]\\((?!https?:)(?<file>[^)#]*)#?(?<anchor>[^)]*)\\)", 0, 0, NULL);
    g_autofree char *folder = g_path_get_dirname(page);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern, scratch_read(page, NULL), 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        const char *file = group_of(match, "file"), *anchor = group_of(match, "anchor");
        const char *target = file[0] != '\0' ? format("%s/%s", folder, file) : page;
        if (!scratch_exists(target) || (anchor[0] != '\0' && !has_anchor(target, anchor)))
            g_string_append_printf(broken, "%s#%s ", file, anchor);
    }
}

static void test_every_link_leads_somewhere(void **state G_GNUC_UNUSED)
{
    const GPtrArray *pages = list_pages();
    g_autoptr(GString) broken = g_string_new(NULL);
    for (guint i = 0; i < pages->len; i++)
        list_broken_links(pages->pdata[i], broken);
    assert_string_equal(broken->str, "");
    list_broken_links(scratch_write("a.md", "# A b\n[1](a.md#a-b) [2](#a-b-1) [3](b.md) `[4](c.md)`\n"),
                      broken);
    assert_string_equal(broken->str, "#a-b-1 b.md# ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_every_example_passes_pedantic),
        scratch_test(test_the_recipes_print_what_they_promise),
        scratch_test(test_a_broken_example_is_found),
        scratch_test(test_every_link_leads_somewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
