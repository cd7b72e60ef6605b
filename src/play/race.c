#include "play/race.h"

struct lead race_lead(const struct play *player, const struct rival *rival, int32_t stage)
{
    const struct split *own = play_split(player, stage);
    const struct split *other = rival->play ? play_split(rival->play, stage) : NULL;
    const bool by_time = mode_goes_by_time(player->info.mode);
    if (!rival->exists || !own)
        return (struct lead){.kind = LEAD_UNKNOWN};
    if (other && by_time)
        return (struct lead){LEAD_TICKS, (int32_t)other->ticks - (int32_t)own->ticks};
    if (other)
        return (struct lead){LEAD_POINTS, own->score - other->score};
    /* A rival that starts from a save point has no splits before it. */
    if (rival_has_work(rival) || (rival->play && stage <= rival->play->progress.stages))
        return (struct lead){.kind = LEAD_UNKNOWN};
    if (by_time)
        return (struct lead){rival->play ? LEAD_DISTANCE : LEAD_UNKNOWN, 1};
    return (struct lead){LEAD_POINTS, own->score - rival->challenge.score};
}

struct lead race_result(const struct play *player, const struct rival *rival)
{
    const struct challenge own = challenge_of_play(player);
    const struct challenge *other = &rival->challenge;
    if (!rival->exists)
        return (struct lead){.kind = LEAD_UNKNOWN};
    if (own.winning_ticks > 0 && other->winning_ticks > 0)
        return (struct lead){LEAD_TICKS, (int32_t)other->winning_ticks - (int32_t)own.winning_ticks};
    if (own.winning_ticks > 0 || other->winning_ticks > 0)
        return (struct lead){LEAD_DISTANCE, own.winning_ticks > 0 ? 1 : -1};
    return (struct lead){LEAD_POINTS, own.score - other->score};
}

int32_t race_deciding_stage(const struct play *player, const struct rival *rival)
{
    const struct lead result = race_result(player, rival);
    int32_t deciding = 0;
    for (int32_t stage = player->progress.stages; stage > 0 && result.amount != 0; stage--) {
        const struct lead lead = race_lead(player, rival, stage);
        /* To be short of a final score, part-way, is not to be behind. */
        if (lead.kind == LEAD_UNKNOWN || sign_of(lead.amount) != sign_of(result.amount) ||
            (!rival->play && lead.amount < 0))
            break;
        deciding = stage;
    }
    return deciding;
}
