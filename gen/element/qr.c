/* The QR code element, through libqrencode. */
#include "element/element.h"

#include "base/length.h"

#include <math.h>
#include <qrencode.h>
#include <string.h>

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)
#define QUIET_MODULES 4
#define ECI_UTF8 26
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

/* Without the header, scanners guess the encoding, and some take "ü" for Chinese. Returns: (nullable). */
static QRcode *encode_as_utf8(const char *text, QRecLevel level)
{
    QRinput *input = QRinput_new2(0, level);
    if (input == NULL)
        return NULL;

    QRcode *code = NULL;
    if (QRinput_appendECIheader(input, ECI_UTF8) == 0 &&
        QRinput_append(input, QR_MODE_8, (int)strlen(text), (const unsigned char *)text) == 0)
        code = QRcode_encodeInput(input);
    QRinput_free(input);
    return code;
}

/* @bare_width is that of the code without a header. Returns: (nullable): NULL after an error. */
static QRcode *encode(const Keys *qr, PnpPlace place, int *bare_width)
{
    static const char hint[] = "shorten it, or write 'correction: low'";
    QRcode *bare = QRcode_encodeString(qr->text, 0, (QRecLevel)qr->level, QR_MODE_8, 1);
    if (bare == NULL) {
        pnp_error(place, "bad-value", hint, "the text is too long for a QR code");
        return NULL;
    }

    *bare_width = bare->width;
    if (g_str_is_ascii(qr->text))
        return bare;

    QRcode *code = encode_as_utf8(qr->text, (QRecLevel)qr->level);
    if (code == NULL) {
        pnp_flaw(place, "qr-encoding", hint,
                 "the QR code has no room to name its encoding, so a scanner may misread its letters");
        return bare;
    }
    QRcode_free(bare);
    return code;
}

static double least_side(int width)
{
    return (width + 2 * QUIET_MODULES) * FINEST_MODULE;
}

/* A code that only its header makes too fine is but a little so, and does not fail --strict. */
static void check_size(PnpPlace place, double side, int width, int bare_width)
{
    if (side >= least_side(width) - PNP_EPSILON)
        return;

    PnpSeverity severity = side < least_side(bare_width) - PNP_EPSILON ? PNP_WARNING : PNP_FLAW;
    pnp_report(severity, place, "small-qr", "shorten its text, or make the box larger",
               "the QR code is too fine to scan: it needs %s mm a side", pnp_mm(least_side(width)).text);
}

static void draw(const PnpElement *element, const PnpPlacing *placing, const PnpFrame *frame, PnpRect box,
                 PnpList *list)
{
    const Keys *qr = (const Keys *)placing;
    PnpPlace place = pnp_reader_place(&frame->reader, element->content);
    if (qr->text[0] == '\0')
        return;

    int bare_width = 0;
    QRcode *code = encode(qr, place, &bare_width);
    if (code == NULL)
        return;

    PnpRect square = pnp_rect_fit((PnpSize){1, 1}, box);
    double module = square.width / (code->width + 2 * QUIET_MODULES);
    if (!frame->unchecked)
        check_size(place, square.width, code->width, bare_width);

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
