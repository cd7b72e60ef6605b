/* Invaders: a fixed shooter in three levels. */
#include "modes/invaders/views.h"

static const struct control controls[] = {
    {.action = ACTION_LEFT, .label = "Move left", .keys = {K_LEFT, 'a'}},
    {.action = ACTION_RIGHT, .label = "Move right", .keys = {K_RIGHT, 'd'}},
    {.action = ACTION_FIRE, .label = "Fire", .keys = {K_SPACE, K_UP, 'w', K_LEFT_CTRL}},
    {.action = ACTION_STOP, .label = "Stop", .keys = {K_DOWN, 's'}},
};

static const struct cast_member cast[] = {
    {SPRITE_INVADERS_MARCHER, "Marcher", "Steps down at each edge. Never let it land", ALIEN_POINTS},
    {SPRITE_INVADERS_MISSILE, "Missile", "Drops straight, faster and faster", 0},
    {SPRITE_INVADERS_DIVER, "Diver", "Bounces about the sky", ALIEN_POINTS},
    {SPRITE_INVADERS_BOMB, "Bomb", "Aimed at you, if the angle allows", 0},
    {SPRITE_INVADERS_SAUCER, "Saucer", "Follows you. Shielded while a diver lives", SAUCER_POINTS},
    {SPRITE_INVADERS_MARTIAN, "Martian", "Sprayed fast: get off the marked ground", 0},
    {SPRITE_INVADERS_GUARD, "Guard", "Throws dynamite when you are close", ALIEN_POINTS},
    {SPRITE_INVADERS_DYNAMITE, "Dynamite", "Lands, fizzes, then blows up", 0},
    {SPRITE_INVADERS_BOSS, "Overmind", "The boss. Shielded while a guard lives", BOSS_POINTS},
    {SPRITE_INVADERS_GIANT_BOMB, "Giant bomb", "Falls when the boss senses you. Run", 0},
    {SPRITE_INVADERS_HOMING, "Homing missile", "Outruns you: shoot it, or side-step late", 0},
    {SPRITE_INVADERS_LIFE, "Extra life", "One a level; on hard, only in the last", 0},
    {SPRITE_INVADERS_BONUS, "Bonus star", "A few fall in each level", STAR_POINTS},
};

const struct mode invaders_mode = {
    .id = "invaders",
    .title = "Invaders",
    .level_name = "level",
    .ink = INK_LIME,
    .menu_music = SOUND_INVADERS_THEME,
    .guide = {.tagline = "Three worlds, one Overmind",
              .story = "They came for the harvest. Stop their march, chase their saucer across the ice, and "
                       "bring down the Overmind in its citadel. Aliens bolt when hit, so aim anew. Striped "
                       "ground is about to be hit.",
              .cast = cast,
              .cast_count = COUNT_OF(cast)},
    .medals = &invaders_medals,
    .rules_version = 1,
    .field = UNITS(LANDSCAPE_WIDTH, LANDSCAPE_HEIGHT),
    .last_level = LAST_LEVEL,
    .max_players = 1,
    .controls = {.list = controls,
                 .count = COUNT_OF(controls),
                 .steering = STEERING_HORIZONTAL,
                 .pointer = POINTER_ON_CLICK},
    .event_kinds = invaders_event_kinds,
    .event_kind_count = EVENT_COUNT,
    .state_size = sizeof(struct invaders),
    .start = invaders_start,
    .tick = invaders_tick,
    .draw = invaders_draw,
    .status = invaders_status,
    .report = invaders_report,
    .autopilot = invaders_autopilot,
};
