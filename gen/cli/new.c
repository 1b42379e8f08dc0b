/* pnpgen new */
#include "base/words.h"
#include "cli/command.h"
#include "cli/job_flags.h"
#include "cli/report.h"
#include "cli/schema.h"
#include "job/new/starter.h"
#include "language/language.h"
#include "platform/shell.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *source, *language;
    PnpSize size;
} Flags;

static const PnpKey own_flags[] = {
    PNP_KEY(
        Flags, source, "from", PNP_KEY_PATH,
        "Write the deck that this CSV, XLSX or ODS table, or this folder of pictures, would get by itself"),
    PNP_KEY(Flags, size, "size", PNP_KEY_SIZE, "The size of that deck's cards. Default: poker"),
};

static const PnpKeyTable own_table = PNP_KEY_TABLE("From a table or a folder", own_flags, NULL);

static const PnpKey language_flags[] = {
    PNP_KEY(Flags, language, "lang", PNP_KEY_TEXT, "Its code, such as it or pt-BR"),
};

static const PnpKeyTable language_table = PNP_KEY_TABLE("A language", language_flags, NULL);

static gboolean check_usage(const PnpArguments *arguments, const PnpStarter *starter)
{
    const char *fault = NULL;
    if (starter->folder[0] == '\0')
        fault = "the folder needs a name";
    else if ((strcmp(starter->kind, "language") == 0) != (starter->language != NULL))
        fault = starter->language == NULL ? "a language needs its code, as in --lang it"
                                          : "--lang goes with `new language`";
    else if (starter->language != NULL && !pnp_language_code_is_valid(starter->language))
        fault = "--lang takes a code of letters, digits and -, such as it or pt-BR";
    else if (starter->source == NULL && arguments->flags != NULL &&
             arguments->flags->count > (starter->language != NULL))
        fault = "these flags go with --from";
    else if (starter->source != NULL && strcmp(starter->kind, "deck") != 0)
        fault = "only a deck can be made --from a table or a folder";
    else if (g_strcmp0(starter->source, "-") == 0)
        fault = "--from needs a file, since the deck will go on reading it";

    if (fault != NULL)
        pnp_usage_error(arguments->command, NULL, "%s", fault);
    return fault == NULL;
}

static void print_next_steps(const PnpStarter *starter, const PnpSummary *summary)
{
    for (guint i = 0; i < summary->files->len; i++) {
        g_autofree char *file = pnp_printable(summary->files->pdata[i]);
        printf("%s%s", i == 0 ? "Wrote " : ", ", file);
    }

    if (starter->language != NULL) {
        printf(".\nFill it in, and build with --lang %s\n", starter->language);
        return;
    }

    g_autofree char *name = g_strconcat(starter->kind, ".yaml", NULL);
    g_autofree char *path = g_build_filename(starter->folder, name, NULL);
    g_autofree char *quoted = pnp_shell_quote(path);
    g_autofree char *shown = pnp_printable(quoted);
    printf(".\nPrint it with:    pnpgen build %s\nWhile you edit:   pnpgen preview %s\n", shown, shown);
}

/* The note on a table's columns would only suggest this very command. */
static void print_messages(PnpDiags *diags, gboolean quiet)
{
    g_autoptr(GPtrArray) list = pnp_diags_list(diags);
    for (guint i = 0; i < list->len; i++) {
        PnpDiag *diag = list->pdata[i];
        if (strcmp(diag->code, "guessed-columns") == 0)
            g_clear_pointer(&diag->hint, g_free);
    }
    pnp_print_diags(diags, quiet);
}

static int run(PnpArguments *arguments)
{
    PnpJob job;
    Flags own = {0};
    if (!pnp_arguments_read_job(arguments, &job) || !pnp_arguments_read(arguments, &own_table, &own) ||
        !pnp_arguments_read(arguments, &language_table, &own))
        return PNP_EXIT_USAGE;

    g_autofree char *schema = pnp_schema_write();
    PnpStarter starter = {arguments->operands[0], arguments->operands[1], own.source, schema, own.language};
    if (!check_usage(arguments, &starter))
        return PNP_EXIT_USAGE;

    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpSummary) summary = {0};
    gboolean succeeded = pnp_starter_write(&starter, &job, diags, &summary);

    print_messages(diags, arguments->quiet);
    if (succeeded && !arguments->quiet)
        print_next_steps(&starter, &summary);
    return succeeded ? PNP_EXIT_DONE : PNP_EXIT_FAULT;
}

static const PnpKeyTable *const flags[] = {&own_table, &pnp_table_flags, &language_table, NULL};

const PnpCommand pnp_new_command = {
    .name = "new",
    .operands = "deck|board|diagram|box|kit|language DIR",
    .choices = pnp_starter_kinds,
    .summary = "Write a working start in a folder, without replacing any file",
    .example = "pnpgen new deck spells --from cards.xlsx",
    .flags = flags,
    .least_operands = 2,
    .most_operands = 2,
    .run = run,
};
