/* The signatures of well-known file formats. */
#include "base/sniff.h"

#include "base/bytes.h"
#include "base/words.h"

#include <string.h>

/* Where a binary file has shown a zero byte. */
#define HEAD_BYTES 4096

#define PAGES(id, name)                                                                                      \
    {                                                                                                        \
        id, name, PNP_FAMILY_PAGES                                                                           \
    }
#define PICTURE(id, name)                                                                                    \
    {                                                                                                        \
        id, name, PNP_FAMILY_PICTURE                                                                         \
    }
#define ARTWORK(id, name)                                                                                    \
    {                                                                                                        \
        id, name, PNP_FAMILY_ARTWORK                                                                         \
    }
#define WORKBOOK(id, name)                                                                                   \
    {                                                                                                        \
        id, name, PNP_FAMILY_WORKBOOK                                                                        \
    }
#define PROSE(id, name)                                                                                      \
    {                                                                                                        \
        id, name, PNP_FAMILY_PROSE                                                                           \
    }
#define FONT(id, name)                                                                                       \
    {                                                                                                        \
        id, name, PNP_FAMILY_FONT                                                                            \
    }
#define ARCHIVE(id, name)                                                                                    \
    {                                                                                                        \
        id, name, PNP_FAMILY_ARCHIVE                                                                         \
    }
#define OTHER(id, name)                                                                                      \
    {                                                                                                        \
        id, name, PNP_FAMILY_OTHER                                                                           \
    }

typedef struct {
    gsize offset;
    PnpBytes mark;
    PnpFileFormat format;
} Signature;

typedef struct {
    PnpBytes mark;
    PnpFileFormat format;
} Clue;

/* No table, definition or Markdown starts like these. */
static const Signature certain[] = {
    {0, PNP_BYTES("%PDF-"), PAGES("pdf", "a PDF")},
    {0, PNP_BYTES("%!PS"), PAGES("ps", "a PostScript file")},
    {0, PNP_BYTES("\xC5\xD0\xD3\xC6"), PAGES("eps", "a PostScript file")},
    {0, PNP_BYTES("\x89PNG\r\n"), PICTURE("png", "a PNG picture")},
    {0, PNP_BYTES("\xFF\xD8\xFF"), PICTURE("jpg", "a JPEG picture")},
    {0, PNP_BYTES("{\\rtf"), PROSE("rtf", "a rich text document")},
    {0, PNP_BYTES("\x1F\x8B"), ARCHIVE("gz", "a compressed file (gzip)")},
    {0, PNP_BYTES("\x28\xB5\x2F\xFD"), ARCHIVE("zst", "a compressed file (Zstandard)")},
    {4, PNP_BYTES("1AY&SY"), ARCHIVE("bz2", "a compressed file (bzip2)")},
    {0,
     PNP_BYTES("version https://git-lfs."),
     {"lfs", "a Git LFS pointer in place of the file", PNP_FAMILY_LINK}},
    {0, PNP_BYTES("[InternetShortcut]"), {"url", "a link to a web page", PNP_FAMILY_LINK}},
};

