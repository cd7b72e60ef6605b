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
    {SPRITE_INVADERS_DIVER, "Diver", "Bounces around the sky", ALIEN_POINTS},
    {SPRITE_INVADERS_BOMB, "Bomb", "Aimed at you, unless you are far to one side", 0},
    {SPRITE_INVADERS_SAUCER, "Saucer", "Follows you. Kill the divers to hurt it", SAUCER_POINTS},
    {SPRITE_INVADERS_MARTIAN, "Martian", "Falls fast: get off the striped ground", 0},
    {SPRITE_INVADERS_GUARD, "Guard", "Throws dynamite when you are close", ALIEN_POINTS},
    {SPRITE_INVADERS_DYNAMITE, "Dynamite", "Lands, burns for a moment, then explodes", 0},
    {SPRITE_INVADERS_BOSS, "Overmind", "The boss. Kill the guards to hurt it", BOSS_POINTS},
    {SPRITE_INVADERS_GIANT_BOMB, "Giant bomb", "Falls when you are near the boss: move away", 0},
    {SPRITE_INVADERS_HOMING, "Homing missile", "Faster than you: shoot it, or dodge late", 0},
    {SPRITE_INVADERS_LIFE, "Extra life", "One in each level; on hard, only in level 3", 0},
    {SPRITE_INVADERS_BONUS, "Bonus star", "A few fall in each level", STAR_POINTS},
};

const struct mode invaders_mode = {
    .id = "invaders",
    .title = "Invaders",
    .level_name = "level",
    .ink = INK_LIME,
    .menu_music = SOUND_INVADERS_THEME,
    .guide = {.tagline = "Beat three worlds of aliens",
              .story = "Aliens have come for the harvest. Stop their march, then destroy their saucer, and "
                       "then their boss, the Overmind. Aliens dash away when you hit one, so aim again for "
                       "each shot. Keep off striped ground: it is about to be hit.",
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
