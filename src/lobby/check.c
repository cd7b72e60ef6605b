#include "lobby/check.h"

uint32_t check_value(const struct play *play)
{
    struct random mixer = {play_digest(play)};
    const struct report *report = play_report(&play->run);
    for (const struct entity *entity = report->entities; entity < report->entities + report->entity_count;
         entity++) {
        const struct vec fields[] = {entity->box.centre, entity->box.size};
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            mixer.state ^= (uint64_t)(uint32_t)fields[i].x << 32 | (uint32_t)fields[i].y;
            mixer.state = random_next(&mixer);
        }
    }
    return (uint32_t)mixer.state;
}
