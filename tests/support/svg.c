/* Loads SVG art through the store, and paints it with Cairo. */
#include "support/svg.h"

#include "render/raster.h"

#define SIDE 400

static const PnpRect square = {0, 0, 100 * PNP_MM, 100 * PNP_MM};

const char *art_write(const char *body)
{
    return scratch_write("art.svg", format("<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink="
                                           "'http://www.w3.org/1999/xlink' viewBox='0 0 100 100' "
                                           "font-family='Pnpgen Sans'>\n%s</svg>",
                                           body));
}

static const char *list_messages(PnpDiags *diags)
{
    const char *lines = "";
    g_autoptr(GPtrArray) list = pnp_diags_list(diags);
    for (guint i = 0; i < list->len; i++) {
        const PnpDiag *diag = list->pdata[i];
        lines = format("%s%d: %s %s: %s\n", lines, diag->line,
                       diag->severity == PNP_FLAW ? "flaw" : pnp_severity_name(diag->severity), diag->code,
                       diag->message);
    }
    return lines;
}

static void note_image(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer is_vector)
{
    if (op->kind == PNP_OP_IMAGE)
        *(gboolean *)is_vector = FALSE;
}

static Art paint(const char *path, gboolean tint)
{
    Gallery gallery = gallery_new();
    PnpList *list = scratch_list();
    const PnpArt *loaded = pnp_art_load(gallery.store, path, gallery.place);
    if (loaded != NULL)
        pnp_art_draw(loaded, list, square, tint ? pnp_color_hex(0xff0000) : PNP_BLACK, tint);
    if (loaded != NULL && tint)
        pnp_art_check_tint(loaded, gallery.place);

    PnpPixels pixels = {0};
    assert_true(pnp_raster_paint(list, square, SIDE, SIDE, &pixels, NULL));
    Art art = {{SIDE, SIDE, SIDE * 25.4 / 100, scratch_keep(pixels.color, g_free)},
               list_messages(gallery.place.diags),
               TRUE};
    pnp_list_walk(list, note_image, &art.is_vector);
    return art;
}

Art art_load(const char *body)
{
    return paint(art_write(body), FALSE);
}

Art art_load_quietly(const char *body)
{
    Art art = art_load(body);
    if (art.messages[0] != '\0')
        fail_msg("%s for %.300s", art.messages, body);
    return art;
}

Art art_tint(const char *path)
{
    return paint(path, TRUE);
}

void assert_art_alike(const char *body, const char *plain)
{
    Picture picture = art_load_quietly(body).picture, expected = art_load_quietly(plain).picture;
    if (pnp_rect_is_none(picture_ink(expected, (PnpRect){0, 0, 100, 100})))
        fail_msg("is blank: %.300s", plain);

    /* Edges may be smoothed in other ways, but no pixel may be of another colour. */
    int unlike = 0;
    for (int i = 0; i < SIDE * SIDE * 3; i++)
        unlike += ABS(picture.rgb[i] - expected.rgb[i]) > 128 ? 1 : 0;
    double difference = picture_difference(picture, expected);
    if (unlike > 30 || difference > 0.6)
        fail_msg("differs by %g, in %d samples: %.300s", difference, unlike, body);
}

void assert_art_color(Art art, double x, double y, guint32 expected)
{
    guint32 color = picture_color(art.picture, x, y);
    if (!color_near(color, expected, 8))
        fail_msg("%06x at %g, %g is not %06x", color, x, y, expected);
}

const char *art_address(const char *type, const char *path)
{
    gsize size = 0;
    const char *bytes = scratch_read(path, &size);
    g_autofree char *digits = g_base64_encode((const guchar *)bytes, size);
    return format("data:%s;base64,%s", type, digits);
}
