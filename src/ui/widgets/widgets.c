#include "ui/widgets/widgets.h"

#include "base/text.h"
#include "gfx/viewport.h"
#include "sim/field.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 1024 };

/* Copies the next line of at most `width` cells, and returns what is left. A long path breaks at a slash. */
static const char *take_line(const char *text, int32_t width, char line[LINE_SIZE])
{
    const char *end = text;
    const char *last_space = NULL, *last_slash = NULL;
    for (int32_t used = 0; *end != '\0' && end - text < LINE_SIZE - UTF8_MAX - 1;) {
        const char *next = end;
        char character[UTF8_MAX + 1] = "";
        utf8_encode(utf8_next(&next), character);
        if (*end == ' ')
            last_space = end;
        if (*end == '/' && end > text)
            last_slash = end;
        used += text_width(character);
        if (used > width && end > text) {
            end = last_space ? last_space : last_slash ? last_slash : end;
            break;
        }
        end = next;
    }
    memcpy(line, text, (size_t)(end - text));
    line[end - text] = '\0';
    return end + strspn(end, " ");
}

int32_t paragraph_draw(struct canvas *canvas, struct rect box, enum ink ink, enum ink paper, const char *text)
{
    int32_t lines = 0;
    for (; *text != '\0' && lines < box.height; lines++) {
        char line[LINE_SIZE];
        text = take_line(text, box.width, line);
        if (canvas)
            text_draw(canvas, box.x, box.y + lines, ink, paper, line);
    }
    return lines;
}

struct inked_text inked(enum ink ink, const char *format, ...)
{
    struct inked_text line = {.ink = ink};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    return line;
}

void panel_draw(struct canvas *canvas, struct rect box, enum ink ink, const char *title)
{
    const int32_t right = box.x + box.width - 1;
    const int32_t bottom = box.y + box.height - 1;
    canvas_erase(canvas, box, INK_BLACK);
    for (int32_t column = box.x; column <= right; column++) {
        canvas_glyph(canvas, column, box.y,
                     column == box.x   ? U'┌'
                     : column == right ? U'┐'
                                       : U'─',
                     ink, INK_BLACK);
        canvas_glyph(canvas, column, bottom,
                     column == box.x   ? U'└'
                     : column == right ? U'┘'
                                       : U'─',
                     ink, INK_BLACK);
    }
    for (int32_t row = box.y + 1; row < bottom; row++) {
        canvas_glyph(canvas, box.x, row, U'│', ink, INK_BLACK);
        canvas_glyph(canvas, right, row, U'│', ink, INK_BLACK);
    }
    if (title) {
        const int32_t left = box.x + (box.width - text_width(title)) / 2;
        canvas_erase(canvas, (struct rect){left - 1, box.y, text_width(title) + 2, 1}, INK_BLACK);
        text_draw(canvas, left, box.y, INK_WHITE, INK_BLACK, title);
    }
}

void caption_draw(struct canvas *canvas, int32_t row, enum ink ink, const char *text)
{
    const int32_t width = text_width(text);
    const int32_t left = max_of(0, (canvas->columns - width) / 2);
    if (width > 0)
        canvas_erase(canvas, (struct rect){left - 1, row, width + 2, 1}, INK_BLACK);
    text_draw(canvas, left, row, ink, INK_BLACK, text);
}

int32_t lines_centre(struct canvas *canvas, int32_t row, enum ink ink, const char *text)
{
    int32_t lines = 0;
    for (; *text != '\0' && lines < 2; lines++) {
        char line[LINE_SIZE];
        text = take_line(text, canvas->columns, line);
        caption_draw(canvas, row + lines, ink, line);
    }
    return lines;
}

void footer_draw(struct canvas *canvas, const char *text, const char *shorter)
{
    caption_draw(canvas, canvas->rows - 1, INK_ASH, text_width(text) <= canvas->columns ? text : shorter);
}

int32_t heading_draw(struct canvas *canvas, int32_t row, int32_t rows, enum ink ink, const char *text)
{
    const int32_t size = big_text_fit(text, canvas->columns - 2, (2 * rows - 1) / big_text_height(1));
    if (rows < 3 || big_text_width(size, text) > canvas->columns || (canvas->look.ascii && size < 2)) {
        caption_draw(canvas, row, ink, text);
        return 1;
    }
    big_text_draw(canvas, canvas->columns / 2, 2 * row, (struct big_style){size, INK_WHITE, ink, INK_INDIGO},
                  text);
    return big_text_height(size) / 2 + 1;
}

struct zoom page_zoom(const struct canvas *canvas)
{
    return viewport_fit(LANDSCAPE.size, (struct rect){0, 0, canvas->columns, canvas->rows - 1}).zoom;
}