/* Text could start like these, so they count only in a file that has a zero byte. */
static const Signature binary[] = {
    {0, PNP_BYTES("\x06\x06\xED\xF5\xD8\x1D"), PAGES("indd", "an InDesign document")},
    {0, PNP_BYTES("AT&TFORM"), PAGES("djvu", "a DjVu document")},
    {0, PNP_BYTES("GIF8"), PICTURE("gif", "a GIF picture")},
    {8, PNP_BYTES("WEBP"), PICTURE("webp", "a WebP picture")},
    {0, PNP_BYTES("II*\0"), PICTURE("tif", "a TIFF picture")},
    {0, PNP_BYTES("MM\0*"), PICTURE("tif", "a TIFF picture")},
    {0, PNP_BYTES("II+\0"), PICTURE("tif", "a TIFF picture")},
    {0, PNP_BYTES("MM\0+"), PICTURE("tif", "a TIFF picture")},
    {0, PNP_BYTES("BM"), PICTURE("bmp", "a BMP picture")},
    {0, PNP_BYTES("qoif"), PICTURE("qoi", "a QOI picture")},
    {0, PNP_BYTES("DDS |"), PICTURE("dds", "a DDS texture")},
    {0, PNP_BYTES("v/1\x01"), PICTURE("exr", "an OpenEXR picture")},
    {4, PNP_BYTES("ftypavi"), PICTURE("avif", "an AVIF picture")},
    {4, PNP_BYTES("ftyphe"), PICTURE("heic", "a HEIC picture")},
    {4, PNP_BYTES("ftypmif1"), PICTURE("heic", "a HEIC picture")},
    {4, PNP_BYTES("jP  \r\n"), PICTURE("jp2", "a JPEG 2000 picture")},
    {4, PNP_BYTES("JXL \r\n"), PICTURE("jxl", "a JPEG XL picture")},
    {0, PNP_BYTES("\xFF\x0A"), PICTURE("jxl", "a JPEG XL picture")},
    {0, PNP_BYTES("\xD7\xCD\xC6\x9A"), PICTURE("wmf", "a Windows metafile (WMF)")},
    {40, PNP_BYTES(" EMF"), PICTURE("emf", "a Windows metafile (EMF)")},
    {0, PNP_BYTES("8BPS"), ARTWORK("psd", "a Photoshop document")},
    {0, PNP_BYTES("gimp xcf"), ARTWORK("xcf", "a GIMP document")},
    {0, PNP_BYTES("\0\xFFKA"), ARTWORK("afdesign", "an Affinity document")},
    {0, PNP_BYTES("CSFCHUNK"), ARTWORK("clip", "a Clip Studio document")},
    {8, PNP_BYTES("CDR"), ARTWORK("cdr", "a CorelDRAW document")},
    {36, PNP_BYTES("acsp"), {"icc", "an ICC colour profile", PNP_FAMILY_PROFILE}},
    {0, PNP_BYTES("\0\0\1\0"), PICTURE("ico", "a Windows icon")},
    {0, PNP_BYTES("\0\1\0\0\0"), FONT("ttf", "a TrueType font")},
    {0, PNP_BYTES("true\0"), FONT("ttf", "a TrueType font")},
    {0, PNP_BYTES("OTTO"), FONT("otf", "an OpenType font")},
    {0, PNP_BYTES("ttcf"), FONT("ttc", "a collection of fonts")},
    {0, PNP_BYTES("wOFF"), FONT("woff", "a WOFF web font")},
    {0, PNP_BYTES("wOF2"), FONT("woff2", "a WOFF2 web font")},
    {6, PNP_BYTES("%!PS-AdobeFont"), FONT("pfb", "a Type 1 font")},
    {0, PNP_BYTES("7z\xBC\xAF"), ARCHIVE("7z", "a 7-Zip archive")},
    {0, PNP_BYTES("Rar!\x1A"), ARCHIVE("rar", "a RAR archive")},
    {1, PNP_BYTES("7zXZ\0"), ARCHIVE("xz", "a compressed file (xz)")},
    {257, PNP_BYTES("ustar"), ARCHIVE("tar", "a tar archive")},
    {0, PNP_BYTES("L\0\0\0\1\x14\2\0"), {"lnk", "a Windows shortcut", PNP_FAMILY_LINK}},
    {0, PNP_BYTES("book\0\0\0\0mark"), {"alias", "a macOS alias", PNP_FAMILY_LINK}},
    {0, PNP_BYTES("\0\5\x16\7"), OTHER("appledouble", "a macOS companion file (._NAME)")},
    {0, PNP_BYTES("SQLite format 3"), OTHER("sqlite", "an SQLite database")},
    {4, PNP_BYTES("ftyp"), OTHER("mp4", "a video or sound file")},
    {0, PNP_BYTES("RIFF"), OTHER("wav", "a video or sound file")},
    {0, PNP_BYTES("OggS"), OTHER("ogg", "a video or sound file")},
    {0, PNP_BYTES("\x1A\x45\xDF\xA3"), OTHER("mkv", "a video or sound file")},
    {0, PNP_BYTES("ID3"), OTHER("mp3", "a sound file")},
    {0, PNP_BYTES("\177ELF"), OTHER("elf", "a program")},
    {0, PNP_BYTES("MZ"), OTHER("exe", "a program")},
};

