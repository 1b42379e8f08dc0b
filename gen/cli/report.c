/* Prints messages, summaries and progress. Users' text never reaches a terminal as control codes. */
#include "cli/report.h"

#include "base/limits.h"
#include "base/words.h"
#include "cli/command.h"
#include "platform/process.h"

#include <jansson.h>
#include <stdio.h>

#define MOST_FILES_NAMED 4
#define BAR_WIDTH 30
#define BAR_COUNTS_WIDTH 30 /* the brackets and "12 of 345" */
#define BAR_DELAY (G_USEC_PER_SEC / 3)
#define BAR_INTERVAL (G_USEC_PER_SEC / 10)

static const char *paint(const char *code)
{
    const char *plain = g_getenv("NO_COLOR");
    return pnp_errors_reach_terminal() && (plain == NULL || plain[0] == '\0') ? code : "";
}

static gboolean bar_shown;

static void hide_bar(void)
{
    if (bar_shown)
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + BAR_COUNTS_WIDTH, "");
    bar_shown = FALSE;
}

void pnp_show_progress(int done, int total)
{
    static gint64 due;
    gint64 now = g_get_monotonic_time();

    if (done == 1)
        due = now + BAR_DELAY;
    if (done == total)
        hide_bar();
    if (done == total || now < due || !pnp_errors_reach_terminal())
        return;

    due = now + BAR_INTERVAL;
    int filled = (int)((gint64)done * BAR_WIDTH / total);
    fprintf(stderr, "\r[%.*s%*s] %d of %d", filled, "##############################", BAR_WIDTH - filled, "",
            done, total);
    bar_shown = TRUE;
}

static void print_text(FILE *stream, const char *before, const char *text, const char *after)
{
    g_autofree char *printable = pnp_printable(text);
    fprintf(stream, "%s%s%s", before, printable, after);
}

void pnp_print_diag(const PnpDiag *diag)
{
    static const char *const colors[] = {"\033[1;36m", "\033[1;36m", "\033[1;33m", "\033[1;31m"};
    hide_bar();

    print_text(stderr, paint("\033[1m"), diag->file != NULL ? diag->file : "pnpgen", ":");
    if (diag->line > 0)
        fprintf(stderr, "%d:%d:", diag->line, MAX(diag->column, 1));
    fprintf(stderr, " %s%s:%s", paint(colors[diag->severity]), pnp_severity_name(diag->severity),
            paint("\033[0m"));
    print_text(stderr, diag->severity == PNP_FLAW ? " possible flaw: " : " ", diag->message, "\n");

    if (diag->excerpt != NULL) {
        print_text(stderr, "  ", diag->excerpt, "\n");
        fprintf(stderr, "  %*s%s^%s\n", diag->caret, "", paint(colors[diag->severity]), paint("\033[0m"));
    }
    if (diag->hint != NULL)
        print_text(stderr, "  hint: ", diag->hint, "\n");
}

static void print_diags_from(PnpDiags *diags, PnpSeverity mildest)
{
    g_autoptr(GPtrArray) list = pnp_diags_list(diags);
    guint count = (guint)pnp_diags_count_from(diags, mildest);
    for (guint i = 0; i < MIN(count, PNP_MAX_MESSAGES); i++)
        pnp_print_diag(list->pdata[i]);
    if (count > PNP_MAX_MESSAGES)
        fprintf(stderr, "pnpgen: only the first %d messages are shown\n", PNP_MAX_MESSAGES);
}

void pnp_print_diags(PnpDiags *diags, gboolean quiet)
{
    print_diags_from(diags, quiet ? PNP_WARNING : PNP_NOTE);
}

static void print_files(const GPtrArray *files)
{
    if (files->len > MOST_FILES_NAMED) {
        printf("Wrote %u files, ", files->len);
        print_text(stdout, "", files->pdata[0], " to ");
        print_text(stdout, "", files->pdata[files->len - 1], "");
        return;
    }

    for (guint i = 0; i < files->len; i++)
        print_text(stdout, i == 0 ? "Wrote " : ", ", files->pdata[i], "");
}

