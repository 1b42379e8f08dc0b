/* The measures, styles and small drawings of a kit's leaflet. */
#include "job/kit/look.h"

#include "base/environment.h"
#include "base/limits.h"
#include "base/words.h"
#include "draw/map.h"
#include "part/fonts.h"
#include "text/rich.h"

#include <string.h>

#define INK 0x1c1c1c
#define PANEL_TINT 0.09

#define USUAL_WIDTH (210 * PNP_MM)
#define USUAL_EM 10
#define SMALLEST_EM 8
#define LARGEST_EM 20
#define MARGIN_SHARE 0.072 /* of the paper's width */
#define MARGIN_CLEARANCE (1.5 * PNP_MM)

#define HEAVIEST_OUTLINED_FACE 5000
#define MOST_SHOWN_WEIGHT (PNP_MAX_OPERATIONS / 2)

/* The leaflet has two sides, so opposite margins are alike. */
static PnpRect find_area(const PnpSheetOptions *options)
{
    PnpEdges unprintable = options->margin;
    double usual = MARGIN_SHARE * options->paper.width;
    double side = MAX(usual, MAX(unprintable.left, unprintable.right) + MARGIN_CLEARANCE);
    double end = MAX(0.85 * usual, MAX(unprintable.top, unprintable.bottom) + MARGIN_CLEARANCE);
    return pnp_rect_inset(pnp_rect_of_size(options->paper), (PnpEdges){end, side, end, side});
}

PnpKitLook *pnp_kit_look_new(PnpRun *run, const PnpKit *kit, const PnpSheetOptions *options)
{
    PnpDefinition *definition = pnp_kit_copy_definition(run, kit);
    definition->load.paper = options->paper;
    definition->load.fonts = definition->fonts; /* for the parts that it shows */

    PnpKitLook *look = g_new(PnpKitLook, 1);
    *look = (PnpKitLook){.kit = kit,
                         .definition = definition,
                         .page = options->paper,
                         .area = find_area(options),
                         .place = {run->diags, definition->root->span, NULL},
                         .low_ink = run->context->options->low_ink,
                         .blank_face = pnp_list_new(),
                         .kept = g_ptr_array_new()};
    for (gsize i = 0; i < G_N_ELEMENTS(look->faces); i++)
        look->faces[i] = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pnp_list_unref);

    gboolean has_accent = pnp_node_get(definition->root, "accent") != NULL;
    double em = USUAL_EM * options->paper.width / USUAL_WIDTH;
    look->book =
        (PnpBookLook){.font = pnp_definition_read_font(definition, "font", "serif"),
                      .heading_font = pnp_definition_read_font(definition, "heading-font", "display"),
                      .language = definition->language,
                      .size = em < 1.1 * USUAL_EM ? CLAMP(em, SMALLEST_EM, USUAL_EM) : MIN(em, LARGEST_EM),
                      .accent = has_accent ? kit->accent : pnp_color_hex(PNP_BOOK_ACCENT)};
    return look;
}

void pnp_kit_look_free(PnpKitLook *look)
{
    for (gsize i = 0; i < G_N_ELEMENTS(look->faces); i++)
        g_hash_table_unref(look->faces[i]);
    pnp_list_unref(look->blank_face);
    g_ptr_array_unref(look->kept);
    pnp_arena_clear(&look->arena);
    g_free(look);
}

const char *pnp_kit_keep(PnpKitLook *look, char *text)
{
    const char *kept = pnp_arena_strdup(&look->arena, text);
    g_free(text);
    return kept;
}

const char *pnp_kit_escape(PnpKitLook *look, const char *text)
{
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    GString *escaped = g_string_new(NULL);
    for (const char *at = stripped; *at != '\0'; at++) {
        if (pnp_markdown_escapes(*at))
            g_string_append_c(escaped, '\\');
        g_string_append_c(escaped, *at == '\n' ? ' ' : *at);
    }
    return pnp_kit_keep(look, g_string_free(escaped, FALSE));
}

