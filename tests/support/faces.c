/* Loads a definition in this process, and reads the text of its display lists. */
#include "support/faces.h"

#include "kinds/input.h"
#include "support/decks.h"

#include <string.h>

static void add_run(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer data)
{
    GString *words = data;
    if (op->kind != PNP_OP_GLYPHS)
        return;

    if (words->len > 0 && strchr("| ", words->str[words->len - 1]) == NULL && op->run.text[0] != ' ')
        g_string_append_c(words, ' ');
    g_string_append_len(words, op->run.text, op->run.text_length);
}

static void add_face(GString *words, const PnpPart *part, int piece, PnpSide side)
{
    g_autoptr(PnpList) list = pnp_part_draw(part, piece, side);
    pnp_list_walk(list, add_run, words);
}

static const char *read_words(const PnpPart *part)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (int piece = 0; part != NULL && piece < part->piece_count; piece++) {
        g_string_append(words, piece > 0 ? "|" : "");
        add_face(words, part, piece, PNP_FRONT);
        if (part->pieces[piece].has_back)
            add_face(g_string_append(words, " / "), part, piece, PNP_BACK);
    }
    return format("%s", words->str);
}

static const char *read_messages(PnpDiags *diags)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autoptr(GPtrArray) list = pnp_diags_list(diags);
    for (guint i = 0; i < list->len; i++) {
        const PnpDiag *diag = list->pdata[i];
        g_autofree char *file = g_path_get_basename(diag->file != NULL ? diag->file : "");
        g_string_append_printf(lines, "%s %s %s:%d: %s (%s)\n", pnp_severity_name(diag->severity), diag->code,
                               file, diag->line, diag->message, diag->hint != NULL ? diag->hint : "");
    }
    return format("%s", lines->str);
}

Faces faces_of_file(const char *name)
{
    PnpDiags *diags = scratch_keep(pnp_diags_new(), (GDestroyNotify)pnp_diags_free);
    PnpContext *context = scratch_keep(pnp_context_new(NULL, NULL, diags), (GDestroyNotify)pnp_context_free);
    GPtrArray *parts = scratch_keep(pnp_parts_new(), (GDestroyNotify)g_ptr_array_unref);
    PnpLoad load = pnp_load_start(context, &pnp_home_printer);

    gboolean loaded = load.read_parts(&load, scratch_path(name), (PnpPlace){.diags = diags}, parts);
    Faces faces = {.part = loaded ? parts->pdata[0] : NULL};
    faces.words = read_words(faces.part);
    faces.messages = read_messages(diags);
    return faces;
}

Faces faces_of_deck(const char *keys)
{
    deck_write(keys);
    return faces_of_file("deck.yaml");
}

void check_faces(Faces faces, const char *words, const char *message, const char *file, int line)
{
    if (*message == '\0')
        _assert_string_equal(faces.messages, "", file, line);
    check_contains(faces.messages, message, TRUE, file, line);
    _assert_string_equal(faces.words, words, file, line);
}
