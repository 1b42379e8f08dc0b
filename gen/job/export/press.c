/* PDF/X files for a shop: a page a face, or cards imposed on press sheets. */
#include "write/press/press.h"
#include "base/length.h"
#include "job/export/face.h"
#include "job/export/job_sheet.h"
#include "job/export/press_files.h"
#include "job/export/survey.h"
#include "job/export/volumes.h"
#include "job/unused.h"
#include "sheet/cards/plan.h"

#include <string.h>

/* Room for the press's grippers and for marks. */
#define SHEET_MARGIN (10 * PNP_MM)
/* On each folded sheet. */
#define STAPLED_PAGES 4

typedef struct {
    const PnpExport *export;
    PnpSeparator *separator;
    GArray *lines; /* PnpJobLine */
} Press;

typedef struct {
    int piece;
    PnpSide side;
} Face;

/* One file of a part. */
typedef struct {
    const PnpExport *export;
    const PnpFit *fit;
    const GPtrArray *spots;
    double slug;
    gboolean art, die;
    GArray *faces;         /* a Face for each page */
    int sides;             /* pages in a row that are one piece or leaf */
    gboolean ends_in_back; /* of all the fronts */
    const PnpPlan *plan;   /* of press sheets, in place of the faces */
} File;

static gboolean is_given(const PnpExport *export, const char *key)
{
    return pnp_node_get(export->sheet, key) != NULL;
}

static PnpPage draw_face(gconstpointer data, int index)
{
    const File *file = data;
    const PnpPart *part = file->fit->entry->part;
    Face face = g_array_index(file->faces, Face, index);

    PnpPage page = pnp_face_page(file->fit, face.piece, face.side, part->bleed, file->slug);
    if (!file->art) {
        pnp_list_unref(page.list);
        page.list = pnp_list_new();
    }

    if (file->slug > 0)
        pnp_page_add_press_marks(&page);
    if (file->die && face.side == PNP_FRONT) {
        PnpMatrix matrix = pnp_face_to_page(file->fit, PNP_FRONT, &page);
        g_auto(PnpPath) cuts = {0};
        g_auto(PnpPath) folds = {0};
        pnp_die_trace(pnp_part_get_die(part, face.piece), matrix, &cuts, &folds);
        pnp_page_add_die_lines(&page, &cuts, &folds, &file->export->target->options);
    }
    return page;
}

static PnpPage draw_sheet(gconstpointer data, int index)
{
    const File *file = data;
    const PnpPlan *plan = file->plan;
    int sides = file->art ? plan->page_count / plan->sheet_count : 1;
    PnpPage page = file->art ? plan->draw_page(plan, index) : (PnpPage){.list = pnp_list_new()};

    if (file->die && index % sides == 0) {
        g_auto(PnpPath) cuts = {0};
        g_auto(PnpPath) folds = {0};
        page.size = plan->trace_sheet(plan, index / sides, &cuts, &folds);
        pnp_page_add_die_lines(&page, &cuts, &folds, &file->export->target->options);
    }
    return page;
}

static PnpPdfOptions find_pdf_options(const Press *press, const PnpPart *part)
{
    PnpRun *run = press->export->run;
    const PnpExportOptions *given = &press->export->target->options;
    return (PnpPdfOptions){.title = part->name,
                           .language = pnp_wording_get_code(part->wording),
                           .max_dpi = run->job->max_dpi,
                           .threads = run->job->options.threads,
                           .most_bytes = run->job->most_pdf_bytes,
                           .separator = press->separator,
                           .standard = given->standard,
                           .text_as_outlines = given->outlines,
                           .signature = pnp_outputs_get_signature(run->outputs, NULL)};
}

static const char *describe_colors(const File *file)
{
    const PnpExportOptions *options = &file->export->target->options;
    g_autoptr(GString) text = g_string_new(file->art ? "CMYK" : "none");
    for (guint i = 0; file->art && i < file->spots->len; i++)
        g_string_append_printf(text, ", spot %s", (const char *)file->spots->pdata[i]);

    if (file->die)
        g_string_append_printf(text, "; not to be printed: %s (cut)", options->die_name);
    if (file->die && pnp_part_has_die(file->fit->entry->part, pnp_die_has_folds))
        g_string_append_printf(text, ", %s (fold)", options->fold_name);
    return pnp_arena_strdup(&file->export->run->arena, text->str);
}

