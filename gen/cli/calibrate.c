/* pnpgen calibrate */
#include "base/length.h"
#include "cli/command.h"
#include "cli/job_flags.h"
#include "cli/report.h"
#include "job/document.h"
#include "job/replacing.h"
#include "sheet/calibrate/plan.h"
#include "sheet/calibrate/readings.h"

#include <stdio.h>

/* Rounding four readings to whole steps cannot make them disagree by more than 0.1 mm. */
#define MOST_DISAGREEMENT (0.3 * PNP_MM)

typedef struct {
    const char *readings, *save;
    /* These are only checked here: the job reads them. */
    const char *output, *printer, *language;
    PnpSize paper;
    int sides;
    PnpPoint offset;
} Flags;

#define FLAG(member, name, type, ...) PNP_KEY(Flags, member, name, type, __VA_ARGS__)

static const char *const flips[] = {"long-edge", "short-edge", NULL};
static const PnpKey keys[] = {
    FLAG(output, "output", PNP_KEY_TEXT, "Where the test sheet goes. Default: output/calibration.pdf"),
    FLAG(paper, "paper", PNP_KEY_PAPER, "The paper that you print cards on. Default: a4"),
    FLAG(sides, "sides", PNP_KEY_CHOICE, "The edge that you flip on. Default: long-edge", .choices = flips),
    FLAG(printer, "printer", PNP_KEY_TEXT, "A saved profile to check or refine"),
    FLAG(offset, "back-offset", PNP_KEY_POINT, "A rough correction, for drift of more than 5 mm"),
    FLAG(language, "lang", PNP_KEY_TEXT, "The language of the test sheet. Default: en"),
    FLAG(readings, "readings", PNP_KEY_TEXT, "What the sheet's four scales read, as A,B,C,D"),
    FLAG(save, "save", PNP_KEY_TEXT, "The name under which to save the readings"),
};
static const PnpKeyTable table = PNP_KEY_TABLE("Calibration", keys, NULL);

static gboolean parse_readings(const char *text, double *readings)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    gboolean sound = g_strv_length(parts) == PNP_SCALE_COUNT;
    for (int i = 0; sound && i < PNP_SCALE_COUNT; i++)
        sound = pnp_number_parse(parts[i], &readings[i]) && readings[i] >= 0 && readings[i] <= 100;
    return sound;
}

/* Returns the exit status. */
static int check_usage(const PnpArguments *arguments, const Flags *flags, double *readings)
{
    const PnpCommand *command = arguments->command;
    const char *example = "for example: pnpgen calibrate --readings 57,44,61,46 --save office";

    if (flags->printer != NULL && pnp_node_get(arguments->flags, "back-offset") != NULL)
        return pnp_usage_error(command, "leave out one of them",
                               "--printer and --back-offset both set where to start");
    if ((flags->readings == NULL) != (flags->save == NULL))
        return pnp_usage_error(command, example, "--readings and --save go together");
    if (flags->readings == NULL)
        return PNP_EXIT_DONE;

    if (flags->output != NULL)
        return pnp_usage_error(command, "leave it out",
                               "-o is for the test sheet, which --readings does not write");
    if (!parse_readings(flags->readings, readings))
        return pnp_usage_error(command, example, "--readings: '%s' is not four numbers from 0 to 100",
                               flags->readings);
    if (!pnp_printer_name_is_valid(flags->save))
        return pnp_usage_error(command,
                               "start with a letter or a digit, and go on with those, '-', '_' and '.'",
                               "--save: '%s' cannot be a profile's name", flags->save);
    return PNP_EXIT_DONE;
}

