/* Finds the emoji sequences of Unicode's report 51, and chooses between a colour font and a plain one. */
#include "text/font/emoji.h"

#define AS_TEXT 0xfe0e
#define AS_EMOJI 0xfe0f
#define KEYCAP 0x20e3

static gboolean is_flag_letter(gunichar c)
{
    return c >= 0x1f1e6 && c <= 0x1f1ff;
}

/* They spell the flag of a region, such as Wales. */
static gboolean is_tag(gunichar c)
{
    return c >= 0xe0020 && c <= 0xe007f;
}

static gboolean is_key(gunichar c)
{
    return c == '#' || c == '*' || (c >= '0' && c <= '9');
}

/* By the blocks that emoji lie in: the fonts know which characters of those they are. */
static gboolean may_be_emoji(gunichar c)
{
    return c == 0xa9 || c == 0xae || c == 0x203c || c == 0x2049 || (c >= 0x2122 && c <= 0x2b55) ||
           c == 0x3030 || c == 0x303d || c == 0x3297 || c == 0x3299 || (c >= 0x1f000 && c <= 0x1faff);
}

/* GLib lacks the property Emoji_Presentation, but Unicode makes wide whatever has it, bar the flags' letters.
 * The last block holds nothing else, and may be newer than GLib. */
static gboolean is_colored_by_nature(gunichar c)
{
    gboolean is_east_asian_text =
        c == 0x2329 || c == 0x232a || (c >= 0x3000 && c <= 0x3299) || c == 0x1f202 || c == 0x1f237;
    return is_flag_letter(c) || c >= 0x1fa70 || (g_unichar_iswide(c) && !is_east_asian_text);
}

static gunichar peek(const char *at, const char *end)
{
    return at < end ? g_utf8_get_char(at) : 0;
}

/* Returns whether it took a further part of the sequence. */
static gboolean extend(PnpEmoji *emoji, const char *end)
{
    gunichar first = g_utf8_get_char(emoji->start), next = peek(emoji->end, end);
    gboolean is_second = emoji->end == g_utf8_next_char(emoji->start);
    gboolean joins =
        next == PNP_JOINER && !is_key(first) && may_be_emoji(peek(g_utf8_next_char(emoji->end), end));
    gboolean modifies = is_key(first) ? next == KEYCAP : pnp_is_skin_tone(next) || is_tag(next);
    gboolean pairs = is_second && is_flag_letter(first) && is_flag_letter(next);

    if (next == AS_EMOJI)
        emoji->look = PNP_COLOR_ASKED;
    else if (next == AS_TEXT)
        emoji->look = PNP_TEXT_ASKED;
    else if (!joins && !modifies && !pairs)
        return FALSE;
    else if (emoji->look == PNP_ANY_LOOK)
        emoji->look = PNP_COLOR_BY_NATURE;

    emoji->end = g_utf8_next_char(emoji->end);
    if (joins)
        emoji->end = g_utf8_next_char(emoji->end);
    return TRUE;
}

PnpEmoji pnp_emoji_read(const char *at, const char *end)
{
    gunichar first = g_utf8_get_char(at);
    PnpEmoji emoji = {at, g_utf8_next_char(at), PNP_ANY_LOOK};
    if (!may_be_emoji(first) && !is_key(first))
        return emoji;

    if (is_colored_by_nature(first))
        emoji.look = PNP_COLOR_BY_NATURE;
    while (extend(&emoji, end))
        continue;
    return emoji;
}

static gboolean is_seen(gunichar c)
{
    return c != PNP_JOINER && c != AS_TEXT && c != AS_EMOJI && !is_tag(c);
}

/* A font may draw the parts of a keycap or a flag only together, and so lack pictures for them. */
static gboolean colors(const PnpFace *face, PnpEmoji emoji)
{
    if (face == NULL || face->font.pictures == NULL)
        return FALSE;

    gunichar first = g_utf8_get_char(emoji.start);
    for (const char *at = emoji.start; at < emoji.end; at = g_utf8_next_char(at))
        if (is_seen(g_utf8_get_char(at)) && !pnp_face_maps(face, g_utf8_get_char(at)))
            return FALSE;

    gboolean is_pair = is_flag_letter(first) && emoji.end > g_utf8_next_char(emoji.start);
    return is_pair || pnp_face_has_picture(face, first) ||
           g_utf8_strchr(emoji.start, emoji.end - emoji.start, KEYCAP) != NULL;
}

static gboolean find_named_color(const PnpTypeface *typeface, PnpEmoji emoji, PnpFontChoice *choice)
{
    for (int i = 0; i < typeface->choice_count && typeface->choices[i].named; i++) {
        if (colors(typeface->choices[i].face, emoji)) {
            *choice = typeface->choices[i];
            return TRUE;
        }
    }
    return FALSE;
}

/* Whether named or bundled fonts have all of it as plain outlines. */
static gboolean is_listed_plain(const PnpTypeface *typeface, PnpEmoji emoji)
{
    for (const char *at = emoji.start; at < emoji.end; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (is_seen(character) && pnp_typeface_choose_listed(typeface, character, TRUE).face == NULL)
            return FALSE;
    }
    return TRUE;
}

static gboolean choose_plain(const PnpTypeface *typeface, PnpEmoji emoji, PnpFontChoice *choice)
{
    gunichar first = g_utf8_get_char(emoji.start);
    *choice = pnp_typeface_choose_listed(typeface, first, TRUE);
    if (choice->face == NULL)
        *choice = pnp_typeface_borrow(typeface, first, FALSE);
    return choice->face != NULL;
}

/* The last character is the likelier to be rare, as the keycap is beside its digit. */
static gboolean borrow_color(const PnpTypeface *typeface, PnpEmoji emoji, PnpFontChoice *choice)
{
    const char *last = g_utf8_prev_char(emoji.end);
    while (!is_seen(g_utf8_get_char(last)))
        last = g_utf8_prev_char(last);

    *choice = pnp_typeface_borrow(typeface, g_utf8_get_char(last), TRUE);
    return colors(choice->face, emoji);
}

gboolean pnp_emoji_choose(const PnpTypeface *typeface, PnpEmoji emoji, PnpFontChoice *choice,
                          gboolean *thwarted)
{
    if (emoji.look == PNP_TEXT_ASKED) {
        gboolean is_alone = g_utf8_strlen(emoji.start, emoji.end - emoji.start) == 2;
        gboolean found = is_alone && choose_plain(typeface, emoji, choice);
        *thwarted = is_alone && !found;
        return found;
    }

    *thwarted = FALSE;
    if (find_named_color(typeface, emoji, choice))
        return TRUE;
    /* The system's fonts change nothing that the others print, unless the text asks for that. */
    if (emoji.look != PNP_COLOR_ASKED && is_listed_plain(typeface, emoji))
        return FALSE;

    *thwarted = !borrow_color(typeface, emoji, choice);
    return !*thwarted;
}
