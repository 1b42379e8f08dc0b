/* The QR code element, through libqrencode. */
#include "element/element.h"

#include "base/length.h"

#include <math.h>
#include <qrencode.h>

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)
#define QUIET_MODULES 4
#define FINEST_MODULE (0.25 * PNP_MM)

typedef struct {
    PnpPlacing placing;
    const char *text;
    PnpColor color, fill;
    int level;
} Keys;

/* In the order of QRecLevel. */
static const char *const level_names[] = {"low", "medium", "quartile", "high", NULL};

static const PnpKey keys[] = {
    KEY(text, "qr", PNP_KEY_TEXT, "The text or address in the code. A blank cell draws nothing"),
    KEY(color, "color", PNP_KEY_COLOR, "Of the dark squares. Default: black"),
    KEY(fill, "fill", PNP_KEY_COLOR, "Behind them, with the quiet rim that scanners need. Default: white"),
    KEY(level, "correction", PNP_KEY_CHOICE, "How much damage the code survives. Default: medium",
        .choices = level_names),
};

static const PnpKeyTable table = PNP_KEY_TABLE("a qr element", keys, &pnp_placing_keys);

static const Keys defaults = {.placing = PNP_PLACING_DEFAULTS,
                              .text = "",
                              .color = {.alpha = 1},
                              .fill = {.value = {1, 1, 1}, .alpha = 1},
                              .level = QR_ECLEVEL_M};

static gboolean is_dark(const QRcode *code, int x, int y)
{
    return (code->data[(gsize)y * (gsize)code->width + (gsize)x] & 1) != 0;
}

/* Dark modules that follow each other in a row make one rectangle. */
static void add_modules(PnpPath *path, const QRcode *code, PnpPoint corner, double module)
{
    for (int y = 0; y < code->width; y++) {
        for (int x = 0; x < code->width; x++) {
            int start = x;
            while (x < code->width && is_dark(code, x, y))
                x++;
            if (x == start)
                continue;

            PnpRect bar = {corner.x + start * module, corner.y + y * module, (x - start) * module, module};
            pnp_path_rect(path, bar, 0);
        }
    }
}

static void draw(const PnpElement *element, const PnpPlacing *placing, const PnpFrame *frame, PnpRect box,
                 PnpList *list)
{
    const Keys *qr = (const Keys *)placing;
    PnpPlace place = pnp_reader_place(&frame->reader, element->content);
    if (qr->text[0] == '\0')
        return;

    QRcode *code = QRcode_encodeString(qr->text, 0, (QRecLevel)qr->level, QR_MODE_8, 1);
    if (code == NULL) {
        pnp_error(place, "bad-value", "shorten it, or write 'correction: low'",
                  "the text is too long for a QR code");
        return;
    }

    PnpRect square = pnp_rect_fit((PnpSize){1, 1}, box);
    int modules = code->width + 2 * QUIET_MODULES;
    double module = square.width / modules;
    if (module < FINEST_MODULE && !frame->unchecked)
        pnp_warning(place, "small-qr", "shorten its text, or make the box larger",
                    "the QR code is too fine to scan: it needs %s mm a side",
                    pnp_mm(modules * FINEST_MODULE).text);

    g_auto(PnpPath) path = {0};
    add_modules(&path, code, (PnpPoint){square.x + QUIET_MODULES * module, square.y + QUIET_MODULES * module},
                module);
    QRcode_free(code);

    pnp_list_fill_rect(list, square, qr->fill);
    g_autoptr(PnpList) squares = pnp_list_new();
    pnp_list_fill(squares, &path, qr->color);

    PnpGroup whole = pnp_group(squares, PNP_IDENTITY);
    whole.need = PNP_NEEDS_ALL;
    pnp_list_add_group(list, &whole);
}

const PnpElementKind pnp_qr_element = {
    .name = "qr",
    .keys = &table,
    .defaults = &defaults,
    .keys_size = sizeof defaults,
    .draw = draw,
};
