/* Gathers a text's missing and borrowed characters into one message of each kind. */
#include "text/substitutes.h"

#include <string.h>

#define MOST_NAMED 8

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
}
