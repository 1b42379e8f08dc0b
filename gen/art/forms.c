/* Draws pictures, and keeps the recoloured forms of them that cards ask for. */
#include "art/bitmap/surface.h"
#include "art/bitmap/upright.h"
#include "art/picture.h"
#include "draw/map.h"

#include <math.h>
#include <string.h>

/* For an SVG that has to be a bitmap. A large one gets fewer dots, as its effects take several copies. */
#define EFFECTS_DPI 600
#define EFFECTS_LEAST_SIDE 256
#define EFFECTS_MOST_PIXELS 50e6

/* What tells the forms of one picture apart. */
typedef struct {
    PnpColor ink;
    gboolean tint;
    const PnpTones *tones; /* where a tint paints the figure alone; else NULL */
    int width, height;     /* of an SVG as a bitmap */
} Look;

/* A picture in one look, as a list or as an image. */
typedef struct {
    Look look;
    const PnpArt *art;
    const PnpImage *tinted; /* the bitmap whose alpha it shows */
    PnpList *list;
    PnpImage image;
    GPtrArray *parts; /* the Forms of the images in its list */
} Form;

static guint hash_look(gconstpointer key)
{
    const Look *look = key;
    guint hash = (guint)look->width * 31 + (guint)look->height;
    for (int c = 0; c < 4; c++)
        hash = hash * 257 + (guint)lroundf(look->ink.value[c] * 255);
    return hash;
}

static gboolean equal_looks(gconstpointer first, gconstpointer second)
{
    const Look *a = first, *b = second;
    return pnp_color_equal(a->ink, b->ink) && a->tint == b->tint && a->width == b->width &&
           a->height == b->height;
}

static void free_form(gpointer data)
{
    Form *form = data;
    pnp_list_unref(form->list);
    g_clear_pointer(&form->parts, g_ptr_array_unref);
    g_free(form);
}

GHashTable *pnp_art_forms_new(void)
{
    return g_hash_table_new_full(hash_look, equal_looks, NULL, free_form);
}

void pnp_art_forms_visit_images(GHashTable *forms, PnpImageVisitor visit, gpointer data)
{
    g_autoptr(GList) all = g_hash_table_get_values(forms);
    for (const GList *link = all; link != NULL; link = link->next)
        if (((const Form *)link->data)->list == NULL)
            visit(&((const Form *)link->data)->image, data);
}

static void find_ink(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer data)
{
    gboolean *found = data;
    PnpOp copy = *op;
    PnpColor *colors[2];
    if (pnp_op_find_colors(&copy, colors))
        *found |= pnp_color_is_svg_ink(*colors[0]) || pnp_color_is_svg_ink(*colors[1]);

    const PnpGradient *gradient = pnp_op_get_gradient(op);
    for (int i = 0; gradient != NULL && i < gradient->stop_count; i++)
        *found |= pnp_color_is_svg_ink(gradient->stops[i].color);
}

gboolean pnp_list_uses_ink(const PnpList *list)
{
    gboolean found = FALSE;
    pnp_list_walk(list, find_ink, &found);
    return found;
}

static void tint_pixels(PnpPixels *pixels, gsize count, PnpColor ink)
{
    guint32 rgb = pnp_color_to_hex(ink);
    const guint8 bytes[] = {rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff};

    pixels->channels = 3;
    pixels->color = g_realloc(pixels->color, count * 3);
    for (gsize i = 0; i < count; i++)
        memcpy(pixels->color + i * 3, bytes, 3);
}

/* The pixels of a Form: an SVG's effects, or a bitmap's alpha. */
static gboolean draw_form(gconstpointer data, int width, int height, PnpPixels *pixels, GError **error)
{
    const Form *form = data;
    PnpColor current = form->look.tones != NULL ? pnp_color_hex(PNP_SVG_INK) : form->look.ink;
    gboolean drawn = form->tinted != NULL
                         ? pnp_image_decode_for_screen(form->tinted, width, height, pixels, error)
                         : pnp_svg_paint(&form->art->svg, current, width, height, pixels, error);
    if (!drawn)
        return FALSE;

    if (form->look.tones != NULL)
        pnp_tones_clear_ground(form->look.tones, pixels);
    if (form->look.tint)
        tint_pixels(pixels, (gsize)width * height, form->look.ink);
    return TRUE;
}

const PnpImage *pnp_form_get_sources(const PnpImage *image, const GArray **placed)
{
    if (image->draw != draw_form)
        return NULL;

    const Form *form = image->draw_data;
    *placed = form->art->svg.placed;
    return form->tinted;
}

static Form *new_image_form(const PnpArt *art, Look look, const PnpImage *tinted)
{
    int width = tinted != NULL ? tinted->width : look.width;
    int height = tinted != NULL ? tinted->height : look.height;

    Form *form = g_new(Form, 1);
    *form = (Form){look, art, tinted,
                   .image = {.format = PNP_IMAGE_DRAWN,
                             .path = art->path,
                             .width = width,
                             .height = height,
                             .channels = 3,
                             .has_alpha = TRUE,
                             .orientation = 1,
                             .draw = draw_form,
                             .draw_data = form,
                             .shelf = art->shelf}};
    return form;
}

