/* pnpgen rows */
#include "cli/command.h"
#include "cli/job_flags.h"
#include "cli/report.h"

#include <jansson.h>
#include <stdio.h>

/* A row at a time, so that a large table is not held twice. */
static void print_rows(const PnpTable *table)
{
    printf("[");
    for (int row = 0; row < table->row_count; row++) {
        json_t *object = json_object();
        for (int column = 0; column < table->column_count; column++)
            json_object_set_new(object, table->columns[column], json_string(table->rows[row].cells[column]));

        printf("%s\n  ", row > 0 ? "," : "");
        json_dumpf(object, stdout, 0);
        json_decref(object);
    }
    printf("%s]\n", table->row_count > 0 ? "\n" : "");
}

static int run(PnpArguments *arguments)
{
    PnpJob job;
    if (!pnp_arguments_read_job(arguments, &job))
        return PNP_EXIT_USAGE;

    g_autoptr(PnpDiags) diags = pnp_diags_new();
    g_autoptr(PnpLoader) loader = pnp_loader_new();
    g_autoptr(PnpTable) table =
        pnp_table_load(loader, job.inputs[0], &job.options.table, (PnpPlace){.diags = diags});
    if (table != NULL) {
        pnp_table_report_sum(table, diags);
        pnp_table_report_remarks(table, diags, NULL);
    }
    pnp_print_diags(diags, arguments->quiet);
    if (table == NULL)
        return PNP_EXIT_FAULT;

    print_rows(table);
    return PNP_EXIT_DONE;
}

static const PnpKeyTable *const flags[] = {&pnp_reading_flags, NULL};

const PnpCommand pnp_rows_command = {
    .name = "rows",
    .operands = "TABLE",
    .summary = "Print a table as it was read, as JSON",
    .example = "pnpgen rows cards.xlsx --worksheet Spells",
    .flags = flags,
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
