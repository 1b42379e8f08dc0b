/* pnpgen list: an entry a line, with its name first. */
#include "base/environment.h"
#include "base/length.h"
#include "base/sizes.h"
#include "base/words.h"
#include "cli/catalog.h"
#include "cli/command.h"
#include "data/yaml/yaml.h"
#include "job/export/target.h"
#include "job/inputs/inputs.h"
#include "job/inputs/resolve.h"
#include "language/language.h"
#include "part/extends.h"
#include "platform/files.h"
#include "sheet/printer.h"
#include "text/font/font.h"

#include <stdio.h>
#include <string.h>

#define NAME_WIDTH 22

/* Two spaces or more end the name, since that of a font has spaces of its own. */
static void print_entry(const char *name, const char *about)
{
    g_autofree char *line = about != NULL && about[0] != '\0'
                                ? g_strdup_printf("%-*s  %s", NAME_WIDTH, name, about)
                                : g_strdup(name);
    g_autofree char *printable = pnp_printable(line);
    printf("%s\n", printable);
}

static void list_games(void)
{
    g_autoptr(GPtrArray) games = pnp_games_list();
    g_autoptr(PnpLoader) loader = pnp_loader_new();
    for (guint i = 0; i < games->len; i++) {
        g_autofree char *relative = g_build_filename("games", games->pdata[i], "kit.yaml", NULL);
        g_autofree char *path = pnp_bundled_path(relative);
        const PnpNode *kit = pnp_yaml_load(loader, path, (PnpPlace){0});

        const char *name = pnp_node_get_text(kit, "name"), *players = pnp_node_get_text(kit, "players");
        g_autofree char *about = name != NULL ? g_strjoin(": ", name, players, NULL) : NULL;
        print_entry(games->pdata[i], about);
    }
}

static void print_sizes(const PnpNamedSize *sizes)
{
    for (; sizes->name != NULL; sizes++) {
        g_autofree char *about = g_strdup_printf("%s x %s mm", pnp_number_text(sizes->width_mm, 2).text,
                                                 pnp_number_text(sizes->height_mm, 2).text);
        print_entry(sizes->name, about);
    }
}

static void list_sizes(void)
{
    print_sizes(pnp_card_sizes);
}

static void list_papers(void)
{
    print_sizes(pnp_papers);
}

static void list_targets(void)
{
    g_auto(GStrv) names = pnp_targets_list();
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *about = pnp_target_describe(*name);
        print_entry(*name, about);
    }
}

/* A template opens with a comment that says what it is. */
static void list_templates(void)
{
    g_autoptr(GPtrArray) templates = pnp_templates_list();
    g_autoptr(PnpLoader) loader = pnp_loader_new();
    for (guint i = 0; i < templates->len; i++) {
        g_autofree char *relative = g_strdup_printf("templates/%s.yaml", (const char *)templates->pdata[i]);
        g_autofree char *path = pnp_bundled_path(relative);
        const PnpSource *source = pnp_loader_read_text(loader, path, (PnpPlace){0});

        g_autofree char *about = source != NULL && g_str_has_prefix(source->text, "# ")
                                     ? g_strndup(source->text + 2, strcspn(source->text + 2, "\n"))
                                     : NULL;
        print_entry(templates->pdata[i], about);
    }
}

static void print_families(PnpFontLibrary *library, gboolean bundled)
{
    g_autoptr(GPtrArray) families = pnp_font_library_list_families(library, bundled);
    for (guint i = 0; i < families->len; i++)
        print_entry(families->pdata[i], bundled ? "bundled" : "system");
}

static void list_fonts(void)
{
    g_autoptr(PnpFontLibrary) library = pnp_font_library_new();
    print_families(library, TRUE);
    print_families(library, FALSE);
}

static void list_icons(void)
{
    g_autofree char *folder = pnp_bundled_path("templates/icons");
    g_autoptr(GPtrArray) names = pnp_folder_list_stems(folder, ".svg");
    for (guint i = 0; i < names->len; i++)
        print_entry(names->pdata[i], NULL);
}

static void list_printers(void)
{
    g_auto(GStrv) names = pnp_printer_list();
    g_autoptr(PnpLoader) loader = pnp_loader_new();

    for (char **name = names; *name != NULL; name++) {
        g_autoptr(PnpDiags) diags = pnp_diags_new();
        g_autoptr(GString) about = g_string_new(NULL);
        PnpPrinter printer;
        if (pnp_printer_load(loader, *name, (PnpPlace){.diags = diags}, &printer)) {
            g_autofree char *paper = pnp_paper_name(printer.paper);
            g_string_printf(about, "%s, %s; ", paper, pnp_sides_names[printer.sides]);
            printer.correction.printer = NULL;
            pnp_correction_describe(printer.correction, about);
        }
        print_entry(*name, about->len > 0 ? about->str : "cannot be read");
    }
}

static void list_languages(void)
{
    g_auto(GStrv) codes = pnp_language_list_codes();
    g_autoptr(PnpLoader) loader = pnp_loader_new();
    for (char **code = codes; *code != NULL; code++) {
        g_autoptr(PnpLanguage) language = pnp_language_load(loader, *code, NULL, NULL);
        print_entry(*code, language->name == NULL && g_str_equal(*code, "en") ? "English" : language->name);
    }
}

static void list_keys(void)
{
    g_autoptr(GPtrArray) tables = pnp_key_tables_list();
    for (guint i = 0; i < tables->len; i++) {
        const PnpKeyTable *table = tables->pdata[i];
        for (const PnpKey *key = table->keys; key < table->keys + table->count; key++) {
            g_autofree char *value = pnp_key_describe_value(key);
            g_autofree char *about =
                g_strdup_printf("in %s (%s): %s", pnp_key_table_name(table), value, key->help);
            print_entry(key->name, about);
        }
    }
}

static const char *const topics[] = {"games", "sizes",    "papers",    "targets", "templates", "fonts",
                                     "icons", "printers", "languages", "keys",    NULL};
static void (*const listers[])(void) = {list_games, list_sizes, list_papers,   list_targets,   list_templates,
                                        list_fonts, list_icons, list_printers, list_languages, list_keys};
G_STATIC_ASSERT(G_N_ELEMENTS(topics) == G_N_ELEMENTS(listers) + 1);

static int run(PnpArguments *arguments)
{
    listers[arguments->choice]();
    return PNP_EXIT_DONE;
}

const PnpCommand pnp_list_command = {
    .name = "list",
    .operands = "games|sizes|papers|targets|templates|fonts|icons|printers|languages|keys",
    .choices = topics,
    .summary = "List the names that flags and definitions can use",
    .example = "pnpgen list sizes",
    .flags = pnp_no_flags,
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
