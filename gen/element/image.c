/* The image element: a picture or an icon in a box. */
#include "element/element.h"

#include "base/words.h"
#include "data/yaml/lists.h"
#include "element/extend.h"
#include "part/preflight.h"
#include "text/icon.h"

#include <math.h>

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)
#define LEAST_SHOWN 0.5 /* of a picture's area */
#define CENTER ((PnpPoint){0.5, 0.5})

typedef enum { FIT_CONTAIN, FIT_COVER, FIT_STRETCH } Fit;

typedef struct {
    PnpPlacing placing;
    const char *image;
    const PnpNode *focus;
    Fit fit;
    PnpExtend extend;
    PnpColor color, tint;
    double radius;
    gboolean mirror, crop;
} Keys;

static const char *const fit_names[] = {"contain", "cover", "stretch", NULL};
static const char *const extend_names[] = {"none", "mirror", "edge", NULL};

static const PnpKey keys[] = {
    KEY(image, "image", PNP_KEY_TEXT,
        "A " PNP_PICTURE_FORMATS
        " file, file.svg#id for one object, or \":name:\" for an icon. A blank cell draws nothing"),
    KEY(fit, "fit", PNP_KEY_CHOICE,
        "Whole inside the box, cropped to fill it, or stretched. Default: contain", .choices = fit_names),
    KEY(focus, "focus", PNP_KEY_ANY,
        "The point of the picture that cover keeps in view, as [x, y] from 0 to 1 or in per cent. Default: "
        "its centre"),
    KEY(extend, "extend", PNP_KEY_CHOICE,
        "Makes bleed where the picture ends at the cut, by mirroring it or by drawing out the colours of its "
        "edge, and fills clear round corners. Default: none",
        .choices = extend_names),
    KEY(radius, "radius", PNP_KEY_LENGTH, "Rounds the corners"),
    KEY(color, "color", PNP_KEY_COLOR,
        "For an icon that has no colour of its own (an SVG's currentColor). Default: black"),
    KEY(tint, "tint", PNP_KEY_COLOR, "Paints the whole picture in this one colour"),
    KEY(mirror, "mirror", PNP_KEY_FLAG, "Flips it left to right. Default: no"),
    KEY(crop, "crop", PNP_KEY_FLAG,
        "With no, an object of an SVG keeps its place on that file's page. Default: yes, it is cropped to "
        "its ink"),
};

static const PnpKeyTable table = PNP_KEY_TABLE("an image element", keys, &pnp_placing_keys);

static const Keys defaults = {
    .placing = PNP_PLACING_DEFAULTS, .image = "", .color = {.alpha = 1}, .crop = TRUE};

/* A plain picture is an icon with nothing but art. Returns FALSE where it is missing. */
static gboolean find_picture(const PnpElement *element, const char *name, gboolean crop,
                             const PnpFrame *frame, PnpIcon *picture)
{
    PnpPlace place = pnp_reader_place(&frame->reader, element->content);
    if (!pnp_names_icon(name)) {
        const char *path = pnp_read_path(&frame->reader, element->content);
        *picture = (PnpIcon){.art = pnp_definition_load_art(frame->definition, path, !crop, place)};
        return picture->art != NULL;
    }

    PnpVocabulary vocabulary = pnp_definition_get_vocabulary(frame->definition, &frame->reader);
    if (!pnp_icon_find(&vocabulary, name, frame->reader.arena, place, picture))
        return FALSE;

    picture->scale = 0;
    if (pnp_node_get(element->node, "color") != NULL)
        picture->color = PNP_NO_COLOR;
    if (picture->label != NULL)
        pnp_icon_check_label(frame->definition->fonts, picture, place);
    if (!crop && picture->art != NULL)
        picture->art =
            pnp_definition_load_art(frame->definition, pnp_art_get_path(picture->art), TRUE, place);
    return picture->art != NULL || picture->label != NULL;
}

static PnpPoint read_focus(const PnpReader *reader, const PnpNode *node)
{
    if (node == NULL)
        return CENTER;
    if (node->kind == PNP_SCALAR) {
        const char *text = pnp_read_text(reader, node);
        if (text == NULL || text[0] == '\0')
            return CENTER;
    }

    PnpPoint focus = CENTER;
    const PnpNode *pair = pnp_values_read(reader, node, 100, "two numbers");
    gboolean read = pair != NULL && pair->count == 2 && pnp_read_number(reader, pair->items[0], &focus.x) &&
                    pnp_read_number(reader, pair->items[1], &focus.y);
    if (!read || MIN(focus.x, focus.y) < 0 || MAX(focus.x, focus.y) > 1)
        pnp_error(pnp_reader_place(reader, node), "bad-value", "write [50%, 20%] or [0.5, 0.2]",
                  "'focus' is a point in the picture, from 0 to 1 each way");
    return focus;
}

