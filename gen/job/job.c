/* The flags that fill a job. */
#include "job/job.h"

#include "base/words.h"

#define FLAG(member, name, type, ...) PNP_KEY(PnpJob, member, name, type, __VA_ARGS__)

const char *const pnp_format_names[] = {"pdf", "svg", "png", NULL};
static const char *const ink_names[] = {"full", "low", NULL};

static const PnpKey table_flags[] = {
    PNP_TABLE_OPTION_KEYS(PnpOptions),
};

#define COLUMN(role, name, help)                                                                             \
    FLAG(options.bare.columns[role], name, PNP_KEY_TEXT, help ", or none. Default: guessed")

static const PnpKey bare_table_flags[] = {
    COLUMN(PNP_ROLE_TITLE, "title-column", "Of a bare table: the column with the cards' titles"),
    COLUMN(PNP_ROLE_COUNT, "count-column", "Of a bare table: the column with the number of copies"),
    COLUMN(PNP_ROLE_COST, "cost-column", "Of a bare table: the column for the number in the corner"),
    COLUMN(PNP_ROLE_TYPE, "type-column",
           "Of a bare table: the column that gives each card its colour and emblem"),
    COLUMN(PNP_ROLE_TEXT, "text-column", "Of a bare table: the column with the main text"),
    COLUMN(PNP_ROLE_FLAVOR, "flavor-column", "Of a bare table: the column with the flavour text"),
    COLUMN(PNP_ROLE_PICTURE, "picture-column", "Of a bare table: the column that names the pictures"),
    FLAG(options.bare.picture_folder, "picture-folder", PNP_KEY_TEXT,
         "Of a bare table: the folder with the pictures. Default: searched for"),
};

static const PnpKey input_flags[] = {
    FLAG(options.size, "size", PNP_KEY_SIZE,
         "The size of a picture to tile, or of the cards from a bare table or a folder: 500x350mm, tarot"),
    FLAG(options.language, "lang", PNP_KEY_TEXT, "The language to print in, where there is a translation"),
    FLAG(options.settings, "set", PNP_KEY_LIST,
         "An entry of `defaults` that wins over the definition's; may be repeated"),
    FLAG(options.data, "data", PNP_KEY_PATH, "A table in place of the deck's own; - reads standard input"),
    FLAG(only, "only", PNP_KEY_TEXT,
         "Only these cards or parts, by number, range, name or a column's value: "
         "3,7-9,Spark,suit=hearts,part:2"),
    FLAG(strict, "strict", PNP_KEY_FLAG, "Warnings fail the run"),
    FLAG(pedantic, "pedantic", PNP_KEY_FLAG,
         "Like --strict, and notes of possible flaws fail the run too. A later release may find more of "
         "those"),
    FLAG(options.guides, "guides", PNP_KEY_FLAG, "Draw the cut, the safe zone and the elements' boxes"),
    FLAG(options.low_ink, "ink", PNP_KEY_CHOICE,
         "With low, backgrounds and pictures are pale, for prototypes. Default: full", .choices = ink_names),
    FLAG(options.threads, "jobs", PNP_KEY_INTEGER, "How many threads to use. Default: one for each processor",
         .min = 1),
};

static const PnpKey output_flags[] = {
    FLAG(output, "output", PNP_KEY_TEXT,
         "A .pdf, .svg or .png file, or a folder. For export, a folder or a .vtt file; for preview, the name "
         "of the download. Default: output"),
    FLAG(format, "format", PNP_KEY_CHOICE, "Of the files in a folder. Default: pdf",
         .choices = pnp_format_names),
    FLAG(dpi, "dpi", PNP_KEY_NUMBER, "The resolution of PNG files. Default: 300", .min = 1),
    FLAG(max_dpi, "max-dpi", PNP_KEY_NUMBER, "Resample finer pictures to this, to keep files small",
         .min = 1),
};

static const PnpKey proof_flags[] = {
    FLAG(record, "record", PNP_KEY_PATH, "Save a record of what this build prints, for --since"),
    FLAG(since, "since", PNP_KEY_PATH,
         "Print only what is new or looks different from this record, and name the cards to take out"),
    FLAG(contact_sheet, "contact-sheet", PNP_KEY_FLAG, "Show one of each card, reduced, on a single page"),
};

const PnpKeyTable pnp_proof_flags = PNP_KEY_TABLE("Proofs and reprints", proof_flags, NULL);
const PnpKeyTable pnp_reading_flags = PNP_KEY_TABLE("Reading a table", table_flags, NULL);
const PnpKeyTable pnp_table_flags = PNP_KEY_TABLE("Tables", bare_table_flags, &pnp_reading_flags);
const PnpKeyTable pnp_input_flags = PNP_KEY_TABLE("Input", input_flags, NULL);
const PnpKeyTable pnp_output_flags = PNP_KEY_TABLE("Output", output_flags, NULL);

int pnp_format_of_path(const char *path)
{
    for (int format = 0; pnp_format_names[format] != NULL; format++) {
        g_autofree char *ending = g_strconcat(".", pnp_format_names[format], NULL);
        if (pnp_has_ending(path, ending))
            return format;
    }
    return -1;
}

gboolean pnp_job_is_partial(const PnpJob *job)
{
    return job->only != NULL || job->since != NULL;
}

void pnp_summary_clear(PnpSummary *summary)
{
    g_clear_pointer(&summary->files, g_ptr_array_unref);
    g_clear_pointer(&summary->advice, g_ptr_array_unref);
    g_clear_pointer(&summary->changes, g_ptr_array_unref);
    g_clear_pointer(&summary->inputs, g_ptr_array_unref);
}

PnpSeverity pnp_job_failing_severity(const PnpJob *job)
{
    if (job->pedantic)
        return PNP_FLAW;
    return job->strict ? PNP_WARNING : PNP_ERROR;
}
