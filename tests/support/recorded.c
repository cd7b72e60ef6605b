#include "support/recorded.h"

#include "modes/registry.h"
#include "support/check.h"
#include "support/games.h"
#include "support/novice.h"

#include <stdlib.h>
#include <string.h>

enum { TO_A_SAVE_POINT = SECONDS(600), PAST_THE_SAVE_POINT = SECONDS(10), TICKS_A_POINTER_MOVE = 3 };

const char *manner_name(enum manner manner)
{
    static const char *const names[MANNER_COUNT] = {"keys", "hammering", "mouse",
                                                    "pair", "continued", "expert"};
    return names[manner];
}

bool manner_suits(enum manner manner, const struct mode *mode)
{
    return manner == MANNER_MOUSE       ? mode->controls.pointer != POINTER_UNUSED
           : manner == MANNER_PAIR      ? mode->max_players > 1
           : manner == MANNER_CONTINUED ? mode_has_saves(mode)
                                        : true;
}

static struct command point(const struct play *play, struct command wish)
{
    static struct report report;
    run_report(&play->run, &report);
    const struct vec ship = report.entities[0].box.centre;
    const fixed reach = FIXED(100) + (fixed)play->progress.at % FIXED_ONE;
    return (struct command){
        .held[ACTION_FIRE] = wish.held[ACTION_FIRE],
        .aiming = true,
        .aim = vec_add(ship, (struct vec){reach * command_x(&wish), reach * command_y(&wish)})};
}

static void play_segment(struct play *play, struct take take, bool until_saved)
{
    const bool by_keys = take.manner != MANNER_MOUSE && take.manner != MANNER_EXPERT;
    const struct novice_options options = {
        .manner = take.manner == MANNER_HAMMERING ? NOVICE_HAMMERER : NOVICE_HOLDER, .seed = take.seed};
    struct novice *novice = by_keys ? novice_begin(&play->run, options) : NULL;
    struct random random = {take.seed};
    struct command restless[MAX_PLAYERS] = {IDLE, IDLE};
    struct events events;
    for (int32_t tick = 0; tick < take.ticks && !game_is_over(&play->run.state.game); tick++) {
        struct command commands[MAX_PLAYERS] = {IDLE, IDLE};
        if (novice)
            novice_commands(novice, &play->run, commands);
        else
            run_autopilot(&play->run, commands);
        if (take.manner == MANNER_MOUSE)
            commands[0] = tick % TICKS_A_POINTER_MOVE == 0 ? point(play, commands[0]) : play->commands[0];
        commands_at_random(&random, restless);
        play_command(play, 0, commands[0]);
        play_command(play, 1, restless[1]);
        assert_true(play_advance(play, &events));
        if (until_saved && play->run.state.game.checkpoint.level > 0)
            break;
    }
    if (novice)
        novice_end(novice);
}

void take_play(struct play *play, struct take take)
{
    take_play_daily(play, take, 0);
}

void take_play_daily(struct play *play, struct take take, int32_t day)
{
    const struct run_info info = {.mode = take.mode,
                                  .setup = {.seed = take.seed,
                                            .daily = day,
                                            .difficulty = take.difficulty,
                                            .players = 1 + (take.manner == MANNER_PAIR)},
                                  .id = take.seed + 1,
                                  .names = {{"Ember"}, {""}},
                                  .date = {"2026-12-25"}};
    play_start(play, &info, (struct terms){.counts = true, .logged = true});
    if (take.manner == MANNER_PAIR)
        play->info.names[1] = name_from_text("Frost");
    if (take.manner == MANNER_CONTINUED) {
        play_segment(play, (struct take){.manner = MANNER_EXPERT, .ticks = TO_A_SAVE_POINT}, true);
        play_segment(play, (struct take){.seed = take.seed, .ticks = PAST_THE_SAVE_POINT}, false);
        assert_true(play_continue(play, ~take.seed));
    }
    play_segment(play, take, false);
}

char *replay_text(const struct play *play)
{
    char *text = NULL;
    size_t size = 0;
    struct problem why = {""};
    FILE *out = open_memstream(&text, &size);
    assert_non_null(out);
    if (!replay_write(play, out, &why))
        fail_msg("%s", why.text);
    fclose(out);
    return text;
}

void assert_replays_as(const char *text, const struct play *played)
{
    static struct play read;
    struct problem why = {""};
    if (!replay_read(&read, text, strlen(text), all_modes, REPLAY_WHOLE, &why))
        fail_msg("%s: %s", played->run.mode->id, why.text);
    assert_int_equal(read.run.state.game.score, played->run.state.game.score);
    assert_int_equal(read.progress.at, played->progress.at);
    assert_int_equal(read.progress.medals, played->progress.medals);
    assert_int_equal(play_standing(&read).score, play_standing(played).score);
    assert_memory_equal(&read.progress.tally, &played->progress.tally, sizeof(struct tally));
    assert_same_state(&read.run, &played->run);
    play_free(&read);
}

static void assert_same_facts(const struct facts *a, const struct facts *b)
{
    assert_int_equal(a->count, b->count);
    for (size_t i = 0; i < a->count; i++) {
        assert_int_equal(a->list[i].number, b->list[i].number);
        assert_ptr_equal(a->list[i].word, b->list[i].word);
    }
}

void assert_same_state(const struct run *a, const struct run *b)
{
    static struct report first;
    static struct report second;
    run_report(a, &first);
    run_report(b, &second);
    assert_int_equal(a->state.game.tick, b->state.game.tick);
    assert_int_equal(a->state.game.score, b->state.game.score);
    assert_int_equal(a->state.game.phase, b->state.game.phase);
    assert_int_equal(a->state.game.random.state, b->state.game.random.state);
    assert_int_equal(a->state.game.cosmetic.state, b->state.game.cosmetic.state);
    assert_same_facts(&first.facts, &second.facts);
    assert_int_equal(first.entity_count, second.entity_count);
    for (size_t i = 0; i < first.entity_count; i++) {
        assert_memory_equal(&first.entities[i].box, &second.entities[i].box, sizeof(struct box));
        assert_same_facts(&first.entities[i].facts, &second.entities[i].facts);
    }
}
