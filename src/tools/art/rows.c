/* The rows of one drawing: paragraphs of frames side by side. */
#include "tools/art/catalogue.h"

#include "gfx/mirror.h"

#include <string.h>

enum { MAX_FRAMES = 64, MAX_ROWS = 128, MAX_COLUMNS = 320, ARENA_SIZE = 8 << 20 };

struct sheet {
    uint8_t cells[MAX_FRAMES][MAX_ROWS][MAX_COLUMNS];
    int32_t width, height, frames; /* of the finished paragraphs */
    int32_t rows, across;          /* of the one being read */
};

uint8_t *new_cells(const struct source *source, size_t count)
{
    static uint8_t arena[ARENA_SIZE];
    static size_t used;
    if (count > sizeof arena - used)
        source_fail(source, "there is too much art");
    used += count;
    return arena + used - count;
}

static const char *next_quoted(struct source *source)
{
    char *open = source->rest + strspn(source->rest, " \t");
    if (*open == '\0')
        return NULL;
    char *close = strchr(open + 1, '"');
    if (*open != '"' || !close)
        source_fail(source, "a row of ASCII art stands between double quotes");
    *close = '\0';
    source->rest = close + 1;
    return open + 1;
}

static uint8_t ascii_cell(const struct source *source, char character)
{
    if (character < ' ' || character > '~')
        source_fail(source, "ASCII art takes printable ASCII only");
    return character == ' ' ? 0 : (uint8_t)character;
}

static void read_row(const struct catalogue *catalogue, struct source *source, bool ascii,
                     struct sheet *sheet)
{
    int32_t across = 0;
    for (const char *row; (row = ascii ? next_quoted(source) : source_word(source)) != NULL; across++) {
        const int32_t width = (int32_t)strlen(row);
        if (width == 0 || width > MAX_COLUMNS || sheet->rows == MAX_ROWS ||
            sheet->frames + across == MAX_FRAMES)
            source_fail(source, "a drawing is 1x1 to %dx%d, with at most %d frames", MAX_COLUMNS, MAX_ROWS,
                        MAX_FRAMES);
        if (sheet->width != 0 && width != sheet->width)
            source_fail(source, "this row is %d wide, and the first is %d", width, sheet->width);
        sheet->width = width;
        for (int32_t x = 0; x < width; x++)
            sheet->cells[sheet->frames + across][sheet->rows][x] =
                ascii ? ascii_cell(source, row[x]) : ink_of_letter(catalogue, source, row[x]);
    }
    if (sheet->rows > 0 && across != sheet->across)
        source_fail(source, "this row has %d frames, and the one above has %d", across, sheet->across);
    sheet->across = across;
    sheet->rows += across > 0;
}

static void end_paragraph(const struct source *source, struct sheet *sheet)
{
    if (sheet->rows == 0)
        return;
    if (sheet->height != 0 && sheet->rows != sheet->height)
        source_fail(source, "the frames above are %d high, and the first is %d", sheet->rows, sheet->height);
    sheet->height = sheet->rows;
    sheet->frames += sheet->across;
    sheet->rows = 0;
}

static struct drawing unfold(const struct source *source, const struct sheet *sheet,
                             struct drawing_style style)
{
    const int32_t width = style.mirror_x ? 2 * sheet->width - 1 : sheet->width;
    const int32_t height = style.mirror_y ? 2 * sheet->height - 1 : sheet->height;
    uint8_t *const cells = new_cells(source, (size_t)width * (size_t)height * (size_t)sheet->frames);
    uint8_t *out = cells;
    for (int32_t frame = 0; frame < sheet->frames; frame++) {
        for (int32_t y = 0; y < height; y++) {
            for (int32_t x = 0; x < width; x++) {
                const bool right = x >= sheet->width;
                const bool below = y >= sheet->height;
                const uint8_t cell =
                    sheet->cells[frame][below ? height - 1 - y : y][right ? width - 1 - x : x];
                *out++ = style.ascii ? mirrored_character(cell, right, below) : cell;
            }
        }
    }
    return (struct drawing){width, height, sheet->frames, cells};
}

bool read_drawing(const struct catalogue *catalogue, struct source *source, struct drawing_style style,
                  struct drawing *out)
{
    static struct sheet sheet;
    sheet.width = sheet.height = sheet.frames = sheet.rows = 0;
    const struct source heading = *source;
    bool more = false;
    while ((more = source_next_line(source)) && strchr(" \t", source->line[0])) {
        if (source->line[0] == '\0')
            end_paragraph(source, &sheet);
        else
            read_row(catalogue, source, style.ascii, &sheet);
    }
    end_paragraph(source, &sheet);
    if (sheet.frames == 0)
        source_fail(&heading, "no indented rows follow");
    *out = unfold(source, &sheet, style);
    return more;
}
