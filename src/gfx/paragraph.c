#include "gfx/paragraph.h"

#include "gfx/lettering.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_LINE = 80 };

static int32_t first_line_length(const char *text, int32_t width)
{
    if (strlen(text) <= (size_t)width)
        return (int32_t)strlen(text);
    for (int32_t length = width; length > 0; length--)
        if (text[length] == ' ')
            return length;
    return width;
}

struct rect paragraph_centre(struct canvas *canvas, struct rect cells, enum ink ink, const char *text)
{
    int32_t row = cells.y, widest = 0;
    for (; *text != '\0'; row++) {
        const int32_t length = first_line_length(text, clamp(cells.width, 1, LONGEST_LINE));
        char line[LONGEST_LINE + 1];
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        widest = max_of(widest, length);
        if (canvas)
            text_draw(canvas, cells.x + (cells.width - length) / 2, row, ink, INK_NONE, line);
        text += length + (text[length] == ' ');
    }
    return (struct rect){cells.x + (cells.width - widest) / 2, cells.y, widest, row - cells.y};
}
