/* Writes the job sheet as Markdown, and has it typeset. */
#include "job/export/job_sheet.h"

#include "base/length.h"
#include "job/kit/kit.h"
#include "kinds/rulebook/markdown/plain.h"
#include "kinds/rulebook/rulebook.h"
#include "platform/paths.h"

#include <string.h>

#define LARGEST_TYPE 9
#define SMALLEST_TYPE 5

const char *pnp_pdf_standard_name(PnpPdfStandard standard)
{
    return standard == PNP_PDF_X1A ? "PDF/X-1a:2003" : "PDF/X-4";
}

static void append_cell(GString *markdown, const char *text)
{
    pnp_markdown_append_plain(markdown, text);
    g_string_append(markdown, " | ");
}

static void append_line(GString *markdown, const PnpExport *export, const PnpJobLine *line)
{
    const PnpPart *part = line->fit->entry->part;
    gboolean book = pnp_part_has_pages(part);
    int copies = book ? 1 : pnp_part_count_copies(part);
    int sides = line->fit->has_backs || (book && part->piece_count > 1) ? 2 : 1;

    g_string_append(markdown, "| ");
    append_cell(markdown, line->fit->entry->optional
                              ? pnp_arena_printf(&export->run->arena, "%s (optional)", part->name)
                              : part->name);
    append_cell(markdown, pnp_path_within(export->folder, line->path));

    g_string_append_printf(markdown, "%s\u00a0×\u00a0%s", pnp_mm(part->size.width).text,
                           pnp_mm(part->size.height).text);
    if (pnp_die_is_straight(&part->die) && part->die.radius > 0)
        g_string_append_printf(markdown, ", corner radius\u00a0%s", pnp_mm(part->die.radius).text);

    g_string_append_printf(markdown, " | %s | ", pnp_number_text(part->bleed / PNP_MM, 3).text);
    if (line->pieces > 0)
        g_string_append_printf(markdown, "%d\u00a0of\u00a0", line->pieces);
    g_string_append_printf(markdown, "%d | %d | ", copies, sides);
    append_cell(markdown, line->colors);
    g_string_append_printf(markdown, "%d: %s |\n", line->pages, line->layout);
}

static void append_fact(GString *markdown, const char *label, const char *text)
{
    g_string_append_printf(markdown, "- **%s:** ", label);
    pnp_markdown_append_plain(markdown, text);
    g_string_append_c(markdown, '\n');
}

static void append_facts(GString *markdown, const PnpExport *export, const PnpSeparator *separator)
{
    const PnpExportOptions *options = &export->target->options;
    const char *condition = pnp_separator_get_condition(separator);
    PnpArena *arena = &export->run->arena;

    append_fact(markdown, "Standard", pnp_pdf_standard_name(options->standard));
    append_fact(markdown, "Profile",
                condition != NULL
                    ? pnp_arena_printf(arena, "%s, for %s", pnp_separator_get_name(separator), condition)
                    : pnp_separator_get_name(separator));
    append_fact(markdown, "Total ink",
                pnp_arena_printf(arena, "at most %s %%", pnp_number_text(options->ink_limit, 1).text));
    append_fact(markdown, "Text", options->outlines ? "outlines" : "live, with its fonts embedded");
    append_fact(markdown, "Preflight", "none that is certified; please run your own before making plates");
}

static char *write_markdown(const PnpExport *export, const PnpSeparator *separator, const GArray *lines)
{
    const PnpEntry *first = export->fits[0].entry, *last = export->fits[export->count - 1].entry;
    GString *markdown = g_string_new("# Job sheet");
    if (first == last || (first->kit != NULL && first->kit == last->kit)) {
        g_string_append(markdown, ": ");
        pnp_markdown_append_plain(markdown, pnp_entry_get_game_name(first));
    }

    g_string_append(markdown, "\n\nCopies are those of one game. Sizes are in millimetres, after cutting.\n\n"
                              "| Part | File | Size | Bleed | Copies | Sides | Colours | Pages |\n"
                              "|---|---|---|--:|--:|--:|---|---|\n");
    for (guint i = 0; i < lines->len; i++)
        append_line(markdown, export, &g_array_index(lines, PnpJobLine, i));

    g_string_append(markdown, "\n## All files\n\n");
    append_facts(markdown, export, separator);
    return g_string_free(markdown, FALSE);
}

PnpPart *pnp_job_sheet_new(const PnpExport *export, const PnpSeparator *separator, const GArray *lines)
{
    PnpLoad load = export->run->load;
    load.destination = &pnp_home_printer; /* it is read, not cut out */

    g_autofree char *markdown = write_markdown(export, separator, lines);

    for (int size = LARGEST_TYPE;; size--) {
        g_autofree char *look = g_strdup_printf(
            "size: a4\nmargin: 14\nfont: sans\nheading-font: sans\naccent: \"#333333\"\nfont-size: %d\n",
            size);
        PnpPart *sheet = pnp_rulebook_from_text(&load, "job-sheet.md", look, markdown);
        if (sheet == NULL || sheet->piece_count == 1 || size == SMALLEST_TYPE)
            return sheet;
        pnp_part_free(sheet);
    }
}
