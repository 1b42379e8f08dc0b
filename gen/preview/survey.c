/* Lists parts, pieces, sheets and messages, without drawing a face. */
#include "preview/survey.h"

#include "base/excerpt.h"
#include "base/length.h"
#include "base/words.h"
#include "job/kit/kit.h"
#include "preview/choices.h"
#include "preview/picture.h"
#include "sheet/tiles/facts.h"

#include <string.h>

#define MOST_MESSAGES 200
#define LONGEST_NAME 80

/* Returns: (transfer container): without the placeholders that are pnpgen's own. */
static GPtrArray *list_columns(const PnpPart *part, PnpArena *arena)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if (part->list_columns != NULL && part->piece_count > 0)
        part->list_columns(part, names);

    GPtrArray *columns = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        const char *folded = pnp_name_fold_in(arena, names->pdata[i]);
        if (folded[0] != '$' && !g_ptr_array_find_with_equal_func(columns, folded, g_str_equal, NULL))
            g_ptr_array_add(columns, (gpointer)folded);
    }
    return columns;
}

static const char *get_cell(const PnpPart *part, int piece, const char *column)
{
    const char *value = part->get_value(part, piece, column);
    return value != NULL ? value : "";
}

/* By this the page knows which cards to ask for first. */
static guint32 hash_row(const PnpPart *part, int piece, const GPtrArray *columns)
{
    guint32 hash = 0;
    for (guint i = 0; i < columns->len; i++)
        hash = hash * 31 + g_str_hash(get_cell(part, piece, columns->pdata[i]));
    return hash;
}

static json_t *survey_pieces(const PnpPart *part)
{
    g_auto(PnpArena) arena = {0};
    g_autoptr(GPtrArray) columns = list_columns(part, &arena);
    gboolean are_pages = pnp_part_has_pages(part);
    json_t *pieces = json_array();

    for (int i = 0; i < part->piece_count; i++) {
        const PnpPiece *piece = &part->pieces[i];
        const char *name = are_pages ? piece->bookmark : piece->name;
        g_autofree char *shorter =
            name != NULL && strlen(name) > LONGEST_NAME ? pnp_shorten(name, LONGEST_NAME) : NULL;
        json_array_append_new(pieces, json_pack("[oiiI]", pnp_json_text(shorter != NULL ? shorter : name),
                                                piece->copies, piece->has_back && !are_pages,
                                                (json_int_t)hash_row(part, i, columns)));
    }
    return pieces;
}

static json_t *survey_part(const PnpEntry *entry)
{
    static const char *const roles[] = {
        [PNP_PIECES_CARDS] = "cards", [PNP_PIECES_SINGLE] = "single", [PNP_PIECES_PAGES] = "pages"};
    const PnpPart *part = entry->part;
    g_autofree char *key = pnp_entry_make_key(entry);
    return json_pack("{ss so so ss ss so so so so sb sb sb si so}", "key", key, "file",
                     pnp_json_text(part->span.source != NULL ? part->span.source->path : NULL), "name",
                     pnp_json_text(part->name), "kind", part->kind->name, "role", roles[part->kind->pieces],
                     "width", pnp_json_mm(part->size.width), "height", pnp_json_mm(part->size.height),
                     "bleed", pnp_json_mm(part->kind->is_cut_out ? part->bleed : 0), "safe",
                     pnp_json_mm(part->safe), "isCut", part->kind->is_cut_out, "isOptional", entry->optional,
                     "isFigure", entry->shown, "firstOrder",
                     pnp_part_has_cards(part) && part->piece_count > 0 ? part->pieces[0].subject.order : -1,
                     "pieces", survey_pieces(part));
}

json_t *pnp_survey_parts(const PnpScene *scene)
{
    json_t *parts = json_array();
    for (int i = 0; pnp_scene_get_entry(scene, i) != NULL; i++)
        json_array_append_new(parts, survey_part(pnp_scene_get_entry(scene, i)));
    return parts;
}

json_t *pnp_survey_title(const PnpScene *scene)
{
    const PnpEntry *first = pnp_scene_get_entry(scene, 0);
    if (first == NULL)
        return pnp_json_text(scene->job.inputs[0]);
    return pnp_json_text(pnp_entry_get_game_name(first));
}

/* So that "elan" finds "Élan". */
static char *fold_for_search(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    g_autofree char *apart = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);

    GString *bare = g_string_new(NULL);
    for (const char *at = apart; *at != '\0'; at = g_utf8_next_char(at))
        if (g_unichar_type(g_utf8_get_char(at)) != G_UNICODE_NON_SPACING_MARK)
            g_string_append_unichar(bare, g_utf8_get_char(at));
    return g_string_free(bare, FALSE);
}

static gboolean holds_words(const PnpPart *part, int piece, const GPtrArray *columns, char **words)
{
    g_autoptr(GString) row = g_string_new(part->pieces[piece].name);
    for (guint i = 0; i < columns->len; i++)
        g_string_append_printf(row, "\n%s", get_cell(part, piece, columns->pdata[i]));

    g_autofree char *text = fold_for_search(row->str);
    for (; *words != NULL; words++)
        if (strstr(text, *words) == NULL)
            return FALSE;
    return TRUE;
}

json_t *pnp_survey_search(const PnpPart *part, const char *query)
{
    g_auto(PnpArena) arena = {0};
    g_autoptr(GPtrArray) columns = list_columns(part, &arena);
    g_autofree char *folded = fold_for_search(query);
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);

    json_t *found = json_array();
    for (int i = 0; i < part->piece_count; i++)
        if (holds_words(part, i, columns, words))
            json_array_append_new(found, json_integer(i));
    return found;
}

