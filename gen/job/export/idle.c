/* Reports what an export was told and has no use for. Most such flags are wrong usage, and never get here. */
#include "job/export/idle.h"

#include "job/unused.h"
#include "kinds/kinds.h"

#define FOR(writes) (1U << PNP_WRITES_##writes)

/* The keys that only some kinds of target read. */
static const struct {
    const char *key;
    guint readers;
} special_keys[] = {
    {"standard", FOR(PDFX)},
    {"profile", FOR(PDFX)},
    {"profile-note", FOR(PDFX)},
    {"ink-limit", FOR(PDFX)},
    {"text-outlines", FOR(PDFX)},
    {"order", FOR(PDFX)},
    {"die-lines", FOR(PDFX)},
    {"die-name", FOR(PDFX)},
    {"fold-name", FOR(PDFX)},
    {"die-file", FOR(PDFX)},
    {"page-multiple", FOR(PDFX)},
    {"job-sheet", FOR(PDFX)},
    {"dpi", FOR(PICTURES)},
    {"front-ending", FOR(PICTURES) | FOR(CARDS)},
    {"back-ending", FOR(PICTURES) | FOR(CARDS)},
    {"url-prefix", FOR(TTS)},
    {"cut-color", FOR(CUT)},
    {"fold-color", FOR(CUT)},
};

static void report_key(const PnpExport *export, const PnpNode *key, const char *hint)
{
    pnp_flaw((PnpPlace){.diags = export->run->diags, .span = key->span}, "unused-option", hint,
             "'%s' has no effect in this target, which has 'writes: %s'", key->text,
             pnp_node_get_text(export->target->root, "writes"));
}

static gboolean has_pixels(const PnpTarget *target)
{
    for (int i = 0; i < target->product_count; i++)
        if (target->products[i].canvas.width > 0)
            return TRUE;
    return FALSE;
}

static gboolean reads_key(const PnpTarget *target, const char *key)
{
    if (g_str_equal(key, "dpi") && target->writes == PNP_WRITES_PDFX)
        return has_pixels(target);

    for (gsize i = 0; i < G_N_ELEMENTS(special_keys); i++)
        if (g_str_equal(special_keys[i].key, key))
            return (special_keys[i].readers & 1U << target->writes) != 0;
    return TRUE;
}

static void check_keys(const PnpExport *export)
{
    const PnpTarget *target = export->target;
    gboolean takes_dpi_flag = target->writes == PNP_WRITES_CARDS || pnp_target_is_virtual(target);

    for (int i = 0; i < target->root->count; i++) {
        const PnpNode *key = target->root->keys[i];
        if (!reads_key(target, key->text))
            report_key(export, key,
                       takes_dpi_flag && g_str_equal(key->text, "dpi") ? "give --dpi" : "leave it out");
    }
}

static void check_sheet_keys(const PnpExport *export)
{
    static const char *const for_homes[] = {"share", "overlap", "whole", "overview", "booklet", "tile", NULL};
    const PnpNode *sheet = export->target->sheet;
    PnpWrites writes = export->target->writes;
    gboolean imposed = pnp_node_get(export->sheet, "paper") != NULL;

    for (int i = 0; sheet != NULL && i < sheet->count; i++) {
        const PnpNode *key = sheet->keys[i];
        if (writes == PNP_WRITES_CUT)
            report_key(export, key, "give the sheet flags of 'build', whose sheets a cutter follows");
        else if (!pnp_target_is_virtual(export->target) && g_str_equal(key->text, "pages"))
            continue;
        else if (writes != PNP_WRITES_PDFX || g_strv_contains(for_homes, key->text))
            report_key(export, key, "leave it out");
        else if (!imposed && !g_str_equal(key->text, "marks"))
            report_key(export, key, "it lays out press sheets: add 'paper', such as 'paper: sra3'");
    }
}

static void check_products(const PnpExport *export)
{
    const PnpTarget *target = export->target;
    for (int i = 0; i < target->product_count; i++) {
        const PnpProduct *product = &target->products[i];
        if ((target->kinds & 1U << product->kind) == 0)
            pnp_flaw((PnpPlace){.diags = export->run->diags, .span = target->sizes->items[i]->span},
                     "unused-option", "add that kind to 'takes'",
                     "the size '%s' has no effect, as this target takes no %s", product->name,
                     pnp_kind_names[product->kind]);
    }
}

static void note_press_flags(const PnpExport *export)
{
    static const char *const of_dies[] = {"die-name", "fold-name", "die-file"};
    static const char *const of_sheets[] = {"paper",  "margin",      "gap",  "grid",
                                            "origin", "orientation", "sides"};
    PnpRun *run = export->run;
    gboolean has_cards = FALSE, has_board = FALSE, has_book = FALSE;
    for (int i = 0; i < export->count; i++) {
        has_cards |= pnp_part_has_cards(export->fits[i].entry->part);
        has_book |= pnp_part_has_pages(export->fits[i].entry->part);
        has_board |= export->fits[i].entry->part->kind->is_mounted;
    }

    for (gsize i = 0; i < G_N_ELEMENTS(of_dies); i++)
        pnp_run_note_unused(run, of_dies[i], ": no part has such lines; --die-lines all gives each a die");
    for (gsize i = 0; !has_cards && i < G_N_ELEMENTS(of_sheets); i++)
        pnp_run_note_unused(run, of_sheets[i], ": only decks are laid out on press sheets");
    if (!has_book)
        pnp_run_note_unused(run, "page-multiple", ": this run has no rulebook");
    if (!has_board)
        pnp_run_note_unused(run, "board-bleed", ": this run has no board");
}

void pnp_export_report_idle(const PnpExport *export)
{
    const PnpJob *job = export->run->job;
    check_keys(export);
    check_sheet_keys(export);
    check_products(export);

    if (export->target->writes == PNP_WRITES_PDFX && !export->run->keeps_earlier)
        note_press_flags(export);
    if (export->target->writes == PNP_WRITES_CARDS)
        pnp_run_note_unused_resolution(export->run,
                                       job->format >= 0 ? (PnpFormat)job->format : PNP_FORMAT_PNG);
}