static PnpPages pages_of(const File *file)
{
    if (file->plan == NULL)
        return (PnpPages){(int)file->faces->len, draw_face, file};
    return (PnpPages){file->art ? file->plan->page_count : file->plan->sheet_count, draw_sheet, file};
}

static void write_file(const Press *press, const File *file, const char *tail, const char *layout)
{
    PnpRun *run = press->export->run;
    PnpPages pages = pages_of(file);
    if (pages.count == 0)
        return;

    /* The survey of inks has drawn every face, so a dry run has nothing more to find in them. */
    g_autofree char *stem = pnp_export_path(press->export, file->fit->entry, "%s", tail);
    PnpPdfOptions options = find_pdf_options(press, file->fit->entry->part);
    PnpBinding binding = {pages, file->plan != NULL ? pages.count / file->plan->sheet_count : file->sides,
                          file->ends_in_back, press->export->target->job_sheet};
    g_autoptr(GArray) volumes = pnp_volumes_write(run, stem, binding, &options);

    for (guint i = 0; i < volumes->len; i++) {
        PnpVolume volume = g_array_index(volumes, PnpVolume, i);
        PnpJobLine line = {file->fit, volume.path, layout, describe_colors(file),
                           .pages = volume.count + (file->ends_in_back ? 1 : 0)};
        if (volumes->len > 1)
            line.layout = pnp_arena_printf(&run->arena, "%s; file %u of %u", layout, i + 1, volumes->len);
        if (volumes->len > 1 && file->plan == NULL && !pnp_part_has_pages(file->fit->entry->part))
            line.pieces = volume.count / file->sides;
        g_array_append_val(press->lines, line);
    }
    run->summary->pages += pages.count + (file->ends_in_back ? MAX((int)volumes->len - 1, 0) : 0);

    if (volumes->len > 1 && tail[0] == '\0')
        pnp_press_files_supersede_whole(press->export, file->fit->entry);
}

/* Starts the file's pages afresh: for each copy, the sides that @sides spells with 'f' and 'b'. */
static void list_faces(File *file, const char *sides)
{
    const PnpPart *part = file->fit->entry->part;
    g_array_set_size(file->faces, 0);
    file->sides = pnp_part_has_pages(part) || strlen(sides) > 1 ? 2 : 1;
    file->ends_in_back = FALSE;

    for (int piece = 0; piece < part->piece_count; piece++) {
        for (int copy = 0; copy < part->pieces[piece].copies; copy++) {
            for (const char *side = sides; *side != '\0'; side++) {
                Face face = {piece, *side == 'f' ? PNP_FRONT : PNP_BACK};
                g_array_append_val(file->faces, face);
            }
        }
    }
}

static void write_faces(const Press *press, File *file, const char *tail, const char *sides,
                        const char *layout)
{
    list_faces(file, sides);
    write_file(press, file, tail, layout);
}

static void write_both_sides(const Press *press, File *file)
{
    PnpFaceOrder order = press->export->target->options.order;
    int shared = order == PNP_ORDER_BACK_LAST ? pnp_survey_shared_back(file->fit->entry->part) : -1;

    if (order == PNP_ORDER_FRONT_BACK) {
        write_faces(press, file, "", "fb", "front, then back");
    } else if (order == PNP_ORDER_BACK_FRONT) {
        write_faces(press, file, "", "bf", "back, then front");
    } else if (shared >= 0) {
        Face back = {shared, PNP_BACK};
        list_faces(file, "f");
        g_array_append_val(file->faces, back);
        file->ends_in_back = TRUE;
        write_file(press, file, "", "fronts; the last is the back of all");
    } else {
        write_faces(press, file, "", "f", "fronts");
        file->die = FALSE;
        write_faces(press, file, "--backs", "b", "backs, in the order of the fronts");
    }
}

