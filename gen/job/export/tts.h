/* Tabletop Simulator: a part's pictures, as the objects that name them need to know them. */
#pragma once

#include "job/export/exporters.h"
#include "job/export/play.h"
#include "job/export/play_pictures.h"

/* Its lengths are pixels. */
typedef struct {
    int columns, rows;
    PnpSize cell;
} PnpTtsGrid;

/* A deck's faces, many on a picture. */
typedef struct {
    GArray *pieces; /* those with copies, a cell each; NULL where the part has no sheets */
    int per_sheet, count;
    int first_key;   /* of its sheets, which no other deck's may share */
    int shared_back; /* a piece, or -1 where backs differ */
    double dpi;
    GPtrArray *urls; /* the sheets of faces, then the sheets of backs or the one back */
} PnpTtsSheets;

/* The objects that show one picture a side. */
typedef enum { PNP_TTS_TILE, PNP_TTS_TOKEN, PNP_TTS_FIGURINE } PnpTtsObject;
typedef enum { PNP_TILE_BOX, PNP_TILE_HEXAGON, PNP_TILE_CIRCLE, PNP_TILE_ROUNDED } PnpTileType;

typedef struct {
    PnpTtsObject object;
    PnpTileType type;
    PnpSize canvas;     /* of the picture, with the piece in its middle, in points */
    gboolean is_turned; /* a quarter, as the game's hexagons are flat at the top */
} PnpTtsForm;

typedef struct {
    const PnpEntry *entry;
    PnpPlay play;
    PnpTtsSheets sheets;
    PnpTtsForm form;
    GPtrArray *face_urls; /* for pnp_play_find_address(); may be NULL */
    char *pages_url;      /* may be NULL */
} PnpTtsPart;

/* tts_files.c */
/* Writes the pictures, and adds their addresses to @urls; a dry run adds nothing. */
gboolean pnp_tts_write_pictures(const PnpExport *export, PnpPages pages, GPtrArray *paths,
                                gboolean transparent, GPtrArray *urls);
gboolean pnp_tts_write_faces(const PnpExport *export, PnpTtsPart *self);
gboolean pnp_tts_write_pages(const PnpExport *export, PnpTtsPart *part);
/* Beside the save at @path. */
void pnp_tts_write_thumbnail(const PnpExport *export, const char *path, const PnpFit *fits, int count);

/* tts_sheets.c */
gboolean pnp_tts_write_sheets(const PnpExport *export, PnpTtsPart *part, int first_key);
PnpTtsGrid pnp_tts_find_grid(const PnpTtsPart *part, int sheet);

/* tts_save.c */
/* @parts has one for each of @fits. With a @name it is a whole game, with a table and seats. */
gboolean pnp_tts_write_save(const PnpExport *export, const char *path, const char *name, const PnpFit *fits,
                            const PnpTtsPart *parts, int count);
