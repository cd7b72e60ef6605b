#include "term/pixels/protocol.h"

#include "term/decimal.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_COMMAND = 192, CHUNK_BYTES = 3072 /* 4096 in base64 */ };

void graphics_upload(struct buffer *out, int32_t image, const struct buffer *png)
{
    for (size_t done = 0; done < png->length; done += CHUNK_BYTES) {
        const bool more = png->length - done > CHUNK_BYTES;
        char keys[LONGEST_COMMAND];
        if (done == 0)
            snprintf(keys, sizeof keys, "\033_Ga=t,i=%d,f=100,q=2%s;", image, more ? ",m=1" : "");
        else
            snprintf(keys, sizeof keys, "\033_Gq=2,m=%d;", more);
        buffer_add_text(out, keys);
        buffer_add_base64(out, png->bytes + done, more ? CHUNK_BYTES : png->length - done);
        buffer_add_text(out, "\033\\");
    }
}

/* A key that is left out is 0. */
static char *put_key(char *out, char key, int32_t value)
{
    if (value == 0)
        return out;
    *out++ = key;
    return put_decimal(stpcpy(out, value < 0 ? "=-" : "="), magnitude(value), ',');
}

/*
 * C=1 keeps the cursor still: kitty 0.41 would move it far past a narrow image, and so scroll the text.
 * For the sake of a link that compresses, what stays the same from frame to frame comes first, and the move
 * is never a relative one.
 */
void graphics_place(struct buffer *out, const struct placement *placement, int32_t number)
{
    char *const start = buffer_reserve(out, LONGEST_COMMAND);
    if (!start)
        return;
    char *end = put_decimal(stpcpy(start, "\033["), placement->row + 1, ';');
    end = stpcpy(put_decimal(end, placement->column + 1, 'H'), "\033_Ga=p,C=1,q=2,");
    end = put_key(put_key(put_key(end, 'z', placement->z), 'i', placement->image), 'p', number);
    end = put_key(put_key(end, 'c', placement->cells.width), 'r', placement->cells.height);
    end = put_key(put_key(end, 'w', placement->source.width), 'x', placement->source.x);
    end = put_key(put_key(end, 'h', placement->source.height), 'y', placement->source.y);
    end = put_key(put_key(end, 'X', placement->x), 'Y', placement->y);
    out->length += (size_t)(stpcpy(end - 1, "\033\\") - start);
}

void graphics_remove_sheet(struct buffer *out, int32_t z)
{
    char command[LONGEST_COMMAND];
    stpcpy(put_key(stpcpy(command, "\033_Ga=d,d=z,q=2,"), 'z', z) - 1, "\033\\");
    buffer_add_text(out, command);
}

/* Konsole keeps a deleted image until its tab is closed, so the image is first replaced by one pixel. */
void graphics_release(struct buffer *out, int32_t image)
{
    char commands[LONGEST_COMMAND];
    snprintf(commands, sizeof commands, "\033_Gf=24,s=1,v=1,q=2,i=%d;AAAA\033\\\033_Ga=d,d=I,q=2,i=%d\033\\",
             image, image);
    buffer_add_text(out, commands);
}
