/* pnpgen manual: the man page and the reference pages, written from the tables. */
#include "base/codes.h"
#include "cli/catalog.h"
#include "cli/flags.h"

#include <stdio.h>

#define GENERATED "<!-- Written by `make docs` from the tables in gen/. -->\n"
#define ABOUT_INPUTS                                                                                         \
    "An INPUT is a definition, a bare table (- reads CSV from standard input), a folder of card pictures, "  \
    "one "                                                                                                   \
    "picture with --size, or the name of a bundled game. A folder that holds a definition builds it."

typedef struct {
    const char *name, *meaning;
} Term;

static const Term statuses[] = {
    {"0", "Done, perhaps with warnings"},
    {"1",
     "A fault in the input, a failed write, a warning under --strict, or a possible flaw under --pedantic"},
    {"2", "Wrong usage"},
    {NULL, NULL}};

static const Term variables[] = {
    {"NO_COLOR", "Unless it is empty, messages have no colour. They have it only on a terminal"},
    {"SOURCE_DATE_EPOCH",
     "The date in the files and of {{$date}}, in seconds since 1970. With it, equal input gives equal bytes"},
    {"XDG_CONFIG_HOME",
     "Printer profiles and your languages are kept under pnpgen in this folder. Default: ~/.config"},
    {"BROWSER", "The command that `preview` opens its page with. Default: the system's browser"},
    {"PNPGEN_DATA",
     "The folder of the bundled fonts, templates and games. Default: found from the program's place"},
    {NULL, NULL}};

/* How one format writes the parts of the command reference. */
typedef struct {
    void (*section)(const char *title);
    void (*subsection)(const char *title);
    void (*paragraph)(const char *text);
    void (*code)(const char *line);
    void (*begin_terms)(const char *what);
    void (*term)(const char *name, const char *meaning);
} Markup;

static void print_roff(const char *before, const char *text, const char *after)
{
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\e", 0);
    g_string_replace(escaped, "-", "\\-", 0);
    g_string_replace(escaped, "`", "", 0);
    g_string_replace(escaped, "'", "\\(aq", 0);
    g_string_replace(escaped, "~", "\\(ti", 0);
    g_string_replace(escaped, "|", "|\\:", 0);
    printf("%s%s%s%s", before, text[0] == '.' ? "\\&" : "", escaped->str, after);
}

static void man_section(const char *title)
{
    g_autofree char *upper = g_ascii_strup(title, -1);
    print_roff(".SH ", upper, "\n");
}

static void man_subsection(const char *title)
{
    print_roff(".SS ", title, "\n");
}

static void man_paragraph(const char *text)
{
    print_roff(".PP\n", text, "\n");
}

static void man_code(const char *line)
{
    print_roff(".IP\n\\fB", line, "\\fR\n");
}

static void man_term(const char *name, const char *meaning)
{
    print_roff(".TP\n\\fB", name, "\\fR\n");
    print_roff("", meaning, ".\n");
}

static void markdown_section(const char *title)
{
    printf("\n## %s\n", title);
}

static void markdown_subsection(const char *title)
{
    printf("\n### %s\n", title);
}

static void markdown_paragraph(const char *text)
{
    printf("\n%s\n", text);
}

static void markdown_code(const char *line)
{
    printf("\n```sh\n%s\n```\n", line);
}

static void markdown_begin_terms(const char *what)
{
    printf("\n| %s | Meaning |\n|---|---|\n", what);
}

static void print_cell(const char *before, const char *text, const char *after)
{
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "|", "\\|", 0);
    printf("%s%s%s", before, escaped->str, after);
}

static void markdown_term(const char *name, const char *meaning)
{
    print_cell("| `", name, "` | ");
    print_cell("", meaning, " |\n");
}

static void begin_terms(const Markup *markup, const char *what)
{
    if (markup->begin_terms != NULL)
        markup->begin_terms(what);
}

