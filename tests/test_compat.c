/* Runs the frozen cases in tests/compat/, and proves that they are complete and unedited.
 * tests/compat/README.md describes the lines of a .cases file. */
#include "cli/catalog.h"
#include "cli/flags.h"
#include "data/yaml/yaml.h"
#include "element/elements.h"
#include "part/icons.h"
#include "support/paper.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SUITE "tests/compat/format-1"
#define RENDER_DPI 100
#define COLOR_TOLERANCE 16
#define SIZE_TOLERANCE 0.05
#define WORD_TOLERANCE 0.5

/* `once FILE pnpgen watch ...` stops the watch when it has written FILE, or after a minute. */
static const char shell_start[] =
    "PATH=\"${PNPGEN%/*}:$PATH\"; once() { file=$1; shift; \"$@\" & tries=0; "
    "while [ ! -e \"$file\" ] && [ $((tries += 1)) -lt 1200 ] && kill -0 $!; do sleep 0.05; done; "
    "kill $!; wait $!; [ -e \"$file\" ]; }; "
    "download() { \"$PROJECT/tests/support/download.py\" \"$@\"; }; ";

/* What the expectations look at: the last command, and a page or picture that it wrote. */
typedef struct {
    Run run;
    const char *pdf;
    int page;
    const GArray *words;
    Picture picture;
} Subject;

static char **keep_words(char **words)
{
    return scratch_keep(words, (GDestroyNotify)g_strfreev);
}

static char **lines_of(const char *text)
{
    return keep_words(g_strsplit(g_strchomp(scratch_keep(g_strdup(text), g_free)), "\n", 0));
}

static char **list_files(const char *pattern)
{
    return lines_of(run_shell("find . -type f -name '%s' | cut -c3- | LC_ALL=C sort", pattern).out);
}

static void copy_suite(void)
{
    assert_int_equal(run_shell("cp -R \"$PROJECT/" SUITE "/.\" .").status, 0);
}

static double number(const char *text)
{
    return g_ascii_strtod(text, NULL);
}

/* Each expectation returns NULL if it holds, and else what was found. */

static const char *compare_pair(double x, double y, char **wanted, double tolerance)
{
    return fabs(x - number(wanted[0])) <= tolerance && fabs(y - number(wanted[1])) <= tolerance
               ? NULL
               : format("%.2f %.2f", x, y);
}

static const char *compare_sets(char **found, char **wanted)
{
    gboolean same = TRUE;
    for (char **item = found; *item != NULL; item++)
        same = same && g_strv_contains((const char *const *)wanted, *item);
    for (char **item = wanted; *item != NULL; item++)
        same = same && g_strv_contains((const char *const *)found, *item);
    return same ? NULL : scratch_keep(g_strjoinv(" ", found), g_free);
}

static const char *find_all(const char *text, char **parts)
{
    for (; *parts != NULL; parts++)
        if (strstr(text, *parts) == NULL)
            return format("no '%s' in:\n%.600s", *parts, text);
    return NULL;
}

static const char *expect_prints(Subject *subject, char **values)
{
    return find_all(subject->run.out, values);
}

static const char *expect_files(Subject *subject G_GNUC_UNUSED, char **values)
{
    return compare_sets(lines_of(run_shell("ls '%s'", values[0]).out), values + 1);
}

static const char *expect_holds(Subject *subject G_GNUC_UNUSED, char **values)
{
    return scratch_exists(values[0]) ? find_all(scratch_read(values[0], NULL), values + 1) : "no such file";
}

static void release_json(gpointer json)
{
    json_decref(json);
}

static json_t *report_member(const Subject *subject, const char *name)
{
    return json_object_get(scratch_keep(json_loads(subject->run.out, 0, NULL), release_json), name);
}

static const char *expect_counts(Subject *subject, char **values)
{
    return compare_pair(json_number_value(report_member(subject, "cards")),
                        json_number_value(report_member(subject, "pages")), values, 0);
}

/* Notes are passed over, since a later release may add them. */
static const char *expect_messages(Subject *subject, char **values)
{
    const json_t *messages = report_member(subject, "diagnostics");
    if (messages == NULL)
        return "no report";
    char **found = scratch_keep(g_new0(char *, json_array_size(messages) + 1), g_free);
    for (size_t i = 0, count = 0; i < json_array_size(messages); i++) {
        const json_t *message = json_array_get(messages, i);
        const char *severity = json_string_value(json_object_get(message, "severity"));
        if (g_strcmp0(severity, "note") != 0)
            found[count++] =
                (char *)format("%s:%s", severity, json_string_value(json_object_get(message, "code")));
    }
    return compare_sets(found, values);
}

