/* What a distant joiner sees, frame by frame, held against what really happened. */
#include "lobby/crowd.h"
#include "modes/reef/state.h"
#include "support/check.h"
#include "support/games.h"

#include <string.h>

enum { PLAYED = SECONDS(90), MOST_IDS = 1 << 16, TICKS_PER_DECISION = 8, ROUND_TRIP = 150, JITTER = 20 };

static struct findings {
    struct vec own_ship[PLAYED + MAX_LEAD + 1]; /* as drawn after so many ticks */
    bool drawn[PLAYED + MAX_LEAD + 1];
    struct sighting {
        int32_t frame;
        struct vec at;
    } seen[MOST_IDS];
    int32_t frames, still_frames, misplaced, points_foreseen;
    int32_t enemies, came_back, gone_too_soon, jumped;
    fixed partners_longest_step, longest_true_step;
    uint32_t next;
} found;

static struct report report;
static struct person *ada, *bob;

static bool is_enemy(const struct entity *entity)
{
    static const char *const kinds[] = {"alien", "boss", "part",      "bomb",  "urchin",
                                        "pearl", "mine", "whirlpool", "offer", "gate"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strcmp(entity->kind, kinds[i]) == 0)
            return true;
    return false;
}

/* At the edge, a thing may leave the report and come back without having died. */
static bool is_well_inside(const struct run *run, struct vec at)
{
    const struct vec field = run->mode->field;
    return at.x > FIXED(100) && at.x < field.x - FIXED(100) && at.y > 0 && at.y < field.y;
}

/* A wreck slides back to where the ship was hit. */
static bool is_flying(const struct entity *ship, const struct run *run)
{
    const struct fact *first = ship->facts.list;
    return run->state.game.phase == PHASE_PLAYING && (strcmp(first->name, "flying") != 0 || first->number);
}

static fixed step_between(struct vec a, struct vec b)
{
    return max_of(magnitude(a.x - b.x), magnitude(a.y - b.y));
}

/* Only what was born in confirmed ticks keeps its id from one frame to the next. */
static void look_at_picture(const struct person *joiner)
{
    const struct forecast *forecast = &joiner->together.client.forecast;
    run_report(&forecast->run, &report);
    found.frames++;
    found.still_frames += forecast->next == found.next;
    found.next = forecast->next;
    found.own_ship[forecast->next] = report.entities[1].box.centre;
    found.drawn[forecast->next] = true;
    for (const struct entity *entity = report.entities; entity < report.entities + report.entity_count;
         entity++) {
        struct sighting *last = &found.seen[entity->id % MOST_IDS];
        if (entity->id > forecast->run.state.game.guess.last_sure_id ||
            (entity != report.entities && !is_enemy(entity)))
            continue;
        const fixed step = last->frame > 0 ? step_between(last->at, entity->box.centre) : 0;
        if (entity == report.entities)
            found.partners_longest_step =
                max_of(found.partners_longest_step, is_flying(entity, &forecast->run) ? step : 0);
        else if (last->frame == 0)
            found.enemies++;
        else if (last->frame != found.frames - 1)
            found.came_back += is_well_inside(&forecast->run, last->at);
        else
            found.jumped += step > FIXED(100);
        *last = (struct sighting){found.frames, entity->box.centre};
    }
}

/* Whatever lives at the last confirmed tick must be in the picture, unless it is leaving by an edge. */
static void look_for_the_living(const struct person *joiner)
{
    run_report(&joiner->play.run, &report);
    for (const struct entity *entity = report.entities; entity < report.entities + report.entity_count;
         entity++) {
        if (strcmp(entity->kind, "alien") != 0 && strcmp(entity->kind, "urchin") != 0)
            continue;
        const struct vec ahead =
            vec_add(entity->box.centre, vec_scale(entity->actor->velocity, MAX_LEAD / 2, 1));
        const struct sighting *last = &found.seen[entity->id % MOST_IDS];
        found.gone_too_soon += last->frame > 0 && last->frame != found.frames &&
                               is_well_inside(&joiner->play.run, last->at) &&
                               is_well_inside(&joiner->play.run, ahead);
    }
}

static void compare_with_replay(const struct play *play)
{
    static struct play again;
    struct log log = log_copy(&play->log, play->log.ticks, play->log.marker_count);
    struct vec last = {0, 0};
    uint32_t wrecked_at = 0;
    play_follow(&again, &play->info, &log);
    for (struct events events; play_advance(&again, &events);) {
        const uint32_t at = again.progress.at;
        run_report(&again.run, &report);
        wrecked_at = is_flying(&report.entities[1], &again.run) ? wrecked_at : at;
        found.misplaced += at > wrecked_at + MAX_LEAD && found.drawn[at] &&
                           step_between(found.own_ship[at], report.entities[1].box.centre) != 0;
        if (at > 1)
            found.longest_true_step =
                max_of(found.longest_true_step, step_between(last, report.entities[0].box.centre));
        last = report.entities[0].box.centre;
    }
    play_free(&again);
}

