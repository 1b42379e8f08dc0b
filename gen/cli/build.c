/* pnpgen build */
#include "cli/command.h"
#include "cli/job_flags.h"
#include "cli/report.h"
#include "sheet/options.h"

static int run(PnpArguments *arguments)
{
    PnpJob job;
    if (!pnp_arguments_read_job(arguments, &job) || !pnp_job_check_output(arguments->command, &job))
        return PNP_EXIT_USAGE;

    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpSummary) summary = {0};
    gboolean succeeded = pnp_build(&job, diags, &summary);
    return pnp_print_outcome(&job, diags, &summary, succeeded, arguments->quiet);
}

const PnpKeyTable *const pnp_build_flags[] = {&pnp_output_flags, &pnp_sheet_keys,  &pnp_input_flags,
                                              &pnp_proof_flags,  &pnp_table_flags, NULL};

const PnpCommand pnp_build_command = {
    .name = "build",
    .operands = "INPUT...",
    .summary = "Make sheets for a home printer from definitions, tables, pictures or a bundled game",
    .example = "pnpgen build deck.yaml --paper letter -o deck.pdf",
    .flags = pnp_build_flags,
    .least_operands = 1,
    .most_operands = -1,
    .run = run,
};