static void export_faces(const Press *press, File file, gboolean die_apart)
{
    const PnpExport *export = press->export;
    const PnpFit *fit = file.fit;
    const PnpPart *part = fit->entry->part;

    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(Face));
    file.faces = faces;
    if (is_given(export, "marks") && export->sheet_options.marks != PNP_MARKS_NONE)
        file.slug = PNP_MARKS_SLUG;

    /* A vendor pairs the pages, and would print half of the fronts as backs. */
    gboolean paired =
        fit->has_backs || (fit->product != NULL && !fit->product->one_sided && pnp_part_has_cards(part));
    gboolean backs = paired && pnp_export_wants_side(export, PNP_BACK);
    if (!pnp_export_wants_side(export, PNP_FRONT))
        write_faces(press, &file, "", backs ? "b" : "", "backs");
    else if (backs)
        write_both_sides(press, &file);
    else
        write_faces(press, &file, "", "f", pnp_part_has_pages(part) ? "single pages, in order" : "fronts");

    if (!die_apart)
        return;
    file.art = FALSE;
    file.die = TRUE;
    list_faces(&file, "f");
    gboolean is_one = pnp_part_has_one_die(part);
    if (is_one)
        g_array_set_size(faces, 1);
    write_file(press, &file, "--die",
               is_one ? "the die, seen from the front" : "the die of each front, in their order");
}

static PnpSheetOptions find_sheet_options(const PnpExport *export, const PnpPart *part, gboolean has_die)
{
    PnpSheetOptions options = export->sheet_options;
    options.press = TRUE;

    if (!is_given(export, "margin"))
        options.margin = (PnpEdges){SHEET_MARGIN, SHEET_MARGIN, SHEET_MARGIN, SHEET_MARGIN};
    if (!is_given(export, "gap"))
        options.gap = (PnpPoint){2 * part->bleed, 2 * part->bleed};
    if (!is_given(export, "marks") && has_die)
        options.marks = PNP_MARKS_NONE;
    return options;
}

static const char *describe_sides(const PnpPlan *plan)
{
    static const char *const both[] = {[PNP_SIDES_LONG_EDGE] = "front, then back, turned over the long edge",
                                       [PNP_SIDES_SHORT_EDGE] =
                                           "front, then back, turned over the short edge",
                                       [PNP_SIDES_GLUE] = "front, then back, turned left to right"};

    if (plan->options.sides == PNP_SIDES_FOLD)
        return "one side, to be folded";
    if (plan->page_count > plan->sheet_count)
        return both[plan->options.sides];
    return plan->options.pages == PNP_PAGES_BACKS ? "backs" : "fronts";
}

static void export_sheets(const Press *press, File file, gboolean die_apart)
{
    PnpRun *run = press->export->run;
    const PnpPart *part = file.fit->entry->part;
    PnpSheetOptions options = find_sheet_options(press->export, part, file.die || die_apart);
    g_autoptr(PnpPlan) plan = pnp_plan_cards(&part, 1, &options);
    if (plan == NULL)
        return;

    file.plan = plan;
    run->summary->sheets += plan->sheet_count;
    write_file(press, &file, "",
               pnp_arena_printf(&run->arena, "sheets of %s\u00a0×\u00a0%s; %s",
                                pnp_mm(options.paper.width).text, pnp_mm(options.paper.height).text,
                                describe_sides(plan)));

    if (!die_apart)
        return;
    file.art = FALSE;
    file.die = TRUE;
    write_file(press, &file, "--die", "the die of each sheet, seen from the front");
}

static gboolean needs_die(const PnpExport *export, const PnpPart *part)
{
    PnpDieLines choice = export->target->options.die_lines;
    if (choice == PNP_DIE_NONE || pnp_part_has_pages(part) || !pnp_export_wants_side(export, PNP_FRONT))
        return FALSE;
    return choice == PNP_DIE_ALL || pnp_part_cut_shape(part) != PNP_SHAPE_RECT;
}

static void advise_on_pages(const PnpExport *export, const PnpPart *book)
{
    int blanks = 0;
    for (int i = 0; i < book->piece_count; i++)
        blanks += book->pieces[i].is_filler;

    if (export->target->options.page_multiple > 0 && blanks > 0)
        pnp_run_advise(export->run, "%s: %d of its %d pages %s blank.", book->name, blanks, book->piece_count,
                       blanks == 1 ? "is" : "are");
    else if (book->piece_count > 2 && book->piece_count % STAPLED_PAGES != 0 && !book->stays_flat &&
             export->target->options.page_multiple == 0)
        pnp_run_advise(export->run, "%s has %d pages. To have it stapled, fill it up with --page-multiple 4.",
                       book->name, book->piece_count);
}

