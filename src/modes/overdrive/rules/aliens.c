/* How aliens fly: in along a path, into formation, down in a dive, and away. */
#include "modes/overdrive/rules/rules.h"

/* The ships' guns grow with each sector, and so does the armour: first of those that have some. */
static int32_t hits_to_kill(const struct overdrive *state, const struct overdrive_species *kind)
{
    const int32_t sectors_past = state->game.level - 1;
    const int32_t percent = 100 + sectors_past * overdrive_tuning(state)->course.sector_armour;
    return percent_of(kind->hp, overdrive_heated(state, percent)) +
           (kind->hp > 1 ? state->game.players - 1 : 0);
}

struct alien *overdrive_spawn(struct overdrive *state, enum species species, struct vec at)
{
    const struct overdrive_species *kind = &overdrive_tuning(state)->species[species];
    const bool bonus = overdrive_in_bonus(state);
    struct alien *alien = VACANCY(state->aliens);
    if (!alien)
        return NULL;
    const struct actor body = {
        .kind = (int32_t)species, .at = at, .size = kind->size, .hp = bonus ? 1 : hits_to_kill(state, kind)};
    *alien = (struct alien){.body = actor_born(&state->game, body),
                            .full_hp = body.hp,
                            .squad = NO_SQUAD,
                            .guarded = species == CRAB && !bonus,
                            .worthless = state->act == ACT_BOSS};
    alien->rest = random_between(&state->game.random, 0, kind->rest);
    return alien;
}

struct alien *overdrive_toss(struct overdrive *state, enum species species, struct vec at, int32_t side)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);

    const struct vec hop = tuning->aliens.hop;
    struct alien *alien = overdrive_spawn(state, species, at);
    if (alien) {
        alien_enter(alien, ALIEN_SINKING);
        alien->body.velocity = (struct vec){side * hop.x, side != 0 ? hop.y : 0};
        /* Long enough to be clear of whatever killed its parent. */
        alien->body.grace = tuning->aliens.toss_grace;
    }
    return alien;
}

int32_t overdrive_alien_count(const struct overdrive *state)
{
    int32_t count = 0;
    EACH (const struct alien, alien, state->aliens)
        count++;
    return count;
}

bool overdrive_has_prey(const struct overdrive *state)
{
    if (state->act == ACT_BOSS)
        return state->boss.stance != BOSS_RAGING && !state->boss.detached;
    EACH (const struct alien, alien, state->aliens)
        if (alien_is_solid(alien))
            return true;
    return false;
}

static bool is_off_field(const struct alien *alien)
{
    return !box_overlaps((struct box){alien->body.at, UNITS(2 * OFF_FIELD, 2 * OFF_FIELD)}, FIELD);
}

static void follow_path(const struct overdrive *state, struct alien *alien)
{
    const struct path *path = overdrive_path(state, alien);
    alien->travelled += FIXED(path->speed);
    alien->body.velocity = vec_sub(overdrive_path_place(state, alien), alien->body.at);
    if (alien->travelled < (path->point_count - 1) * FIXED(PATH_STEP))
        return;
    if (path->joins) {
        alien->on_path = false;
        alien_enter(alien, ALIEN_JOINING);
    } else if (is_off_field(alien)) {
        actor_remove(&alien->body);
    }
}

static void join(const struct overdrive *state, struct alien *alien)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct actor *body = &alien->body;
    const struct vec home = overdrive_home(state, alien);
    struct vec wanted = step_towards(body->at, home, tuning->aliens.join_speed);
    /* From the floor it climbs straight up first, and does not sweep the ships' row. */
    if (body->at.y > tuning->aliens.thief_y)
        wanted = (struct vec){0, -tuning->aliens.join_speed};
    body->velocity =
        vec_add(body->velocity, vec_scale(vec_sub(wanted, body->velocity), 1, tuning->aliens.join_turn));
    if (rough_length(vec_sub(home, body->at)) <= 2 * tuning->aliens.join_speed)
        alien_enter(alien, ALIEN_FORMED);
}

static void hold_place(const struct overdrive *state, struct alien *alien)
{
    alien->body.velocity = step_towards(alien->body.at, overdrive_home(state, alien),
                                        overdrive_tuning(state)->aliens.join_speed);
}

/* Those that dive stay on for a last one. */
bool overdrive_must_leave(const struct overdrive *state, const struct alien *alien)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t kind = alien->body.kind;
    const int32_t last_dive =
        kind == BEE || kind == BAT || kind == CINDER ? tuning->aliens.last_dive_ticks : 0;
    return state->wave.squads[alien->squad].age >= tuning->aliens.stay_ticks + last_dive;
}

static void wind_up(struct overdrive *state, struct alien *alien, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t kind = alien->body.kind;
    if (alien->on_path)
        follow_path(state, alien);
    else if (kind == STOMPER || kind == PHANTOM || kind == MINE)
        alien->body.velocity = VEC(0, 0);
    else
        hold_place(state, alien);
    if (alien->body.id != 0 && alien->state == ALIEN_WINDING_UP &&
        alien->state_ticks >= (kind == STOMPER ? tuning->aliens.lane_ticks : tuning->aliens.wind_up_ticks))
        overdrive_attack(state, alien, events);
}

