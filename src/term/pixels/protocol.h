/* The commands of the kitty graphics protocol. None but the question asks for an answer. */
#ifndef TERM_PIXELS_PROTOCOL_H
#define TERM_PIXELS_PROTOCOL_H

#include "gfx/canvas.h"
#include "term/buffer.h"

/* Answered with "OK", by a terminal that could show this image of one pixel. */
#define GRAPHICS_QUESTION "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define CELL_SIZE_QUESTION "\033[16t"
#define GRAPHICS_REMOVE_PLACEMENTS "\033_Ga=d,q=2\033\\"
/* Ends a command that was cut short, which would swallow all that follows, and removes what is shown. */
#define GRAPHICS_END "\033\\\033_Ga=d,d=A,q=2\033\\"

/* An image shown at the cursor, which stays where it is. */
struct placement {
    int32_t image, number; /* both from 1. Konsole drops a placement that has no number */
    struct rect source;    /* empty for the whole image */
    int32_t x, y;          /* real pixels within the cell */
    struct extent cells;   /* over which it is stretched, or 0 */
    int32_t z;             /* negative is beneath the text */
};

void graphics_upload(struct buffer *out, int32_t image, const struct buffer *png);
void graphics_place(struct buffer *out, const struct placement *placement);
/* Frees the terminal's memory of the image. */
void graphics_release(struct buffer *out, int32_t image);

#endif
