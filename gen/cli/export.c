/* pnpgen export */
#include "cli/export.h"

#include "base/guesses.h"
#include "base/words.h"
#include "cli/job_flags.h"
#include "cli/report.h"
#include "job/export/export.h"
#include "sheet/options.h"

#include <string.h>

static const PnpKey target_flags[] = {
    {.name = "for",
     .type = PNP_KEY_TEXT,
     .help = "press, drivethrucards, thegamecrafter, makeplayingcards, tabletop-simulator, virtualtabletop, "
             "cards, cut, or a "
             "target file of your own"},
};
const PnpKeyTable pnp_target_flags = PNP_KEY_TABLE("Target", target_flags, NULL);

/* Each list of names below has a space round every name. */
static gboolean is_among(const char *names, const char *name)
{
    g_autofree char *word = g_strconcat(" ", name, " ", NULL);
    return strstr(names, word) != NULL;
}

static gboolean is_imposed(const PnpTarget *target, const PnpJob *job)
{
    return pnp_node_get(job->sheet, "paper") != NULL || pnp_node_get(target->sheet, "paper") != NULL;
}

/* Returns: (nullable): why a flag would do nothing for this target, or make a file that it cannot use. */
static const char *find_objection(const PnpTarget *target, const PnpJob *job, const char *flag)
{
    static const char for_pdfx[] = " bleed board-bleed safe standard profile ink-limit text-outlines order "
                                   "die-lines die-name fold-name die-file page-multiple max-dpi pages ";
    static const char *const own[] = {[PNP_WRITES_PDFX] = for_pdfx,
                                      [PNP_WRITES_PICTURES] = " safe pages ",
                                      [PNP_WRITES_CARDS] = " bleed safe format dpi max-dpi pages ",
                                      [PNP_WRITES_TTS] = " dpi url-prefix ",
                                      [PNP_WRITES_VTT] = " dpi ",
                                      [PNP_WRITES_CUT] = " cut-color fold-color "};

    gboolean of_sheets = pnp_keys_find(&pnp_sheet_keys, flag) != NULL;
    gboolean pdfx = target->writes == PNP_WRITES_PDFX, any_size = target->product_count == 0;

    if (pdfx && is_imposed(target, job) && strcmp(flag, "order") == 0)
        return "press sheets run front, then back; --pages picks one side";
    if (pdfx && any_size && is_among(" margin gap grid origin orientation sides ", flag))
        return is_imposed(target, job) ? NULL : "it lays out press sheets: add --paper, such as --paper sra3";
    if (pdfx && !any_size && is_among(" bleed board-bleed order pages ", flag))
        return "the vendor fixes its pages; --for press leaves them to you";

    if (is_among(own[target->writes], flag) || (pdfx && any_size && is_among(" paper marks ", flag)) ||
        (of_sheets && target->writes == PNP_WRITES_CUT))
        return NULL;

    gboolean special =
        of_sheets || pnp_keys_find(&pnp_export_flags, flag) != NULL || is_among(" format dpi max-dpi ", flag);
    return special ? "leave it out" : NULL;
}

static gboolean check_flags(const PnpArguments *arguments, const PnpTarget *target, const PnpJob *job,
                            const char *name)
{
    gboolean sound = TRUE;
    for (int i = 0; i < arguments->flags->count; i++) {
        const char *flag = arguments->flags->keys[i]->text, *objection = find_objection(target, job, flag);
        if (objection != NULL) {
            pnp_usage_error(arguments->command, objection, "--%s does not go with --for %s", flag, name);
            sound = FALSE;
        }
    }

    if (job->output != NULL && pnp_format_of_path(job->output) >= 0) {
        pnp_usage_error(arguments->command, "give -o a folder", "an export is a folder of files, not '%s'",
                        job->output);
        return FALSE;
    }
    if (target->writes == PNP_WRITES_VTT && job->output != NULL && pnp_has_ending(job->output, ".vtt"))
        return sound;
    return sound && pnp_job_check_output(arguments->command, job);
}

static int refuse_target(const PnpArguments *arguments, const char *name)
{
    g_auto(GStrv) names = pnp_targets_list();
    if (name == NULL) {
        g_autofree char *list = g_strjoinv(", ", names);
        g_autofree char *hint = g_strconcat("add --for and one of ", list, NULL);
        return pnp_usage_error(arguments->command, hint, "'%s' needs a target", arguments->command->name);
    }

    g_autofree char *hint = pnp_suggest_term_or_list(name, (const char *const *)names);
    return pnp_usage_error(arguments->command, hint, "unknown target '%s'", name);
}

int pnp_run_export(PnpArguments *arguments, const PnpJob *job, gboolean as_json)
{
    const char *name = pnp_node_get_text(arguments->flags, "for");
    g_autofree char *path = name != NULL ? pnp_target_find(name) : NULL;
    if (path == NULL)
        return refuse_target(arguments, name);

    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_autoptr(PnpTarget) target = pnp_target_load(path, diags);
    if (target != NULL && !(pnp_arguments_read(arguments, &pnp_export_flags, &target->options) &&
                            check_flags(arguments, target, job, name)))
        return PNP_EXIT_USAGE;

    g_auto(PnpSummary) summary = {0};
    gboolean succeeded = target != NULL && pnp_export(job, target, diags, &summary);
    return as_json ? pnp_print_outcome_json(diags, &summary, succeeded)
                   : pnp_print_outcome(job, diags, &summary, succeeded, arguments->quiet);
}

static int run(PnpArguments *arguments)
{
    PnpJob job;
    return pnp_arguments_read_job(arguments, &job) ? pnp_run_export(arguments, &job, FALSE) : PNP_EXIT_USAGE;
}

static const PnpKeyTable *const flags[] = {&pnp_target_flags,
                                           &pnp_export_flags,
                                           &pnp_output_flags,
                                           &pnp_sheet_keys,
                                           &pnp_input_flags,
                                           &pnp_table_flags,
                                           NULL};

const PnpCommand pnp_export_command = {
    .name = "export",
    .operands = "INPUT... --for TARGET",
    .summary = "Make files for a print shop, a vendor, a cutter or a virtual table",
    .example = "pnpgen export deck.yaml --for press -o shop",
    .flags = flags,
    .least_operands = 1,
    .most_operands = -1,
    .run = run,
};
