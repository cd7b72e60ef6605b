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

/* An image shown at a cell. It is compared as bytes. */
struct placement {
    int32_t image;       /* from 1 */
    int32_t row, column; /* from 0 */
    int32_t x, y;        /* real pixels within the cell */
    struct rect source;  /* a width or a height of 0 is that of the image */
    struct extent cells; /* over which it is stretched, or 0 */
    int32_t z;           /* negative is beneath the text */
};

void graphics_upload(struct buffer *out, int32_t image, const struct buffer *png);
/* Leaves the cursor in its cell. `number` tells it from the image's other placements, and may be 0. */
void graphics_place(struct buffer *out, const struct placement *placement, int32_t number);
/* Removes all the placements at this z. */
void graphics_remove_sheet(struct buffer *out, int32_t z);
/* Frees the terminal's memory of the image. */
void graphics_release(struct buffer *out, int32_t image);

#endif
