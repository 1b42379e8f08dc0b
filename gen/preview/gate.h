/* Lets many threads draw from a run, or one replace it. One that waits to do that goes first. */
#pragma once

#include "platform/threads.h"

typedef struct {
    PnpLock lock;
    PnpWakeup changed;
    int readers, waiting_writers;
    gboolean has_writer;
} PnpGate;

void pnp_gate_init(PnpGate *gate);
void pnp_gate_clear(PnpGate *gate);

void pnp_gate_enter(PnpGate *gate);
void pnp_gate_enter_alone(PnpGate *gate);
/* After either. */
void pnp_gate_leave(PnpGate *gate);
