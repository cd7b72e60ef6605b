#include "profile/unlocks.h"

#include "profile/achievements.h"

#include <string.h>

const struct medal *unlocks_feat(const struct mode *mode, int32_t ship)
{
    const char *id = mode_variants(mode, 0).ships[ship].medal;
    for (size_t i = 0; id && i < achievements_medal_count(mode); i++)
        if (strcmp(mode->medals->list[i].id, id) == 0)
            return &mode->medals->list[i];
    return NULL;
}

struct win_id {
    char text[32];
};

static struct win_id win_id(const struct mode *mode, int32_t ship, int32_t heat)
{
    struct win_id id;
    snprintf(id.text, sizeof id.text, "%s.%d", mode_variants(mode, 0).ships[ship].id, heat);
    return id;
}

bool unlocks_has_won(const struct profile *profile, const struct mode *mode, int32_t ship, int32_t heat)
{
    return career_get(&profile->career, mode, "won", win_id(mode, ship, heat).text) != 0;
}

int32_t unlocks_highest_win(const struct profile *profile, const struct mode *mode)
{
    const struct variants variants = mode_variants(mode, 0);
    for (int32_t heat = variants.most_heat; heat >= 0; heat--)
        for (int32_t ship = 0; ship < variants.ship_count; ship++)
            if (unlocks_has_won(profile, mode, ship, heat))
                return heat;
    return -1;
}

struct unlocks unlocks_of(const struct profile *profile, const struct mode *mode)
{
    const struct variants variants = mode_variants(mode, 0);
    const int32_t highest_open = min_of(unlocks_highest_win(profile, mode) + 1, variants.most_heat);
    struct unlocks open = {.heats = ((2U << highest_open) - 1) | 1U << variants.hard_heat};
    for (int32_t ship = 0; ship < variants.ship_count; ship++) {
        const struct medal *feat = unlocks_feat(mode, ship);
        open.ships |= (uint32_t)(!feat || achievements_day_won(profile, mode, feat) != 0) << ship;
    }
    return open;
}

bool unlocks_has_found(const struct profile *profile, const struct mode *mode, const struct find *find)
{
    return career_get(&profile->career, mode, find->group, find->id) != 0;
}

bool unlocks_allow(const struct profile *profile, const struct mode *mode, const struct setup *setup)
{
    if (setup->daily != 0 || !variants_exist(mode_variants(mode, setup->rules)))
        return true;
    const struct unlocks open = unlocks_of(profile, mode);
    for (int32_t player = 0; player < setup->players; player++)
        if (!(open.ships >> setup->ships[player] & 1))
            return false;
    return open.heats >> setup->heat & 1;
}

static bool follow_finds(struct profile *profile, const struct run *run)
{
    struct recording *recording = &profile->recording;
    bool found[MAX_FINDS], grown = false;
    memcpy(found, recording->found, sizeof found);
    run->mode->records->finds(&run->state, found);
    if (memcmp(found, recording->found, sizeof found) == 0)
        return false;
    memcpy(recording->found, found, sizeof found);
    struct catalogue catalogue = {.count = 0};
    run->mode->records->catalogue(&catalogue);
    for (size_t i = 0; i < catalogue.count; i++) {
        const struct find *find = &catalogue.list[i];
        const bool is_new =
            found[find->number] && achievements_mark(profile, run->mode, find->group, find->id);
        recording->new_finds += is_new;
        grown |= is_new;
    }
    return grown;
}

/* Of a shared run, only this player's own ship has won. */
static bool mark_win(struct profile *profile, const struct run *run)
{
    const struct game *game = &run->state.game;
    bool grown = false;
    for (int32_t player = 0; player < game->players; player++)
        if (!profile->recording.shared || player == profile->recording.seat)
            grown |= achievements_mark(profile, run->mode, "won",
                                       win_id(run->mode, game->ships[player], game->heat).text);
    return grown;
}

bool unlocks_follow(struct profile *profile, const struct play *play)
{
    const struct mode *mode = play->info.mode;
    const struct game *game = &play->run.state.game;
    if (game->rules != mode->rules_version)
        return false;
    const bool found = mode->records && follow_finds(profile, &play->run);
    const bool won = game->phase == PHASE_WON && difficulty_has_heat(game->difficulty) &&
                     variants_exist(mode_variants(mode, 0)) && mark_win(profile, &play->run);
    return found || won;
}
