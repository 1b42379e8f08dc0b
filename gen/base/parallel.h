/* Work that is done on several threads and taken in order, with only a few results waiting at a time. Work
 * that is started inside other work shares its threads. */
#pragma once

#include <glib.h>

/* Told how far a run is, on the calling thread. */
typedef void (*PnpProgress)(int done, int total);

/* The more memory a result or its making takes, the fewer are made ahead. */
typedef enum { PNP_BULK_SMALL, PNP_BULK_PICTURE, PNP_BULK_PICTURES } PnpBulk;

typedef struct {
    int count;
    int threads; /* 0: one for each processor. It says nothing inside other work */
    PnpBulk bulk;
    /* Any thread. May return NULL; setting @error stops the work. */
    gpointer (*make)(gpointer data, int index, GError **error);
    /* The calling thread, in order. Owns @result. May be NULL where make() returns nothing. */
    gboolean (*take)(gpointer data, int index, gpointer result, GError **error);
    /* Frees a result that is not taken. May be NULL. */
    GDestroyNotify discard;
    PnpProgress progress; /* may be NULL */
    gpointer data;
} PnpWork;

gboolean pnp_work_run(const PnpWork *work, GError **error);

/* For a caller that fetches the results itself, in place of take(). All three belong to one thread. */
typedef struct PnpQueue PnpQueue;
PnpQueue *pnp_queue_start(const PnpWork *work);
/* At most once for each of the work's count. */
gboolean pnp_queue_next(PnpQueue *queue, gpointer *result, GError **error);
/* Discards what was not fetched. */
void pnp_queue_end(PnpQueue *queue);
