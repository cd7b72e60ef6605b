#include "lobby/crowd.h"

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
        free(crowd.people[i]);
    }
    return 0;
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

struct person *person_host(const char *name, bool shares)
{
    struct person *person = person_arrive(name);
    const struct run_info info = {.mode = mode_find("reef"),
                                  .setup = {.seed = crowd.count, .players = shares ? 2 : 1},
                                  .id = 100 + crowd.count,
                                  .names = {person->together.name}};
    play_start(&person->play, &info, (struct terms){.counts = true, .logged = true});
    together_host(&person->together, shares, crowd.now);
    return person;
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
    together_leave(together);
    person->frozen = true;
}

static void take_turn(struct person *person)
{
    struct together *together = &person->together;
    struct events events;
    person->news |= together_serve(together, true, crowd.now);
    if (together->role == ROLE_NONE)
        return;
    if (together_is_shared(together))
        together_command(together, person->command);
    if (together->role != ROLE_HOST || together_listing(together)->state == LISTING_PLAYING)
        play_advance(&person->play, &events);
    person->news |= together_serve(together, false, crowd.now);
}

void crowd_pass(int32_t ticks)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        crowd.now += 1000000 / TICKS_PER_SECOND;
        for (size_t i = 0; i < crowd.count; i++)
            if (!crowd.people[i]->frozen)
                take_turn(crowd.people[i]);
    }
}

void assert_in_step(struct person *host, const struct person *other)
{
    together_pause(&host->together);
    crowd_pass(SECONDS(1));
    assert_true(host->play.progress.at > 0);
    assert_int_equal(other->play.progress.at, host->play.progress.at);
    assert_int_equal(other->play.run.state.game.score, host->play.run.state.game.score);
    assert_int_equal(play_digest(&other->play), play_digest(&host->play));
    together_resume(&host->together, crowd.now);
}
