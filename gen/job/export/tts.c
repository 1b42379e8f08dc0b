/* Tabletop Simulator: a saved object for each part, and a save for each kit. */
#include "job/export/tts.h"

#include "job/inputs/inputs.h"
#include "job/kit/kit.h"

static void clear_part(gpointer data)
{
    PnpTtsPart *part = data;
    g_clear_pointer(&part->sheets.pieces, g_array_unref);
    g_clear_pointer(&part->sheets.urls, g_ptr_array_unref);
    g_clear_pointer(&part->face_urls, g_ptr_array_unref);
    g_free(part->pages_url);
}

/* A target that names no kinds takes every part as cards, as well as what it is. */
static gboolean has_sheets(const PnpExport *export, const PnpPart *part)
{
    return pnp_part_has_cards(part) || export->target->takes == NULL;
}

/* By itself, a deck of plain tokens is one object, which is easier to take onto a table than a heap. */
static PnpPlay find_play_alone(const PnpExport *export, const PnpTtsPart *self)
{
    const PnpPart *part = self->entry->part;
    gboolean is_plain = self->play == PNP_PLAYS_AS_TOKENS && pnp_part_cut_shape(part) != PNP_SHAPE_OTHER;
    return is_plain || (!pnp_part_has_cards(part) && has_sheets(export, part)) ? PNP_PLAYS_AS_DECK
                                                                               : self->play;
}

static void note_lost_shapes(const PnpTtsPart *self)
{
    const PnpPart *part = self->entry->part;
    PnpPlace place = {.diags = part->context->diags, .span = part->span};
    if (self->play == PNP_PLAYS_AS_DECK && part->die.kind == PNP_OUTLINE_OTHER)
        pnp_note(place, "other-shape", NULL,
                 "on the table, '%s' is a deck of rectangles, dark round its outline", part->name);
    if (self->play != PNP_PLAYS_AS_STANDEES && pnp_part_has_die(part, pnp_die_has_drawn_cuts))
        pnp_note(place, "other-shape", NULL, "on the table, the holes in '%s' are %s", part->name,
                 self->play == PNP_PLAYS_AS_DECK ? "dark patches" : "not cut out");
}

static gboolean write_files(const PnpExport *export, PnpTtsPart *part, int *next_key)
{
    pnp_export_supersede(export, part->entry, "--((faces|backs)-[0-9]+|back|piece-[0-9]+(-back)?)\\.png");
    note_lost_shapes(part);

    gboolean sound = TRUE;
    if (has_sheets(export, part->entry->part)) {
        sound = pnp_tts_write_sheets(export, part, *next_key);
        *next_key += part->sheets.count;
    }

    PnpPlay needed = part->entry->kit != NULL ? part->play : find_play_alone(export, part);
    if (needed == PNP_PLAYS_AS_BOOK)
        sound &= pnp_tts_write_pages(export, part);
    else if (needed != PNP_PLAYS_AS_DECK && needed != PNP_PLAYS_NOT)
        sound &= pnp_tts_write_faces(export, part);
    return sound;
}

static void write_save(const PnpExport *export, const char *path, const char *name, const PnpFit *fits,
                       const PnpTtsPart *parts, int count)
{
    if (export->run->job->dry || pnp_tts_write_save(export, path, name, fits, parts, count))
        pnp_tts_write_thumbnail(export, path, fits, count);
}

static void write_object(const PnpExport *export, const PnpFit *fit, PnpTtsPart part)
{
    g_autofree char *path = pnp_export_path(export, fit->entry, ".json");
    part.play = find_play_alone(export, &part);
    write_save(export, path, NULL, fit, &part, 1);
}

static gboolean is_any_played(const PnpTtsPart *parts, int count)
{
    for (int i = 0; i < count; i++)
        if (parts[i].play != PNP_PLAYS_NOT)
            return TRUE;
    return FALSE;
}

static void write_kits(const PnpExport *export, const PnpTtsPart *parts)
{
    for (int first = 0, end; first < export->count; first = end) {
        const PnpEntry *entry = parts[first].entry;
        end = first + 1;
        while (end < export->count && parts[end].entry->kit == entry->kit)
            end++;
        if (entry->kit == NULL || !is_any_played(parts + first, end - first))
            continue;

        g_autofree char *folder = pnp_entry_folder(export->run, entry, export->folder);
        g_autofree char *path = g_build_filename(folder, "kit.json", NULL);
        write_save(export, path, entry->kit->definition->name, export->fits + first, parts + first,
                   end - first);
        pnp_run_advise(export->run,
                       "Copy kit.json and kit.png to Saves in the game's data folder, for the whole game.");
    }
}

void pnp_export_tts(const PnpExport *export)
{
    g_autoptr(GArray) all = g_array_new(FALSE, TRUE, sizeof(PnpTtsPart));
    g_array_set_clear_func(all, clear_part);
    g_array_set_size(all, (guint) export->count);
    PnpTtsPart *parts = (PnpTtsPart *)(void *)all->data;

    int next_key = 1;
    for (int i = 0; i < export->count; i++) {
        parts[i].entry = export->fits[i].entry;
        parts[i].play = pnp_entry_find_play(parts[i].entry);
        if (write_files(export, &parts[i], &next_key))
            write_object(export, &export->fits[i], parts[i]);
    }
    if (pnp_run_has_errors(export->run))
        return;

    write_kits(export, parts);
    if (export->target->options.url_prefix == NULL)
        pnp_run_advise(export->run,
                       "Only this computer can see the pictures. For other players, upload them and "
                       "export again with --url-prefix.");
}
