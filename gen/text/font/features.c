/* Hands features to the shaper, and finds those that a face cannot serve. */
#include "text/font/features.h"

#include <hb-ot.h>
#include <string.h>

/* In ems: the tops and the feet of lining figures differ by less. */
#define LINING_SLACK 0.06
/* In one word. Pango takes 32 features in all. */
#define MOST_FRACTIONS 8
#define FRACTION_SLASH 0x2044

void pnp_typeface_parse_features(PnpTypeface *typeface, PnpArena *arena)
{
    if (typeface->request.features == NULL)
        return;

    g_auto(GStrv) words = g_strsplit(typeface->request.features, ",", -1);
    hb_feature_t *features = pnp_arena_new(arena, hb_feature_t, PNP_MOST_FEATURES);
    int count = 0;
    for (char **word = words; *word != NULL && count < PNP_MOST_FEATURES; word++)
        if (hb_feature_from_string(*word, -1, &features[count]))
            count++;

    typeface->features = features;
    typeface->feature_count = count;
}

typedef struct {
    char text[5];
} Tag;

static Tag spell(hb_tag_t tag)
{
    Tag spelled = {""};
    hb_tag_to_string(tag, spelled.text);
    return spelled;
}

static gboolean is_among(Tag tag, const char *tags)
{
    return strstr(tags, tag.text) != NULL;
}

/* fonts/cut.py gives the optional features of the bundled fonts tags in capitals, and says why. */
static Tag spell_for(const PnpFace *face, hb_tag_t asked)
{
    Tag tag = spell(asked);
    if (face->origin == PNP_FONT_BUNDLED && !is_among(tag, "kern liga ccmp locl mark mkmk"))
        for (char *letter = tag.text; *letter != '\0'; letter++)
            *letter = g_ascii_toupper(*letter);
    return tag;
}

static gboolean is_slash(gunichar character)
{
    return character == '/' || character == FRACTION_SLASH;
}

/* Most fonts raise every digit that `frac` is applied to, so it is kept to digits round one slash. */
static GSList *add_fractions(GSList *attributes, const PnpFeatureUse *use, int offset, const char *feature)
{
    const char *end = use->text + use->length;
    int count = 0;
    for (const char *start = use->text, *at; start < end && count < MOST_FRACTIONS;
         start = g_utf8_next_char(at)) {
        int slashes = 0;
        for (at = start; at < end && (g_ascii_isdigit(*at) || is_slash(g_utf8_get_char(at)));
             at = g_utf8_next_char(at))
            slashes += g_ascii_isdigit(*at) ? 0 : 1;

        if (slashes == 1 && g_ascii_isdigit(*start) && g_ascii_isdigit(at[-1])) {
            PangoAttribute *attribute = pango_attr_font_features_new(feature);
            attribute->start_index = (guint)(offset + start - use->text);
            attribute->end_index = (guint)(offset + at - use->text);
            attributes = g_slist_append(attributes, attribute);
            count++;
        }
    }
    return attributes;
}

GSList *pnp_features_list(const PnpTypeface *typeface, const PnpFeatureUse *use, int offset)
{
    /* The later wins, so a ligature that is asked for stays. */
    GSList *attributes = NULL;
    if (typeface->request.spaced && !use->is_emoji)
        attributes = g_slist_append(attributes, pango_attr_font_features_new("liga=0,clig=0"));

    for (int i = 0; i < typeface->feature_count; i++) {
        const hb_feature_t *feature = &typeface->features[i];
        g_autofree char *text =
            g_strdup_printf("%s=%u", spell_for(use->face, feature->tag).text, feature->value);
        if (feature->tag == HB_TAG('f', 'r', 'a', 'c') && feature->value != 0)
            attributes = add_fractions(attributes, use, offset, text);
        else
            attributes = g_slist_append(attributes, pango_attr_font_features_new(text));
    }
    return attributes;
}

/* In the script and language that the shaper will choose. Returns HB_OT_LAYOUT_NO_FEATURE_INDEX for none. */
static unsigned find_feature(const PnpFeatureUse *use, const char *language, hb_tag_t table, hb_tag_t feature)
{
    hb_face_t *tables = hb_font_get_face(use->face->font.font);
    hb_tag_t scripts[HB_OT_MAX_TAGS_PER_SCRIPT], languages[HB_OT_MAX_TAGS_PER_LANGUAGE];
    unsigned script_count = G_N_ELEMENTS(scripts), language_count = G_N_ELEMENTS(languages);
    hb_ot_tags_from_script_and_language(
        hb_script_from_iso15924_tag(g_unicode_script_to_iso15924(use->script)),
        hb_language_from_string(language != NULL ? language : "en", -1), &script_count, scripts,
        &language_count, languages);

    unsigned script = 0, system = 0, index = HB_OT_LAYOUT_NO_FEATURE_INDEX;
    hb_ot_layout_table_select_script(tables, table, script_count, scripts, &script, NULL);
    hb_ot_layout_script_select_language(tables, table, script, language_count, languages, &system);
    hb_ot_layout_language_find_feature(tables, table, script, system, feature, &index);
    return index;
}

