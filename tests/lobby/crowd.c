#include "lobby/crowd.h"

#include "lobby/check.h"
#include "modes/registry.h"
#include "support/check.h"

#include <stdlib.h>
#include <unistd.h>

struct crowd crowd;

int crowd_setup(void **state)
{
    (void)state;
    crowd = (struct crowd){.sandbox = sandbox_create(), .now = 1000000000};
    crowd.lobby = lobby_of_home(crowd.sandbox.home);
    return 0;
}

int crowd_teardown(void **state)
{
    (void)state;
    for (size_t i = 0; i < crowd.count; i++) {
        together_leave(&crowd.people[i]->together);
        play_free(&crowd.people[i]->play);
        if (crowd.people[i]->wire)
            wire_close(crowd.people[i]->wire);
        free(crowd.people[i]->wire);
        free(crowd.people[i]);
    }
    return 0;
}

void crowd_reset(void)
{
    crowd_teardown(NULL);
    crowd_setup(NULL);
}

struct person *person_arrive(const char *name)
{
    struct person *person = calloc(1, sizeof *person);
    assert_true(crowd.count < COUNT_OF(crowd.people));
    crowd.people[crowd.count++] = person;
    person->together.lobby = crowd.lobby;
    person->together.modes = all_modes;
    person->together.play = &person->play;
    person->together.name = name_from_text(name);
    return person;
}

struct person *person_arrive_by_wire(const char *name, int32_t round_trip, int32_t jitter)
{
    struct person *person = person_arrive(name);
    struct wire *wire = person->wire = calloc(1, sizeof *wire);
    crowd.has_wires = true;
    wire->round_trip = round_trip;
    wire->jitter = jitter;
    wire->random.state = crowd.count;
    wire_open(wire, &crowd.lobby, crowd.now);
    person->together.via = &wire->via;
    person->together.lobby = (struct lobby){.via = &wire->via};
    return person;
}

struct person *person_open_game(struct person *person, const char *mode, bool shares)
{
    const struct run_info info = {.mode = mode_find(mode),
                                  .setup = {.seed = crowd.count, .players = shares ? 2 : 1},
                                  .id = 100 + crowd.count,
                                  .names = {person->together.name}};
    play_start(&person->play, &info, (struct terms){.counts = true, .logged = true});
    together_host(&person->together, shares, crowd.now);
    return person;
}

struct person *person_host(const char *name, bool shares)
{
    return person_open_game(person_arrive(name), "reef", shares);
}

struct person *person_seek(const char *name, enum search_goal goal)
{
    struct person *person = person_arrive(name);
    together_seek(&person->together, (struct search){.goal = goal});
    return person;
}

void person_die(struct person *person)
{
    struct together *together = &person->together;
    if (together->host.entrance.open)
        close(together->host.entrance.socket);
    together->host.entrance.open = false;
    together_hang_up(together);
    if (person->wire)
        wire_cut(person->wire);
    person->frozen = true;
}

void person_lose_link(struct person *person, bool cuts, int32_t ticks)
{
    struct wire *wire = person->wire;
    wire->down = true;
    wire->frozen = !cuts;
    if (cuts)
        wire_cut(wire);
    crowd_pass(ticks);
    wire->down = wire->frozen = false;
}

int32_t person_state(const struct person *person)
{
    return together_listing(&person->together)->state;
}

static bool advance(struct person *person)
{
    struct events events;
    if (!play_advance(&person->play, &events))
        return false;
    together_follow(&person->together, &events);
    return true;
}

/* As the pages do. */
static void serve(struct person *person, bool ready)
{
    struct together *together = &person->together;
    person->news |= together_serve(together, ready, crowd.now);
    while (together->role == ROLE_JOINER && !client_is_far_behind(&together->client) && advance(person))
        continue;
}

static void tick(struct person *person)
{
    struct together *together = &person->together;
    if (together->role == ROLE_NONE)
        return;
    const struct run *picture = together_picture(together);
    const bool counts_down = together_countdown(together) > 0;
    if (person->decides_every > 0 && crowd.ticks % person->decides_every == 0)
        person->command = picture->mode->autopilot(&picture->state, together_seat(together));
    if (together->role == ROLE_SPECTATOR || together_beat(together, person->command))
        advance(person);
    if (together->role == ROLE_JOINER && person_state(person) != LISTING_PAUSED && !counts_down) {
        together_foresee(together, &person->fresh);
        for (size_t i = 0; i < person->fresh.effects.count; i++)
            person->seen.of[person->fresh.effects.list[i].kind]++;
    }
    serve(person, false);
}

/* Every other person ticks in each half, since no two machines' clocks are in step. */
void crowd_pass(int32_t ticks)
{
    for (int32_t half = 0; half < 2 * ticks; half++) {
        crowd.now += 1000000 / TICKS_PER_SECOND / 2;
        crowd.ticks += half % 2 == 0;
        for (size_t i = 0; i < crowd.count; i++) {
            struct person *person = crowd.people[i];
            const bool ticks_now = i % 2 == (size_t)half % 2;
            if (person->wire)
                wire_serve(person->wire, crowd.now);
            if (!person->frozen && (ticks_now || crowd.has_wires))
                serve(person, true);
            if (!person->frozen && ticks_now)
                tick(person);
            if (person->wire && ticks_now)
                wire_serve(person->wire, crowd.now);
        }
    }
}

void assert_in_step(struct person *host, const struct person *other)
{
    crowd_pass(together_countdown(&host->together) + 1);
    together_pause(&host->together);
    crowd_pass(SECONDS(1));
    assert_true(host->play.progress.at > 0);
    assert_int_equal(other->play.progress.at, host->play.progress.at);
    assert_int_equal(other->play.run.state.game.score, host->play.run.state.game.score);
    assert_int_equal(check_value(&other->play), check_value(&host->play));
    together_resume(&host->together, crowd.now);
}
