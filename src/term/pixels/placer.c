#include "term/pixels/placer.h"

#include "term/known_terminals.h"

/* Compressing so many pixels takes about a frame's time. */
enum { PIXELS_A_FRAME = 3000000 };
/* Images that are only needed soon take no more than this of a frame. */
enum { BYTES_AHEAD = 1500 };
/* A plane has room for so many levels, before it pushes the next one up. */
enum { LEVELS_A_PLANE = 60, LOWEST_Z = -999 };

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
    placer->images[index] =
        held_images_upload(&placer->held, recipe, frame->traits & TRAIT_LINEAR_LIGHT, out);
    sheets_forget_image(&placer->sheets, placer->images[index]);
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

/* Decoration that leaves no hole when it is missing. */
static bool is_fleeting(const struct collage_piece *piece)
{
    return piece->role.need == NEED_ORNAMENT ||
           (piece->role.need == NEED_DECORATION && piece->role.plane != PLANE_BACKDROP);
}

/* True if the piece's upload is to wait. Another frame of its animation then stands in, if one is held. */
static bool put_off(struct placer *placer, const struct collage_piece *piece, size_t index,
                    struct allowance allowance)
{
    if (never_waits(piece) || !(is_spent(allowance) || placer->thrift.uploads_wait))
        return false;
    placer->images[index] = held_images_use_stand_in(&placer->held, &piece->recipe);
    return is_spent(allowance) || is_fleeting(piece) || placer->images[index] != NO_IMAGE;
}

/* In this frame, whether it is to be placed. */
static bool is_due(const struct placer *placer, const struct collage_piece *piece)
{
    const struct thrift *thrift = &placer->thrift;
    return !rect_is_empty(piece->place) && !thrift_omits(thrift, piece->role.need) &&
           !(thrift->resting && thrift_slows(thrift, piece->role.need));
}

static bool upload_missing(struct placer *placer, const struct frame *frame, struct buffer *out)
{
    const struct collage *collage = frame->canvas->collage;
    for (size_t i = 0; i < collage->count; i++)
        placer->images[i] = held_images_use(&placer->held, &collage->pieces[i].recipe);

    /* Scenery comes last, the backdrop last of all, and it also waits until a large upload is paid off. */
    struct allowance allowance = {frame->upload_bytes, PIXELS_A_FRAME};
    bool complete = true;
    for (int32_t rank = RANK_COUNT - 1; rank >= RANK_SCENERY; rank--) {
        allowance.bytes -= rank == RANK_SCENERY ? placer->overspent : 0;
        for (size_t i = collage->count; i-- > 0;) {
            const struct collage_piece *piece = &collage->pieces[i];
            if ((int32_t)piece->rank != rank || !is_due(placer, piece) || !is_missing(placer, collage, i))
                continue;
            if (put_off(placer, piece, i, allowance))
                complete = false;
            else
                upload(placer, frame, i, &allowance, out);
        }
    }
    for (size_t i = 0; i < collage->count && !placer->thrift.uploads_wait && !is_spent(allowance) &&
                       frame->upload_bytes - allowance.bytes < BYTES_AHEAD;
         i++)
        if (rect_is_empty(collage->pieces[i].place) && is_missing(placer, collage, i))
            upload(placer, frame, i, &allowance, out);
    placer->overspent = allowance.bytes < 0 ? -allowance.bytes : 0;
    return complete;
}

/* The gauges, letters and papers of a page change one at a time, so each has a sheet to itself. */
static bool shares_sheets(enum plane plane)
{
    return plane != PLANE_GROUND && plane != PLANE_BENEATH && plane != PLANE_PAGE;
}

/* The order of placements at the same z is not defined, so a piece lies above all that it must cover. */
static int32_t level_of(const struct placer *placer, const struct collage *collage, size_t first,
                        size_t index, int32_t level)
{
    const struct collage_piece *piece = &collage->pieces[index];
    for (size_t i = first; i < index; i++) {
        const struct collage_piece *under = &collage->pieces[i];
        const bool peers = piece->role.crowd != NO_CROWD && piece->role.crowd == under->role.crowd;
        if (placer->levels[i] >= level && !rect_is_empty(rect_intersection(under->place, piece->place)))
            level = placer->levels[i] + !peers;
    }
    /* What is slow has the odd levels, so that its sheets can rest. */
    return level + (level % 2 != thrift_slows(&placer->thrift, piece->role.need));
}

