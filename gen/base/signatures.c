/* Reads the marks that our writers leave in their files, and adds a purpose to those of pictures. */
#include "base/signatures.h"

#include "base/limits.h"

#include <libdeflate.h>
#include <string.h>

/* How far into a picture its marks lie, and how far from a PDF's creator its standard. */
#define PICTURE_REACH 160
#define INFO_REACH 256

#define PNG_MARK "tEXtSoftware\0pnpgen"
#define PNG_MARK_AT 37
#define PNG_CHECKSUM_BYTES 4
#define PNG_KEYWORD "tEXtpnpgen\0"
#define SVG_MARK "?>\n<!-- pnpgen"

static const struct {
    const char *word, *phrase;
} purposes[] = {
    [PNP_PURPOSE_FOREIGN] = {"", "a file that pnpgen did not write"},
    [PNP_PURPOSE_UNSTATED] = {"", "a file of pnpgen's"},
    [PNP_PURPOSE_SHEETS] = {"sheets", "a whole build"},
    [PNP_PURPOSE_PAGE] = {"page", "a numbered page of a build"},
    [PNP_PURPOSE_FACE] = {"face", "a single face"},
    [PNP_PURPOSE_VENDOR] = {"vendor", "a vendor's picture"},
    [PNP_PURPOSE_TABLE] = {"table", "a virtual table's picture"},
    [PNP_PURPOSE_CUT] = {"cut", "a cutter's file"},
    [PNP_PURPOSE_PRESS] = {"press", "a print shop's file"},
};

const char *pnp_purpose_describe(PnpPurpose purpose)
{
    return purposes[purpose].phrase;
}

static PnpBytes head_of(PnpBytes bytes, gsize length)
{
    return (PnpBytes){bytes.data, MIN(bytes.length, length)};
}

/* "face;" or "page 3;". A later release's word is foreign, so that its file is left alone. */
static PnpSignature parse_label(PnpBytes label)
{
    g_autofree char *text = g_strndup(label.data, label.length);
    gsize length = strcspn(text, " ;");

    for (gsize i = PNP_PURPOSE_SHEETS; i < G_N_ELEMENTS(purposes); i++)
        if (strlen(purposes[i].word) == length && strncmp(text, purposes[i].word, length) == 0)
            return (PnpSignature){(PnpPurpose)i,
                                  .page = (int)MIN(g_ascii_strtoull(text + length, NULL, 10), G_MAXINT)};
    return (PnpSignature){.purpose = PNP_PURPOSE_FOREIGN};
}

static PnpSignature find_in_png(PnpBytes head)
{
    if (pnp_bytes_skip_past(&head, (PnpBytes)PNP_BYTES(PNG_KEYWORD)))
        return parse_label(head);
    return (PnpSignature){.purpose = PNP_PURPOSE_UNSTATED};
}

/* An editor keeps the comment, but not the line that follows it. */
static PnpSignature find_in_svg(PnpBytes after_mark)
{
    if (!pnp_bytes_contain(after_mark, (PnpBytes)PNP_BYTES(" -->\n<svg xmlns=")))
        return (PnpSignature){.purpose = PNP_PURPOSE_FOREIGN};
    if (pnp_bytes_has_at(after_mark, 0, (PnpBytes)PNP_BYTES(": ")))
        return parse_label(pnp_bytes_from(after_mark, 2));
    return (PnpSignature){.purpose = PNP_PURPOSE_UNSTATED};
}

/* Our own writer puts a space after the key only in a single face. Cairo always does, and so does a program
 * that repacks a file. */
static PnpPurpose find_creator(PnpBytes objects)
{
    while (pnp_bytes_skip_past(&objects, (PnpBytes)PNP_BYTES("/Creator"))) {
        gboolean own = pnp_bytes_has_at(objects, 0, (PnpBytes)PNP_BYTES("(pnpgen "));
        if (!own && !pnp_bytes_has_at(objects, 0, (PnpBytes)PNP_BYTES(" (pnpgen ")))
            continue;

        if (pnp_bytes_contain(head_of(objects, INFO_REACH), (PnpBytes)PNP_BYTES("/GTS_PDFXVersion")))
            return PNP_PURPOSE_PRESS;
        return own ? PNP_PURPOSE_SHEETS : PNP_PURPOSE_UNSTATED;
    }
    return PNP_PURPOSE_FOREIGN;
}

static gboolean skip_to_object_stream(PnpBytes *pdf)
{
    return pnp_bytes_skip_past(pdf, (PnpBytes)PNP_BYTES("/ObjStm")) &&
           pnp_bytes_skip_past(pdf, (PnpBytes)PNP_BYTES("stream\n"));
}

