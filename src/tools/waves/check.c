/* What makes a wave fair: every alien can be shot, and none comes at the ships from the side. */
#include "tools/waves/book.h"

enum {
    EDGE = 70,
    HIGHEST_PLACE = 130,
    LOWEST_PLACE = 1100,
    SHIPS_ZONE = SHIP_Y - 250,
    LEAST_SHOWN_TICKS = 50
};
enum { STEEP = 4, RING_STEP = 30 };

static void check_place(const struct source *source, struct vec at)
{
    if (magnitude(at.x - FIXED(FIELD_WIDTH / 2)) > FIXED(FIELD_WIDTH / 2 - EDGE - SWAY))
        source_fail(source, "the formation would sway off the side of the field");
    if (at.y < FIXED(HIGHEST_PLACE) || at.y > FIXED(LOWEST_PLACE))
        source_fail(source, "the formation has a place at y %d, outside %d to %d", fixed_round(at.y),
                    HIGHEST_PLACE, LOWEST_PLACE);
}

static void check_flight(const struct book *book, const struct source *source, const struct squad_plan *squad,
                         struct vec shift)
{
    const struct path *path = &book->paths[squad->path];
    const struct vec *points = &book->points[path->first_point];
    int32_t shown = 0;
    for (int32_t i = 1; i < path->point_count; i++) {
        const struct vec step = vec_sub(points[i], points[i - 1]);
        const fixed x = squad->mirrored ? FIXED(FIELD_WIDTH) - points[i].x : points[i].x;
        const struct vec at = vec_add((struct vec){x, points[i].y}, shift);
        if (!is_on_field(at))
            continue;
        if (at.y < FIXED(SHIPS_ZONE))
            shown += PATH_STEP;
        else if (STEEP * magnitude(step.x) > step.y)
            source_fail(source, "below y %d an alien must fall steeply, or it cannot be dodged", SHIPS_ZONE);
    }
    if (shown / path->speed < LEAST_SHOWN_TICKS)
        source_fail(source, "an alien is on the field for too short a time to be shot");
}

void book_check_squad(const struct book *book, const struct source *source, const struct squad_plan *squad,
                      enum stage_kind stage)
{
    const bool joins = book->paths[squad->path].joins;
    const enum species species = squad->species;
    if (joins && stage == STAGE_BONUS)
        source_fail(source, "a bonus stage has only paths that pass");
    if (squad->salvo != SALVO_NONE && stage == STAGE_BONUS)
        source_fail(source, "nothing fires in a bonus stage");
    if (joins && (squad->formation == FORMATION_FILE || squad->formation == FORMATION_RAIN))
        source_fail(source, "a file or rain has no places: it needs a path that passes");
    if (!joins && stage != STAGE_BONUS && (species == STOMPER || species == PHANTOM || species == THIEF))
        source_fail(source, "a %s needs a path that joins", species_name(species));
    if (species == SERPENT && squad->formation != FORMATION_FILE)
        source_fail(source, "a serpent flies in file");
    for (int32_t member = 0; member < squad->count; member++) {
        for (int32_t degrees = 0; degrees < 360; degrees += RING_STEP) {
            const struct vec at = vec_add(
                squad->anchor, overdrive_formation_place(squad->formation, member, squad->count, degrees));
            if (joins)
                check_place(source, at);
            else
                check_flight(book, source, squad, at);
        }
    }
}

/* A version has the sectors up to the last that it names. */
void book_check_pools(const struct book *book, const struct source *source)
{
    enum sector last = 0;
    for (int32_t i = 0; i < book->wave_count; i++)
        last = book->waves[i].sector > last ? book->waves[i].sector : last;
    for (enum sector sector = 0; sector <= last; sector++) {
        for (enum stage_kind stage = 0; stage < STAGE_KINDS; stage++) {
            const int32_t needed = stage == STAGE_MIDDLE ? 2 : 1;
            int32_t found = 0;
            for (int32_t i = 0; i < book->wave_count; i++)
                found += book->waves[i].sector == sector && book->waves[i].stage == stage;
            if (found < needed)
                source_fail(source, "sector %d has %d %s waves, and needs %d", sector + 1, found,
                            stage_names[stage], needed);
        }
    }
}
