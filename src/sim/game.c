#include "sim/game.h"

const char *difficulty_name(enum difficulty difficulty)
{
    static const char *const names[DIFFICULTY_COUNT] = {"easy", "normal", "hard", "survival"};
    return names[difficulty];
}

const char *phase_name(enum phase phase)
{
    static const char *const names[] = {"playing", "dying", "won", "lost"};
    return names[phase];
}

struct vec game_scatter(struct game *game, struct box box)
{
    const fixed x = random_between(&game->cosmetic, -box.size.x / 2, box.size.x / 2);
    const fixed y = random_between(&game->cosmetic, -box.size.y / 2, box.size.y / 2);
    return vec_add(box.centre, (struct vec){x, y});
}
