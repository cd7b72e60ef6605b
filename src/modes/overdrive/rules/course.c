/* The course of a run: sectors, and the stages and offers in each. */
#include "modes/overdrive/rules/rules.h"

/* From 0. Every lap after the first is as hard as the last sector, and harder. */
static int32_t depth_of(const struct overdrive *state)
{
    return min_of(state->game.level, SECTORS_PER_RUN) - 1;
}

int32_t overdrive_felt(const struct overdrive *state, int32_t percent)
{
    return 100 + percent_of(percent - 100, overdrive_tuning(state)->heat->by_depth[depth_of(state)]);
}

int32_t overdrive_pace(const struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t lap = overdrive_lap(state);
    const int32_t *paces = state->stage == BOSS_STAGE ? tuning->course.boss_pace : tuning->course.sector_pace;
    const int32_t course = paces[depth_of(state)] + lap * tuning->course.lap_pace;
    const int32_t heat =
        tuning->heat ? overdrive_felt(state, tuning->heat->pace[overdrive_heat(state)]) : 100;
    return min_of(percent_of(percent_of(course, heat), overdrive_difficulty(state)->pace),
                  tuning->course.most_pace);
}

int32_t overdrive_heated(const struct overdrive *state, int32_t hp)
{
    const struct heat_figures *heat = overdrive_tuning(state)->heat;
    return heat ? percent_of(hp, overdrive_felt(state, heat->armour[overdrive_heat(state)])) : hp;
}

int32_t overdrive_boss_fury(const struct overdrive *state)
{
    const struct heat_figures *heat = overdrive_tuning(state)->heat;
    return percent_of(overdrive_difficulty(state)->attacks,
                      heat ? overdrive_felt(state, heat->attacks[overdrive_heat(state)]) : 100);
}

int32_t overdrive_fury(const struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t lap = overdrive_lap(state);
    int32_t fury = tuning->course.sector_attacks[depth_of(state)] + lap * tuning->course.lap_attacks;
    if (state->game.players > 1)
        fury = percent_of(fury, tuning->course.two_player_attacks);
    if (state->route.taken.boon == BOON_SHIP)
        fury = percent_of(fury, tuning->routes->gates.ship_attacks);
    if (overdrive_has_twist(state, TWIST_FRENZY) || overdrive_has_twist(state, TWIST_CLAY_PIGEONS))
        fury = percent_of(fury, tuning->twists.attacks);
    if (overdrive_shared_level(state, UPGRADE_TAUNT))
        fury = percent_of(fury, tuning->bombs.taunt_attacks);
    return percent_of(fury, overdrive_boss_fury(state));
}

static void begin_act(struct overdrive *state, enum act act)
{
    state->act = act;
    state->act_ticks = 0;
}

void overdrive_enter_sector(struct overdrive *state, enum sector sector)
{
    state->sector = sector;
    state->rerolls = overdrive_tuning(state)->offers.rerolls;
    state->route.sectors[state->route.count++] = sector;
    overdrive_draw_waves(state);
    begin_act(state, ACT_ARRIVAL);
}

void overdrive_begin_sector(struct overdrive *state)
{
    const int32_t depth = (state->game.level - 1) % SECTORS_PER_RUN;
    state->stage = 0;
    state->route.taken = (struct gate){.boon = BOON_NONE};
    if (depth == 0)
        state->route.count = 0;
    if (overdrive_open_gates(state))
        begin_act(state, ACT_GATE);
    else
        overdrive_enter_sector(state, overdrive_tuning(state)->course.route[depth]);
}

/* It is all a boss's stage, with one last offer before it. */
static void begin_finale(struct overdrive *state)
{
    state->route.taken = (struct gate){.boon = BOON_NONE};
    state->offers_due = 1;
    overdrive_enter_sector(state, overdrive_routes(state)->finale);
}

void overdrive_grade_stage(struct overdrive *state, enum grade grade)
{
    if (state->grades.count < MAX_GRADES)
        state->grades.list[state->grades.count++] = grade;
}

/* The offers that are due come first. */
static void begin_stage(struct overdrive *state, struct events *events)
{
    if (state->offers_due > 0 && overdrive_deal_offers(state)) {
        state->offers_due--;
        begin_act(state, ACT_OFFER);
        events_add(events, EVENT_OFFER, FIELD.centre);
    } else if (state->stage == BOSS_STAGE) {
        state->offers_due = 0;
        state->wave = (struct wave){.plan = state->wave.plan};
        overdrive_summon_boss(state);
        begin_act(state, ACT_WARNING);
        events_add(events, EVENT_BOSS_WARNING, FIELD.centre);
    } else {
        state->offers_due = 0;
        overdrive_begin_wave(state);
        begin_act(state, ACT_WAVE);
        events_add(events, state->stage == BONUS_STAGE ? EVENT_BONUS_START : EVENT_WAVE_START, FIELD.centre);
    }
}

/* With one ship, a second mistake should not end the run while sparks still mend the shield. */
static void give_shields(struct overdrive *state, struct events *events)
{
    EACH_SHIP (struct ship, ship, state)
        if (overdrive_has_twist(state, TWIST_ONE_SHIP) && !ship->shielded) {
            ship->shielded = true;
            events_add(events, EVENT_SHIELD_READY, ship->body.at);
        }
}

static void end_stage(struct overdrive *state, struct stage_tally tally, bool flawless)
{
    overdrive_grade_stage(state, flawless                ? GRADE_FLAWLESS
                                 : state->wave.ship_lost ? GRADE_SHIP_LOST
                                                         : GRADE_CLEARED);
    state->stages_done++;
    state->tally = tally;
    state->tally.points = overdrive_award(state, tally.points);
    begin_act(state, ACT_TALLY);
}

