/* Reads the names of labelled icons, and draws a label so that it stands out from its icon. */
#include "text/icon.h"

#include "draw/path/meet.h"

#include <string.h>

#define LONGEST_LABEL 16
#define MOST_DIGITS 3

/* Shares of the icon's height. */
#define LABEL_SIZE 0.63
#define LABEL_WIDTH 0.66
#define DIGIT_WIDTH 0.36
#define PATCH_RADIUS 0.27
#define LABEL_OUTLINE 0.05

#define DARK_LABEL 0x1a1a1a
#define PALE_GROUND 0.62
#define SAMPLES_EACH_WAY 2

gboolean pnp_names_icon(const char *text)
{
    gsize length = strlen(text);
    return length > 2 && text[0] == ':' && text[length - 1] == ':';
}

static gboolean is_icon(const PnpVocabulary *vocabulary, const char *name, gsize length)
{
    if (length == 0 || length > PNP_LONGEST_ICON_NAME || vocabulary->has_icon == NULL)
        return FALSE;

    g_autofree char *copy = g_strndup(name, length);
    return vocabulary->has_icon(vocabulary, copy);
}

gsize pnp_named_icon_measure(const PnpVocabulary *vocabulary, const char *at)
{
    gsize length = strcspn(at + 1, ":\n");
    return at[1 + length] == ':' && is_icon(vocabulary, at + 1, length) ? length + 2 : 0;
}