static void print_terms(const Markup *markup, const char *title, const char *what, const Term *terms)
{
    markup->section(title);
    begin_terms(markup, what);
    for (; terms->name != NULL; terms++)
        markup->term(terms->name, terms->meaning);
}

static gboolean takes(const PnpCommand *command, const PnpKeyTable *table)
{
    for (const PnpKeyTable *const *own = command->flags; *own != NULL; own++)
        if (*own == table)
            return TRUE;
    return FALSE;
}

static void print_flag_heading(const Markup *markup, const PnpFlag *flag)
{
    g_autoptr(GString) users = g_string_new(NULL);
    for (const PnpCommand *const *command = pnp_commands; *command != NULL; command++)
        if (takes(*command, flag->table))
            g_string_append_printf(users, "%s`%s`", users->len > 0 ? ", " : "For ", (*command)->name);

    markup->subsection(flag->heading);
    if (users->len > 0)
        markup->paragraph(g_string_append_c(users, '.')->str);
    begin_terms(markup, "Flag");
}

/* Commands share tables of flags, and each table is shown once. */
static void print_flags(const Markup *markup)
{
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    for (const PnpCommand *const *command = pnp_commands; *command != NULL; command++) {
        g_autoptr(GArray) flags = pnp_command_list_flags(*command);
        gboolean fresh = FALSE;

        for (guint i = 0; i < flags->len; i++) {
            const PnpFlag *flag = &g_array_index(flags, PnpFlag, i);
            if (i == 0 || flag[-1].table != flag->table) {
                fresh = g_hash_table_add(shown, (gpointer)flag->table);
                if (fresh)
                    print_flag_heading(markup, flag);
            }
            if (fresh)
                markup->term(flag->usage, flag->key->help);
        }
    }
}

static void print_reference(const Markup *markup)
{
    markup->paragraph(ABOUT_INPUTS);
    markup->paragraph(
        "`pnpgen --version` prints the release, and `pnpgen COMMAND --help` a command's flags.");

    markup->section("Commands");
    for (const PnpCommand *const *command = pnp_commands; *command != NULL; command++) {
        g_autofree char *usage = pnp_command_usage(*command);
        g_autofree char *about = g_strdup_printf("`%s`", usage);
        g_autofree char *summary = g_strdup_printf("%s. For example:", (*command)->summary);

        markup->subsection((*command)->name);
        markup->paragraph(about);
        markup->paragraph(summary);
        markup->code((*command)->example);
    }

    markup->section("Flags");
    print_flags(markup);
    print_terms(markup, "Exit status", "Status", statuses);
    print_terms(markup, "Environment", "Variable", variables);
}

static void print_man_page(void)
{
    printf(".TH PNPGEN 1 \"\" \"pnpgen %s\" \"User Commands\"\n.ad l\n.nh\n.SH NAME\n"
           "pnpgen \\- make print\\-and\\-play card sheets, boards, diagrams and rulebooks\n"
           ".SH SYNOPSIS\n.B pnpgen\n.I COMMAND\n[arguments] [flags]\n.SH DESCRIPTION\n"
           "pnpgen turns YAML definitions and spreadsheets into files for a home printer, a print shop, "
           "a cutter or a virtual table.\n",
           PNP_VERSION);
    print_reference(&(Markup){man_section, man_subsection, man_paragraph, man_code, NULL, man_term});
    printf(".SH SEE ALSO\nThe manual in\n.IR share/doc/pnpgen ,\nand\n.B pnpgen list keys\nfor the keys of "
           "definitions.\n");
}

static void print_commands_page(void)
{
    printf(GENERATED "# Commands and flags\n");
    print_reference(&(Markup){markdown_section, markdown_subsection, markdown_paragraph, markdown_code,
                              markdown_begin_terms, markdown_term});
}

static void print_link(const PnpKeyTable *table)
{
    g_autoptr(GString) anchor = g_string_new(pnp_key_table_name(table));
    g_string_replace(anchor, "'", "", 0);
    printf("[%s](#%s)", pnp_key_table_name(table), g_strdelimit(anchor->str, " ", '-'));
}