/* A card's Markdown has no code spans, so struck text stands for them until it is set. */
const char *pnp_kit_quote_command(PnpKitLook *look, const char *command)
{
    GString *quoted = g_string_new("~~");
    for (const char *at = command; *at != '\0'; at++) {
        /* A flag stays whole, and with its value. */
        if (*at == ' ' && at[1] != '-')
            g_string_append(quoted, PNP_NO_BREAK_SPACE);
        else
            g_string_append_c(quoted, *at);
        if (*at == '-' && at[1] != '-')
            g_string_append(quoted, PNP_WORD_JOINER);
    }
    return pnp_kit_keep(look, g_string_free(g_string_append(quoted, "~~"), FALSE));
}

PnpTextStyle pnp_kit_style(const PnpKitLook *look, double ems)
{
    PnpVocabulary vocabulary = look->definition->vocabulary;
    vocabulary.replacements = NULL; /* most of these words are our own */
    return (PnpTextStyle){.size = ems * look->book.size,
                          .color = pnp_color_hex(INK),
                          .line_height = 1.24,
                          .break_words = TRUE,
                          .markup = PNP_MARKUP_MARKDOWN,
                          .language = look->book.language,
                          .vocabulary = vocabulary};
}

PnpTextStyle pnp_kit_heading_style(const PnpKitLook *look, double ems)
{
    PnpTextStyle style = pnp_kit_style(look, ems);
    style.font = look->book.heading_font;
    style.weight = PNP_BOOK_BOLD;
    style.color = look->book.accent;
    style.line_height = 1.15;
    style.markup = PNP_MARKUP_NONE;
    return style;
}

static gboolean drop_joiners(PnpMapper *mapper G_GNUC_UNUSED, const PnpOpSite *site, PnpList *out)
{
    if (site->op->kind != PNP_OP_GLYPHS)
        return FALSE;

    PnpGlyphRun run = site->op->run;
    g_autoptr(GString) text = g_string_new_len(run.text, run.text_length);
    g_autoptr(GArray) glyphs = g_array_new(FALSE, FALSE, sizeof(PnpGlyph));
    for (int i = 0; i < run.glyph_count; i++) {
        PnpGlyph glyph = run.glyphs[i];
        if (g_str_has_prefix(text->str + glyph.cluster, PNP_WORD_JOINER))
            continue;

        g_autoptr(GString) before = g_string_new_len(run.text, glyph.cluster);
        g_string_replace(before, PNP_WORD_JOINER, "", 0);
        glyph.cluster = (guint32)before->len;
        g_array_append_val(glyphs, glyph);
    }
    g_string_replace(text, PNP_WORD_JOINER, "", 0);

    run.text = text->str;
    run.text_length = (int)text->len;
    run.glyphs = (const PnpGlyph *)(void *)glyphs->data;
    run.glyph_count = (int)glyphs->len;
    pnp_list_add_glyphs(out, &run, site->op->bounds);
    return TRUE;
}

/* Joiners have done their work once the lines are broken, and would spoil a flag that is copied. */
static void draw_without_joiners(const PnpText *text, PnpList *list, PnpRect box)
{
    g_autoptr(PnpList) drawn = pnp_list_new();
    pnp_text_draw(text, drawn, box);
    g_autoptr(PnpList) clean = pnp_list_map(&(PnpMapper){.replace = drop_joiners}, drawn, PNP_EVERYWHERE);
    pnp_list_place(list, clean, PNP_IDENTITY);
}

