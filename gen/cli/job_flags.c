/* Fills a job from a command's flags, and checks that they agree. */
#include "cli/job_flags.h"

#include "base/words.h"
#include "cli/report.h"
#include "sheet/options.h"

#include <string.h>

static gboolean check_header_row(const PnpCommand *command, const char *typed)
{
    int row = 0;
    if (typed == NULL || pnp_header_row_parse(typed, &row))
        return TRUE;

    pnp_usage_error(command, "write the row's number, from 1, or none", "--header-row: '%s' is no row",
                    typed);
    return FALSE;
}

static gboolean check_settings(const PnpCommand *command, const PnpNode *settings)
{
    for (int i = 0; settings != NULL && i < settings->count; i++) {
        const char *typed = settings->items[i]->text;
        if (typed[0] == '=' || strchr(typed, '=') == NULL || !g_utf8_validate(typed, -1, NULL)) {
            g_autofree char *printable = pnp_printable(typed);
            pnp_usage_error(command, "write, for example, --set players=3", "--set: '%s' is not NAME=VALUE",
                            printable);
            return FALSE;
        }
    }
    return TRUE;
}

gboolean pnp_arguments_read_job(PnpArguments *arguments, PnpJob *job)
{
    static const PnpKeyTable *const tables[] = {&pnp_table_flags, &pnp_input_flags, &pnp_output_flags,
                                                &pnp_proof_flags, &pnp_sheet_keys};

    *job = (PnpJob)PNP_JOB_DEFAULTS;
    job->inputs = arguments->operands;
    job->progress = arguments->quiet ? NULL : pnp_show_progress;

    gboolean sound = TRUE;
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
        sound &= pnp_arguments_read(arguments, tables[i], job);
    job->flags = arguments->flags;
    job->sheet = pnp_arguments_select(arguments, &pnp_sheet_keys);
    sound &= check_settings(arguments->command, job->options.settings);
    return check_header_row(arguments->command, job->options.table.header) && sound;
}

/* A letter and up to three more characters make a file's ending; "v1.2" and "deck.final" are folders. */
static gboolean looks_like_file(const char *path)
{
    return g_regex_match_simple("[^/.]\\.[A-Za-z][A-Za-z0-9]{1,3}$", path, G_REGEX_RAW, 0) &&
           !g_file_test(path, G_FILE_TEST_IS_DIR);
}

gboolean pnp_job_check_output(const PnpCommand *command, const PnpJob *job)
{
    if (job->contact_sheet && job->record != NULL) {
        pnp_usage_error(command, "leave out one of them",
                        "--record cannot go with --contact-sheet, which prints no cards");
        return FALSE;
    }
    if (job->output == NULL)
        return TRUE;

    int format = pnp_format_of_path(job->output);
    if (format >= 0 && job->format >= 0 && format != job->format) {
        pnp_usage_error(command, "leave out --format, or give -o a folder",
                        "'%s' is not a file in the format %s", job->output, pnp_format_names[job->format]);
        return FALSE;
    }
    if (format < 0 && looks_like_file(job->output)) {
        pnp_usage_error(command, "end it in .pdf, .svg or .png, or in / for a folder",
                        "'%s' has the ending of a format that pnpgen does not write", job->output);
        return FALSE;
    }
    return TRUE;
}

gboolean pnp_job_check_watchable(const PnpCommand *command, const PnpJob *job)
{
    if (!g_strv_contains(job->inputs, "-") && g_strcmp0(job->options.data, "-") != 0)
        return TRUE;

    pnp_usage_error(command, "save the table as a file", "standard input cannot be watched");
    return FALSE;
}
