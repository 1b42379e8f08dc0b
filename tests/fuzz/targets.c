/* The list of fuzz targets, and the checks that they share. */
#include "fuzz/targets.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const FuzzTarget fuzz_targets[] = {
    {"definition", fuzz_definition, TRUE},
    {"edit", fuzz_edit, FALSE},
    {"request", fuzz_request, FALSE},
    {"rulebook", fuzz_rulebook, TRUE},
    {"stones", fuzz_stones, TRUE},
    {"text", fuzz_text, TRUE},
    {"template", fuzz_template, TRUE},
    {"formula", fuzz_formula, TRUE},
    {"length", fuzz_length, FALSE},
    {"color", fuzz_color, FALSE},
    {"path", fuzz_path, TRUE},
    {"csv", fuzz_table, FALSE},
    {"workbook", fuzz_table, FALSE},
    {"workbook-xml", fuzz_workbook_xml, FALSE},
    {"number-format", fuzz_number_format, TRUE},
    {"bitmap", fuzz_picture, FALSE},
    {"svg", fuzz_svg, FALSE},
    {"record", fuzz_record, FALSE},
    {NULL, NULL, FALSE},
};

static char *scratch, *fixtures;

void fuzz_setup(const char *folder)
{
    scratch = g_canonicalize_filename(folder, NULL);
    fixtures = g_canonicalize_filename("tests/fuzz/fixtures", NULL);
    g_setenv("XDG_CONFIG_HOME", scratch, TRUE);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
}

gboolean fuzz_run(const FuzzTarget *target, const void *data, gsize size)
{
    char *ended = g_malloc0(size + 1);
    memcpy(ended, data, size);
    gboolean accepted =
        (!target->is_text || g_utf8_validate_len(ended, size, NULL)) && target->run(ended, size);
    g_free(ended);
    return accepted;
}

void fuzz_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, condition);
    abort();
}

char *fuzz_scratch_path(const char *name)
{
    return g_build_filename(scratch, name, NULL);
}

char *fuzz_link_fixtures(const char *text)
{
    GString *linked = g_string_new(text);
    g_string_replace(linked, "FIXTURES", fixtures, 0);
    return g_string_free(linked, FALSE);
}

static gboolean is_text(const char *text)
{
    return text == NULL || g_utf8_validate(text, -1, NULL);
}

gboolean fuzz_check_messages(PnpDiags *diags, gboolean accepted)
{
    g_autoptr(GPtrArray) list = pnp_diags_list(diags);
    for (guint i = 0; i < list->len; i++) {
        const PnpDiag *diag = list->pdata[i];
        fuzz_require(is_text(diag->message) && is_text(diag->hint) && is_text(diag->excerpt));
        fuzz_require(diag->line >= 0 && diag->column >= 0 && diag->caret >= 0);
    }
    int errors = pnp_diags_count(diags, PNP_ERROR);
    fuzz_require(accepted || errors > 0);
    return errors == 0;
}

void fuzz_check_path(const PnpPath *path)
{
    fuzz_require(path->verb_count == 0 || path->verbs[0] == PNP_MOVE);
    for (int i = 0; i < path->point_count; i++)
        fuzz_require(isfinite(path->points[i].x + path->points[i].y));
}

static void check_run(const PnpGlyphRun *run)
{
    fuzz_require(isfinite(run->size + run->outline_width + run->origin.x + run->origin.y));
    fuzz_require(g_utf8_validate_len(run->text, run->text_length, NULL));
    for (int i = 0; i < run->glyph_count; i++) {
        fuzz_require(isfinite(run->glyphs[i].x + run->glyphs[i].y));
        fuzz_require((int)run->glyphs[i].cluster <= run->text_length);
    }
}

static void check_op(const PnpOp *op, const PnpOpState *state, gpointer data G_GNUC_UNUSED)
{
    PnpRect ink = pnp_matrix_rect(state->matrix, op->bounds);
    fuzz_require(isfinite(ink.x + ink.y + ink.width + ink.height));
    fuzz_require(state->opacity >= 0 && state->opacity <= 1);
    if (op->kind == PNP_OP_PATH)
        fuzz_check_path(&op->shape.path);
    if (op->kind == PNP_OP_GLYPHS)
        check_run(&op->run);
}

void fuzz_check_list(const PnpList *list)
{
    pnp_list_walk(list, check_op, NULL);
}