json_t *pnp_survey_row(const PnpPart *part, int piece)
{
    if (part->get_value == NULL)
        return json_null();

    g_auto(PnpArena) arena = {0};
    g_autoptr(GPtrArray) columns = list_columns(part, &arena);
    json_t *cells = json_array();
    for (guint i = 0; i < columns->len; i++)
        json_array_append_new(cells, json_pack("[oo]", pnp_json_text(columns->pdata[i]),
                                               pnp_json_text(get_cell(part, piece, columns->pdata[i]))));

    PnpSpan row = part->pieces[piece].subject.row;
    g_autofree char *file = row.source != NULL ? g_filename_display_basename(row.source->path) : NULL;
    return json_pack("{so si ss so}", "file", pnp_json_text(file), "number", row.line, "unit",
                     row.source != NULL && row.source->text != NULL ? "line" : "row", "cells", cells);
}

/* As [page, sheet, side], in the order of the file. */
static json_t *survey_pages(const PnpDocument *document, const PnpSection *section, int first)
{
    json_t *pages = json_array();
    for (int page = first; page < first + section->plan->page_count; page++) {
        int within = 0;
        PnpSide side = PNP_FRONT;
        pnp_document_find_page(document, page, &within);
        int sheet = pnp_plan_find_page(section->plan, within, &side);
        json_array_append_new(pages, json_pack("[iii]", page, sheet, (int)side));
    }
    return pages;
}

static json_t *survey_section(const PnpScene *scene, const PnpSection *section, int first)
{
    guint entry = 0;
    json_t *keys = json_array();
    gboolean has_entries = g_ptr_array_find(scene->run->entries, section->entry, &entry);
    for (int i = 0; has_entries && i < section->entry_count; i++) {
        g_autofree char *key = pnp_entry_make_key(pnp_scene_get_entry(scene, (int)entry + i));
        json_array_append_new(keys, json_string(key));
    }

    const PnpPlan *plan = section->plan;
    const PnpTileFacts *tiles = pnp_plan_get_tile_facts(plan);
    g_auto(PnpPage) page = plan->draw_page(plan, 0);
    return json_pack("{sb so so so so si si so so}", "isTurned", pnp_plan_has_turned_tiles(plan), "title",
                     pnp_json_text(section->title), "parts", keys, "width", pnp_json_mm(page.size.width),
                     "height", pnp_json_mm(page.size.height), "sheets", pnp_plan_count_paper(plan), "columns",
                     tiles != NULL ? tiles->columns : 0, "advice", pnp_json_text(plan->advice), "pages",
                     survey_pages(scene->document, section, first));
}

static json_t *name_paper(PnpSize paper)
{
    const char *name = pnp_named_size_find(pnp_papers, paper);
    return name != NULL ? json_string(name)
                        : json_sprintf("%s × %s mm", pnp_mm(paper.width).text, pnp_mm(paper.height).text);
}

json_t *pnp_survey_sheets(const PnpScene *scene)
{
    const PnpDocument *document = scene->document;
    PnpSheetOptions options = pnp_sheet_options_default();
    json_t *sections = json_array();

    for (int page = 0, within = 0; page < document->page_count;) {
        const PnpSection *section = pnp_document_find_page(document, page, &within);
        json_array_append_new(sections, survey_section(scene, section, page));
        if (page == 0)
            options = section->plan->options;
        page += section->plan->page_count;
    }
    return json_pack("{so si si sb sb s{so ss ss}}", "sections", sections, "sheets", document->sheet_count,
                     "pages", document->page_count, "isTwoSided", document->two_sided, "hasGuide",
                     document->has_guide, "flags", "paper", name_paper(options.paper), "sides",
                     pnp_sides_names[options.sides], "pages", pnp_pages_names[options.pages]);
}

/* As what stands before the caret, and the rest. */
static json_t *survey_excerpt(const PnpDiag *diag)
{
    if (diag->excerpt == NULL)
        return json_null();
    const char *at = pnp_diag_find_caret(diag);
    return json_pack("[s%s]", diag->excerpt, (size_t)(at - diag->excerpt), at);
}

static json_t *survey_message(const PnpDiag *diag)
{
    static const char *const severities[] = {"note", "flaw", "warning", "error"};
    g_autoptr(GArray) orders = pnp_diag_list_cards(diag);
    json_t *cards = json_array();
    for (guint i = 0; i < orders->len; i++)
        json_array_append_new(cards, json_integer(g_array_index(orders, int, i)));

    return json_pack("{ss ss so si so so so so}", "severity", severities[diag->severity], "code", diag->code,
                     "file", pnp_json_text(diag->file), "line", diag->line, "text",
                     pnp_json_text(diag->message), "excerpt", survey_excerpt(diag), "hint",
                     pnp_json_text(diag->hint), "cards", cards);
}

json_t *pnp_survey_messages(PnpScene *scene)
{
    g_autoptr(GPtrArray) diags = pnp_diags_list(scene->diags);
    json_t *list = json_array();
    g_array_set_size(scene->causes, 0);

    for (guint i = 0; i < MIN(diags->len, MOST_MESSAGES); i++) {
        const PnpDiag *diag = diags->pdata[i];
        json_array_append_new(list, survey_message(diag));
        g_array_append_vals(scene->causes, &diag->cause, 1);
    }
    return json_pack("{so si}", "list", list, "total", (int)diags->len);
}
