/* Tells the user what a picture's file holds that is not printed as it is. */
#include "art/bitmap/image.h"

#include "base/words.h"

void pnp_image_report(const PnpImage *image, PnpPlace place)
{
    const PnpUnprinted *unprinted = &image->unprinted;
    if (unprinted->pages > 0)
        pnp_warning(place, "picture-pages", "save each page as a file of its own, or flatten the layers",
                    "the picture '%s' has %d pages or layers, and only the first is printed", image->path,
                    unprinted->pages + 1);
    if (unprinted->frames > 0)
        pnp_flaw(place, "picture-animated", "save the frame that you want as a still picture",
                 "the picture '%s' is an animation of %d frames, and only the first is printed", image->path,
                 unprinted->frames + 1);
    if (unprinted->channels > 0)
        pnp_flaw(place, "picture-channels", "merge spot colours, and save a mask as transparency",
                 "the picture '%s' has %d further channel%s, which will not be printed", image->path,
                 unprinted->channels, pnp_plural(unprinted->channels));

    if (unprinted->highlights)
        pnp_flaw(
            place, "picture-colors", "save it again in sRGB, with the highlights as you want them",
            "the picture '%s' has a high dynamic range, and all that is brighter than white prints white",
            image->path);
    if (unprinted->profile)
        pnp_flaw(place, "picture-colors", "if its colours look wrong, save it again in sRGB",
                 "the picture '%s' describes its colours in a way that is damaged or unknown, so they are "
                 "printed as they are stored",
                 image->path);
}