/* The type that a package states in its first member, or else the name of a member. The last fits all. */
#define ODF "mimetypeapplication/vnd.oasis.opendocument."
static const Clue in_zip[] = {
    {PNP_BYTES(ODF "spreadsheet"), WORKBOOK("ods", "an OpenDocument workbook")},
    {PNP_BYTES(ODF "text"), PROSE("odt", "an OpenDocument text")},
    {PNP_BYTES(ODF "presentation"), PAGES("odp", "an OpenDocument presentation")},
    {PNP_BYTES(ODF "graphics"), ARTWORK("odg", "an OpenDocument drawing")},
    {PNP_BYTES("mimetypeapplication/epub"), PROSE("epub", "an EPUB book")},
    {PNP_BYTES("mimetypeapplication/x-krita"), ARTWORK("kra", "a Krita document")},
    {PNP_BYTES("mimetypeimage/openraster"), ARTWORK("ora", "an OpenRaster document")},
    {PNP_BYTES("mimetypeapplication/vnd.adobe.indesign"), PAGES("idml", "an InDesign document")},
    {PNP_BYTES("word/document"), PROSE("docx", "a Word document")},
    {PNP_BYTES("ppt/presentation.xml"), PAGES("pptx", "a PowerPoint presentation")},
    {PNP_BYTES("xl/workbook.bin"), WORKBOOK("xlsb", "a binary Excel workbook (.xlsb)")},
    {PNP_BYTES("xl/workbook.xml"), WORKBOOK("xlsx", "an Excel workbook")},
    {PNP_BYTES("xl\\workbook.xml"), WORKBOOK("xlsx", "an Excel workbook")},
    {PNP_BYTES("Index/Document.iwa"), WORKBOOK("numbers", "a Numbers, Pages or Keynote document")},
    {PNP_BYTES(""), ARCHIVE("zip", "a ZIP archive")},
};

/* The names of streams, in UTF-16. */
static const Clue in_old_office[] = {
    {PNP_BYTES("W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t\0"), PROSE("doc", "an old Word document (.doc)")},
    {PNP_BYTES("P\0o\0w\0e\0r\0P\0o\0i\0n\0t\0 \0D\0"),
     PAGES("ppt", "an old PowerPoint presentation (.ppt)")},
    {PNP_BYTES("Q\0u\0i\0l\0l\0\0"), PAGES("pub", "a Publisher document")},
    {PNP_BYTES(""), WORKBOOK("xls", "an old Excel workbook (.xls), or one locked with a password")},
};

/* The root of a document. The last fits all. */
static const Clue roots[] = {
    {PNP_BYTES("<!doctype html"), PROSE("html", "a web page")},
    {PNP_BYTES("<html"), PROSE("html", "a web page")},
    {PNP_BYTES("<!doctype svg"), PICTURE("svg", "an SVG picture")},
    {PNP_BYTES("<svg"), PICTURE("svg", "an SVG picture")},
    {PNP_BYTES("<office:document"), OTHER("fodf", "a flat OpenDocument file (XML)")},
    {PNP_BYTES("<scribusutf8"), PAGES("sla", "a Scribus document")},
    {PNP_BYTES(""), OTHER("xml", "an XML file")},
};

static const PnpFileFormat *match_signatures(PnpBytes file, const Signature *signatures, gsize count)
{
    for (gsize i = 0; i < count; i++)
        if (pnp_bytes_has_at(file, signatures[i].offset, signatures[i].mark))
            return &signatures[i].format;
    return NULL;
}

static const PnpFileFormat *match_clues(PnpBytes file, const Clue *clues, gsize count)
{
    for (gsize i = 0; i < count; i++)
        if (pnp_bytes_contain(file, clues[i].mark))
            return &clues[i].format;
    return NULL;
}

static PnpBytes trim(PnpBytes text)
{
    if (pnp_bytes_has_at(text, 0, (PnpBytes)PNP_BYTES(PNP_UTF8_MARK)))
        text = pnp_bytes_from(text, strlen(PNP_UTF8_MARK));
    while (text.length > 0 && g_ascii_isspace(text.data[0]))
        text = pnp_bytes_from(text, 1);
    while (text.length > 0 && g_ascii_isspace(text.data[text.length - 1]))
        text.length--;
    return text;
}

static gboolean starts_with(PnpBytes text, PnpBytes start)
{
    return text.length >= start.length && g_ascii_strncasecmp(text.data, start.data, start.length) == 0;
}

/* Passes over declarations and comments. */
static PnpBytes find_root(PnpBytes text)
{
    for (;;) {
        gboolean comment = starts_with(text, (PnpBytes)PNP_BYTES("<!--"));
        if (!comment && !starts_with(text, (PnpBytes)PNP_BYTES("<?")))
            return text;
        if (!pnp_bytes_skip_past(&text, comment ? (PnpBytes)PNP_BYTES("-->") : (PnpBytes)PNP_BYTES("?>")))
            return text;
        text = trim(text);
    }
}