static gsize measure_word(const char *text)
{
    const char *at = text;
    while (*at == '-' || *at == '_' || g_unichar_isalnum(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return (gsize)(at - text);
}

gsize pnp_labelled_icon_measure(const PnpVocabulary *vocabulary, const char *at, char before)
{
    gsize digits = strspn(at + 1, "0123456789"), name = measure_word(at + 1), length = 0;
    if (digits > 0 && digits <= MOST_DIGITS && at[1 + digits] == ':') {
        /* Such as "10:30:45", and the odds of "3:2:1". */
        gboolean is_time =
            g_ascii_isdigit(before) || (g_ascii_isalpha(before) && g_ascii_isalnum(at[2 + digits]));
        length = is_time ? 0 : digits + 2;
    } else if (at[1 + name] == '(' && name <= PNP_LONGEST_ICON_NAME) {
        const char *label = at + name + 2;
        gsize bytes = strcspn(label, "():\n");
        length = bytes <= LONGEST_LABEL && g_str_has_prefix(label + bytes, "):") ? name + bytes + 4 : 0;
    }
    return length > 0 && !is_icon(vocabulary, at + 1, length - 2) ? length : 0;
}

gboolean pnp_icon_find(const PnpVocabulary *vocabulary, const char *typed, PnpArena *arena, PnpPlace place,
                       PnpIcon *icon)
{
    *icon = (PnpIcon){0};
    char *name = pnp_arena_strndup(arena, typed + 1, strlen(typed) - 2), *label = NULL;
    if (pnp_labelled_icon_measure(vocabulary, typed, ' ') == strlen(typed)) {
        char *bracket = strchr(name, '(');
        label = bracket != NULL ? pnp_arena_strndup(arena, bracket + 1, strlen(bracket) - 2)
                                : pnp_arena_strdup(arena, name);
        *(bracket != NULL ? bracket : name) = '\0';
    }

    gboolean is_disc = label != NULL && *name == '\0';
    if (!is_disc && (vocabulary->find_icon == NULL || !vocabulary->find_icon(vocabulary, name, place, icon)))
        return FALSE;

    /* With a blank cell, ":coin({{cost}}):" is the plain coin. */
    if (label != NULL && (*label != '\0' || is_disc))
        icon->label = label;
    return TRUE;
}

double pnp_icon_get_aspect(const PnpIcon *icon)
{
    if (icon->art == NULL && icon->drawing == NULL)
        return MAX(1, (double)g_utf8_strlen(icon->label, -1) * DIGIT_WIDTH + 1 - LABEL_WIDTH);

    PnpSize size = icon->art != NULL ? pnp_art_get_size(icon->art) : icon->drawing->size;
    return size.width / size.height;
}

PnpSize pnp_icon_get_shape(const PnpIcon *icon)
{
    return icon->art != NULL ? pnp_art_get_size(icon->art) : (PnpSize){pnp_icon_get_aspect(icon), 1};
}

/* What a label would lie on. */
typedef struct {
    PnpRect area;
    PnpColor color;
    gboolean is_mixed; /* it has several colours, or is a bitmap */
    guint32 covered;   /* a bit for each sample */
} Ground;

static PnpPoint find_sample(PnpRect area, int index)
{
    int side = 2 * SAMPLES_EACH_WAY + 1, column = index % side, row = index / side;
    return (PnpPoint){area.x + area.width * column / (side - 1), area.y + area.height * row / (side - 1)};
}

static void sample_ground(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    Ground *ground = data;
    if (op->kind != PNP_OP_PATH || op->shape.fill.gradient != NULL) {
        ground->is_mixed = TRUE;
        return;
    }

    g_auto(PnpPath) path = {0};
    pnp_path_append(&path, &op->shape.path, state->matrix);
    guint32 covered = 0;
    int side = 2 * SAMPLES_EACH_WAY + 1;
    for (int i = 0; i < side * side && op->shape.fill.color.alpha > 0; i++)
        if (pnp_path_fills(&path, op->shape.fill.even_odd, find_sample(ground->area, i)))
            covered |= 1U << i;
    if (covered == 0)
        return;

    gboolean hides_all = covered == (1U << side * side) - 1 && op->shape.fill.color.alpha >= 1;
    if (hides_all)
        ground->is_mixed = FALSE;
    else if (ground->covered != 0 && !pnp_color_equal(ground->color, op->shape.fill.color))
        ground->is_mixed = TRUE;
    ground->color = op->shape.fill.color;
    ground->covered |= covered;
}

static void draw_disc(PnpList *list, PnpRect rect, PnpColor color)
{
    g_auto(PnpPath) path = {0};
    pnp_path_rect(&path, rect, MIN(rect.width, rect.height) / 2);
    pnp_list_fill(list, &path, color);
}

/* On one colour the label contrasts with that, and the holes under it are filled. In an empty frame it has
 * the icon's colour. On anything else it is outlined. */
static void choose_colors(PnpList *picture, PnpRect rect, PnpColor ink, PnpTextStyle *style)
{
    PnpPoint center = pnp_rect_center(rect);
    double side = MIN(rect.width, rect.height), reach = side * PATCH_RADIUS;
    PnpRect patch = {center.x - reach, center.y - reach, 2 * reach, 2 * reach};
    Ground ground = {.area = pnp_rect_grow(patch, -0.3 * reach)};
    pnp_list_walk(picture, sample_ground, &ground);

    if (ground.is_mixed) {
        style->color = PNP_WHITE;
        style->outline_color = pnp_color_hex(DARK_LABEL);
        style->outline_width = side * LABEL_OUTLINE;
    } else if (ground.covered == 0) {
        style->color = ink;
    } else {
        style->color =
            pnp_color_lightness(ground.color) > PALE_GROUND ? pnp_color_hex(DARK_LABEL) : PNP_WHITE;
        if (ground.color.alpha < 1)
            return;

        draw_disc(picture, patch, ground.color);
        style->outline_color = ground.color; /* for where it reaches past a narrow icon */
        style->outline_width = side * LABEL_OUTLINE;
    }
}

static void draw_label(const PnpFonts *fonts, const PnpIcon *icon, PnpList *picture, PnpRect rect,
                       PnpColor ink)
{
    PnpTextStyle style = {.size = rect.height * LABEL_SIZE,
                          .weight = 700,
                          .no_wrap = TRUE,
                          .align = PNP_ALIGN_CENTER,
                          .valign = PNP_VALIGN_MIDDLE};
    choose_colors(picture, rect, ink, &style);
    if (icon->label_color.alpha > 0)
        style.color = icon->label_color;
    if (icon->label_color.alpha > 0 || icon->art == NULL)
        style.outline_width = 0;

    double width = pnp_label_draw(fonts, NULL, icon->label, &style, (PnpPoint){0, 0});
    double room = icon->art != NULL ? rect.width * LABEL_WIDTH : rect.width - rect.height * (1 - LABEL_WIDTH);
    if (width > room)
        style.size *= room / width;
    pnp_label_draw(fonts, picture, icon->label, &style, pnp_rect_center(rect));
}

void pnp_icon_check_label(const PnpFonts *fonts, const PnpIcon *icon, PnpPlace place)
{
    if (!g_str_is_ascii(icon->label))
        pnp_text_free(pnp_text_new(fonts, icon->label, &(PnpTextStyle){.size = 1, .weight = 700},
                                   (PnpSize){INFINITY, INFINITY}, place));
}

static void draw_picture(const PnpIcon *icon, PnpList *list, PnpRect rect, PnpColor ink)
{
    if (icon->art == NULL) {
        draw_disc(list, rect, ink);
        return;
    }

    /* A picture that leaves no colour to the text would ignore the icon's own. */
    gboolean tinted = icon->color.alpha > 0 && !pnp_art_takes_ink(icon->art);
    pnp_art_draw(icon->art, list, rect, ink, tinted);
}

void pnp_icon_draw(const PnpFonts *fonts, const PnpIcon *icon, PnpList *list, PnpRect rect, PnpColor ink)
{
    if (icon->color.alpha > 0)
        ink = icon->color;
    if (icon->drawing == NULL && icon->label == NULL) {
        draw_picture(icon, list, rect, ink);
        return;
    }

    /* Text is part of these pictures, and too small for preflight to judge. */
    PnpGroup group;
    g_autoptr(PnpList) labelled = pnp_list_new();
    if (icon->drawing != NULL) {
        group =
            pnp_group(icon->drawing->list, pnp_matrix_between(pnp_rect_of_size(icon->drawing->size), rect));
    } else {
        draw_picture(icon, labelled, rect, ink);
        draw_label(fonts, icon, labelled, rect, ink);
        group = pnp_group(labelled, PNP_IDENTITY);
    }
    group.checked = TRUE;
    group.has_label = icon->label != NULL;
    pnp_list_add_group(list, &group);
}

static void tell_color(const char *key, PnpColor color, PnpDescription *description)
{
    if (color.alpha > 0) {
        pnp_describe_word(description, key);
        pnp_describe_color(description, color);
    }
}

/* A drawing is told by whoever made it. */
void pnp_icon_describe(const PnpFonts *fonts, const PnpIcon *icon, PnpDescription *description)
{
    if (icon->art != NULL)
        pnp_picture_describe(fonts, icon->art, NULL, description);
    tell_color("icon's colour", icon->color, description);
    if (icon->scale > 0)
        pnp_describe_measure(description, "icon's size", icon->scale);
    if (icon->label == NULL)
        return;

    pnp_describe_word(description, "label");
    pnp_describe_word(description, icon->label);
    tell_color("label's colour", icon->label_color, description);
    pnp_fonts_describe(fonts, NULL, description);
}
