#include "term/pixels/png.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum { FILTER_NONE = 0, FILTER_UP = 2, WITH_PALETTE = 3, LENGTH_SIZE = 4, TYPE_SIZE = 4 };

static void put_number(char *at, uint32_t number)
{
    for (int32_t i = 0; i < LENGTH_SIZE; i++)
        at[i] = (char)(number >> (24 - 8 * i));
}

static void add_number(struct buffer *out, uint32_t number)
{
    char bytes[LENGTH_SIZE];
    put_number(bytes, number);
    buffer_add(out, bytes, sizeof bytes);
}

/* Returns where the chunk's type stands, for end_chunk. */
static size_t begin_chunk(struct buffer *out, const char *type)
{
    add_number(out, 0);
    buffer_add_text(out, type);
    return out->length - TYPE_SIZE;
}

static void end_chunk(struct buffer *out, size_t start)
{
    if (out->failed)
        return;
    put_number(out->bytes + start - LENGTH_SIZE, (uint32_t)(out->length - start - TYPE_SIZE));
    add_number(out, (uint32_t)crc32(0, (const Bytef *)out->bytes + start, (uInt)(out->length - start)));
}

static void add_header(struct buffer *out, struct extent image)
{
    static const char format[] = {8, WITH_PALETTE, 0, 0, 0};
    buffer_add_text(out, "\x89PNG\r\n\x1a\n");
    const size_t start = begin_chunk(out, "IHDR");
    add_number(out, (uint32_t)image.width);
    add_number(out, (uint32_t)image.height);
    buffer_add(out, format, sizeof format);
    end_chunk(out, start);
}

static void add_palette(struct buffer *out, const struct raster *raster)
{
    size_t start = begin_chunk(out, "PLTE");
    for (const struct rgba *colour = raster->palette; colour < raster->palette + raster->colour_count;
         colour++)
        buffer_add(out,
                   (const char[]){(char)colour->rgb.red, (char)colour->rgb.green, (char)colour->rgb.blue}, 3);
    end_chunk(out, start);
    start = begin_chunk(out, "tRNS");
    for (int32_t i = 0; i < raster->colour_count; i++)
        buffer_add(out, (const char *)&raster->palette[i].alpha, 1);
    end_chunk(out, start);
}

static void compress_bytes(z_stream *stream, const uint8_t *bytes, size_t count, int flush,
                           struct buffer *out)
{
    enum { ROOM = 4096 };
    stream->next_in = bytes;
    stream->avail_in = (uInt)count;
    do {
        stream->next_out = (Bytef *)buffer_reserve(out, ROOM);
        stream->avail_out = ROOM;
        if (!stream->next_out)
            return;
        deflate(stream, flush);
        out->length += ROOM - stream->avail_out;
    } while (stream->avail_out == 0);
}

/* A row of the raster, or -1 in the margin. */
static int32_t source_row(const struct raster *raster, int32_t y, int32_t height)
{
    return y < 0 || y >= height ? -1 : scale(y, raster->size.height, height);
}

static uint8_t texel(const struct raster *raster, int32_t column, int32_t row)
{
    return row < 0 ? 0 : raster->texels[(ptrdiff_t)row * raster->size.width + column];
}

/* How an enlarged row differs from the one above it. */
static void enlarge_difference(const struct raster *raster, int32_t row, int32_t above, uint8_t *line,
                               int32_t width)
{
    for (int32_t column = 0, x = 0; column < raster->size.width; column++) {
        const int32_t end = ((column + 1) * width + raster->size.width - 1) / raster->size.width;
        memset(line + x, texel(raster, column, row) - texel(raster, column, above), (size_t)(end - x));
        x = end;
    }
}

/*
 * zlib's full search packs the plain rows best, but is too slow for a large image. There each row is stored
 * as its difference from the one above, so that a repeated row is a run of zeros.
 */
static void add_rows(struct buffer *out, const struct raster *raster, struct extent size,
                     struct extent margin)
{
    enum { WINDOW_BITS = 12, MEMORY_LEVEL = 6, LEVEL = 8, LARGEST_SEARCHED = 100000 };
    const bool searched = size.width * size.height <= LARGEST_SEARCHED;
    const size_t length = 1 + (size_t)size.width + 2 * (size_t)margin.width;
    uint8_t *line = calloc(2, length);
    z_stream stream = {.next_in = NULL};
    if (!line || deflateInit2(&stream, LEVEL, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL,
                              searched ? Z_DEFAULT_STRATEGY : Z_RLE) != Z_OK) {
        out->failed = true;
        free(line);
        return;
    }
    uint8_t *repeat = line + length;
    line[0] = repeat[0] = searched ? FILTER_NONE : FILTER_UP;
    const size_t start = begin_chunk(out, "IDAT");
    for (int32_t y = -margin.height, above = -1; y < size.height + margin.height; y++) {
        const int32_t row = source_row(raster, y, size.height);
        if (row != above)
            enlarge_difference(raster, row, searched ? -1 : above, line + 1 + margin.width, size.width);
        compress_bytes(&stream, searched || row != above ? line : repeat, length, Z_NO_FLUSH, out);
        above = row;
    }
    compress_bytes(&stream, NULL, 0, Z_FINISH, out);
    end_chunk(out, start);
    deflateEnd(&stream);
    free(line);
}

void png_write(const struct raster *raster, struct extent size, struct extent margin, struct buffer *out)
{
    add_header(out, (struct extent){size.width + 2 * margin.width, size.height + 2 * margin.height});
    add_palette(out, raster);
    add_rows(out, raster, size, margin);
    end_chunk(out, begin_chunk(out, "IEND"));
}