/* Cairo 1.18 packs a PDF's objects, and the name of its creator with them. */
static PnpPurpose find_packed_creator(PnpBytes pdf)
{
    if (!skip_to_object_stream(&pdf))
        return PNP_PURPOSE_FOREIGN;

    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    gsize room = PNP_MAX_FILE_BYTES; /* for all streams together */
    g_autofree char *objects = g_malloc(room);
    PnpPurpose found = PNP_PURPOSE_FOREIGN;

    do {
        gsize packed_size = 0, size = 0;
        if (libdeflate_zlib_decompress_ex(decompressor, pdf.data, pdf.length, objects, room, &packed_size,
                                          &size) != LIBDEFLATE_SUCCESS)
            break;
        found = find_creator((PnpBytes){objects, size});
        room -= size;
        pdf = pnp_bytes_from(pdf, packed_size);
    } while (found == PNP_PURPOSE_FOREIGN && skip_to_object_stream(&pdf));

    libdeflate_free_decompressor(decompressor);
    return found;
}

static gboolean is_our_png(PnpBytes file)
{
    return pnp_bytes_has_at(file, PNG_MARK_AT, (PnpBytes)PNP_BYTES(PNG_MARK));
}

char *pnp_signature_label_press(PnpSignature signature)
{
    return g_strdup_printf("%08x %d", signature.target, (int)signature.sides);
}

static PnpSignature find_in_press_file(PnpBytes pdf)
{
    PnpSignature signature = {.purpose = PNP_PURPOSE_PRESS};
    if (!pnp_bytes_skip_past(&pdf, (PnpBytes)PNP_BYTES(PNP_SIGNATURE_KEY "(")))
        return signature;

    g_autofree char *label = g_strndup(pdf.data, MIN(pdf.length, INFO_REACH));
    char *rest = NULL;
    signature.target = (guint32)g_ascii_strtoull(label, &rest, 16);
    guint64 sides = g_ascii_strtoull(rest, NULL, 10);
    signature.sides = sides <= PNP_HOLDS_BACKS ? (PnpHeldSides)sides : PNP_HOLDS_ALL;
    return signature;
}

PnpSignature pnp_signature_find(PnpBytes file)
{
    PnpBytes head = head_of(file, PICTURE_REACH);
    if (is_our_png(file))
        return find_in_png(head);
    if (pnp_bytes_skip_past(&head, (PnpBytes)PNP_BYTES(SVG_MARK)))
        return find_in_svg(head);
    if (pnp_bytes_has_at(file, 0, (PnpBytes)PNP_BYTES("999\npnpgen\n")))
        return (PnpSignature){.purpose = PNP_PURPOSE_CUT};
    if (!pnp_bytes_has_at(file, 0, (PnpBytes)PNP_BYTES("%PDF-")))
        return (PnpSignature){.purpose = PNP_PURPOSE_FOREIGN};

    PnpPurpose purpose = find_creator(file);
    if (purpose == PNP_PURPOSE_PRESS)
        return find_in_press_file(file);
    return (PnpSignature){.purpose = purpose != PNP_PURPOSE_FOREIGN ? purpose : find_packed_creator(file)};
}

PnpSignature pnp_signature_read(const char *path)
{
    g_autoptr(GMappedFile) file = pnp_bytes_map(path);
    return pnp_signature_find(pnp_bytes_of_file(file));
}

static void append_number(GString *bytes, guint32 number)
{
    number = GUINT32_TO_BE(number);
    g_string_append_len(bytes, (const char *)&number, sizeof number);
}

static void append_png_chunk(GString *bytes, const char *label)
{
    const PnpBytes keyword = PNP_BYTES(PNG_KEYWORD);
    append_number(bytes, keyword.length - strlen("tEXt") + strlen(label));

    gsize start = bytes->len;
    g_string_append_len(bytes, keyword.data, (gssize)keyword.length);
    g_string_append(bytes, label);
    append_number(bytes, libdeflate_crc32(0, bytes->str + start, bytes->len - start));
}

void pnp_signature_write(FILE *stream, PnpBytes file, PnpSignature signature)
{
    const char *word = purposes[signature.purpose].word;
    g_autofree char *label =
        signature.page > 0 ? g_strdup_printf("%s %d;", word, signature.page) : g_strconcat(word, ";", NULL);

    g_autoptr(GString) added = g_string_new(NULL);
    PnpBytes head = head_of(file, PICTURE_REACH);
    gsize at = 0;
    if (word[0] != '\0' && is_our_png(file)) {
        at = MIN(file.length, PNG_MARK_AT + sizeof PNG_MARK - 1 + PNG_CHECKSUM_BYTES);
        append_png_chunk(added, label);
    } else if (word[0] != '\0' && pnp_bytes_skip_past(&head, (PnpBytes)PNP_BYTES(SVG_MARK))) {
        at = MIN(file.length, PICTURE_REACH) - head.length;
        g_string_printf(added, ": %s", label);
    }

    fwrite(file.data, 1, at, stream);
    fwrite(added->str, 1, added->len, stream);
    fwrite(file.data + at, 1, file.length - at, stream);
}