static void export_part(const Press *press, const PnpFit *fit)
{
    const PnpExport *export = press->export;
    const PnpExportOptions *options = &export->target->options;
    const PnpPart *part = fit->entry->part;
    g_autoptr(GPtrArray) spots = pnp_survey_inks(export->run, part, options->ink_limit);

    gboolean die = needs_die(export, part);
    if (die) {
        pnp_run_heed(export->run, "die-name");
        pnp_run_heed(export->run, "die-file");
    }
    if (die && pnp_part_has_die(part, pnp_die_has_folds))
        pnp_run_heed(export->run, "fold-name");

    gboolean die_apart = die && options->die_file;
    File file = {.export = export, .fit = fit, .spots = spots, .art = TRUE, .die = die && !die_apart};

    if (pnp_part_has_cards(part) && is_given(export, "paper"))
        export_sheets(press, file, die_apart);
    else
        export_faces(press, file, die_apart);
    pnp_press_files_supersede(export, fit->entry);
    if (pnp_part_has_pages(part))
        advise_on_pages(export, part);
}

static PnpPage draw_job_sheet(gconstpointer data, int index)
{
    const PnpPart *sheet = data;
    return (PnpPage){.size = sheet->size, .list = pnp_part_draw(sheet, index, PNP_FRONT)};
}

static void write_job_sheet(const Press *press)
{
    g_autoptr(PnpPart) sheet = pnp_job_sheet_new(press->export, press->separator, press->lines);
    g_autofree char *path = g_build_filename(press->export->folder, PNP_JOB_SHEET_FILE, NULL);
    if (sheet == NULL)
        return;

    PnpRun *run = press->export->run;
    PnpPdfOptions options = find_pdf_options(press, sheet);
    pnp_run_write(run, (PnpPages){sheet->piece_count, draw_job_sheet, sheet},
                  pnp_press_writer_new(run->outputs, path, &options));
}

static void check_profile(const PnpExport *export, const PnpSeparator *separator)
{
    const PnpTarget *target = export->target;
    PnpPlace place = pnp_run_place(export->run);
    if (target->options.profile == NULL && target->profile_note != NULL)
        pnp_note(place, "other-profile", "give the shop's own .icc file with --profile",
                 "the colours are separated with %s; %s", pnp_separator_get_name(separator),
                 target->profile_note);

    /* X-1a is PDF 1.4, which is older than the later versions. */
    int version = pnp_separator_get_version(separator);
    if (target->options.standard == PNP_PDF_X1A && version > 2)
        pnp_warning(
            place, "profile-version",
            "write PDF/X-4 with --standard x-4, or ask the shop for its profile in version 2",
            "'%s' is an ICC v%d profile, and PDF/X-1a takes v2 only, so a preflight may refuse the files",
            target->options.profile, version);
}

void pnp_export_press(const PnpExport *export)
{
    PnpRun *run = export->run;
    const PnpTarget *target = export->target;
    const PnpExportOptions *options = &target->options;

    g_autoptr(PnpSeparator) separator =
        pnp_separator_new(run->context->loader, options->profile, options->ink_limit, pnp_run_place(run));
    if (separator == NULL)
        return;
    check_profile(export, separator);

    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(PnpJobLine));
    Press press = {export, separator, lines};
    for (int i = 0; i < export->count; i++)
        export_part(&press, &export->fits[i]);
    if (!run->job->dry && !pnp_run_has_errors(run))
        pnp_press_files_check(export);
    if (target->job_sheet && !run->job->dry && !pnp_run_has_errors(run))
        write_job_sheet(&press);

    pnp_run_advise(run, "%s in CMYK, separated with %s, at most %s %% ink.",
                   pnp_pdf_standard_name(options->standard), pnp_separator_get_name(separator),
                   pnp_number_text(options->ink_limit, 1).text);
}
