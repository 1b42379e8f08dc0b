/* pnpgen preview */
#include "cli/command.h"
#include "cli/job_flags.h"
#include "cli/report.h"
#include "job/watcher.h"
#include "platform/desktop.h"
#include "preview/routes.h"
#include "sheet/options.h"

#include <stdio.h>

typedef struct {
    int port;
    gboolean no_open;
} Flags;

static const PnpKey own_flags[] = {
    PNP_KEY(Flags, port, "port", PNP_KEY_INTEGER, "The port on this computer. Default: 0, for any free one",
            .min = 0, .max = 65535),
    PNP_KEY(Flags, no_open, "no-open", PNP_KEY_FLAG, "Print the page's address, and start no browser"),
};

static const PnpKeyTable own_table = PNP_KEY_TABLE("The page", own_flags, NULL);

static void tell(PnpSeverity severity, const char *message, const char *hint)
{
    pnp_print_diag(&(PnpDiag){.severity = severity, .message = (char *)message, .hint = (char *)hint});
}

static void note_idle_flags(const PnpJob *job)
{
    if (job->record != NULL)
        tell(PNP_NOTE, "--record has no effect: the preview keeps no record of what you download",
             "add it to the command that the page shows");
    if (job->format > PNP_FORMAT_PDF || pnp_node_get(job->flags, "dpi") != NULL)
        tell(PNP_NOTE, "--format and --dpi have no effect: the page hands out a PDF", NULL);
    if (job->output != NULL && pnp_format_of_path(job->output) != PNP_FORMAT_PDF)
        tell(PNP_NOTE, "-o has no effect: it can only name the PDF that the page hands out", NULL);
}

/* Any other error can be mended with the page open. */
static gboolean lacks_input(const PnpScene *scene)
{
    g_autoptr(GPtrArray) messages = pnp_diags_list(scene->diags);
    for (guint i = 0; i < messages->len; i++) {
        const PnpDiag *diag = messages->pdata[i];
        if (diag->file == NULL && g_str_equal(diag->code, "unreadable-file"))
            return TRUE;
    }
    return FALSE;
}

/* Returns whether one of the files has changed already. */
static gboolean follow_files(PnpLive *live, PnpWatcher *watcher)
{
    pnp_gate_enter_alone(&live->gate);
    g_autoptr(GPtrArray) paths = pnp_live_list_paths(live);
    pnp_gate_leave(&live->gate);
    return pnp_watcher_follow(watcher, paths);
}

static void work_until_change(PnpLive *live, PnpWatcher *watcher)
{
    while (!pnp_watcher_sees_change(watcher)) {
        PnpLiveProgress progress = pnp_live_work(live);
        if (progress == PNP_LIVE_FINISHED && follow_files(live, watcher))
            return;
        if (progress == PNP_LIVE_IDLE)
            pnp_watcher_sleep(watcher);
    }
}

static _Noreturn void follow_saves(PnpLive *live, PnpWatcher *watcher)
{
    for (gboolean changed = follow_files(live, watcher);; changed = FALSE) {
        if (!changed)
            work_until_change(live, watcher);

        pnp_watcher_settle(watcher);
        pnp_gate_enter_alone(&live->gate);
        pnp_live_reload(live);
        pnp_gate_leave(&live->gate);
    }
}

/* Returns only after an error. */
static void serve(PnpSite *site, PnpWatcher *watcher, Flags own, gboolean quiet)
{
    g_autoptr(GError) error = NULL;
    const char *hint = NULL;
    g_autofree char *address = pnp_site_read_files(site, &error)
                                   ? pnp_server_start(own.port, pnp_site_answer, site, &hint, &error)
                                   : NULL;
    if (address == NULL) {
        tell(PNP_ERROR, error->message, hint);
        return;
    }

    printf("%s\n", address);
    if (!quiet)
        printf("The page at this address follows each save. Ctrl-C stops.\n");
    fflush(stdout);

    if (!own.no_open && !pnp_browser_open(address))
        tell(PNP_NOTE, "no browser could be started",
             "open the address yourself, or name a browser in BROWSER");
    follow_saves(site->live, watcher);
}

static int run(PnpArguments *arguments)
{
    PnpJob job;
    Flags own = {0};
    if (!pnp_arguments_read_job(arguments, &job) || !pnp_arguments_read(arguments, &own_table, &own) ||
        !pnp_job_check_watchable(arguments->command, &job) || !pnp_job_check_output(arguments->command, &job))
        return PNP_EXIT_USAGE;
    if (!arguments->quiet)
        note_idle_flags(&job);

    g_autoptr(PnpWatcher) watcher = pnp_watcher_new(job.inputs);
    PnpSite site = {pnp_live_new(&job), NULL};
    pnp_watcher_settle(watcher);
    pnp_live_reload(site.live);

    if (!site.live->whole->is_sound)
        pnp_print_diags(site.live->whole->diags, TRUE);
    if (!lacks_input(site.live->whole))
        serve(&site, watcher, own, arguments->quiet);

    g_clear_pointer(&site.files, g_hash_table_unref);
    pnp_live_free(site.live);
    return PNP_EXIT_FAULT;
}

static const PnpKeyTable *const flags[] = {
    &own_table, &pnp_output_flags, &pnp_sheet_keys, &pnp_input_flags, &pnp_proof_flags, &pnp_table_flags,
    NULL};

const PnpCommand pnp_preview_command = {
    .name = "preview",
    .operands = "INPUT...",
    .summary =
        "Show cards, boards and sheets in a browser as you save, move elements there, and download the PDF",
    .example = "pnpgen preview deck.yaml",
    .flags = flags,
    .least_operands = 1,
    .most_operands = -1,
    .run = run,
};