static const char *expect_pdf(Subject *subject, char **values)
{
    *subject = (Subject){.run = subject->run};
    if (!scratch_exists(values[0]))
        return "no such file";
    subject->pdf = values[0];
    subject->page = 1;
    const int pages = pdf_page_count(subject->pdf);
    return strcmp(values[1], "any") == 0 || pages == (int)number(values[1]) ? NULL : format("%d", pages);
}

static const char *expect_page(Subject *subject, char **values)
{
    *subject = (Subject){.run = subject->run, .pdf = subject->pdf, .page = (int)number(values[0])};
    if (subject->pdf == NULL)
        return "no PDF";
    const PnpSize size = pdf_page_size(subject->pdf, subject->page);
    return compare_pair(size.width, size.height, values + 1, SIZE_TOLERANCE);
}

static const char *expect_png(Subject *subject, char **values)
{
    if (!scratch_exists(values[0]))
        return "no such file";
    *subject = (Subject){.run = subject->run, .picture = png_read(values[0])};
    return compare_pair(subject->picture.width, subject->picture.height, values + 1, 0);
}

static const char *expect_color(Subject *subject, char **values)
{
    if (subject->picture.rgb == NULL && subject->pdf == NULL)
        return "no page";
    if (subject->picture.rgb == NULL)
        subject->picture = pdf_render(subject->pdf, subject->page, RENDER_DPI);
    for (char **point = values + 1; point[0] != NULL; point += 2) {
        assert_non_null(point[1]);
        const guint32 found = picture_color(subject->picture, number(point[0]), number(point[1]));
        if (!color_near(found, (guint32)strtoul(values[0], NULL, 16), COLOR_TOLERANCE))
            return format("%06x at %s %s", found, point[0], point[1]);
    }
    return NULL;
}

/* Returns: (nullable): the next such word on the page, from *@index on. */
static const PnpRect *next_word(Subject *subject, const char *text, guint *index)
{
    if (subject->words == NULL && subject->pdf != NULL)
        subject->words = pdf_words(subject->pdf, subject->page);
    while (subject->words != NULL && *index < subject->words->len) {
        const Word *word = &g_array_index(subject->words, Word, (*index)++);
        if (strcmp(word->text, text) == 0)
            return &word->box;
    }
    return NULL;
}

static const char *expect_words(Subject *subject, char **values)
{
    for (; *values != NULL; values++)
        if (next_word(subject, *values, &(guint){0}) == NULL)
            return format("no '%s' in:\n%s", *values,
                          subject->pdf == NULL ? "" : pdf_text(subject->pdf, subject->page));
    return NULL;
}

static const char *expect_lacks(Subject *subject, char **values)
{
    for (; *values != NULL; values++)
        if (subject->pdf == NULL || next_word(subject, *values, &(guint){0}) != NULL)
            return *values;
    return NULL;
}

/* @across is the point of the word that is measured, from 0 at its left to 1 at its right. */
static const char *place_word(Subject *subject, char **values, double across)
{
    const char *found = "";
    guint index = 0;
    for (const PnpRect *box; (box = next_word(subject, values[0], &index)) != NULL;) {
        const char *place =
            compare_pair(box->x + box->width * across, box->y + box->height / 2, values + 1, WORD_TOLERANCE);
        if (place == NULL)
            return NULL;
        found = format("%s(%s) ", found, place);
    }
    return found[0] == '\0' ? "no such word" : found;
}

static const char *expect_starts(Subject *subject, char **values)
{
    return place_word(subject, values, 0);
}

static const char *expect_centre(Subject *subject, char **values)
{
    return place_word(subject, values, 0.5);
}

static const char *expect_ends(Subject *subject, char **values)
{
    return place_word(subject, values, 1);
}

static const char *expect_apart(Subject *subject, char **values)
{
    const PnpRect *a = next_word(subject, values[0], &(guint){0});
    const PnpRect *b = next_word(subject, values[1], &(guint){0});
    if (a == NULL || b == NULL)
        return "no such word";
    const double distance =
        hypot(a->x - b->x + (a->width - b->width) / 2, a->y - b->y + (a->height - b->height) / 2);
    return fabs(distance - number(values[2])) <= WORD_TOLERANCE ? NULL : format("%.2f", distance);
}

