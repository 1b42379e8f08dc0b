/* Tells what a text depends on, without shaping it or breaking its lines. */
#include "text/icon.h"
#include "text/layout.h"

#include <string.h>

typedef struct {
    const PnpFonts *fonts;
    const PnpRich *rich;
    const PnpTextStyle *style;
    PnpDescription *description;
    const PnpTypeface *typefaces[PNP_FACE_EMPHASIS + 1]; /* those that the text uses */
    gboolean beyond_ascii;                               /* it has such a letter */
} Teller;

void pnp_picture_describe(const PnpFonts *fonts, const PnpArt *art, const char *label,
                          PnpDescription *description)
{
    if (art == NULL) {
        pnp_describe_word(description, "missing picture");
        pnp_describe_word(description, label);
        return;
    }
    pnp_art_describe(art, description);

    /* An SVG knows nothing of a definition's names, and cannot name a font's file. */
    const PnpFonts *nameless = pnp_font_library_get_fonts(fonts->library);
    const GPtrArray *families = pnp_art_get_families(art);
    for (guint i = 0; families != NULL && i < families->len; i++)
        if (!pnp_font_is_path(families->pdata[i]))
            pnp_fonts_describe(nameless, families->pdata[i], description);
}

static gboolean is_printable(const PnpTypeface *typeface, gunichar character)
{
    PnpFontLibrary *library = typeface->fonts->library;

    pnp_lock(&library->lock);
    gboolean printable = pnp_typeface_choose(typeface, character).face != NULL;
    pnp_unlock(&library->lock);
    return printable;
}

/* A box was printed for a missing letter, so the card changes once a font has it. Which fallback has it does
 * not count. */
static void tell_letters(Teller *teller, const PnpTypeface *typeface, const char *start, const char *end)
{
    for (const char *at = start; at < end; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character < 0x80 || !g_unichar_isgraph(character) || g_unichar_iszerowidth(character))
            continue;

        teller->beyond_ascii |= g_unichar_isalpha(character);
        if (!is_printable(typeface, character))
            pnp_describe_measure(teller->description, "missing letter", character);
    }
}

static void tell_stretch(Teller *teller, const PnpStretch *stretch, int start)
{
    if (stretch->icon != NULL) {
        pnp_icon_describe(teller->fonts, stretch->icon, teller->description);
        return;
    }

    const PnpTypeface *typeface =
        pnp_span_find_typeface(teller->fonts, stretch->span, teller->style, stretch->emphasis, (PnpPlace){0});
    if (stretch->span != NULL)
        pnp_describe_word(teller->description, pnp_typeface_fingerprint(typeface)->text);
    else
        teller->typefaces[stretch->emphasis & PNP_FACE_EMPHASIS] = typeface;
    tell_letters(teller, typeface, teller->rich->text->str + start, teller->rich->text->str + stretch->end);
}

/* All styles of a bundled family are one, so that it does not count how the markup was read. */
static void tell_typefaces(const Teller *teller)
{
    const char *previous = "";
    for (gsize i = 0; i < G_N_ELEMENTS(teller->typefaces); i++) {
        if (teller->typefaces[i] == NULL)
            continue;

        const char *fingerprint = pnp_typeface_fingerprint(teller->typefaces[i])->text;
        if (strcmp(fingerprint, previous) != 0)
            pnp_describe_word(teller->description, fingerprint);
        previous = fingerprint;
    }
}

/* Languages draw some letters in their own way, as Serbian and Japanese do, and each has its syllables. */
static void tell_language(const Teller *teller)
{
    const char *language = teller->style->language;
    if (!(teller->beyond_ascii || teller->style->hyphenate) || language == NULL ||
        g_ascii_strcasecmp(language, "en") == 0)
        return;

    g_autofree char *lower = g_ascii_strdown(language, -1);
    pnp_describe_word(teller->description, lower);
}

static void tell_sources(const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style,
                         PnpDescription *description)
{
    Teller teller = {.fonts = fonts, .rich = rich, .style = style, .description = description};
    /* The plain face sets the baseline, even where no letter is in it. */
    teller.typefaces[0] = pnp_span_find_typeface(fonts, NULL, style, 0, (PnpPlace){0});

    int start = 0;
    for (guint i = 0; i < rich->stretches->len; i++) {
        const PnpStretch *stretch = &g_array_index(rich->stretches, PnpStretch, i);
        tell_stretch(&teller, stretch, start);
        start = stretch->end;
    }

    tell_typefaces(&teller);
    tell_language(&teller);
}

void pnp_text_describe(const PnpFonts *fonts, const char *text, const PnpTextStyle *style,
                       PnpDescription *description)
{
    g_auto(PnpRich) rich = pnp_rich_empty();
    pnp_rich_add_styled(&rich, text, style, (PnpPlace){0});
    if (rich.is_rewritten)
        pnp_rich_describe(fonts, &rich, style, description);
    else
        tell_sources(fonts, &rich, style, description);
}

static void tell_emphasis(unsigned emphasis, PnpDescription *description)
{
    static const struct {
        PnpEmphasis bit;
        const char *name;
    } names[] = {{PNP_BOLD, "bold"},          {PNP_ITALIC, "italic"}, {PNP_CODE, "code"},
                 {PNP_STRIKE, "strike"},      {PNP_BOXED, "boxed"},   {PNP_HANGING, "hanging"},
                 {PNP_UNDERLINE, "underline"}};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (emphasis & names[i].bit)
            pnp_describe_word(description, names[i].name);
}

void pnp_rich_describe(const PnpFonts *fonts, const PnpRich *rich, const PnpTextStyle *style,
                       PnpDescription *description)
{
    int start = 0;
    for (guint i = 0; i < rich->stretches->len; i++) {
        const PnpStretch *stretch = &g_array_index(rich->stretches, PnpStretch, i);
        tell_emphasis(stretch->emphasis, description);
        pnp_span_describe(stretch->span, description);
        pnp_describe_bytes(description, rich->text->str + start, (gsize)(stretch->end - start));
        start = stretch->end;
    }

    tell_sources(fonts, rich, style, description);
}
