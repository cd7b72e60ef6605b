#include "arcade/result.h"

#include "play/replay.h"
#include "store/file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

uint64_t result_of_play(const struct play *play)
{
    const struct standing standing = play_standing(play);
    char text[128];
    snprintf(text, sizeof text, "%s %" PRIu64 " %" PRId32 " %" PRIu32, play->info.mode->id,
             play->info.setup.seed, standing.score, standing.ticks);
    return bytes_hash((struct bytes){text, strlen(text)}) | 1;
}

uint64_t result_of_row(const struct paths *paths, const struct mode *mode, const struct score_entry *row)
{
    struct play *play = calloc(1, sizeof *play);
    if (!play)
        return 0;
    const bool read = replay_load(play, paths_replay(paths, mode->id, row->replay).text,
                                  (struct mode_list){&mode, 1}, REPLAY_WHOLE, &(struct problem){""});
    const uint64_t result = read ? result_of_play(play) : 0;
    play_destroy(play);
    return result;
}
