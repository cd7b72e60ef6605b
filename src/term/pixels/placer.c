#include "term/pixels/placer.h"

#include "term/cursor.h"
#include "term/pixels/protocol.h"

/* Compressing so many pixels takes about a frame's time. */
enum { PIXELS_A_FRAME = 3000000 };
/* Images that are only needed soon take no more than this of a frame. */
enum { BYTES_AHEAD = 1500 };
enum { LOWEST_Z = -99 };

/* What one frame may still spend on uploads. The upload that uses it up may go over. */
struct allowance {
    int64_t bytes, pixels;
};

static bool is_spent(struct allowance allowance)
{
    return allowance.bytes <= 0 || allowance.pixels <= 0;
}

static void upload(struct placer *placer, const struct frame *frame, size_t index,
                   struct allowance *allowance, struct buffer *out)
{
    const struct recipe *recipe = &frame->canvas->collage->pieces[index].recipe;
    const size_t before = out->length;
    placer->images[index] = held_images_upload(&placer->held, recipe, frame->blends_in_linear_light, out);
    allowance->bytes -= (int64_t)(out->length - before);
    allowance->pixels -= (int64_t)recipe->size.width * recipe->size.height;
}

/* An earlier piece may have uploaded the same image. */
static bool is_missing(struct placer *placer, const struct collage *collage, size_t index)
{
    if (placer->images[index] == NO_IMAGE)
        placer->images[index] = held_images_use(&placer->held, &collage->pieces[index].recipe);
    return placer->images[index] == NO_IMAGE;
}

/* The player and enemy fire must be seen. One flat colour costs next to nothing, and text may need it. */
static bool never_waits(const struct collage_piece *piece)
{
    return piece->rank >= RANK_PLAYER || piece->recipe.texels.width * piece->recipe.texels.height == 1;
}

bool placer_upload(struct placer *placer, const struct frame *frame, struct buffer *out)
{
    const struct collage *collage = frame->canvas->collage;
    placer->held.frame++;
    for (size_t i = 0; i < collage->count; i++)
        placer->images[i] = held_images_use(&placer->held, &collage->pieces[i].recipe);

    /* Scenery comes last, the backdrop last of all, and it also waits until a large upload is paid off. */
    struct allowance allowance = {frame->upload_bytes, PIXELS_A_FRAME};
    bool complete = true;
    for (int32_t rank = RANK_COUNT - 1; rank >= RANK_SCENERY; rank--) {
        allowance.bytes -= rank == RANK_SCENERY ? placer->overspent : 0;
        for (size_t i = collage->count; i-- > 0;) {
            const struct collage_piece *piece = &collage->pieces[i];
            if ((int32_t)piece->rank != rank || rect_is_empty(piece->place) ||
                !is_missing(placer, collage, i))
                continue;
            if (never_waits(piece) || !is_spent(allowance))
                upload(placer, frame, i, &allowance, out);
            else
                complete = false;
        }
    }
    for (size_t i = 0;
         i < collage->count && !is_spent(allowance) && frame->upload_bytes - allowance.bytes < BYTES_AHEAD;
         i++)
        if (rect_is_empty(collage->pieces[i].place) && is_missing(placer, collage, i))
            upload(placer, frame, i, &allowance, out);
    placer->overspent = allowance.bytes < 0 ? -allowance.bytes : 0;
    return complete;
}

static bool overlap(struct rect a, struct rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/*
 * The order of placements at the same z is not defined, so each lies one above all that it covers. Its z and
 * its number then seldom change between frames, which suits a link that compresses.
 */
static struct placement placement_of(struct placer *placer, const struct canvas *canvas, size_t index)
{
    const struct collage *collage = canvas->collage;
    const struct collage_piece *piece = &collage->pieces[index];
    struct placement placement = {.image = placer->images[index], .number = 1};
    int32_t level = 0;
    for (size_t i = 0; i < index; i++) {
        placement.number += placer->images[i] == placement.image;
        if (placer->levels[i] >= level && overlap(collage->pieces[i].place, piece->place))
            level = placer->levels[i] + 1;
    }
    placer->levels[index] = level;
    /* Among cells, a piece is a sample, and must cover their backgrounds. */
    placement.z = canvas->look.pixels ? min_of(LOWEST_Z + level, -1) : 1 + level;

    const struct extent image = recipe_image_size(&piece->recipe), cell = collage->cell;
    if (piece->source.width != image.width || piece->source.height != image.height)
        placement.source = piece->source;
    if (piece->source.width != piece->place.width || piece->source.height != piece->place.height)
        placement.cells = (struct extent){piece->place.width / cell.width, piece->place.height / cell.height};
    placement.x = piece->place.x % cell.width;
    placement.y = piece->place.y % cell.height;
    return placement;
}

void placer_place(struct placer *placer, const struct frame *frame, struct buffer *out)
{
    const struct collage *collage = frame->canvas->collage;
    struct cursor cursor = {.row = ROW_UNKNOWN};
    for (size_t i = 0; i < collage->count; i++) {
        const struct rect place = collage->pieces[i].place;
        placer->levels[i] = -1;
        if (placer->images[i] == NO_IMAGE || rect_is_empty(place))
            continue;
        const struct placement placement = placement_of(placer, frame->canvas, i);
        cursor_move(&cursor, placer->top + place.y / collage->cell.height,
                    placer->left + place.x / collage->cell.width, out);
        graphics_place(out, &placement);
    }
}
