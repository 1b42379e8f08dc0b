/* What a figure's address names. */
#pragma once

#include "part/definition.h"

typedef enum {
    PNP_ADDRESS_NOTHING,
    PNP_ADDRESS_PART,
    PNP_ADDRESS_PICTURE,
    PNP_ADDRESS_WEB,
    PNP_ADDRESS_DATA, /* the address holds the picture itself */
} PnpAddressKind;

typedef struct {
    PnpAddressKind kind;
    char *path;           /* of a part or a picture */
    const char *fragment; /* what follows a part's "#", in the address */
    char *label;          /* for messages, and for the gap where it is missing */
    const char *address;
} PnpAddress;

/* @address is written in the file at @markdown, and has to outlive the result. */
PnpAddress pnp_address_find(const char *markdown, const char *address);
void pnp_address_clear(PnpAddress *target);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpAddress, pnp_address_clear)

static inline gboolean pnp_address_is_picture(const PnpAddress *target)
{
    return target->kind != PNP_ADDRESS_NOTHING && target->kind != PNP_ADDRESS_PART;
}

/* Returns: (transfer none) (nullable): NULL after a message. */
const PnpArt *pnp_address_load_picture(const PnpAddress *target, const PnpDefinition *definition,
                                       PnpPlace place);
