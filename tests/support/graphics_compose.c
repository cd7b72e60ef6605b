/* Composes the model's placements. It reads only the kind of PNG that the game writes. */
#include "support/graphics_model.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { SIGNATURE_SIZE = 8, CHUNK_OVERHEAD = 12, FILTER_NONE = 0, FILTER_UP = 2, FULLY_OPAQUE = 255 };

struct decoded {
    const uint8_t *palette, *alphas;
    uint8_t *rows; /* each begins with its filter's byte */
    size_t stride;
};

static uint32_t number_at(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static const uint8_t *find_chunk(const struct buffer *png, const char *type)
{
    const uint8_t *chunk = (const uint8_t *)png->bytes + SIGNATURE_SIZE;
    while (memcmp(chunk + 4, type, 4) != 0) {
        chunk += number_at(chunk) + CHUNK_OVERHEAD;
        assert_true(chunk < (const uint8_t *)png->bytes + png->length);
    }
    assert_int_equal(crc32(0, chunk + 4, number_at(chunk) + 4), number_at(chunk + 8 + number_at(chunk)));
    return chunk;
}

static struct decoded decode(const struct model_image *image)
{
    const size_t stride = (size_t)image->size.width + 1, size = stride * (size_t)image->size.height;
    const struct decoded decoded = {find_chunk(&image->png, "PLTE") + 8, find_chunk(&image->png, "tRNS") + 8,
                                    calloc(size, 1), stride};
    const uint8_t *data = find_chunk(&image->png, "IDAT");
    uLongf unpacked = size;
    assert_int_equal(uncompress(decoded.rows, &unpacked, data + 8, number_at(data)), Z_OK);
    assert_int_equal(unpacked, size);
    for (uint8_t *row = decoded.rows; row < decoded.rows + size; row += stride) {
        assert_true(row[0] == FILTER_NONE || row[0] == FILTER_UP);
        for (size_t x = 1; x < stride && row > decoded.rows && row[0] == FILTER_UP; x++)
            row[x] += (row - stride)[x];
    }
    return decoded;
}

static uint8_t blend(uint8_t under, uint8_t over, uint8_t alpha)
{
    return (uint8_t)((over * alpha + under * (FULLY_OPAQUE - alpha)) / FULLY_OPAQUE);
}

static void lay(struct composed composed, const struct model_placement *placement, struct decoded image)
{
    const struct rect place = placement->place, source = placement->source;
    const struct rect seen =
        rect_intersection(place, (struct rect){0, 0, composed.size.width, composed.size.height});
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        const uint8_t *row =
            image.rows + (size_t)(source.y + scale(y - place.y, source.height, place.height)) * image.stride +
            1;
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            const size_t colour = row[source.x + (x - place.x) * source.width / place.width];
            const uint8_t *rgb = image.palette + 3 * colour, alpha = image.alphas[colour];
            struct rgb *pixel = &composed.pixels[(ptrdiff_t)y * composed.size.width + x];
            *pixel = (struct rgb){blend(pixel->red, rgb[0], alpha), blend(pixel->green, rgb[1], alpha),
                                  blend(pixel->blue, rgb[2], alpha)};
        }
    }
}

struct composed graphics_model_compose(const struct graphics_model *model, int32_t columns, int32_t rows)
{
    const struct extent size = {columns * model->kind.cell.width, rows * model->kind.cell.height};
    const size_t count = (size_t)size.width * (size_t)size.height;
    const struct composed composed = {size, calloc(count, sizeof(struct rgb))};
    for (size_t i = 0; i < count; i++)
        composed.pixels[i] = MODEL_BACKGROUND;
    for (size_t i = 0; i < model->placement_count; i++) {
        const struct decoded image = decode(&model->images[model->placements[i].image]);
        lay(composed, &model->placements[i], image);
        free(image.rows);
    }
    return composed;
}