static void write_test_sheet(PnpRun *run, const PnpSheetOptions *options)
{
    const char *output = run->job->output != NULL ? run->job->output : "output";
    g_autofree char *path = pnp_format_of_path(output) >= 0
                                ? g_strdup(output)
                                : g_build_filename(output, "calibration.pdf", NULL);

    const PnpWording *wording = pnp_load_get_wording(&(PnpLoad){.context = run->context});
    g_autofree char *title = pnp_say(wording, "sheet.test.title");
    g_autoptr(PnpDocument) document = pnp_document_new(title);
    PnpPlan *plan = pnp_plan_calibration(run->context, wording, options);
    if (!pnp_document_insert(document, 0, (PnpSection){.plan = plan}))
        return;

    run->summary->pages = plan->page_count;
    run->summary->sheets = plan->sheet_count;
    pnp_run_advise(run, "%s", plan->advice);
    pnp_document_write(run, document, path, (PnpFormat)pnp_format_of_path(path), FALSE);
}

static void advise_on(PnpRun *run, const PnpPrinter *printer)
{
    g_autofree char *paper = pnp_paper_name(printer->paper);
    g_autoptr(GString) line = g_string_new(NULL);
    pnp_correction_describe(printer->correction, line);
    pnp_run_advise(run, "%s (%s, %s)", line->str, paper, pnp_sides_names[printer->sides]);
}

static gboolean save_profile(PnpRun *run, const PnpSheetOptions *options, const double *readings,
                             const char *name)
{
    double disagreement = 0;
    PnpPrinter printer = pnp_printer_from_readings(readings, options, &disagreement);
    printer.correction.printer = name;
    if (disagreement > MOST_DISAGREEMENT)
        pnp_warning(pnp_run_place(run), "readings-disagree",
                    "read the scales again, and give them in the order A,B,C,D",
                    "the readings disagree by %s mm, so no shift and skew explain all four",
                    pnp_number_text(disagreement / PNP_MM, 1).text);

    advise_on(run, &printer);
    pnp_run_advise(run, "Build with --printer %s.", name);

    /* Unlike a build, this may replace a file that it has read: the profile that is being refined. */
    g_autoptr(GError) error = NULL;
    if (!pnp_printer_save(run->outputs, &printer, &error))
        return pnp_run_fail(run, error);

    pnp_check_replacements(run->outputs, NULL, pnp_run_place(run));
    if (pnp_run_has_errors(run))
        return FALSE;
    if (!pnp_outputs_commit(run->outputs, NULL, &error))
        return pnp_run_fail(run, error);
    g_ptr_array_add(run->summary->files, pnp_printer_path(name));
    return TRUE;
}

static int calibrate(PnpArguments *arguments)
{
    PnpJob job;
    Flags flags = {0};
    double readings[PNP_SCALE_COUNT] = {0};
    if (!pnp_arguments_read(arguments, &table, &flags) || !pnp_arguments_read_job(arguments, &job) ||
        !pnp_job_check_output(arguments->command, &job) ||
        check_usage(arguments, &flags, readings) != PNP_EXIT_DONE)
        return PNP_EXIT_USAGE;

    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_auto(PnpSummary) summary = {0};
    g_autoptr(PnpRun) run = pnp_run_new(&job, &pnp_home_printer, diags, &summary);

    PnpSheetOptions options;
    gboolean succeeded = pnp_run_read_options(run, PNP_NO_SHEET, PNP_NO_SHEET, PNP_NO_SHEET, &options) &&
                         pnp_calibration_check(&options, diags);
    if (succeeded && flags.save != NULL) {
        succeeded = save_profile(run, &options, readings, flags.save);
    } else if (succeeded) {
        write_test_sheet(run, &options);
        succeeded = pnp_run_finish(run);
    }

    return pnp_print_outcome(&job, diags, &summary, succeeded, arguments->quiet);
}

static const PnpKeyTable *const tables[] = {&table, NULL};

const PnpCommand pnp_calibrate_command = {
    .name = "calibrate",
    .operands = "",
    .summary = "Print a test sheet for two-sided printing, and save its readings as a printer profile",
    .example = "pnpgen calibrate --paper letter -o test.pdf",
    .flags = tables,
    .run = calibrate,
};
