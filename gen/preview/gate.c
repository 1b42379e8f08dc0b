/* A lock for readers and a writer. The system's own may let readers starve the writer. */
#include "preview/gate.h"

void pnp_gate_init(PnpGate *gate)
{
    *gate = (PnpGate){.readers = 0};
    pnp_lock_init(&gate->lock);
    pnp_wakeup_init(&gate->changed);
}

void pnp_gate_clear(PnpGate *gate)
{
    pnp_wakeup_clear(&gate->changed);
    pnp_lock_clear(&gate->lock);
}

void pnp_gate_enter(PnpGate *gate)
{
    pnp_lock(&gate->lock);
    while (gate->has_writer || gate->waiting_writers > 0)
        pnp_wakeup_wait(&gate->changed, &gate->lock);
    gate->readers++;
    pnp_unlock(&gate->lock);
}

void pnp_gate_enter_alone(PnpGate *gate)
{
    pnp_lock(&gate->lock);
    gate->waiting_writers++;
    while (gate->has_writer || gate->readers > 0)
        pnp_wakeup_wait(&gate->changed, &gate->lock);
    gate->waiting_writers--;
    gate->has_writer = TRUE;
    pnp_unlock(&gate->lock);
}

void pnp_gate_leave(PnpGate *gate)
{
    pnp_lock(&gate->lock);
    if (gate->has_writer)
        gate->has_writer = FALSE;
    else
        gate->readers--;
    pnp_wakeup_all(&gate->changed);
    pnp_unlock(&gate->lock);
}
