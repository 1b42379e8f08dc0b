/* Tells what a board shows, for print records. */
#include "part/describe.h"
#include "base/words.h"
#include "kinds/board/board.h"
#include "kinds/board/face.h"
#include "text/icon.h"

static void tell_color(PnpDescription *description, const char *key, PnpColor color, PnpColor unset)
{
    if (pnp_color_equal(color, unset))
        return;

    pnp_describe_word(description, key);
    pnp_describe_color(description, color);
}

static void tell_text(const PnpBoard *board, const PnpReader *reader, const char *key, const char *text,
                      PnpMarkup markup, PnpDescription *description)
{
    if (text == NULL)
        return;

    const PnpDefinition *definition = board->definition;
    PnpTextStyle style = {.font = board->labels.font,
                          .markup = markup,
                          .language = definition->language,
                          .vocabulary = pnp_definition_get_vocabulary(definition, reader)};
    pnp_describe_word(description, key);
    pnp_describe_word(description, text);
    if (markup == PNP_MARKUP_NONE && g_str_equal(key, "text"))
        pnp_describe_word(description, "as typed");
    pnp_text_describe(definition->fonts, text, &style, description);
}

/* Cell by cell, so that it does not count how the entries are ordered, or whether they stand in a table. */
static void tell_look(const PnpBoard *board, const PnpReader *reader, int index, PnpDescription *description)
{
    const PnpColor unset = {.alpha = -1};
    PnpCellLook look = {.fill = unset, .stroke = unset, .color = unset, .stroke_width = -1};
    pnp_cell_entries_apply(&board->entries, reader, index, &look);

    tell_color(description, "fill", look.fill, unset);
    tell_color(description, "stroke", look.stroke, unset);
    tell_color(description, "color", look.color, unset);
    if (look.stroke_width >= 0)
        pnp_describe_measure(description, "stroke-width", look.stroke_width);
    if (look.size > 0)
        pnp_describe_measure(description, "font-size", look.size);

    tell_text(board, reader, "label", look.label, PNP_MARKUP_NONE, description);
    tell_text(board, reader, "text", pnp_cell_look_get_words(&look, board->definition),
              board->definition->markup, description);
    if (!pnp_has_text(look.picture))
        return;

    PnpIcon picture;
    g_autofree char *name = g_path_get_basename(look.picture);
    if (pnp_cell_look_find_picture(&look, board->definition, reader, (PnpPlace){0}, &picture))
        pnp_icon_describe(board->definition->fonts, &picture, description);
    else
        pnp_picture_describe(board->definition->fonts, NULL, name, description);
}

static void tell_cell(const PnpBoard *board, int index, int *budget, PnpDescription *description)
{
    g_auto(PnpArena) arena = {0};
    PnpCellScope scope = pnp_cell_scope(&board->entries, index, &arena);
    PnpReader reader = pnp_describing_reader(board->definition, &arena);
    reader.scope = &scope.scope;
    tell_look(board, &reader, index, description);

    if (board->each_cell != NULL) {
        g_auto(PnpPath) outline = {0};
        PnpCanvas canvas = pnp_board_cell_canvas(board, &scope, &outline);
        canvas.budget = budget;
        pnp_elements_describe(board->each_cell[index], &canvas, description);
    }
    pnp_describe_word(description, "end of cell");
}

static void tell_grid(const PnpBoard *board, const PnpReader *reader, PnpDescription *description)
{
    static const char *const font[] = {"font", NULL};
    if (board->labels.node != NULL)
        pnp_describe_keys(description, reader, board->labels.node,
                          &(PnpKeyTelling){.table = &pnp_label_keys, .passed_over = font});
    pnp_fonts_describe(board->definition->fonts, board->labels.font, description);

    for (int i = 0; i < board->checker_count; i++)
        pnp_describe_color(description, board->checker[i]);

    int budget = pnp_board_cell_budget(board);
    for (int i = 0; i < board->grid.count; i++)
        tell_cell(board, i, &budget, description);
}

void pnp_board_describe(const PnpPart *part, int piece, PnpSide side, PnpDescription *description)
{
    static const char *const passed_over[] = {
        /* These do not show on it. */
        "count", "seams", "safe", "encoding", "delimiter", "worksheet", "header-row",
        /* These are told below. */
        "bleed", "checker", "labels", "cells", "data", "lookup", "each-cell", "under", "draw", "back", NULL};

    const PnpBoard *board = (const PnpBoard *)part;
    g_auto(PnpArena) arena = {0};
    PnpReader reader = pnp_describing_reader(board->definition, &arena);
    pnp_describe_keys(description, &reader, board->definition->root,
                      &(PnpKeyTelling){.table = part->kind->keys, .passed_over = passed_over});
    pnp_describe_measure(description, "bleed", part->bleed);

    PnpCanvas canvas = pnp_board_canvas(board, side);
    if (side == PNP_BACK) {
        pnp_describe_word(description, "back");
        pnp_elements_describe(board->back, &canvas, description);
        return;
    }

    pnp_elements_describe(board->under, &canvas, description);
    pnp_describe_word(description, "grid");
    if (board->grid.count > 0)
        tell_grid(board, &reader, description);
    pnp_elements_describe(board->over, &canvas, description);

    /* A back that shows nothing may still have cuts. */
    if (!part->pieces[0].has_back && pnp_elements_have_die(board->back))
        pnp_board_describe(part, piece, PNP_BACK, description);
}