static int32_t count_named(const struct mode *mode, const struct tally *tally, const char *name)
{
    int32_t count = 0;
    for (size_t kind = 0; kind < mode->event_kind_count; kind++)
        if (mode->event_kinds[kind].name && strcmp(mode->event_kinds[kind].name, name) == 0)
            count += tally->of[kind];
    return count;
}

static void meet(const char *mode, bool both_distant)
{
    ada = both_distant ? person_arrive_by_wire("Ada", ROUND_TRIP, JITTER) : person_arrive("Ada");
    bob = person_arrive_by_wire("Bob", ROUND_TRIP, JITTER);
    person_open_game(ada, mode, true);
    together_seek(&bob->together, (struct search){.goal = SEARCH_SEAT});
    CROWD_AWAIT(10, bob->together.role == ROLE_JOINER && together_countdown(&bob->together) == 0);
}

/* A few guesses come to nothing, and the last few are not confirmed yet. A kill may first show as a hit. */
static void assert_each_event_is_shown_once(void)
{
    const struct mode *mode = bob->play.info.mode;
    for (size_t kind = 0; kind < mode->event_kind_count; kind++) {
        const char *name = mode->event_kinds[kind].name;
        const int32_t real = name ? count_named(mode, &bob->play.progress.tally, name) : 0;
        const int32_t shown = name ? count_named(mode, &bob->seen, name) : 0;
        const int32_t most =
            real +
            (name && strcmp(name, "hit") == 0 ? count_named(mode, &bob->play.progress.tally, "kill") : 0);
        if (shown < real - 3 - real / 30 || shown > most + 3 + most / 30)
            fail_msg("%s was shown %d times, and happened %d times", name, shown, real);
    }
}

static void play_at_a_distance(const char *mode, bool both_distant)
{
    int32_t points = 0;
    memset(&found, 0, sizeof found);
    meet(mode, both_distant);
    ada->decides_every = bob->decides_every = TICKS_PER_DECISION;
    while (ada->play.progress.at < PLAYED && !game_is_over(&ada->play.run.state.game)) {
        crowd_pass(1);
        look_at_picture(bob);
        look_for_the_living(bob);
        for (size_t i = 0; i < bob->fresh.effects.count; i++)
            points += bob->fresh.effects.list[i].points;
        for (size_t i = 0; i < bob->fresh.points.count; i++)
            points += bob->fresh.points.list[i].points;
        found.points_foreseen += points > bob->play.run.state.game.score;
    }
    assert_in_step(ada, bob);
    compare_with_replay(&ada->play);
    print_message("%s: %d of %d enemies came back, %d jumped; own ship misplaced in %d of %d frames\n", mode,
                  found.came_back, found.enemies, found.jumped, found.misplaced, found.frames);
    assert_true(found.enemies > 50 && found.frames > SECONDS(30));
    assert_int_equal(found.came_back, 0);
    assert_int_equal(found.gone_too_soon, 0);
    assert_int_equal(found.jumped, 0);
    assert_true(found.misplaced <= found.frames / 100);
    assert_true(found.still_frames <= found.frames / 200);
    assert_true(found.partners_longest_step <= 2 * found.longest_true_step);
    assert_int_equal(found.points_foreseen, 0);
    assert_each_event_is_shown_once();
}

TEST(overdrive_with_one_who_is_logged_in)
{
    play_at_a_distance("overdrive", false);
}

TEST(overdrive_between_two_distant_players)
{
    play_at_a_distance("overdrive", true);
}

TEST(reef_with_one_who_is_logged_in)
{
    play_at_a_distance("reef", false);
}

TEST(reef_between_two_distant_players)
{
    play_at_a_distance("reef", true);
}

static const struct reef *picture_of(const struct person *person)
{
    return (const void *)&together_picture(&person->together)->state;
}

TEST(each_ship_moves_and_is_heard_in_the_tick_of_its_key)
{
    meet("reef", true);
    crowd_pass(SECONDS(1));
    const fixed ember = picture_of(ada)->shooters[REEF_EMBER].at.y,
                frost = picture_of(bob)->shooters[REEF_FROST].at.y;
    ada->command = bob->command = (struct command){.held = {[ACTION_UP] = true, [ACTION_FIRE] = true}};
    crowd_pass(1);
    assert_true(picture_of(ada)->shooters[REEF_EMBER].at.y < ember);
    assert_true(picture_of(bob)->shooters[REEF_FROST].at.y < frost);
    assert_int_equal(bob->seen.of[EVENT_FROST_SHOT], 1);
    ada->command = bob->command = IDLE;
    crowd_pass(SECONDS(2));
    assert_int_equal(bob->seen.of[EVENT_FROST_SHOT], 1);
    assert_int_equal(bob->seen.of[EVENT_EMBER_SHOT], 1);
}