static bool is_shown(const struct placer *placer, const struct collage *collage, size_t index)
{
    const struct collage_piece *piece = &collage->pieces[index];
    return placer->images[index] != NO_IMAGE && !rect_is_empty(piece->place) &&
           !thrift_omits(&placer->thrift, piece->role.need);
}

/* Each plane has levels of its own, so that what happens in one leaves the others alone. Returns how many. */
static int32_t find_levels(struct placer *placer, const struct collage *collage)
{
    int32_t lowest = 0, above_all = 0;
    for (size_t i = 0, first = 0; i < collage->count; i++) {
        const enum plane plane = collage->pieces[i].role.plane;
        if (plane != collage->pieces[first].role.plane || !shares_sheets(plane)) {
            first = i;
            lowest = max_of(above_all, (int32_t)plane * LEVELS_A_PLANE);
        }
        placer->levels[i] = is_shown(placer, collage, i) ? level_of(placer, collage, first, i, lowest) : -1;
        above_all = max_of(above_all, placer->levels[i] + 1);
    }
    return above_all;
}

static struct placement placement_of(const struct placer *placer, const struct collage *collage, size_t index,
                                     int32_t lowest_z)
{
    const struct collage_piece *piece = &collage->pieces[index];
    const struct extent image = recipe_image_size(&piece->recipe), cell = collage->cell;
    struct placement placement = {.image = placer->images[index],
                                  .row = placer->top + piece->place.y / cell.height,
                                  .column = placer->left + piece->place.x / cell.width,
                                  .x = piece->place.x % cell.width,
                                  .y = piece->place.y % cell.height,
                                  .source = piece->source,
                                  .z = lowest_z + placer->levels[index]};
    if (piece->source.width != piece->place.width || piece->source.height != piece->place.height)
        placement.cells = (struct extent){piece->place.width / cell.width, piece->place.height / cell.height};
    if (piece->source.width == image.width)
        placement.source.width = 0;
    if (piece->source.height == image.height)
        placement.source.height = 0;
    return placement;
}

static void place(struct placer *placer, const struct frame *frame, struct buffer *out)
{
    const struct collage *collage = frame->canvas->collage;
    const int32_t levels = find_levels(placer, collage);
    /* Among cells, a piece is a sample, and must cover their backgrounds. */
    const int32_t lowest_z = frame->canvas->look.pixels ? min_of(LOWEST_Z, -levels) : 1;
    struct placements *wanted = &placer->wanted, *slow = &placer->slow;
    wanted->count = 0;
    slow->count = placer->thrift.resting ? slow->count : 0;
    for (size_t i = 0; i < collage->count; i++) {
        struct placements *list = thrift_slows(&placer->thrift, collage->pieces[i].role.need) ? slow : wanted;
        if (is_shown(placer, collage, i) && is_due(placer, &collage->pieces[i]))
            list->list[list->count++] = placement_of(placer, collage, i, lowest_z);
    }
    for (size_t i = 0; i < slow->count && wanted->count < MAX_PIECES_IN_COLLAGE; i++)
        wanted->list[wanted->count++] = slow->list[i];
    sheets_show(&placer->sheets, wanted, !(frame->traits & TRAIT_UNNUMBERED), out);
}

bool placer_show(struct placer *placer, const struct frame *frame, struct buffer *out)
{
    const bool resting = placer->thrift.resting;
    placer->held.frame++;
    for (size_t i = 0; resting && i < placer->slow.count; i++)
        held_images_keep(&placer->held, placer->slow.list[i].image);
    const size_t start = out->length;
    const bool complete = upload_missing(placer, frame, out);
    const size_t uploaded = out->length;
    place(placer, frame, out);
    thrift_note(&placer->thrift, frame,
                (struct spending){(int32_t)(out->length - uploaded), (int32_t)(uploaded - start)});
    return complete && !resting;
}

void placer_release(struct placer *placer, struct buffer *out)
{
    sheets_remove_all(&placer->sheets, out);
    held_images_release_all(&placer->held, out);
    placer->thrift = (struct thrift){.saving = SAVING_NONE};
}