static PnpRect cover(PnpSize shape, PnpRect box, PnpPoint focus)
{
    double zoom = MAX(box.width / shape.width, box.height / shape.height);
    double width = shape.width * zoom, height = shape.height * zoom;
    PnpPoint center = pnp_rect_center(box);
    return (PnpRect){CLAMP(center.x - focus.x * width, box.x + box.width - width, box.x),
                     CLAMP(center.y - focus.y * height, box.y + box.height - height, box.y), width, height};
}

static PnpRect fit_picture(Fit fit, PnpSize shape, PnpRect box, PnpPoint focus)
{
    switch (fit) {
    case FIT_CONTAIN:
        return pnp_rect_fit(shape, box);
    case FIT_COVER:
        return cover(shape, box, focus);
    case FIT_STRETCH:
        break;
    }
    return box;
}

static void draw_gap(const PnpFrame *frame, PnpRect box, const char *name, PnpList *list)
{
    list->origin = &pnp_unchecked_origin;
    pnp_gap_draw(frame->definition->context->fonts, list, box, name);
}

static void paint(const Keys *image, const PnpFrame *frame, PnpIcon picture, PnpRect rect, PnpList *list)
{
    if (image->tint.alpha > 0 && picture.label == NULL) {
        pnp_art_draw(picture.art, list, rect, image->tint, TRUE);
        return;
    }

    if (image->tint.alpha > 0)
        picture.color = image->tint;
    pnp_icon_draw(frame->definition->fonts, &picture, list, rect, image->color);
}

/* The picture lies over @rect, and shows only within @box. */
static void draw_picture(const Keys *image, const PnpFrame *frame, const PnpIcon *picture, PnpRect rect,
                         PnpRect box, PnpList *list)
{
    gboolean needs_window = image->radius > 0 || image->mirror || !pnp_rect_contains(box, rect);
    if (!needs_window) {
        paint(image, frame, *picture, rect, list);
        return;
    }

    g_autoptr(PnpList) inner = pnp_list_new();
    paint(image, frame, *picture, rect, inner);

    g_auto(PnpPath) window = {0};
    pnp_path_rect(&window, pnp_rect_intersect(box, rect), image->radius);
    PnpMatrix matrix = image->mirror ? (PnpMatrix){-1, 0, 0, 1, 2 * box.x + box.width, 0} : PNP_IDENTITY;
    pnp_list_place_within(list, inner, matrix, &window);
}

/* A rectangle round the piece, as the element sees it before it is turned. */
static PnpRect find_on_piece(const Keys *image, const PnpFrame *frame, PnpRect box, double beyond_cut)
{
    PnpSize size = frame->canvas->size;
    PnpRect rect = {-frame->offset.x, -frame->offset.y, size.width, size.height};
    return pnp_matrix_rect(pnp_matrix_rotate(-image->placing.rotate, pnp_rect_center(box)),
                           pnp_rect_grow(rect, beyond_cut));
}

static void draw_extended(const PnpExtension *extension, PnpList *picture, const PnpOptions *options,
                          PnpList *list)
{
    /* With low ink, a pale picture ends on white paper anyway. */
    if (!options->low_ink && !options->skips_made_bleed) {
        g_autoptr(PnpList) under = pnp_extension_draw(extension, picture);
        PnpGroup made = pnp_group(under, PNP_IDENTITY);
        made.checked = TRUE;
        pnp_list_add_group(list, &made);
    }

    PnpGroup extended = pnp_group(picture, PNP_IDENTITY);
    extended.is_extended = TRUE;
    pnp_list_add_group(list, &extended);
}

