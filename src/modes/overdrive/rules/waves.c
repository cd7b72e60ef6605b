/* Which waves a sector has, and bringing on their squadrons. */
#include "modes/overdrive/rules/rules.h"

static const struct wave_book *book_of(const struct overdrive *state)
{
    return overdrive_tuning(state)->waves;
}

const struct squad_plan *overdrive_squad_plan(const struct overdrive *state, int32_t squad)
{
    return &book_of(state)->squads[overdrive_wave(state)->first_squad + squad / 2];
}

const struct path *overdrive_path(const struct overdrive *state, const struct alien *alien)
{
    return &book_of(state)->paths[overdrive_squad_plan(state, alien->squad)->path];
}

static struct vec mirrored_if(bool mirrored, struct vec at)
{
    return (struct vec){mirrored ? FIXED(FIELD_WIDTH) - at.x : at.x, at.y};
}

/* Before its start and after its end, a path runs straight on. */
static struct vec along(const struct overdrive *state, const struct path *path, fixed distance)
{
    const int32_t step = clamp(distance / FIXED(PATH_STEP), 0, path->point_count - 2);
    const struct vec *from = &book_of(state)->points[path->first_point + step];
    return vec_add(
        from[0], vec_scale(vec_sub(from[1], from[0]), distance - step * FIXED(PATH_STEP), FIXED(PATH_STEP)));
}

static struct vec in_formation(const struct overdrive *state, const struct squad_plan *plan, int32_t member)
{
    const int32_t turned = percent_of(state->act_ticks, overdrive_tuning(state)->aliens.ring_turn);
    return vec_add(plan->anchor, overdrive_formation_place(plan->formation, member, plan->count, turned));
}

struct vec overdrive_path_place(const struct overdrive *state, const struct alien *alien)
{
    const struct squad_plan *plan = overdrive_squad_plan(state, alien->squad);
    const struct path *path = &book_of(state)->paths[plan->path];
    const struct vec at = mirrored_if(plan->mirrored, along(state, path, alien->travelled));
    const bool twin = alien->squad % 2;
    return mirrored_if(state->wave.mirrored != twin,
                       path->joins ? at : vec_add(at, in_formation(state, plan, alien->member)));
}

static struct vec home_of(const struct overdrive *state, const struct squad_plan *plan, int32_t member)
{
    struct vec at = in_formation(state, plan, member);
    at.x += sine(state->act_ticks, FIXED(SWAY));
    return mirrored_if(state->wave.mirrored, at);
}

struct vec overdrive_home(const struct overdrive *state, const struct alien *alien)
{
    return vec_add(home_of(state, overdrive_squad_plan(state, alien->squad), alien->member),
                   (struct vec){alien->shift, 0});
}

static int32_t draw_wave(struct overdrive *state, enum stage_kind stage, int32_t taken)
{
    int32_t chosen = 0, seen = 0;
    for (int32_t i = 0; i < book_of(state)->wave_count; i++)
        if (book_of(state)->waves[i].sector == state->sector && book_of(state)->waves[i].stage == stage &&
            i != taken && random_between(&state->wave_random, 0, seen++) == 0)
            chosen = i;
    return chosen;
}

void overdrive_draw_waves(struct overdrive *state)
{
    const enum stage_kind *kinds = overdrive_tuning(state)->course.stages;
    for (size_t stage = 0; stage < COUNT_OF(state->plans); stage++)
        state->plans[stage] = draw_wave(state, kinds[stage], stage > 0 ? state->plans[stage - 1] : -1);
    state->wave = (struct wave){.plan = state->plans[0]};
}

static bool has_twin(const struct overdrive *state, const struct squad_plan *plan)
{
    return state->game.players > 1 && !book_of(state)->paths[plan->path].joins;
}

void overdrive_begin_wave(struct overdrive *state)
{
    struct wave *wave = &state->wave;
    *wave = (struct wave){.plan = state->plans[state->stage],
                          .mirrored = random_chance(&state->wave_random, 50),
                          .attack_wait = 100 * overdrive_tuning(state)->aliens.attack_period};
    for (int32_t line = 0; line < overdrive_wave(state)->squad_count; line++) {
        const struct squad_plan *plan = overdrive_squad_plan(state, 2 * line);
        wave->total += plan->count * (1 + has_twin(state, plan));
    }
}

/* How far behind the leader a member flies. */
static fixed trail_of(const struct overdrive *state, const struct squad_plan *plan, int32_t member)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (plan->species == SERPENT)
        return member * tuning->aliens.train_gap;
    if (plan->formation == FORMATION_RAIN)
        return member * tuning->aliens.rain_gap;
    return book_of(state)->paths[plan->path].joins || plan->formation == FORMATION_FILE
               ? member * tuning->aliens.file_gap
               : 0;
}

