/* Seals, and the claims that the last one covers. Released replays hold both, so neither may change. */
#include "play/replay_parts.h"

#include <inttypes.h>
#include <string.h>

/* FNV-1a, in 64 bits. */
static uint64_t stir(uint64_t seal, char byte)
{
    return (seal ^ (uint8_t)byte) * 0x100000001b3U;
}

uint64_t seal_add(uint64_t seal, const char *line)
{
    line += strspn(line, " \t");
    size_t length = strlen(line);
    while (length > 0 && strchr(" \t", line[length - 1]))
        length--;
    for (size_t i = 0; i < length; i++)
        seal = stir(seal, line[i]);
    return stir(seal, '\n');
}

uint32_t seal_value(uint64_t seal)
{
    return (uint32_t)random_next(&(struct random){seal});
}

const char *const claim_names[CLAIM_COUNT] = {[CLAIM_STATUS] = "status",
                                              [CLAIM_SCORE] = "score",
                                              [CLAIM_TICKS] = "ticks",
                                              [CLAIM_REACHED] = "reached",
                                              [CLAIM_AIDED] = "aided"};

struct claim_text claim_of(const struct play *play, enum claim claim)
{
    const struct game *game = &play->run.state.game;
    struct claim_text out;
    if (claim == CLAIM_STATUS)
        snprintf(out.text, sizeof out.text, "%s", phase_name(game->phase));
    else if (claim == CLAIM_AIDED)
        snprintf(out.text, sizeof out.text, "%s", play->progress.aided ? "yes" : "no");
    else if (claim == CLAIM_TICKS)
        snprintf(out.text, sizeof out.text, "%" PRIu32, game->tick);
    else
        snprintf(out.text, sizeof out.text, "%d", claim == CLAIM_SCORE ? game->score : game->level);
    return out;
}