/* It steers for where the ship was until it is committed, and from there comes almost straight down. */
static void dive(struct overdrive *state, struct alien *alien, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct actor *body = &alien->body;
    const fixed drift =
        body->at.y < tuning->aliens.commit_y ? tuning->aliens.dive_drift : tuning->aliens.last_drift;
    const struct vec wanted = {clamp((alien->aim - body->at.x) / tuning->aliens.dive_steering, -drift, drift),
                               percent_of(tuning->aliens.dive_speed, overdrive_pace(state))};
    body->velocity.x = approach(body->velocity.x, wanted.x, tuning->aliens.dive_turn);
    body->velocity.y = approach(body->velocity.y, wanted.y, tuning->aliens.dive_turn);
    if (body->kind == BAT && alien_has_home(alien) && body->at.y >= tuning->aliens.stalk_y) {
        overdrive_drop_fan(state, body->at, body->at.x, tuning->aliens.bat_fan);
        events_add(events, EVENT_BOMB, body->at);
        overdrive_stand_down(state, alien);
    } else if (body->at.y > FIXED(FIELD_HEIGHT) + body->size.y) {
        if (!alien_has_home(alien) || state->wave.squads[alien->squad].leaving ||
            !overdrive_path(state, alien)->joins) {
            actor_remove(body);
            return;
        }
        body->at = (struct vec){overdrive_home(state, alien).x, -body->size.y};
        overdrive_stand_down(state, alien);
    }
}

static void sink(const struct overdrive *state, struct alien *alien, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct actor *body = &alien->body;
    const fixed speed = tuning->aliens.sink_speed * (body->kind == MINE ? 1 : tuning->aliens.blob_sink);
    body->velocity.x -= body->velocity.x / tuning->aliens.sink_drag;
    body->velocity.y = approach(body->velocity.y, speed, tuning->aliens.dive_turn);
    body->at.x = clamp(body->at.x, body->size.x, FIXED(FIELD_WIDTH) - body->size.x);
    if (body->kind == MINE && body->at.y >= tuning->aliens.mine_y) {
        alien_enter(alien, ALIEN_WINDING_UP);
        events_add(events, EVENT_WIND_UP, body->at);
    } else if (body->at.y > FIXED(FIELD_HEIGHT) + body->size.y) {
        actor_remove(body);
    }
}

static void flee(const struct overdrive *state, struct alien *alien)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct actor *body = &alien->body;
    body->velocity.x = approach(body->velocity.x, 0, tuning->aliens.dive_turn);
    body->velocity.y = approach(body->velocity.y, -tuning->aliens.flee_speed, tuning->aliens.dive_turn);
    if (body->at.y < -body->size.y)
        actor_remove(body);
}

static void steer(struct overdrive *state, struct alien *alien, struct events *events)
{
    switch (alien->state) {
    case ALIEN_ENTERING:
        follow_path(state, alien);
        break;
    case ALIEN_JOINING:
        join(state, alien);
        break;
    case ALIEN_FORMED:
        hold_place(state, alien);
        if (overdrive_must_leave(state, alien))
            alien_enter(alien, ALIEN_FLEEING);
        break;
    case ALIEN_WINDING_UP:
        wind_up(state, alien, events);
        break;
    case ALIEN_DIVING:
        dive(state, alien, events);
        break;
    case ALIEN_STALKING:
        (alien->body.kind == THIEF ? overdrive_thieve : overdrive_stalk)(state, alien, events);
        break;
    case ALIEN_SLAMMING:
        overdrive_slam(state, alien, events);
        break;
    case ALIEN_FADED:
        overdrive_haunt(state, alien, events);
        break;
    case ALIEN_SINKING:
        sink(state, alien, events);
        break;
    case ALIEN_FLEEING:
        flee(state, alien);
        break;
    case ALIEN_SLIDING:
        overdrive_slide(state, alien, events);
        break;
    case ALIEN_LEAPING:
        overdrive_leap(state, alien);
        break;
    case ALIEN_DOOMED:
        alien->body.velocity = VEC(0, 0);
        if (alien->state_ticks >= alien->fuse)
            overdrive_kill_alien(state, alien, alien->doomed_by, events);
        break;
    }
}

/* Only the heart of an alien rams, so that a wing tip which seems to miss does. */
static void ram(struct overdrive *state, struct alien *alien, struct events *events)
{
    const struct box heart = {
        alien->body.at, vec_scale(alien->body.size, overdrive_tuning(state)->aliens.heart_percent, 100)};
    EACH_SHIP (struct ship, ship, state)
        if (box_overlaps(heart, actor_box(&ship->body)) && alien_is_solid(alien) &&
            !overdrive_in_bonus(state))
            overdrive_hit_ship_with(state, ship, HARM_ALIEN, (struct culprit){.body = alien->body}, events);
}

void overdrive_move_aliens(struct overdrive *state, struct events *events)
{
    EACH (struct alien, alien, state->aliens) {
        const int32_t kind = alien->body.kind;
        alien->state_ticks++;
        alien->rest -= alien_is_solid(alien);
        alien->mending -= alien->mending > 0;
        if (kind == CRAB && alien->open > 0)
            alien->guarded = --alien->open == 0;
        if (kind == MENDER && !overdrive_in_bonus(state))
            overdrive_mend(state, alien, events);
        if (kind == BUD && !overdrive_in_bonus(state))
            overdrive_grow_bud(state, alien, events);
        if (kind == THIEF && alien->state == ALIEN_FORMED && !state->wave.squads[alien->squad].leaving)
            alien_enter(alien, ALIEN_STALKING);
        steer(state, alien, events);
        if (alien->body.id == 0)
            continue;
        actor_move(&alien->body);
        ram(state, alien, events);
    }
}
