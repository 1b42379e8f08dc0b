/* pnpgen watch */
#include "cli/command.h"
#include "cli/job_flags.h"
#include "cli/report.h"
#include "job/watcher.h"

#include <stdio.h>

static gboolean check_usage(const PnpCommand *command, const PnpJob *job)
{
    if (!pnp_job_check_watchable(command, job))
        return FALSE;
    if (job->record != NULL && job->since != NULL) {
        pnp_usage_error(command, "watch with --since alone, and record with 'pnpgen build' when you print",
                        "each save would count its changes as printed");
        return FALSE;
    }
    return pnp_job_check_output(command, job);
}

static void print_status(gboolean succeeded, int milliseconds)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%H:%M:%S");

    if (succeeded)
        printf("[%s] Built in %d ms.", time, milliseconds);
    else
        printf("[%s] Failed; earlier output is kept.", time);
    printf(" Watching for changes; Ctrl-C stops.\n\n");
}

/* Returns FALSE once nobody reads what we print. */
static gboolean build_and_wait(const PnpJob *job, PnpWatcher *watcher, gboolean quiet)
{
    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpSummary) summary = {0};
    pnp_watcher_settle(watcher);

    gint64 start = g_get_monotonic_time();
    gboolean succeeded = pnp_build(job, diags, &summary);
    int milliseconds = (int)((g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND);

    pnp_print_outcome(job, diags, &summary, succeeded, quiet);
    if (!quiet)
        print_status(succeeded, milliseconds);
    if (fflush(stdout) != 0)
        return FALSE;

    pnp_watcher_wait(watcher, &summary);
    return TRUE;
}

static int run(PnpArguments *arguments)
{
    PnpJob job;
    if (!pnp_arguments_read_job(arguments, &job) || !check_usage(arguments->command, &job))
        return PNP_EXIT_USAGE;

    g_autoptr(PnpWorkspace) workspace = pnp_workspace_new(PNP_KEPT_PICTURE_BYTES);
    job.workspace = workspace;

    g_autoptr(PnpWatcher) watcher = pnp_watcher_new(job.inputs);
    while (build_and_wait(&job, watcher, arguments->quiet))
        continue;
    return PNP_EXIT_FAULT;
}

const PnpCommand pnp_watch_command = {
    .name = "watch",
    .operands = "INPUT...",
    .summary = "Build, and build again whenever a file that it read is saved",
    .example = "pnpgen watch deck.yaml --only 1-9 -o proof.pdf",
    .flags = pnp_build_flags,
    .least_operands = 1,
    .most_operands = -1,
    .run = run,
};