/* Markdown may start with a tag or a comment too, but declares nothing, and is not one element to its end. */
static const PnpFileFormat *match_markup(PnpBytes file)
{
    PnpBytes text = trim(file), root = find_root(text);
    const Clue *clue = roots;
    while (!starts_with(root, clue->mark))
        clue++;

    if (starts_with(text, (PnpBytes)PNP_BYTES("<?xml")) ||
        starts_with(root, (PnpBytes)PNP_BYTES("<!doctype ")))
        return &clue->format;

    g_autofree char *end = g_strconcat("</", clue->format.id, ">", NULL);
    PnpBytes tail = pnp_bytes_from(text, text.length - MIN(text.length, strlen(end)));
    return clue->mark.length > 0 && starts_with(tail, (PnpBytes){end, strlen(end)}) ? &clue->format : NULL;
}

/* Google Drive keeps a few words of JSON on the disk for each of its documents. */
static const PnpFileFormat *match_drive_link(PnpBytes file)
{
    static const PnpFileFormat link = {"gsheet", "a link to a document on Google Drive", PNP_FAMILY_LINK};
    gboolean found = file.length < HEAD_BYTES && pnp_bytes_has_at(file, 0, (PnpBytes)PNP_BYTES("{\"")) &&
                     pnp_bytes_contain(file, (PnpBytes)PNP_BYTES("\"doc_id\":")) &&
                     pnp_bytes_contain(file, (PnpBytes)PNP_BYTES("\"email\":"));
    return found ? &link : NULL;
}

const PnpFileFormat *pnp_sniff(const void *data, gsize size)
{
    PnpBytes file = {data, size};
    if (size == 0)
        return NULL;

    if (pnp_bytes_has_at(file, 0, (PnpBytes)PNP_BYTES("PK\3\4")) ||
        pnp_bytes_has_at(file, 0, (PnpBytes)PNP_BYTES("PK\5\6")))
        return match_clues(file, in_zip, G_N_ELEMENTS(in_zip));
    if (pnp_bytes_has_at(file, 0, (PnpBytes)PNP_BYTES("\xD0\xCF\x11\xE0")))
        return match_clues(file, in_old_office, G_N_ELEMENTS(in_old_office));

    const PnpFileFormat *format = match_signatures(trim(file), certain, G_N_ELEMENTS(certain));
    if (format == NULL && memchr(data, '\0', MIN(size, HEAD_BYTES)) != NULL)
        format = match_signatures(file, binary, G_N_ELEMENTS(binary));
    if (format == NULL)
        format = match_markup(file);
    return format != NULL ? format : match_drive_link(file);
}

const PnpFileFormat *pnp_sniff_file(const char *path)
{
    g_autoptr(GMappedFile) file = pnp_bytes_map(path);
    return file != NULL ? pnp_sniff(g_mapped_file_get_contents(file), g_mapped_file_get_length(file)) : NULL;
}

gboolean pnp_sniffed_is(const PnpFileFormat *format, const char *id)
{
    return format != NULL && strcmp(format->id, id) == 0;
}

const char *pnp_sniffed_remedy(const PnpFileFormat *format)
{
    switch (format->family) {
    case PNP_FAMILY_PAGES:
        return "save its pages as PNG, JPEG or SVG pictures, one for each card or board";
    case PNP_FAMILY_PICTURE:
        return "a PNG, JPEG or SVG picture can be an input of its own, or an element's 'image'";
    case PNP_FAMILY_ARTWORK:
        return "export it as PNG, JPEG or SVG from the program that made it";
    case PNP_FAMILY_WORKBOOK:
        return "a table in .xlsx, .ods or .csv can be an input of its own, or a deck's 'data'";
    case PNP_FAMILY_PROSE:
        return "save rules as Markdown (.md), and a table of cards as .csv, .xlsx or .ods";
    case PNP_FAMILY_FONT:
        return "a font goes under 'fonts' in a definition";
    case PNP_FAMILY_PROFILE:
        return "a colour profile goes with 'export --profile'";
    case PNP_FAMILY_ARCHIVE:
        return "unpack it, and give what it holds";
    case PNP_FAMILY_LINK:
        return "fetch or download the file that it stands for, and give that";
    case PNP_FAMILY_OTHER:
        break;
    }
    return "check the file's name, or save it in a format that is taken";
}