/* How far before its path's start a squadron must begin, for none of it to be seen appearing. */
static fixed run_up(const struct overdrive *state, int32_t squad)
{
    const struct box seen = {FIELD.centre, vec_add(FIELD.size, VEC(OFF_FIELD, OFF_FIELD))};
    struct alien probe = {.squad = squad};
    for (; probe.member < overdrive_squad_plan(state, squad)->count; probe.member++)
        while (box_overlaps((struct box){overdrive_path_place(state, &probe), {0, 0}}, seen))
            probe.travelled -= FIXED(PATH_STEP);
    return -probe.travelled;
}

static void launch(struct overdrive *state, int32_t squad)
{
    const struct squad_plan *plan = overdrive_squad_plan(state, squad);
    const struct path *path = &book_of(state)->paths[plan->path];
    const bool drops = path->point_count == 0;
    const fixed start =
        drops ? 0 : -run_up(state, squad) - squad % 2 * overdrive_tuning(state)->aliens.twin_gap;
    state->wave.squads[squad] = (struct squad){.size = plan->count};
    for (int32_t member = 0; member < plan->count; member++) {
        const enum species species = plan->species == SERPENT && member > 0 ? SEGMENT : plan->species;
        struct alien *alien = overdrive_spawn(state, species, VEC(0, 0));
        if (!alien)
            return;
        alien->squad = squad;
        alien->member = member;
        if (member == 0)
            overdrive_promote(state, alien, plan->count);
        alien->on_path = !drops;
        alien->travelled = start - trail_of(state, plan, member);
        alien_enter(alien, drops ? ALIEN_JOINING : ALIEN_ENTERING);
        alien->body.at = drops ? overdrive_home(state, alien) : overdrive_path_place(state, alien);
        if (drops)
            alien->body.at.y = -FIXED(OFF_FIELD) - (plan->count - 1 - member) % 2 * FIXED(ROW_HEIGHT);
    }
}

/* A squadron that still holds places which the next one needs, or NO_SQUAD. */
static int32_t squad_in_the_way(const struct overdrive *state, const struct squad_plan *plan)
{
    const struct vec room = VEC(COLUMN_WIDTH * 3 / 4, ROW_HEIGHT * 3 / 4);
    struct vec homes[MAX_SQUAD_SIZE];
    if (!book_of(state)->paths[plan->path].joins)
        return NO_SQUAD;
    for (int32_t member = 0; member < plan->count; member++)
        homes[member] = home_of(state, plan, member);
    EACH (const struct alien, alien, state->aliens) {
        if (!alien_has_home(alien) || !overdrive_path(state, alien)->joins || alien->state == ALIEN_FLEEING)
            continue;
        const struct box place = {overdrive_home(state, alien), room};
        for (int32_t member = 0; member < plan->count; member++)
            if (box_overlaps(place, (struct box){homes[member], room}))
                return alien->squad;
    }
    return NO_SQUAD;
}

/* The script hurries in overdrive and when the field is nearly empty, and waits while it is crowded. */
static void run_script(struct overdrive *state, int32_t alive, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct wave *wave = &state->wave;
    const int32_t squad = 2 * wave->launched;
    const struct squad_plan *plan = overdrive_squad_plan(state, squad);
    /* A bonus stage keeps its time, so that it can be learnt. */
    const bool hurries = (alive <= tuning->aliens.few || state->overdrive > 0) && !overdrive_in_bonus(state);
    wave->clock =
        alive == 0 ? plan->tick : min_of(plan->tick, wave->clock + (hurries ? tuning->aliens.hurry : 1));
    if (wave->clock < plan->tick ||
        alive >= (state->game.players > 1 ? tuning->aliens.two_player_crowd : tuning->aliens.crowd))
        return;
    const int32_t blocking = squad_in_the_way(state, plan);
    if (blocking != NO_SQUAD) {
        wave->squads[blocking].age += tuning->aliens.hurry;
        return;
    }
    launch(state, squad);
    if (has_twin(state, plan))
        launch(state, squad + 1);
    wave->launched++;
    events_add(events, EVENT_SWOOP, FIELD.centre);
}

bool overdrive_run_wave(struct overdrive *state, struct events *events)
{
    struct wave *wave = &state->wave;
    const int32_t alive = overdrive_alien_count(state);
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const bool scripted = wave->launched < overdrive_wave(state)->squad_count;
    const bool straggling = !scripted && alive > 0 && alive <= tuning->aliens.stragglers;
    for (struct squad *squad = wave->squads; squad < wave->squads + 2 * (size_t)wave->launched; squad++) {
        /* The last few make their last dive soon, so that a wave does not end in a long chase. */
        squad->age += straggling ? tuning->aliens.straggler_hurry : 1;
        squad->leaving = squad->age >= tuning->aliens.stay_ticks;
    }
    if (!scripted)
        return alive == 0;
    run_script(state, alive, events);
    return false;
}
