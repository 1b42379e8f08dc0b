/* Shapes one segment of a word through Pango, measures it, and notes what of it is worth a message. */
#include "text/segment.h"

#include "text/font/features.h"
#include "text/font/pictures.h"
#include "text/rich.h"

/* A sequence that is so many times as wide as its widest glyph shows several pictures. */
#define APART_WIDTH 1.9F
/* Ends the unseen letters that turn a black flag into that of a region. */
#define LAST_TAG "\U000E007F"

/* The box that stands for a missing glyph. */
#define GAP_WIDTH 0.7F
#define GAP_INK ((PnpInk){0.08F, -0.72F, 0.62F, 0})

static PnpInk measure_picture(const PnpGlyphPicture *picture)
{
    PnpRect box =
        pnp_matrix_rect(pnp_matrix_scale(1 / PNP_PICTURE_EM, 1 / PNP_PICTURE_EM), picture->list->bounds);
    return (PnpInk){(float)box.x, (float)box.y, (float)(box.x + box.width), (float)(box.y + box.height)};
}

static PnpInk measure_outline(const PnpFont *font, guint32 glyph, float grown)
{
    hb_glyph_extents_t extents;
    if (!hb_font_get_glyph_extents(font->font, glyph, &extents) || extents.width == 0)
        return PNP_NO_INK;

    float em = (float)font->units_per_em;
    return (PnpInk){extents.x_bearing / em - grown, -extents.y_bearing / em - grown,
                    (extents.x_bearing + extents.width) / em + grown,
                    -(extents.y_bearing + extents.height) / em + grown};
}

static PnpInk measure_glyph(const PnpSegment *segment, guint32 glyph)
{
    const PnpFont *font = &segment->face->font;
    const PnpGlyphPicture *picture = pnp_font_find_picture(font, glyph);
    PnpInk ink = picture != NULL ? measure_picture(picture)
                                 : measure_outline(font, glyph, segment->thicken ? PNP_THICKENING / 2 : 0);

    if (segment->slant && ink.left <= ink.right) {
        ink.left -= ink.bottom * PNP_SLANT;
        ink.right -= ink.top * PNP_SLANT;
    }
    return ink;
}

/* A mark or a joiner belongs to the letter before it. */
static guint32 find_letter(const char *text, int offset)
{
    const char *at = text + offset;
    for (int steps = 0; at > text && steps < PNP_MOST_MARKS; steps++, at = g_utf8_prev_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_ismark(character) && !pnp_needs_no_glyph(character))
            break;
    }
    return (guint32)(at - text);
}

static gboolean needs_ink(gunichar c)
{
    /* Hangul's fillers, the empty cell of Braille, and what stands for an icon. */
    gboolean is_filler =
        c == 0x115f || c == 0x1160 || c == 0x3164 || c == 0xffa0 || c == 0x2800 || c == 0xfffc;
    return g_unichar_isgraph(c) && !g_unichar_isspace(c) && !g_unichar_ismark(c) && !is_filler;
}

/* A font may put an empty glyph in a character's place where a neighbour draws both, as for "->". */
static gboolean is_own_glyph(const PnpSegment *segment, gunichar character, guint32 glyph)
{
    hb_codepoint_t own = 0;
    return hb_font_get_nominal_glyph(segment->face->font.font, character, &own) && own == glyph;
}

static gboolean lacks_ink(const PnpSegment *segment, guint32 glyph)
{
    PnpInk ink = measure_glyph(segment, glyph);
    return ink.left > ink.right;
}

static gboolean draws_alphabet(const PnpSegment *segment, gunichar first, gunichar last)
{
    hb_codepoint_t glyph = 0;
    for (gunichar letter = first; letter <= last; letter++)
        if (!hb_font_get_nominal_glyph(segment->face->font.font, letter, &glyph) || lacks_ink(segment, glyph))
            return FALSE;
    return TRUE;
}

gboolean pnp_segment_has_text_font(const PnpSegment *segment)
{
    return draws_alphabet(segment, 'A', 'Z') || draws_alphabet(segment, 'a', 'z');
}

/* This has to wait for shaping: a font of icons has blank letters too, and draws their ligatures. */
static const char *find_blank(const PnpSegment *segment)
{
    if (segment->face->origin == PNP_FONT_BUNDLED)
        return NULL;

    for (int i = 0; i < segment->glyph_count; i++) {
        const char *letter = segment->text + segment->glyphs[i].cluster;
        gboolean shares_letter =
            (i > 0 && segment->glyphs[i - 1].cluster == segment->glyphs[i].cluster) ||
            (i + 1 < segment->glyph_count && segment->glyphs[i + 1].cluster == segment->glyphs[i].cluster);
        gunichar character = g_utf8_get_char(letter);
        if (!shares_letter && lacks_ink(segment, segment->glyphs[i].id) && needs_ink(character) &&
            is_own_glyph(segment, character, segment->glyphs[i].id))
            return letter;
    }
    return NULL;
}

static void run_shaper(PnpShaping *shaping, const PnpFeatureUse *use)
{
    PangoAnalysis analysis = shaping->analysis;
    analysis.font = use->face->shaper;
    analysis.script = (guint8)use->script;
    analysis.extra_attrs = pnp_features_list(shaping->typeface, use, (int)(use->text - shaping->context));

    pango_shape_with_flags(use->text, use->length, shaping->context, shaping->context_length, &analysis,
                           shaping->shaped, PANGO_SHAPE_NONE);
    g_slist_free_full(analysis.extra_attrs, (GDestroyNotify)pango_attribute_destroy);
}

