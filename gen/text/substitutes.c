/* Gathers a text's missing and borrowed characters into one message of each kind. */
#include "text/substitutes.h"

#include "base/words.h"

#include <string.h>

#define MOST_NAMED 8
#define LONGEST_EXAMPLE 20

typedef struct {
    GString *text;
    int count;
    const PnpSegment *first;
} Names;

static void add_once(Names *names, const PnpSegment *segment, const char *entry)
{
    if (names->count == 0)
        *names = (Names){g_string_new(NULL), 0, segment};
    if (names->count > MOST_NAMED || strstr(names->text->str, entry) != NULL)
        return;

    names->count++;
    if (names->count > MOST_NAMED)
        g_string_append(names->text, " and more");
    else
        g_string_append_printf(names->text, "%s%s", names->count > 1 ? ", " : "", entry);
}

static void clear_names(Names *names)
{
    if (names->text != NULL)
        g_string_free(names->text, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Names, clear_names)

static char *name_character(const char *text)
{
    gunichar character = g_utf8_get_char(text);
    if (!g_unichar_isgraph(character))
        return g_strdup_printf("U+%04X", character);
    return g_strdup_printf("'%.*s' (U+%04X)", (int)(g_utf8_next_char(text) - text), text, character);
}

static void add_character(Names *names, const PnpSegment *segment, const char *at)
{
    if (names->count > MOST_NAMED)
        return;

    g_autofree char *name = name_character(at);
    add_once(names, segment, name);
}

static void add_visible_characters(Names *names, const PnpSegment *segment)
{
    for (const char *at = segment->text; at < segment->text + segment->text_length; at = g_utf8_next_char(at))
        if (g_unichar_isgraph(g_utf8_get_char(at)))
            add_character(names, segment, at);
}

static void add_family(Names *names, const PnpSegment *segment)
{
    g_autofree char *name = g_strdup_printf("'%s'", segment->face->font.family);
    add_once(names, segment, name);
}

static void report_borrowed(const Names *families, PnpPlace place)
{
    g_autofree char *example = name_character(families->first->text);
    pnp_note(place, "system-font", "name a font's file under 'fonts:' to print the same on any computer",
             "characters that the font lacks, such as %s, come from this system's %s", example,
             families->text->str);
}

static const char *name_face(const PnpFace *face)
{
    return face->bundled_name != NULL ? face->bundled_name : face->font.family;
}

/* In a font of icons, an empty glyph may be meant as a gap. */
static void report_blank(const Names *blank, PnpPlace place)
{
    static const char hint[] = "use a whole font, or 'case:' if it has only capitals or small letters";
    g_autofree char *message = g_strdup_printf("the font '%s' draws nothing for %s",
                                               name_face(blank->first->face), blank->text->str);
    if (pnp_segment_has_text_font(blank->first))
        pnp_warning(place, "blank-glyph", hint, "%s", message);
    else
        pnp_flaw(place, "blank-glyph", hint, "%s", message);
}

static void add_text(Names *names, const PnpSegment *segment)
{
    g_autofree char *name = g_strdup_printf("'%.*s'", segment->text_length, segment->text);
    add_once(names, segment, name);
}

static void report_colors(const GPtrArray *segments, PnpPlace place)
{
    static const char hint[] = "name another font under 'fonts:', or use an icon";
    g_auto(Names) lost = {0}, plain = {0}, colored = {0}, apart = {0};
    Names *const slips[] = {
        [PNP_EMOJI_PLAIN] = &plain, [PNP_EMOJI_COLORED] = &colored, [PNP_EMOJI_APART] = &apart};
    for (guint i = 0; i < segments->len; i++) {
        const PnpSegment *segment = segments->pdata[i];
        if (segment->loss != NULL)
            add_text(&lost, segment);
        if (segment->slip != PNP_EMOJI_AS_ASKED)
            add_text(slips[segment->slip], segment);
    }

    if (lost.count > 0)
        pnp_warning(place, "color-font", hint, "%s of the font '%s' cannot be printed whole: %s",
                    lost.text->str, name_face(lost.first->face), lost.first->loss);
    if (plain.count > 0)
        pnp_flaw(place, "color-font",
                 "name a colour font such as Noto Color Emoji under 'fonts:', or use an icon",
                 "no font has %s in colour, so the text's colour is used", plain.text->str);
    if (colored.count > 0)
        pnp_flaw(place, "color-font", hint,
                 "U+FE0E asks for %s without colours, but only a colour font has that", colored.text->str);
    if (apart.count > 0)
        pnp_flaw(place, "color-font", hint,
                 "the font '%s' has no single picture for %s, so the parts are printed",
                 name_face(apart.first->face), apart.text->str);
}

/* Of the faces that were asked for, or of their fallbacks, the first that lacks any. */
static void report_features(const GPtrArray *segments, gboolean named, PnpPlace place)
{
    g_auto(Names) tags = {0};
    for (guint i = 0; i < segments->len; i++) {
        const PnpSegment *segment = segments->pdata[i];
        if (segment->lacking == NULL || segment->named != named ||
            (tags.count > 0 && segment->face != tags.first->face))
            continue;

        g_auto(GStrv) lacking = g_strsplit(segment->lacking, ",", -1);
        for (char **tag = lacking; *tag != NULL; tag++) {
            g_autofree char *name = g_strdup_printf("'%s'", *tag);
            add_once(&tags, segment, name);
        }
    }

    if (tags.count == 0)
        return;

    g_autofree char *word = g_strndup(tags.first->text, tags.first->text_length);
    g_autofree char *example = pnp_shorten(word, LONGEST_EXAMPLE);
    pnp_report(named ? PNP_WARNING : PNP_FLAW, place, "missing-feature",
               "check the spelling, or use a font that has it",
               "the font '%s' lacks the feature%s %s for '%s'", name_face(tags.first->face),
               pnp_plural(tags.count), tags.text->str, example);
}

void pnp_substitutes_report(const GPtrArray *segments, PnpPlace place)
{
    g_auto(Names) missing = {0}, borrowed = {0}, mixed = {0}, foreign = {0}, blank = {0};
    for (guint i = 0; i < segments->len; i++) {
        const PnpSegment *segment = segments->pdata[i];
        if (segment->face == NULL) {
            add_character(&missing, segment, segment->text);
            continue;
        }

        if (segment->borrowed &&
            (i == 0 || ((const PnpSegment *)segments->pdata[i - 1])->face != segment->face))
            add_family(&borrowed, segment);
        if (segment->replaced != NULL)
            add_visible_characters(segment->mixed ? &mixed : &foreign, segment);
        if (segment->blank != NULL)
            add_character(&blank, segment, segment->blank);
    }

    if (missing.count > 0)
        pnp_warning(place, "missing-glyph", "name a font that has it under 'fonts:', or use an icon",
                    "no font has %s, so a box is printed", missing.text->str);
    if (blank.count > 0)
        report_blank(&blank, place);
    if (mixed.count > 0)
        pnp_flaw(place, "mixed-fonts",
                 "use a font that has them, or choose the second one: 'font: [First, Second]'",
                 "the font '%s' lacks %s, so letters of '%s' stand among its own",
                 name_face(mixed.first->replaced), mixed.text->str, name_face(mixed.first->face));
    if (foreign.count > 0)
        pnp_note(place, "fallback-font", "to choose another, name it second: 'font: [First, Second]'",
                 "the font '%s' lacks %s, so '%s' stands in", name_face(foreign.first->replaced),
                 foreign.text->str, name_face(foreign.first->face));
    if (borrowed.count > 0)
        report_borrowed(&borrowed, place);

    report_colors(segments, place);
    report_features(segments, TRUE, place);
    report_features(segments, FALSE, place);
}