static const struct {
    const char *name;
    guint least_values;
    const char *(*check)(Subject *subject, char **values);
} expectations[] = {
    {"prints", 1, expect_prints}, {"files", 1, expect_files},       {"holds", 2, expect_holds},
    {"counts", 2, expect_counts}, {"messages", 0, expect_messages}, {"pdf", 2, expect_pdf},
    {"page", 3, expect_page},     {"png", 3, expect_png},           {"color", 3, expect_color},
    {"words", 1, expect_words},   {"lacks", 1, expect_lacks},       {"starts", 3, expect_starts},
    {"centre", 3, expect_centre}, {"ends", 3, expect_ends},         {"apart", 3, expect_apart}};

static char **split_words(const char *line)
{
    char **words = NULL;
    if (!g_shell_parse_argv(line, NULL, &words, NULL))
        fail_msg("cannot read: %s", line);
    return keep_words(words);
}

static const char *follow_line(Subject *subject, const char *line)
{
    if (g_ascii_isdigit(line[0]) && line[1] == '$') {
        *subject = (Subject){.run = run_shell("%s%s", shell_start, line + 2)};
        return subject->run.status == line[0] - '0'
                   ? NULL
                   : format("status %d\n%s", subject->run.status, subject->run.err);
    }
    char **words = split_words(line);
    for (gsize i = 0; i < G_N_ELEMENTS(expectations); i++)
        if (strcmp(words[0], expectations[i].name) == 0 &&
            g_strv_length(words) > expectations[i].least_values)
            return expectations[i].check(subject, words + 1);
    return "a line that is no expectation";
}

/* "supersedes FILE LINE" stands before the line that is followed in that one's place. Returns: (nullable). */
static const char *find_successor(const char *all_cases, const char *file, int line)
{
    const char *mark = format("\nsupersedes %s %d\n", file, line), *found = strstr(all_cases, mark);
    return found != NULL ? format("%.*s", (int)strcspn(found + strlen(mark), "\n"), found + strlen(mark))
                         : NULL;
}

static int follow_cases(const char *all_cases, const char *file)
{
    Subject subject = {.run = {0, "", ""}};
    int failures = 0;
    char **lines = lines_of(scratch_read(file, NULL));
    for (int i = 0; lines[i] != NULL; i++) {
        if (g_str_has_prefix(lines[i], "supersedes ") && lines[i + 1] != NULL) {
            i++;
            continue;
        }

        const char *successor = find_successor(all_cases, file, i + 1);
        const char *line = successor != NULL ? successor : g_strstrip(lines[i]);
        const char *found = line[0] == '\0' || line[0] == '#' ? NULL : follow_line(&subject, line);
        if (found != NULL) {
            fprintf(stderr, SUITE "/%s:%d: %s\n  found: %s\n", file, i + 1, line, found);
            failures++;
        }
    }
    return failures;
}

static void test_every_case_gives_its_result(void **state G_GNUC_UNUSED)
{
    copy_suite();
    assert_int_equal(run_shell("cp \"$PROJECT\"/templates/profiles/ISOcoated_v2_300_bas.icc shop.icc").status,
                     0);
    int failures = 0;
    const char *all_cases = run_shell("cat *.cases").out;
    for (char **file = list_files("*.cases"); *file != NULL; file++)
        failures += follow_cases(all_cases, *file);
    assert_int_equal(failures, 0);
}

static void mark_keys(GHashTable *used, const PnpNode *node, const PnpKeyTable *table);

/* An element's kind is the table whose first key it has. */
static void mark_elements(GHashTable *used, const PnpNode *list)
{
    for (int i = 0; list->kind == PNP_LIST && i < list->count; i++)
        for (int kind = 0; pnp_element_table(kind) != NULL; kind++)
            if (pnp_node_get(list->items[i], pnp_element_table(kind)->keys[0].name) != NULL)
                mark_keys(used, list->items[i], pnp_element_table(kind));
}

static void mark_icons(GHashTable *used, const PnpNode *icons)
{
    for (int i = 0; i < icons->count; i++) {
        if (icons->kind == PNP_LIST)
            mark_icons(used, icons->items[i]);
        else
            mark_keys(used, icons->items[i], &pnp_icon_keys);
    }
}

static void mark_keys(GHashTable *used, const PnpNode *node, const PnpKeyTable *table)
{
    for (int i = 0; node->kind == PNP_LIST && i < node->count; i++)
        mark_keys(used, node->items[i], table);
    for (int i = 0; node->kind == PNP_MAP && i < node->count; i++) {
        const PnpKey *key = pnp_keys_find(table, node->keys[i]->text);
        if (key == NULL)
            continue;
        g_hash_table_add(used, (gpointer)key);
        if (key == pnp_keys_find(&pnp_common_keys, "icons"))
            mark_icons(used, node->items[i]);
        else if (pnp_key_get_inner(key) != NULL)
            mark_keys(used, node->items[i], pnp_key_get_inner(key));
        else if (key->type == PNP_KEY_ELEMENTS || strcmp(key->name, "front") == 0)
            mark_elements(used, node->items[i]);
    }
}