/* It grows with each wave and boss in a row. */
static int32_t flawless_bonus(struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    state->flawless_run = min_of(state->flawless_run + 1, tuning->points.longest_flawless_run);
    return state->flawless_run * tuning->points.flawless;
}

static void end_wave(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const struct wave *wave = &state->wave;
    const int32_t level = state->game.level;
    overdrive_turn_bombs(state, events);
    if (state->stage == BONUS_STAGE) {
        const bool perfect = wave->kills == wave->total;
        const int32_t prize = overdrive_prize(state, wave->total - wave->kills);
        const int32_t points = level * wave->kills * tuning->points.bonus_each + prize;
        end_stage(state, (struct stage_tally){perfect ? TALLY_PERFECT : TALLY_BONUS, points, false}, perfect);
        events_add(events, perfect ? EVENT_PERFECT : EVENT_WAVE_CLEAR, FIELD.centre);
    } else if (wave->hit) {
        end_stage(state, (struct stage_tally){TALLY_CLEAR, 0, false}, false);
        events_add(events, EVENT_WAVE_CLEAR, FIELD.centre);
    } else {
        end_stage(state, (struct stage_tally){TALLY_FLAWLESS, flawless_bonus(state), false}, true);
        events_add(events, EVENT_FLAWLESS, FIELD.centre);
    }
}

static bool is_last_sector(const struct overdrive *state)
{
    return state->game.difficulty != DIFFICULTY_SURVIVAL && state->game.level == SECTORS_PER_RUN &&
           !overdrive_finale_is_due(state);
}

/* A quick kill pays, since a long fight gives more bombs to ignite. */
static void end_boss(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t seconds_left =
        max_of(0, tuning->boss.patience_ticks - state->boss.fought) / TICKS_PER_SECOND;
    int32_t points = state->game.level * (tuning->points.boss + seconds_left * tuning->points.boss_second) +
                     overdrive_multiplier(state) * seconds_left * tuning->points.multiplied_second;
    bool extra_ship = false;
    EACH_SHIP (struct ship, ship, state) {
        if (is_last_sector(state)) {
            points += ship->lives * tuning->points.spare_ship;
        } else if (ship->state != SHIP_OUT && ship->lives < tuning->ship.most_lives &&
                   overdrive_difficulty(state)->boss_ships && !overdrive_has_rule(state, HEAT_NO_SPARES) &&
                   overdrive_lap(state) == 0 && !overdrive_has_twist(state, TWIST_ONE_SHIP)) {
            ship->lives++;
            extra_ship = true;
            events_add(events, EVENT_EXTRA_LIFE, ship->body.at);
        }
    }
    if (!state->wave.hit)
        points += flawless_bonus(state);
    end_stage(state, (struct stage_tally){TALLY_BOSS, points, extra_ship}, !state->wave.hit);
}

static void run_tally(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (state->act_ticks <
        (state->stage < BONUS_STAGE ? tuning->course.tally_ticks : tuning->course.long_tally_ticks))
        return;
    if (state->stage < BOSS_STAGE) {
        state->stage++;
        state->offers_due = tuning->course.offer_before[state->stage];
        begin_stage(state, events);
    } else if (overdrive_finale_is_due(state)) {
        begin_finale(state);
    } else if (is_last_sector(state)) {
        state->game.phase = PHASE_WON;
    } else {
        state->game.level++;
        overdrive_begin_sector(state);
    }
}

static void run_wave(struct overdrive *state, struct events *events)
{
    if (overdrive_run_wave(state, events)) {
        end_wave(state, events);
    } else if (!overdrive_in_bonus(state)) {
        overdrive_direct_attacks(state, events);
        overdrive_run_salvos(state, events);
        overdrive_run_heat(state, events);
        overdrive_run_hazard(state, events);
    }
}

void overdrive_run_course(struct overdrive *state, struct events *events)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    switch (state->act) {
    case ACT_GATE:
        if (overdrive_run_gates(state, events))
            overdrive_enter_sector(state, state->route.taken.sector);
        break;
    case ACT_ARRIVAL:
        if (state->act_ticks == 1)
            events_add(events, EVENT_SECTOR, FIELD.centre);
        if (state->act_ticks >= tuning->course.arrival_ticks)
            begin_stage(state, events);
        break;
    case ACT_OFFER:
        if (overdrive_run_offers(state, events))
            begin_stage(state, events);
        break;
    case ACT_WAVE:
        if (!overdrive_in_intro(state))
            run_wave(state, events);
        break;
    case ACT_TALLY:
        give_shields(state, events);
        run_tally(state, events);
        break;
    case ACT_WARNING:
        overdrive_move_boss(state);
        if (state->act_ticks >= tuning->course.warning_ticks)
            begin_act(state, ACT_BOSS);
        break;
    case ACT_BOSS:
        if (state->boss.core.hp > 0)
            overdrive_run_boss(state, events);
        else
            begin_act(state, ACT_BOSS_DEATH);
        break;
    case ACT_BOSS_DEATH:
        overdrive_run_boss_death(state, events);
        if (state->act_ticks >= tuning->boss.death_ticks)
            end_boss(state, events);
        break;
    }
}

int32_t overdrive_prize(const struct overdrive *state, int32_t escapes)
{
    return (overdrive_tuning(state)->points.perfect >> clamp(escapes, 0, 30)) / 10 * 10;
}