/* The glyphs of an emoji are one letter, so that neither spacing nor an arc parts them. */
static void shape_segment(PnpShaping *shaping, PnpSegment *segment, GUnicodeScript script, gboolean is_emoji)
{
    const PangoGlyphString *shaped = shaping->shaped;
    const PnpFeatureUse use = {segment->face, segment->text, segment->text_length, script, is_emoji};
    run_shaper(shaping, &use);
    if (!is_emoji)
        segment->lacking = pnp_features_find_lacking(shaping->typeface, &use, shaping->arena);

    PnpGlyph *glyphs = pnp_arena_new(shaping->arena, PnpGlyph, shaped->num_glyphs);
    float em = (float)segment->face->font.units_per_em;
    for (int i = 0; i < shaped->num_glyphs; i++) {
        const PangoGlyphInfo *info = &shaped->glyphs[i];
        if (info->glyph == PANGO_GLYPH_EMPTY || (info->glyph & PANGO_GLYPH_UNKNOWN_FLAG))
            continue;

        PnpGlyph glyph = {info->glyph, is_emoji ? 0 : find_letter(segment->text, shaped->log_clusters[i]),
                          segment->width + info->geometry.x_offset / em, info->geometry.y_offset / em};
        gboolean starts_letter =
            segment->glyph_count == 0 || glyphs[segment->glyph_count - 1].cluster != glyph.cluster;
        if (starts_letter && !pnp_script_joins(script))
            segment->letter_count++;

        glyphs[segment->glyph_count++] = glyph;
        pnp_ink_add(&segment->ink, measure_glyph(segment, glyph.id), 1, glyph.x, glyph.y);
        segment->width += info->geometry.width / em;
    }
    segment->glyphs = glyphs;
    segment->blank = find_blank(segment);
}

static gboolean has_alphabet(const PnpFace *face, GUnicodeScript script)
{
    static const gunichar first_letters[] = {'A',   'a',   0x391,  0x3b1,  0x410, 0x430,
                                             0x5d0, 0x627, 0x3042, 0x4e00, 0xac00};

    for (gsize i = 0; i < G_N_ELEMENTS(first_letters); i++)
        if (g_unichar_get_script(first_letters[i]) == script && pnp_face_covers(face, first_letters[i]))
            return TRUE;
    return FALSE;
}

/* The bundled fonts are cut to complete each other, and no one expects a font to have symbols. */
static void judge_fallback(const PnpTypeface *typeface, PnpSegment *segment, GUnicodeScript script)
{
    const PnpFace *wanted = typeface->first->named ? typeface->first->face : NULL;
    if (wanted == NULL || g_strcmp0(wanted->bundled_name, "han") == 0 ||
        g_strcmp0(segment->face->bundled_name, "symbols") == 0)
        return;

    segment->mixed = has_alphabet(wanted, script);
    if (segment->mixed || (wanted->origin != PNP_FONT_BUNDLED && !segment->borrowed))
        segment->replaced = wanted;
}

static gboolean falls_apart(const PnpSegment *segment)
{
    const PnpFont *font = &segment->face->font;
    if (segment->glyph_count == 1 && g_strstr_len(segment->text, segment->text_length, LAST_TAG) != NULL)
        return is_own_glyph(segment, g_utf8_get_char(segment->text), segment->glyphs->id);

    hb_position_t widest = 0;
    for (int i = 0; i < segment->glyph_count; i++)
        widest = MAX(widest, hb_font_get_glyph_h_advance(font->font, segment->glyphs[i].id));
    return segment->width * (float)font->units_per_em > APART_WIDTH * (float)widest;
}

static void judge_colors(PnpSegment *segment, const PnpLetterChoice *choice)
{
    gboolean has_picture = FALSE;
    for (int i = 0; i < segment->glyph_count; i++) {
        const PnpGlyphPicture *picture = pnp_font_find_picture(&segment->face->font, segment->glyphs[i].id);
        has_picture |= picture != NULL;
        if (picture != NULL && picture->loss != NULL)
            segment->loss = picture->loss;
    }

    if (choice->is_emoji && segment->ink.left > segment->ink.right)
        segment->loss = "the font draws nothing for it";
    else if (choice->is_emoji && falls_apart(segment))
        segment->slip = PNP_EMOJI_APART;
    else if (choice->thwarted && choice->emoji.look == PNP_TEXT_ASKED)
        segment->slip = PNP_EMOJI_COLORED;
    else if ((choice->is_emoji || choice->thwarted) && !has_picture)
        segment->slip = PNP_EMOJI_PLAIN;
}

void pnp_shaping_add_segment(PnpShaping *shaping, const PnpLetterChoice *choice, GUnicodeScript script,
                             const char *from, const char *to, gboolean break_after)
{
    const PnpFontChoice *font = &choice->font;
    PnpSegment segment = {.face = font->face,
                          .text = from,
                          .text_length = (int)(to - from),
                          .ink = PNP_NO_INK,
                          .thicken = font->thicken && !choice->is_emoji,
                          .slant = font->slant && !choice->is_emoji,
                          .borrowed =
                              font->face != NULL && !font->named && font->file.origin == PNP_FONT_SYSTEM,
                          .named = font->named,
                          .break_after = break_after};

    if (segment.face != NULL) {
        shape_segment(shaping, &segment, script, choice->is_emoji);
        judge_colors(&segment, choice);
        if (!font->named)
            judge_fallback(shaping->typeface, &segment, script);
    } else {
        segment.width = GAP_WIDTH;
        segment.ink = GAP_INK;
    }
    g_array_append_val(shaping->segments, segment);
}