static void print_key_table(const PnpKeyTable *table)
{
    const char *name = pnp_key_table_name(table);
    printf("\n## %c%s\n", g_ascii_toupper(name[0]), name + 1);
    if (table->base != NULL) {
        printf("\nIt also has the keys of ");
        print_link(table->base);
        printf(".\n");
    }

    printf("\n| Key | Value | Meaning |\n|---|---|---|\n");
    for (const PnpKey *key = table->keys; key < table->keys + table->count; key++) {
        g_autofree char *value = pnp_key_describe_value(key);
        printf("| `%s` | %s | ", key->name, value);
        print_cell(key->required ? "Required. " : "", key->help, "");
        if (pnp_key_get_inner(key) != NULL) {
            printf(". See ");
            print_link(pnp_key_get_inner(key));
        }
        printf(" |\n");
    }
}

static void print_keys_page(void)
{
    printf(
        GENERATED
        "# Keys\n\nEvery key of every kind of definition. A bare length is millimetres, and `mm`, `cm`, "
        "`in`, "
        "`pt` or `px` may follow.\nA size is `[width, height]` or a name from `pnpgen list sizes`. A colour "
        "is "
        "`\"#rrggbb\"`, `\"#rrggbbaa\"`, a CSS name,\n`cmyk(0 0 0 100)` or a name from `colors`. Paths are "
        "relative to the definition. `pnpgen schema` gives the same keys to editors.\n");

    g_autoptr(GPtrArray) tables = pnp_key_tables_list();
    for (guint i = 0; i < tables->len; i++)
        print_key_table(tables->pdata[i]);
}

static void print_severities(const PnpCode *code)
{
    static const char *const names[] = {
        [PNP_NOTE] = "note", [PNP_FLAW] = "possible flaw", [PNP_WARNING] = "warning", [PNP_ERROR] = "error"};

    const char *separator = "";
    for (int severity = PNP_ERROR; severity >= PNP_NOTE; severity--) {
        if (code->severities & 1U << severity) {
            printf("%s%s", separator, names[severity]);
            separator = ", ";
        }
    }
}

static void print_messages_page(void)
{
    printf(
        GENERATED
        "# Messages\n\n"
        "| Severity | Means | Fails the run |\n|---|---|---|\n"
        "| error | Nothing can be printed | Always |\n"
        "| warning | Content, a card or a size is lost or changed | With `--strict` or `--pedantic` |\n"
        "| possible flaw | A judgement that the print may be poor | With `--pedantic` |\n"
        "| note | What was guessed or taken | Never |\n\n"
        "A failed run writes nothing. `check --json` gives each message with its code; a possible flaw has "
        "the\n"
        "severity `note` there, and `\"flaw\": true`. See [compatibility](compatibility.md) for what later "
        "releases "
        "keep.\n\nA message about a template, a bundled game or an input without a definition points at the "
        "card's row,\n"
        "or at the file or line that you gave. Many cards with one fault give one message with a count.\n\n"
        "## Codes\n\n| Code | Severity | Means |\n|---|---|---|\n");

    for (const PnpCode *code = pnp_codes; code->name != NULL; code++) {
        printf("| `%s` | ", code->name);
        print_severities(code);
        print_cell(" | ", code->meaning, " |\n");
    }
}

static const char *const pages[] = {"man", "commands", "keys", "messages", NULL};

static int run(PnpArguments *arguments)
{
    static void (*const printers[])(void) = {print_man_page, print_commands_page, print_keys_page,
                                             print_messages_page};
    printers[arguments->choice]();
    return PNP_EXIT_DONE;
}

const PnpCommand pnp_manual_command = {
    .name = "manual",
    .operands = "man|commands|keys|messages",
    .choices = pages,
    .summary = "Print the man page, or the reference of commands, keys or messages in Markdown",
    .example = "pnpgen manual keys > keys.md",
    .flags = pnp_no_flags,
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