/* Adds the glyphs that the feature at @index replaces. */
static void collect_replaced(const PnpFont *font, unsigned index, hb_set_t *glyphs)
{
    hb_face_t *tables = hb_font_get_face(font->font);
    for (unsigned i = 0;; i++) {
        unsigned lookup = 0, count = 1;
        hb_ot_layout_feature_get_lookups(tables, HB_OT_TAG_GSUB, index, i, &count, &lookup);
        if (count == 0)
            return;
        hb_ot_layout_lookup_collect_glyphs(tables, HB_OT_TAG_GSUB, lookup, NULL, glyphs, NULL, NULL);
    }
}

static gboolean is_replaced(const PnpFont *font, gunichar character, const hb_set_t *replaced)
{
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font->font, character, &glyph) && hb_set_has(replaced, glyph);
}

static gboolean has_even_figures(const PnpFont *font)
{
    hb_position_t width = 0;
    for (gunichar digit = '0'; digit <= '9'; digit++) {
        hb_codepoint_t glyph = 0;
        if (!hb_font_get_nominal_glyph(font->font, digit, &glyph))
            continue;
        if (width != 0 && hb_font_get_glyph_h_advance(font->font, glyph) != width)
            return FALSE;
        width = hb_font_get_glyph_h_advance(font->font, glyph);
    }
    return TRUE;
}

static gboolean has_lining_figures(const PnpFont *font)
{
    PnpRect ends = PNP_NO_RECT; /* of the points (top, foot) */
    for (gunichar digit = '0'; digit <= '9'; digit++) {
        hb_codepoint_t glyph = 0;
        hb_glyph_extents_t ink;
        if (hb_font_get_nominal_glyph(font->font, digit, &glyph) &&
            hb_font_get_glyph_extents(font->font, glyph, &ink))
            ends = pnp_rect_union(ends, (PnpRect){ink.y_bearing, ink.y_bearing + ink.height, 0, 0});
    }
    return MAX(ends.width, ends.height) < LINING_SLACK * font->units_per_em;
}

static gboolean is_right_anyway(const PnpFont *font, Tag tag)
{
    if (is_among(tag, "tnum pnum"))
        return has_even_figures(font) == is_among(tag, "tnum");
    if (is_among(tag, "lnum onum"))
        return has_lining_figures(font) == is_among(tag, "lnum");

    /* These are on unasked, so a font without them looks as it is meant to. */
    return is_among(tag, "kern liga clig calt rlig ccmp locl mark mkmk");
}

/* No one expects a fallback to have the alternates of the font that it completes. */
static gboolean concerns(Tag tag, gunichar character, gboolean is_first_face)
{
    if (is_among(tag, "smcp pcap"))
        return g_unichar_islower(character);
    if (is_among(tag, "c2sc c2pc"))
        return g_unichar_isupper(character);
    if (is_among(tag, "zero"))
        return character == '0';
    if (is_among(tag, "frac afrc"))
        return is_slash(character);
    if (is_among(tag, "tnum pnum onum lnum numr dnom"))
        return character >= '0' && character <= '9';
    if (is_among(tag, "sups subs sinf"))
        return g_unichar_isalnum(character);
    return is_first_face && g_unichar_isgraph(character) && !g_unichar_isspace(character);
}

/* Whether it concerns a character whose glyph is not among @replaced. */
static gboolean passes_over(const PnpTypeface *typeface, const PnpFeatureUse *use, Tag tag,
                            const hb_set_t *replaced)
{
    for (const char *at = use->text; at < use->text + use->length; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (concerns(tag, character, use->face == typeface->first->face) &&
            !is_replaced(&use->face->font, character, replaced))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_missed(const PnpTypeface *typeface, const PnpFeatureUse *use, hb_tag_t feature)
{
    const char *language = typeface->request.language;
    Tag tag = spell(feature);
    hb_tag_t own = hb_tag_from_string(spell_for(use->face, feature).text, -1);
    unsigned index = find_feature(use, language, HB_OT_TAG_GSUB, own);
    if (index == HB_OT_LAYOUT_NO_FEATURE_INDEX)
        return find_feature(use, language, HB_OT_TAG_GPOS, own) == HB_OT_LAYOUT_NO_FEATURE_INDEX &&
               passes_over(typeface, use, tag, hb_set_get_empty()) && !is_right_anyway(&use->face->font, tag);
    if (!is_among(tag, "smcp pcap c2sc c2pc sups subs sinf"))
        return FALSE;

    /* These should change every letter, and a font often has them for one alphabet alone. */
    hb_set_t *replaced = hb_set_create();
    collect_replaced(&use->face->font, index, replaced);
    gboolean missed = passes_over(typeface, use, tag, replaced);
    hb_set_destroy(replaced);
    return missed;
}

const char *pnp_features_find_lacking(const PnpTypeface *typeface, const PnpFeatureUse *use, PnpArena *arena)
{
    const char *lacking = NULL;
    for (int i = 0; i < typeface->feature_count; i++) {
        const hb_feature_t *feature = &typeface->features[i];
        if (feature->value == 0 || !is_missed(typeface, use, feature->tag))
            continue;

        Tag tag = spell(feature->tag);
        lacking = lacking == NULL ? pnp_arena_strdup(arena, tag.text)
                                  : pnp_arena_printf(arena, "%s,%s", lacking, tag.text);
    }
    return lacking;
}
