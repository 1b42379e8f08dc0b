/* virtualtabletop.io: one archive with a room for all parts, and another for those that are not optional. */
#include "job/export/vtt.h"

#include "base/json.h"
#include "base/words.h"
#include "job/inputs/inputs.h"
#include "job/kit/kit.h"

#include <stdlib.h>
#include <string.h>

#define MOST_STATE_BYTES ((gsize)20 * 1024 * 1024)
#define MOST_FILE_BYTES ((gsize)500 * 1000 * 1000)

/* The site filters its games by these: "2 to 4 players" is "2-4". */
static json_t *range_of(const char *words)
{
    g_autoptr(GRegex) pattern = g_regex_new("([0-9]+)(?:[^0-9]{1,8}([0-9]+))?", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (words == NULL || !g_regex_match(pattern, words, 0, &match))
        return json_string("");

    g_autofree char *range = g_match_info_expand_references(
        match, g_match_info_get_match_count(match) > 2 ? "\\1-\\2" : "\\1", NULL);
    return json_string(range);
}

/* An old server cannot list a game that has no language. */
static json_t *make_info(const PnpEntry *first, const char *thumbnail, const char *variant)
{
    const PnpKit *kit = first->kit;
    const char *language = pnp_wording_get_code(first->part->wording);
    json_t *info =
        json_pack("{so ss so ss ss ss ss}", "name", pnp_json_text(pnp_entry_get_game_name(first)), "image",
                  thumbnail, "language", pnp_json_text(language != NULL ? language : "en-GB"), "variant",
                  variant, "rules", "", "bgg", "", "year", "");
    json_object_update_new(info,
                           json_pack("{so so ss}", "players", range_of(kit != NULL ? kit->players : NULL),
                                     "time", range_of(kit != NULL ? kit->time : NULL), "mode", ""));
    return info;
}

typedef struct {
    const PnpExport *export;
    PnpArchive *archive;
    GHashTable *faces;
    const char *thumbnail;
} Game;

static void add_room(const Game *game, const char *name, const GArray *fits, const char *variant)
{
    PnpRun *run = game->export->run;
    json_t *state = json_pack("{s{si so}}", "_meta", "version", 1, "info",
                              make_info(game->export->fits[0].entry, game->thumbnail, variant));
    pnp_vtt_add_widgets((const PnpFit *)(void *)fits->data, (int)fits->len, game->faces, state);
    char *text = json_dumps(state, JSON_COMPACT | JSON_REAL_PRECISION(7));
    json_decref(state);

    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(text, strlen(text), free, text);
    pnp_archive_add(game->archive, name, bytes, TRUE);
    if (g_bytes_get_size(bytes) >= MOST_STATE_BYTES)
        pnp_error(pnp_run_place(run), "limit", "export fewer pieces, with --only",
                  "the pieces pass the limit of 20 MiB that virtualtabletop.io sets for a room");
}

static void add_rooms(const Game *game)
{
    const PnpExport *export = game->export;
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(PnpFit)),
                      needed = g_array_new(FALSE, FALSE, sizeof(PnpFit));
    g_array_append_vals(all, export->fits, (guint) export->count);
    for (int i = 0; i < export->count; i++)
        if (!export->fits[i].entry->optional)
            g_array_append_vals(needed, &export->fits[i], 1);

    const PnpWording *wording = export->fits[0].entry->part->wording;
    gboolean has_two = needed->len > 0 && needed->len < all->len;
    g_autofree char *whole = pnp_say(wording, "table.all-parts"),
                    *basic = pnp_say(wording, "table.basic-game");
    add_room(game, "0.json", all, has_two ? whole : "");
    if (has_two)
        add_room(game, "1.json", needed, basic);
}

static char *find_path(const PnpExport *export)
{
    if (pnp_has_ending(export->folder, ".vtt"))
        return g_strdup(export->folder);

    const PnpEntry *first = export->fits[0].entry;
    g_autofree char *stem = first->kit != NULL ? pnp_kit_get_short_stem(first->kit) : g_strdup(first->stem);
    g_autofree char *name = g_strconcat(stem, ".vtt", NULL);
    return g_build_filename(export->folder, name, NULL);
}

void pnp_export_vtt(const PnpExport *export)
{
    PnpRun *run = export->run;
    g_autoptr(PnpArchive) archive = pnp_archive_new();
    g_autoptr(GHashTable) faces = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (int i = 0; i < export->count && pnp_archive_get_size(archive) <= MOST_FILE_BYTES; i++) {
        const PnpEntry *entry = export->fits[i].entry;
        g_hash_table_insert(faces, (gpointer)entry, pnp_vtt_add_faces(run, entry, archive));
    }

    if (pnp_archive_get_size(archive) > MOST_FILE_BYTES)
        pnp_error(pnp_run_place(run), "limit", "lower --dpi, or export fewer pieces",
                  "the pictures pass the limit of 500 MB that virtualtabletop.io sets for a file");
    if (run->job->dry || pnp_run_has_errors(run))
        return;

    g_autofree char *thumbnail = pnp_vtt_add_thumbnail(export, archive), *path = find_path(export);
    if (thumbnail != NULL)
        add_rooms(&(Game){export, archive, faces, thumbnail});

    g_autoptr(GError) error = NULL;
    if (!pnp_run_has_errors(run) && !pnp_archive_write(archive, run->outputs, path, &error))
        pnp_run_fail(run, error);
}