TEST(no_ship_is_hurt_before_the_host_says_so)
{
    static const char *const modes[] = {"reef", "overdrive"};
    static const char *const harms[] = {"hurt", "death"};
    for (size_t i = 0; i < COUNT_OF(modes); i++, crowd_reset()) {
        meet(modes[i], false);
        const struct mode *mode = bob->play.info.mode;
        while (count_named(mode, &bob->seen, harms[i]) == 0) {
            assert_true(bob->play.progress.at < SECONDS(300));
            crowd_pass(1);
        }
        assert_true(count_named(mode, &bob->play.progress.tally, harms[i]) > 0);
    }
}

static bool shows_struck_alien(const struct person *person)
{
    run_report(together_picture(&person->together), &report);
    for (const struct entity *entity = report.entities; entity < report.entities + report.entity_count;
         entity++)
        if (strcmp(entity->kind, "alien") == 0 && entity->actor->hp == 0)
            return entity->actor->flash > 0;
    return false;
}

TEST(a_kill_shows_as_a_hit_at_once_and_explodes_when_the_host_confirms_it)
{
    meet("overdrive", false);
    const struct mode *mode = bob->play.info.mode;
    bob->decides_every = TICKS_PER_DECISION;
    CROWD_AWAIT(60, shows_struck_alien(bob));
    assert_true(count_named(mode, &bob->seen, "hit") > 0);
    while (count_named(mode, &bob->seen, "kill") == 0) {
        assert_true(shows_struck_alien(bob));
        crowd_pass(1);
    }
    assert_true(count_named(mode, &bob->play.progress.tally, "kill") > 0);
}

TEST(the_picture_stays_through_a_pause_and_no_command_is_lost)
{
    meet("reef", false);
    bob->command = HOLD(ACTION_UP);
    crowd_pass(10);
    together_pause(&ada->together);
    crowd_pass(2);
    bob->command = HOLD(ACTION_RIGHT);
    CROWD_AWAIT(1, person_state(bob) == LISTING_PAUSED);
    const struct vec shown = picture_of(bob)->shooters[REEF_FROST].at;
    bob->command = IDLE;
    crowd_pass(SECONDS(1));
    together_resume(&ada->together, crowd.now);
    for (int32_t tick = 0; tick < SECONDS(3); tick++, crowd_pass(1))
        assert_int_equal(step_between(picture_of(bob)->shooters[REEF_FROST].at, shown), 0);
    assert_int_equal(step_between(picture_of(ada)->shooters[REEF_FROST].at, shown), 0);
}

TEST(the_lead_follows_a_link_that_gets_slower_or_faster)
{
    static const int32_t round_trips[] = {400, 20, 700, 100};
    meet("reef", false);
    ada->decides_every = bob->decides_every = TICKS_PER_DECISION;
    for (size_t i = 0; i < COUNT_OF(round_trips); i++) {
        bob->wire->round_trip = round_trips[i];
        crowd_pass(SECONDS(10));
        const int32_t ticks = round_trips[i] * TICKS_PER_SECOND / 1000;
        assert_in_range(bob->together.client.forecast.next - bob->play.progress.at, ticks, ticks + 7);
    }
}

TEST(a_joiner_brings_their_ship_and_a_spectator_who_waited_sees_it)
{
    ada = person_open_game(person_arrive("Ada"), "overdrive", true);
    const struct person *spectator = person_seek("Cy", SEARCH_WATCH);
    crowd_pass(SECONDS(1));
    const int32_t ship = max_of(0, mode_variants(ada->play.info.mode, 0).ship_count - 1);
    bob = person_seek("Bob", SEARCH_SEAT);
    bob->together.ships[mode_index(bob->together.modes, ada->play.info.mode)] = ship;
    crowd_pass(SECONDS(5));
    assert_int_equal(ada->play.run.state.game.ships[1], ship);
    assert_in_step(ada, bob);
    assert_in_step(ada, spectator);
    assert_false((bob->news | spectator->news) & NEWS_ERROR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CROWD_TEST(overdrive_with_one_who_is_logged_in),
        CROWD_TEST(overdrive_between_two_distant_players),
        CROWD_TEST(reef_with_one_who_is_logged_in),
        CROWD_TEST(reef_between_two_distant_players),
        CROWD_TEST(each_ship_moves_and_is_heard_in_the_tick_of_its_key),
        CROWD_TEST(no_ship_is_hurt_before_the_host_says_so),
        CROWD_TEST(a_kill_shows_as_a_hit_at_once_and_explodes_when_the_host_confirms_it),
        CROWD_TEST(the_picture_stays_through_a_pause_and_no_command_is_lost),
        CROWD_TEST(the_lead_follows_a_link_that_gets_slower_or_faster),
        CROWD_TEST(a_joiner_brings_their_ship_and_a_spectator_who_waited_sees_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