static void print_totals(const PnpSummary *summary, int warnings)
{
    const struct {
        int count;
        const char *noun;
    } totals[] = {{summary->cards, "card"},
                  {summary->sheets, "sheet"},
                  {summary->pages, "page"},
                  {warnings, "warning"}};

    const char *separator = ": ";
    for (gsize i = 0; i < G_N_ELEMENTS(totals); i++) {
        if (totals[i].count > 0) {
            printf("%s%d %s%s", separator, totals[i].count, totals[i].noun, pnp_plural(totals[i].count));
            separator = ", ";
        }
    }
}

static void print_lines(const GPtrArray *lines)
{
    for (guint i = 0; i < lines->len; i++)
        print_text(stdout, "", lines->pdata[i], "\n");
}

static void print_summary(const PnpJob *job, const PnpSummary *summary, int warnings)
{
    if (summary->files->len == 0)
        printf(job->dry ? "Checked" : "Wrote nothing");
    print_files(summary->files);
    print_totals(summary, warnings);
    printf(".\n");

    print_lines(summary->changes);
    if (!job->dry)
        print_lines(summary->advice);
}

static void print_refusal(const PnpJob *job, PnpDiags *diags)
{
    int warnings = pnp_diags_count(diags, PNP_WARNING);
    int flaws = job->pedantic ? pnp_diags_count(diags, PNP_FLAW) : 0;

    fprintf(stderr, "pnpgen: %s fails the run for ", job->pedantic ? "--pedantic" : "--strict");
    if (warnings > 0)
        fprintf(stderr, "%d warning%s%s", warnings, pnp_plural(warnings), flaws > 0 ? " and " : "");
    if (flaws > 0)
        fprintf(stderr, "%d possible flaw%s", flaws, pnp_plural(flaws));
    fprintf(stderr, "; nothing was written\n");
}

int pnp_print_outcome(const PnpJob *job, PnpDiags *diags, const PnpSummary *summary, gboolean succeeded,
                      gboolean quiet)
{
    /* Even a quiet run shows what fails it. */
    print_diags_from(diags, quiet ? MIN(PNP_WARNING, pnp_job_failing_severity(job)) : PNP_NOTE);
    if (succeeded && !quiet)
        print_summary(job, summary, pnp_diags_count(diags, PNP_WARNING));
    else if (!succeeded && pnp_diags_count(diags, PNP_ERROR) == 0)
        print_refusal(job, diags);
    return succeeded ? PNP_EXIT_DONE : PNP_EXIT_FAULT;
}

/* Takes @json. */
static void print_json(json_t *json)
{
    json_dumpf(json, stdout, JSON_INDENT(2));
    printf("\n");
    json_decref(json);
}

int pnp_print_outcome_json(PnpDiags *diags, const PnpSummary *summary, gboolean succeeded)
{
    g_autoptr(GPtrArray) list = pnp_diags_list(diags);
    json_t *messages = json_array();
    for (guint i = 0; i < MIN(list->len, PNP_MAX_MESSAGES); i++) {
        const PnpDiag *diag = list->pdata[i];
        json_t *message =
            json_pack("{ss ss ss si si ss ss*}", "severity", pnp_severity_name(diag->severity), "code",
                      diag->code, "file", diag->file != NULL ? diag->file : "", "line", diag->line, "column",
                      diag->column, "message", diag->message, "hint", diag->hint);
        if (diag->severity == PNP_FLAW)
            json_object_set_new(message, "flaw", json_true());
        json_array_append_new(messages, message);
    }

    print_json(
        json_pack("{si si so}", "cards", summary->cards, "pages", summary->pages, "diagnostics", messages));
    return succeeded ? PNP_EXIT_DONE : PNP_EXIT_FAULT;
}
