#include "term/pixels/thrift.h"

#include <string.h>

/* Placements deflate to about an eighth and images to a half, so a byte of an image counts as four. */
enum { UPLOAD_WEIGHT = 4, BYTES_A_PLACEMENT = 50 };
/* More is saved as soon as a saving has shown its effect. Less is saved only after a while, or it flickers.
 */
enum { FRAMES_TO_TIGHTEN = 4, FRAMES_TO_RELAX = 15 };
/* So much may always be uploaded, in bytes a frame. */
enum { TRICKLE = 100 };

/* The bytes a second, counted so, above which each saving is made. The more that one shows, the later. */
static const int32_t thresholds[SAVING_COUNT] = {0, 172000, 194000};

static bool slows(enum saving saving, enum need need)
{
    return need != NEED_ALWAYS && saving >= SAVING_SLOW_DECORATION;
}

static bool omits(enum saving saving, enum need need)
{
    return need == NEED_ORNAMENT && saving >= SAVING_NO_ORNAMENTS;
}

bool thrift_slows(const struct thrift *thrift, enum need need)
{
    return slows(thrift->saving, need);
}

bool thrift_omits(const struct thrift *thrift, enum need need)
{
    return omits(thrift->saving, need);
}

/* In bytes a frame, if all the pieces move. */
static int32_t most_placing(const struct collage *collage, enum saving saving)
{
    int32_t bytes = 0;
    for (const struct collage_piece *piece = collage->pieces; piece < collage->pieces + collage->count;
         piece++)
        if (!rect_is_empty(piece->place) && !omits(saving, piece->role.need))
            bytes += slows(saving, piece->role.need) ? BYTES_A_PLACEMENT / 2 : BYTES_A_PLACEMENT;
    return bytes;
}

static struct spending average(const struct thrift *thrift, int32_t frames)
{
    struct spending sum = {0, 0};
    for (const struct spending *spent = thrift->recent; spent < thrift->recent + frames; spent++)
        sum = (struct spending){sum.placing + spent->placing, sum.uploading + spent->uploading};
    return (struct spending){sum.placing / frames, sum.uploading / frames};
}

/* In bytes a second: for one that is half gone, and goes on with `placing` in each frame. */
static int32_t forecast(struct spending past, int32_t placing, int32_t fps)
{
    /* Slowing a scene that costs little would not make up for a large upload, as at the start of a level. */
    return fps * ((past.placing + placing) / 2 + min_of(UPLOAD_WEIGHT * past.uploading * 2 / 3, placing / 2));
}

static void change(struct thrift *thrift, enum saving saving)
{
    thrift->saving = saving;
    thrift->frames = thrift->easy_frames = 0;
}

void thrift_note(struct thrift *thrift, const struct frame *frame, struct spending spent)
{
    const struct collage *collage = frame->canvas->collage;
    const int32_t fps = frame->fps;
    memmove(thrift->recent + 1, thrift->recent, sizeof thrift->recent - sizeof spent);
    thrift->recent[0] = spent;
    thrift->frames++;
    const enum saving saving = thrift->saving;
    const struct spending past = average(thrift, THRIFT_FRAMES);
    const int32_t placing = average(thrift, FRAMES_TO_TIGHTEN).placing;
    if (saving > SAVING_NONE) {
        const int32_t saved = most_placing(collage, saving - 1) - most_placing(collage, saving);
        const bool easy = forecast(past, placing, fps) + fps * saved < thresholds[saving];
        thrift->easy_frames = easy ? thrift->easy_frames + 1 : 0;
    }
    if (!frame->room_to_spare && saving + 1 < SAVING_COUNT && thrift->frames >= FRAMES_TO_TIGHTEN &&
        forecast(past, placing, fps) > thresholds[saving + 1])
        change(thrift, saving + 1);
    else if (thrift->easy_frames >= FRAMES_TO_RELAX)
        change(thrift, saving - 1);
    thrift->resting = thrift->saving > SAVING_NONE && thrift->frames % 2 == 1;
    thrift->uploads_wait =
        !frame->room_to_spare && past.uploading > TRICKLE &&
        (int64_t)fps * (placing + UPLOAD_WEIGHT * past.uploading) > thresholds[SAVING_SLOW_DECORATION];
}