static void mark_file(GHashTable *used, const char *file)
{
    g_autoptr(PnpLoader) loader = pnp_loader_new();
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_autoptr(GArray) kinds = pnp_file_kinds_list();
    const PnpNode *root = pnp_yaml_load(loader, scratch_path(file), (PnpPlace){.diags = diags});
    for (guint i = 0; i < kinds->len; i++)
        if (g_strcmp0(pnp_node_get_text(root, "kind"), g_array_index(kinds, PnpFileKind, i).name) == 0)
            mark_keys(used, root, g_array_index(kinds, PnpFileKind, i).keys);
}

/* Only these count as cover: a command that is refused proves nothing of its files and flags. */
static const char *successful_commands(void)
{
    return run_shell("grep -h '^0\\$' *.cases | sed 's/$/ /'").out;
}

static void test_every_key_is_in_a_case(void **state G_GNUC_UNUSED)
{
    copy_suite();
    const char *commands = successful_commands();
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (char **file = list_files("*.yaml"); *file != NULL; file++)
        if (strstr(commands, format(" %s ", *file)) != NULL)
            mark_file(used, *file);
    const char *missing = "";
    g_autoptr(GPtrArray) tables = pnp_key_tables_list();
    for (guint i = 0; i < tables->len; i++) {
        const PnpKeyTable *table = tables->pdata[i];
        for (const PnpKey *key = table->keys; key < table->keys + table->count; key++)
            if (!g_hash_table_contains(used, key))
                missing = format("%s'%s' in %s\n", missing, key->name, pnp_key_table_name(table));
    }
    assert_string_equal(missing, "");
}

static gboolean is_used(char **commands, const PnpCommand *command, const char *word)
{
    for (; *commands != NULL; commands++) {
        const char *start = strstr(*commands, format(" pnpgen %s ", command->name));
        if (start != NULL && strstr(start, format(" %s ", word)) != NULL)
            return TRUE;
    }
    return FALSE;
}

static void test_every_flag_of_every_command_is_in_a_case(void **state G_GNUC_UNUSED)
{
    copy_suite();
    char **commands = keep_words(g_strsplit(successful_commands(), "\n", 0));
    const char *missing = "";
    for (const PnpCommand *const *command = pnp_commands; *command != NULL; command++) {
        g_autoptr(GArray) flags = pnp_command_list_flags(*command);
        for (guint i = 0; i < flags->len; i++) {
            const PnpFlag *flag = &g_array_index(flags, PnpFlag, i);
            if (!is_used(commands, *command, format("--%s", flag->key->name)) &&
                (flag->letter == 0 || !is_used(commands, *command, format("-%c", flag->letter))))
                missing = format("%s%s --%s\n", missing, (*command)->name, flag->key->name);
        }
        for (const char *const *choice = (*command)->choices; choice != NULL && *choice != NULL; choice++)
            if (!is_used(commands, *command, *choice))
                missing = format("%s%s %s\n", missing, (*command)->name, *choice);
    }
    assert_string_equal(missing, "");
}

static void test_every_template_is_in_a_case(void **state G_GNUC_UNUSED)
{
    Run run = run_shell("cd \"$PROJECT/templates\" && for file in *.yaml; do "
                        "grep -qrx \"extends: ${file%%.yaml}\" ../" SUITE " || echo \"$file\"; done");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "");
}

static void test_no_file_of_the_suite_is_edited(void **state G_GNUC_UNUSED)
{
    copy_suite();
    const char *sums = scratch_read("SHA256SUMS", NULL);
    char **files = list_files("*");
    for (char **file = files; *file != NULL; file++) {
        gsize size = 0;
        const guchar *bytes = (const guchar *)scratch_read(*file, &size);
        const char *sum = scratch_keep(g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, size), g_free);
        if (strcmp(*file, "SHA256SUMS") != 0 && strstr(sums, format("%s  %s\n", sum, *file)) == NULL)
            fail_msg("%s is edited, or is new and not yet in SHA256SUMS", *file);
    }
    assert_int_equal(count_occurrences(sums, "\n"), g_strv_length(files) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_every_case_gives_its_result),
        scratch_test(test_every_key_is_in_a_case),
        scratch_test(test_every_flag_of_every_command_is_in_a_case),
        scratch_test(test_every_template_is_in_a_case),
        scratch_test(test_no_file_of_the_suite_is_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