/* With a blank variant, "art/mill{{variant}}.png" names a file all the same. */
static void check_blank(const PnpElement *element, const PnpFrame *frame)
{
    const char *path = pnp_read_path(&frame->reader, element->content);
    if (pnp_has_text(path) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
        pnp_flaw(pnp_reader_place(&frame->reader, element->content), "near-miss",
                 "to show it, put its whole name in a column: columns: {file: \"name{{variant}}\"}",
                 "a blank cell draws no picture, although '%s' exists", path);
}

/* Whoever types `fit: cover` expects a crop; a template's user may not. */
static void note_crop(const PnpElement *element, const PnpFrame *frame, PnpRect rect, PnpRect box)
{
    const PnpNode *fit = pnp_node_get(element->node, "fit");
    if (fit != NULL && !pnp_span_is_users(fit->span) && pnp_node_get(element->node, "focus") == NULL &&
        box.width * box.height < LEAST_SHOWN * rect.width * rect.height)
        pnp_note(pnp_reader_place(&frame->reader, element->content), "picture-cropped",
                 "in a definition, the picture's 'focus' chooses the part that shows",
                 "less than half of the picture shows: its middle");
}

static void draw(const PnpElement *element, const PnpPlacing *placing, const PnpFrame *frame, PnpRect box,
                 PnpList *list)
{
    const Keys *image = (const Keys *)placing;
    if (pnp_element_is_blank(element, image->image)) {
        check_blank(element, frame);
        return;
    }

    PnpIcon found;
    if (!find_picture(element, image->image, image->crop, frame, &found)) {
        draw_gap(frame, box, image->image, list);
        return;
    }

    const PnpArt *art = found.art;
    if (image->tint.alpha > 0 && art != NULL)
        pnp_art_check_tint(art, pnp_reader_place(&frame->reader, element->content));

    PnpPoint focus = read_focus(&frame->reader, image->focus);
    PnpRect rect = fit_picture(image->fit, pnp_icon_get_shape(&found), box, focus);
    if (!pnp_names_icon(image->image))
        note_crop(element, frame, rect, box);

    PnpExtension extension = {.how = image->extend,
                              .shown = pnp_rect_intersect(rect, box),
                              .trim = find_on_piece(image, frame, box, 0),
                              .bleed = find_on_piece(image, frame, box, frame->canvas->bleed),
                              .may_be_clear = image->radius > 0 || art == NULL || pnp_art_may_be_clear(art)};
    if (!pnp_extension_is_needed(&extension)) {
        draw_picture(image, frame, &found, rect, box, list);
        return;
    }

    g_autoptr(PnpList) picture = pnp_list_new();
    draw_picture(image, frame, &found, rect, box, picture);
    draw_extended(&extension, picture, frame->definition->context->options, list);
}

static PnpSize measure(const PnpElement *element, const PnpPlacing *placing, const PnpFrame *frame,
                       PnpSize room)
{
    const Keys *image = (const Keys *)placing;
    if (pnp_element_is_blank(element, image->image))
        return (PnpSize){0, 0};

    PnpIcon found;
    gboolean exists = find_picture(element, image->image, image->crop, frame, &found);
    PnpRect rect =
        pnp_rect_fit(exists ? pnp_icon_get_shape(&found) : (PnpSize){1, 1}, pnp_rect_of_size(room));
    return (PnpSize){rect.width, rect.height};
}

static const char *const described_keys[] = {"image", "extend", NULL};

/* Without bleed there is nothing to make. A folder's pictures rely on that to keep their fingerprints. */
static void describe_extension(const PnpElement *element, const PnpFrame *frame, PnpDescription *description)
{
    const PnpNode *node = pnp_node_get(element->node, "extend");
    int how = PNP_EXTEND_NONE;
    if (node != NULL && frame->canvas->bleed > 0 &&
        pnp_read_choice(&frame->reader, node, extend_names, &how) && how != PNP_EXTEND_NONE) {
        pnp_describe_word(description, "extend");
        pnp_describe_word(description, extend_names[how]);
    }
}

static void describe(const PnpElement *element, const PnpFrame *frame, PnpDescription *description)
{
    const char *name = pnp_read_text(&frame->reader, element->content);
    const PnpNode *crop_node = pnp_node_get(element->node, "crop");
    gboolean crop = TRUE;
    if (crop_node != NULL && pnp_has_text(pnp_read_text(&frame->reader, crop_node)))
        pnp_read_flag(&frame->reader, crop_node, &crop);

    PnpIcon found;
    gboolean shows = !pnp_element_is_blank(element, name);
    if (shows && find_picture(element, name, crop, frame, &found))
        pnp_icon_describe(frame->definition->fonts, &found, description);
    else if (shows)
        pnp_picture_describe(frame->definition->fonts, NULL, name, description);
    describe_extension(element, frame, description);
}

const PnpElementKind pnp_image_element = {
    .name = "image",
    .keys = &table,
    .defaults = &defaults,
    .keys_size = sizeof defaults,
    .draw = draw,
    .measure = measure,
    .described_keys = described_keys,
    .describe = describe,
};
