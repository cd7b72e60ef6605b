#include "support/novice.h"

#include "support/novice_brain.h"
#include "support/novice_hands.h"

#include <stdlib.h>
#include <string.h>

enum { DECISION_TICKS = 15, LONGEST_LAG = 30 };

struct novice {
    const struct brain *brain;
    struct random random;
    int32_t tick, lag;
    struct eyes eyes;
    struct sight sight;
    struct novice_hands hands;
    struct command on_the_way[LONGEST_LAG + 1][MAX_PLAYERS]; /* a ring, by tick of arrival */
};

struct novice *novice_begin(const struct run *run, struct novice_options options)
{
    struct novice *novice = calloc(1, sizeof *novice);
    if (novice == NULL)
        abort();
    novice->brain = brain_for(run->mode);
    /* Games and their players are given one seed, which must not make their numbers alike. */
    novice->random.state = options.seed ^ 0x6e6f76696365;
    novice->lag = clamp(scale(options.lag_ms, TICKS_PER_SECOND, 1000), 0, LONGEST_LAG);
    eyes_open(&novice->eyes, &novice->random);
    novice_hands_init(&novice->hands, run, options.manner);
    return novice;
}

void novice_end(struct novice *novice)
{
    free(novice);
}

static struct command *arriving_at(struct novice *novice, int32_t tick)
{
    return novice->on_the_way[(size_t)tick % COUNT_OF(novice->on_the_way)];
}

static void decide(struct novice *novice)
{
    if (!eyes_look(&novice->eyes, novice->tick, &novice->random, &novice->sight))
        return;
    const struct wish wish = novice->brain->think(&novice->sight, &novice->random);
    novice_hands_take(&novice->hands, &wish, novice->brain->speed, &novice->random);
}

void novice_commands(struct novice *novice, const struct run *run, struct command commands[MAX_PLAYERS])
{
    eyes_watch(&novice->eyes, run, novice->tick);
    if (novice->tick % DECISION_TICKS == 0 && run->state.game.phase == PHASE_PLAYING)
        decide(novice);
    novice_hands_tick(&novice->hands, run, arriving_at(novice, novice->tick + novice->lag));
    memcpy(commands, arriving_at(novice, novice->tick), sizeof novice->on_the_way[0]);
    novice->tick++;
}

void novice_play(struct run *run, struct novice_options options, int32_t ticks)
{
    struct novice *novice = novice_begin(run, options);
    while (novice->tick < ticks && !game_is_over(&run->state.game)) {
        struct command commands[MAX_PLAYERS];
        struct events events;
        novice_commands(novice, run, commands);
        run_tick(run, commands, &events);
    }
    novice_end(novice);
}