PnpSize pnp_kit_write(const PnpKitLook *look, PnpList *list, const char *text, const PnpTextStyle *style,
                      PnpRect box)
{
    g_auto(PnpRich) rich = pnp_rich_empty();
    pnp_rich_add_styled(&rich, text, style, look->place);
    for (guint i = 0; i < rich.stretches->len; i++) {
        PnpStretch *stretch = &g_array_index(rich.stretches, PnpStretch, i);
        if ((stretch->emphasis & PNP_STRIKE) != 0)
            stretch->emphasis = PNP_CODE;
    }

    g_autoptr(PnpText) set =
        pnp_text_new_rich(look->definition->fonts, &rich, style, (PnpSize){box.width, INFINITY}, look->place);
    PnpSize extent = pnp_text_get_metrics(set)->extent;
    box.height = extent.height;
    if (list != NULL && strstr(text, PNP_WORD_JOINER) != NULL)
        draw_without_joiners(set, list, box);
    else if (list != NULL)
        pnp_text_draw(set, list, box);
    return extent;
}

void pnp_kit_draw_panel(const PnpKitLook *look, PnpList *list, PnpRect rect)
{
    g_auto(PnpPath) path = {0};
    pnp_path_rect(&path, rect, 0.6 * look->book.size);
    if (look->low_ink)
        pnp_list_stroke(list, &path, pnp_book_tint(&look->book, 0.4), 0.5);
    else
        pnp_list_fill(list, &path, pnp_book_tint(&look->book, PANEL_TINT));
}

void pnp_kit_draw_rule(PnpList *list, double y, double width, PnpColor color, double thickness)
{
    pnp_list_fill_rect(list, (PnpRect){0, y - thickness / 2, width, thickness}, color);
}

void pnp_kit_draw_art(const PnpKitLook *look, PnpList *list, const char *name, PnpRect box)
{
    g_autofree char *relative = g_strdup_printf("templates/guide/%s.svg", name);
    g_autofree char *path = pnp_bundled_path(relative);
    const PnpArt *art = pnp_art_load(look->definition->context->art, path, look->place);
    if (art != NULL)
        pnp_art_draw(art, list, pnp_rect_fit(pnp_art_get_size(art), box), look->book.accent, FALSE);
}

static gboolean outline_letters(PnpMapper *mapper G_GNUC_UNUSED, const PnpOpSite *site, PnpList *out)
{
    if (site->op->kind != PNP_OP_GLYPHS)
        return FALSE;

    const PnpGlyphRun *run = &site->op->run;
    g_auto(PnpPath) path = {0};
    for (const PnpGlyph *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count; glyph++)
        pnp_font_append_glyph(run->font, glyph->id, run->size,
                              (PnpPoint){run->origin.x + glyph->x, run->origin.y + glyph->y}, &path);

    PnpStroke rim = {.color = run->outline_color, .width = run->outline_width, .join = PNP_JOIN_ROUND};
    pnp_list_add_path(out, &path, NULL, &rim);
    pnp_list_fill(out, &path, run->color);
    return TRUE;
}

/* Its letters become shapes, so that a search or a screen reader finds only the leaflet's own words. */
static PnpList *draw_face(const PnpPart *part, int piece, PnpSide side)
{
    g_autoptr(PnpList) drawn = pnp_part_draw(part, piece, side);
    g_autoptr(PnpList) shapes = NULL;
    if (drawn->weight <= HEAVIEST_OUTLINED_FACE)
        shapes = pnp_list_map(&(PnpMapper){.replace = outline_letters}, drawn, PNP_EVERYWHERE);

    PnpList *face = pnp_list_new();
    pnp_list_place(face, shapes != NULL ? shapes : drawn, PNP_IDENTITY);
    return pnp_list_share(face);
}

PnpList *pnp_kit_get_face(PnpKitLook *look, const PnpPart *part, int piece, PnpSide side)
{
    PnpList *face = g_hash_table_lookup(look->faces[side], &part->pieces[piece]);
    if (face == NULL) {
        face = draw_face(part, piece, side);
        g_hash_table_insert(look->faces[side], &part->pieces[piece], face);
    }

    if (look->shown_weight + face->weight > MOST_SHOWN_WEIGHT)
        return look->blank_face;
    look->shown_weight += face->weight;
    return face;
}