static void add_image(PnpList *list, const PnpImage *image, PnpMatrix matrix, double opacity)
{
    if (opacity >= 1) {
        pnp_list_add_image(list, image, matrix);
        return;
    }

    g_autoptr(PnpList) inner = pnp_list_new();
    pnp_list_add_image(inner, image, matrix);

    PnpGroup faded = pnp_group(inner, PNP_IDENTITY);
    faded.opacity = opacity;
    pnp_list_add_group(list, &faded);
}

static void add_tinted_image(Form *form, PnpList *list, const PnpImage *image, PnpMatrix matrix)
{
    if (image->has_alpha) {
        Form *part = new_image_form(form->art, form->look, image);
        g_ptr_array_add(form->parts, part);
        add_image(list, &part->image, matrix, form->look.ink.alpha);
        return;
    }

    pnp_list_fill_picture(list, matrix, form->look.ink);
}

static gboolean recolor(PnpColor *color, gpointer data)
{
    const Look *look = data;
    if (!look->tint && !pnp_color_is_svg_ink(*color))
        return FALSE;

    float alpha = color->alpha;
    if (look->tones != NULL && pnp_tones_share(look->tones, pnp_color_to_hex(*color)) < PNP_NEAR_TONE)
        alpha = 0;
    *color = look->ink;
    color->alpha *= alpha;
    return TRUE;
}

typedef struct {
    PnpMapper mapper;
    Form *form;
} Recoloring;

static gboolean recolor_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    Form *form = ((Recoloring *)mapper)->form;
    const PnpOp *op = site->op;

    switch (op->kind) {
    case PNP_OP_PATH:
    case PNP_OP_GLYPHS:
        return pnp_list_add_recolored(out, op, recolor, &form->look);
    case PNP_OP_IMAGE:
        if (form->look.tint)
            add_tinted_image(form, out, op->picture.image, op->picture.matrix);
        return form->look.tint;
    case PNP_OP_GROUP:
        break;
    }
    return FALSE;
}

static Form *new_form(const PnpArt *art, Look look)
{
    if (art->svg.list == NULL || look.width > 0)
        return new_image_form(art, look, art->is_svg ? NULL : &art->image);

    Form *form = g_new(Form, 1);
    *form = (Form){look, art, .parts = g_ptr_array_new_with_free_func(free_form)};

    Recoloring recoloring = {{.replace = recolor_op, .unshare = TRUE}, form};
    form->list = pnp_list_share(pnp_list_map(&recoloring.mapper, art->svg.list, PNP_EVERYWHERE));
    return form;
}

static const Form *find_form(const PnpArt *art, Look look)
{
    PnpLock *lock = (PnpLock *)&art->lock;
    pnp_lock(lock);
    Form *form = g_hash_table_lookup(art->forms, &look);
    if (form == NULL) {
        form = new_form(art, look);
        g_hash_table_insert(art->forms, &form->look, form);
    }
    pnp_unlock(lock);
    return form;
}

static void size_effects(Look *look, PnpRect rect)
{
    double longer = MAX(rect.width, rect.height);
    double scale = MAX(EFFECTS_DPI / 72.0, EFFECTS_LEAST_SIDE / longer);
    scale =
        MIN(scale, MIN(sqrt(EFFECTS_MOST_PIXELS / (rect.width * rect.height)), PNP_MAX_BITMAP_SIDE / longer));

    look->width = (int)MAX(1, ceil(rect.width * scale - 0.01));
    look->height = (int)MAX(1, ceil(rect.height * scale - 0.01));
}

static void draw_bitmap(const PnpArt *art, PnpList *list, PnpRect rect, Look look)
{
    PnpMatrix matrix = pnp_upright_over(art->image.orientation, rect);

    if (!look.tint)
        pnp_list_add_image(list, &art->image, matrix);
    else if (art->image.has_alpha || look.tones != NULL)
        add_image(list, &find_form(art, look)->image, matrix, look.ink.alpha);
    else
        pnp_list_fill_rect(list, rect, look.ink);
}

static void draw_effects(const PnpArt *art, PnpList *list, PnpRect rect, Look look)
{
    PnpMatrix over_rect = {rect.width, 0, 0, rect.height, rect.x, rect.y};
    size_effects(&look, rect);
    add_image(list, &find_form(art, look)->image, over_rect, look.tint ? look.ink.alpha : 1);
}

void pnp_art_draw(const PnpArt *art, PnpList *list, PnpRect rect, PnpColor ink, gboolean tint)
{
    if (!(rect.width > 0 && rect.height > 0))
        return;

    gboolean inked = tint || art->uses_ink;
    Look look = {.ink = inked ? ink : PNP_BLACK, .tint = tint};
    if (tint && pnp_art_find_tones(art)->kind == PNP_TONES_FIGURE)
        look.tones = &art->tones;

    if (art->svg.list != NULL &&
        (look.tones == NULL || pnp_list_has_plain_layers(art->svg.list, look.tones))) {
        PnpList *drawing = inked ? find_form(art, look)->list : art->svg.list;
        PnpGroup svg = pnp_group(drawing, pnp_matrix_between(art->svg.frame, rect));
        svg.is_svg = TRUE;
        pnp_list_add_group(list, &svg);
    } else if (art->is_svg) {
        draw_effects(art, list, rect, look);
    } else {
        draw_bitmap(art, list, rect, look);
    }
}
