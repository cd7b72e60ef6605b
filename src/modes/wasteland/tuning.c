#include "modes/wasteland/tuning.h"

#include "gen/rooms.h"

_Static_assert(COUNT_OF(compiled_rooms) == LAST_ROOM, "each room has one map");

static const struct wasteland_tuning version_1 = {
    .rooms = compiled_rooms,
    .difficulties =
        {
            [DIFFICULTY_EASY] = {.patrol_speed = FIXED(1),
                                 .bullet_speed = FIXED(6),
                                 .shortest_pause = 60,
                                 .longest_pause = 130,
                                 .aim_ticks = 36,
                                 .boss_burst = 1,
                                 .trap_period = 270},
            [DIFFICULTY_NORMAL] = {.patrol_speed = FIXED_RATIO(5, 4),
                                   .bullet_speed = FIXED(8),
                                   .shortest_pause = 20,
                                   .longest_pause = 70,
                                   .aim_ticks = 26,
                                   .boss_burst = 2,
                                   .trap_period = 220},
            [DIFFICULTY_HARD] = {.patrol_speed = FIXED(2),
                                 .bullet_speed = FIXED(11),
                                 .shortest_pause = 26,
                                 .longest_pause = 44,
                                 .aim_ticks = 18,
                                 .boss_burst = 3,
                                 .trap_period = 170},
        },
    /* A jump rises three and a half tiles and spans over four. The gaps are at most three wide. */
    .gravity = FIXED_RATIO(1, 2),
    .fall_speed = FIXED(16),
    .hero = {.size = UNITS(44, 112),
             .first_rounds = 40,
             .least_resumed_life = 30,
             .run_speed = FIXED(4),
             .jump_speed = FIXED(13),
             .ledge_ticks = 6,
             .buffer_ticks = 9,
             .knocked_ticks = 10,
             .hard_landing = FIXED(8),
             .death_hop = FIXED(7),
             .dying_ticks = 100},
    .gun = {.period = 15,
            .muzzle_height = FIXED(58),
            .speed = FIXED(16),
            .range = FIXED(660),
            .enemy_range = VIEW_WIDTH,
            .size = UNITS(32, 12),
            .enemy_size = UNITS(24, 18)},
    .harms = {[HARM_GUNSHOT] = {.least = 5, .most = 15, .grace_ticks = 12},
              [HARM_GRENADE] = {.least = 15, .most = 20, .grace_ticks = 60, .bounce = FIXED(9)},
              [HARM_TOUCH] = {.least = 8, .most = 12, .grace_ticks = 60, .bounce = FIXED(6)},
              [HARM_LAVA] = {.least = 10, .most = 15, .grace_ticks = 75, .bounce = FIXED(11)},
              [HARM_SPIKES] = {.least = 8, .most = 12, .grace_ticks = 75, .bounce = FIXED(9)}},
    .soldier = {.size = UNITS(48, 112),
                .life = 100,
                .points = 100,
                .beat = FIXED(960),
                .sight = UNITS(660, 200),
                .closest = FIXED(300),
                .anger_ticks = 240,
                .startled_ticks = 12,
                .landing_tiles = 6},
    .boss = {.size = UNITS(88, 150),
             .life = 150,
             .points = 1000,
             .openings = 2,
             .wakes_within = 2 * TILE,
             .waking_ticks = SECONDS(2),
             .shortest_cover = 80,
             .longest_cover = 130,
             .fury_ticks = 25,
             .gun_percent = 50,
             .signal_ticks = 45,
             .burst_gap = 64,
             .rest_ticks = 50,
             .crouch_ticks = 24,
             .leap_ticks = 60,
             .death_ticks = 100,
             .leap_height = FIXED(290),
             .post_inset = 2 * TILE,
             .landing_room = 4 * TILE},
    .grenade =
        {.size = UNITS(28, 28), .flight = 60, .fuse = 90, .arc = FIXED(260), .blast_radius = FIXED(120)},
    .box = {.life = 25,
            .rounds = 25,
            .side = FIXED(56),
            .wait = 90,
            .tiles_away = 3,
            .tiles_in_reach = 6,
            .drop_height = 3 * TILE,
            .drop_speed = FIXED(3)},
    .trap = {.warning_ticks = 40,
             .active_ticks = 70,
             .strike_ticks = 8,
             .withdraw_ticks = 16,
             .stagger_ticks = 83,
             .harmless_depth = FIXED(20)},
    .camera = {.left = FIXED(360), .right = FIXED(540), .speed = FIXED(6)},
    .bonus = {.a_life = 10, .a_second = 2, .par_seconds = 600},
};

const struct wasteland_tuning *wasteland_tuning(const struct wasteland *state)
{
    static const struct wasteland_tuning *const versions[] = {&version_1};
    return versions[state->game.rules - 1];
}

const struct wasteland_difficulty *wasteland_difficulty(const struct wasteland *state)
{
    return &wasteland_tuning(state)->difficulties[state->game.difficulty];
}
