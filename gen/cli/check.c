/* pnpgen check */
#include "cli/export.h"
#include "cli/job_flags.h"
#include "cli/report.h"
#include "job/export/target.h"
#include "sheet/options.h"

typedef struct {
    gboolean json;
} Flags;

static const PnpKey own_flags[] = {
    PNP_KEY(Flags, json, "json", PNP_KEY_FLAG, "Print the counts and the messages as JSON"),
};

static const PnpKeyTable own_table = PNP_KEY_TABLE("Checking", own_flags, NULL);

static int check_export(PnpArguments *arguments, const PnpJob *job, gboolean as_json)
{
    if (job->since != NULL || job->record != NULL || job->contact_sheet)
        return pnp_usage_error(arguments->command, NULL,
                               "--since, --record and --contact-sheet cannot go with --for");
    return pnp_run_export(arguments, job, as_json);
}

static int check_build(const PnpArguments *arguments, const PnpJob *job, gboolean as_json)
{
    for (int i = 0; i < pnp_export_flags.count; i++) {
        const char *name = pnp_export_flags.keys[i].name;
        if (pnp_node_get(arguments->flags, name) != NULL)
            return pnp_usage_error(arguments->command, "add a target, such as --for press",
                                   "--%s needs --for", name);
    }

    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpSummary) summary = {0};
    gboolean succeeded = pnp_build(job, diags, &summary);
    return as_json ? pnp_print_outcome_json(diags, &summary, succeeded)
                   : pnp_print_outcome(job, diags, &summary, succeeded, arguments->quiet);
}

static int run(PnpArguments *arguments)
{
    PnpJob job;
    Flags own = {0};
    if (!pnp_arguments_read_job(arguments, &job) || !pnp_arguments_read(arguments, &own_table, &own) ||
        !pnp_job_check_output(arguments->command, &job))
        return PNP_EXIT_USAGE;

    job.dry = TRUE;
    job.options.skips_made_bleed = TRUE;
    if (pnp_node_get(arguments->flags, "for") != NULL)
        return check_export(arguments, &job, own.json);
    return check_build(arguments, &job, own.json);
}

static const PnpKeyTable *const flags[] = {&own_table,       &pnp_target_flags, &pnp_export_flags,
                                           &pnp_sheet_keys,  &pnp_input_flags,  &pnp_proof_flags,
                                           &pnp_table_flags, &pnp_output_flags, NULL};

const PnpCommand pnp_check_command = {
    .name = "check",
    .operands = "INPUT...",
    .summary = "Do everything but the writing, and report what would go wrong",
    .example = "pnpgen check deck.yaml --strict",
    .flags = flags,
    .least_operands = 1,
    .most_operands = -1,
    .run = run,
};
