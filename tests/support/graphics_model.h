/*
 * A small model of a terminal with the kitty graphics protocol. It keeps uploads and placements, and composes
 * them; libvterm keeps the text and the cursor. It is as strict as kitty and Konsole together, and notes the
 * first command that either would get wrong.
 */
#ifndef SUPPORT_GRAPHICS_MODEL_H
#define SUPPORT_GRAPHICS_MODEL_H

#include "gfx/canvas.h"
#include "gfx/drawing.h"
#include "term/buffer.h"

#include <vterm.h>

enum { MODEL_IMAGES = 1024, MODEL_PLACEMENTS = 1024 };

struct graphics_kind {
    const char *name;   /* NULL: it answers nothing about itself or its graphics */
    struct extent cell; /* in real pixels */
    bool keeps_images;  /* as Konsole does, until they are replaced. kitty drops them when the screen is
                           cleared */
};

#define AS_KITTY ((struct graphics_kind){"kitty(0.26.5)", {10, 20}, false})
#define AS_KONSOLE ((struct graphics_kind){"Konsole 22.12.3", {8, 17}, true})

struct model_placement {
    int32_t image, number, z;
    struct rect source, place; /* in real pixels */
};

/* Starts zeroed, but for the first three. */
struct graphics_model {
    struct graphics_kind kind;
    void (*answer)(const char *bytes, size_t length, void *context); /* may be NULL */
    void *context;

    struct model_image {
        struct extent size; /* 0: there is none */
        struct buffer png;  /* empty for an image that came as plain pixels */
    } images[MODEL_IMAGES];
    struct model_placement placements[MODEL_PLACEMENTS]; /* back to front */
    size_t placement_count;
    int32_t loading; /* the image whose chunks are arriving, or 0 */
    bool scrolled;   /* text has scrolled, and taken the placements along */
    size_t uploads, placings;
    char fault[160]; /* "" so far */
};

void graphics_model_free(struct graphics_model *model);
/* `bytes` ends between sequences. All that is not about graphics goes on to libvterm. */
void graphics_model_write(struct graphics_model *model, VTerm *vterm, const char *bytes, size_t length);
/* As when the user resets the terminal. */
void graphics_model_drop_all(struct graphics_model *model);
/* At four bytes a pixel. An image of one pixel counts as none. */
int64_t graphics_model_bytes_held(const struct graphics_model *model);

/* What the placements show together, without the text. */
struct composed {
    struct extent size;
    struct rgb *pixels; /* the caller's to free */
};

/* The terminal's own background, which shows where no image does. */
#define MODEL_BACKGROUND ((struct rgb){35, 38, 39})

struct composed graphics_model_compose(const struct graphics_model *model, int32_t columns, int32_t rows);

#endif
