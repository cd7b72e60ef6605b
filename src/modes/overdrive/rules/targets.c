/* All that the players can hit, whether an alien or a piece of a boss. */
#include "modes/overdrive/rules/rules.h"

void overdrive_gather(struct overdrive *state, struct targets *targets)
{
    targets->count = 0;
    EACH (struct alien, alien, state->aliens)
        if (alien_is_solid(alien))
            targets->list[targets->count++] = (struct target){&alien->body, alien};
    if (state->boss.core.id == 0 || state->act == ACT_BOSS_DEATH)
        return;
    EACH (struct part, part, state->boss.parts)
        targets->list[targets->count++] = (struct target){&part->body, NULL};
    targets->list[targets->count++] = (struct target){&state->boss.core, NULL};
}

const struct target *overdrive_nearest_target(const struct targets *targets, struct vec to, uint32_t spared)
{
    const struct target *nearest = NULL;
    fixed least = INT32_MAX;
    EACH_TARGET(target, targets)
    {
        const fixed gap = rough_length(vec_sub(target->body->at, to));
        if (gap < least && target->body->id != 0 && target->body->id != spared) {
            least = gap;
            nearest = target;
        }
    }
    return nearest;
}

void overdrive_hurt_target(struct overdrive *state, const struct target *target, int32_t damage,
                           int32_t player, struct events *events)
{
    if (target->body->id == 0)
        return;
    if (!target->alien)
        overdrive_hurt_boss(state, target->body, damage, target->body->at, events);
    else if (alien_is_solid(target->alien))
        overdrive_hurt_alien(state, target->alien, damage, player, events);
}
