/* The weapons that version 2's upgrades and fusions fit. The gun's own upgrades are figures of its tuning. */
#include "modes/overdrive/content/versions.h"

#define WHEN(what, first, second) .trigger = TRIGGER_##what, .every = {0, first, second}
#define DOES(what, first, second) .effect = EFFECT_##what, .count = {0, first, second}
#define SHOT(width, height, pace) .size = UNITS(width, height), .speed = FIXED(pace)
#define HELPER(how, width, height, pace) .motion = MOTION_##how, SHOT(width, height, pace)

/* clang-format off */
const struct weapon overdrive_weapons_2[UPGRADES_IN_2] = {
    [UPGRADE_MISSILES] = {WHEN(TICK, 80, 80), DOES(SHOTS, 1, 2), .damage = 3, .event = EVENT_MISSILE,
        .shot = {SHOT(40, 70, 26), .fan = FIXED(30), .turn = 9}},
    [UPGRADE_TURRET] = {WHEN(TICK, 260, 140), DOES(HELPER, 2, 4), .damage = 1, .event = EVENT_DEPLOY,
        .shot = {SHOT(28, 90, 44)}, .helper = {HELPER(STANDING, 90, 90, 0), .pulse = 20, .ticks = 420}},
    [UPGRADE_MINES] = {WHEN(TICK, 100, 55), DOES(SHOTS, 1, 1), .damage = 2, .blast = FIXED(440),
        .event = EVENT_DEPLOY, .shot = {SHOT(130, 110, 8)}},
    [UPGRADE_HAWK] = {WHEN(TICK, 30, 30), DOES(HELPER, 1, 2), .damage = 4, .event = EVENT_DEPLOY,
        .helper = {HELPER(SWOOPING, 120, 90, 32), .pulse = 1}},
    [UPGRADE_BOOMERANG] = {WHEN(TICK, 50, 50), DOES(HELPER, 1, 2), .damage = 1, .event = EVENT_DEPLOY,
        .helper = {HELPER(RETURNING, 220, 200, 40), .reach = FIXED(1500), .pulse = 8}},
    [UPGRADE_ORBITER] = {WHEN(TICK, 1, 1), DOES(HELPER, 1, 2), .damage = 3, .event = EVENT_DEPLOY,
        .helper = {HELPER(ORBITING, 130, 130, 0), .reach = FIXED(280), .pulse = 4, .eats_bombs = true,
                   .dazed_ticks = 210}},
    [UPGRADE_MIRROR] = {WHEN(TICK, 1, 1), DOES(HELPER, 1, 1), .damage = 2, .event = EVENT_DEPLOY,
        .shot = {SHOT(28, 90, 44)}, .helper = {HELPER(MIRRORED, 90, 90, 0), .pulse = 18}},

    [UPGRADE_DAREDEVIL] = {WHEN(GRAZE, 1, 1), DOES(SHOTS, 2, 4), .damage = 3, .event = EVENT_DART,
        .shot = {SHOT(40, 40, 38), .fan = FIXED(22), .turn = 5}},
    [UPGRADE_REBOUND] = {WHEN(GRAZE, 1, 1), DOES(SHOTS, 1, 3), .damage = 6, .event = EVENT_REBOUND,
        .shot = {SHOT(130, 90, 34), .fan = FIXED(8), .pierces = 2}},
    [UPGRADE_STATIC] = {WHEN(GRAZE, 2, 1), DOES(LIGHTNING, 5, 5), .damage = 5, .event = EVENT_ZAP},
    [UPGRADE_SHOCKWAVE] = {WHEN(GRAZE, 4, 2), DOES(HELPER, 2, 2), .damage = 6, .event = EVENT_SHOCKWAVE,
        .helper = {HELPER(RISING, FIELD_WIDTH, 120, 40), .pulse = 5}},
    [UPGRADE_ADRENALINE] = {WHEN(GRAZE, 1, 1), DOES(HASTE, SECONDS(2), SECONDS(4)), .event = EVENT_DART},
    [UPGRADE_ALCHEMY] = {WHEN(GRAZE, 1, 1), DOES(SPARKS, 2, 2), .event = EVENT_BOMB_TURNED},

    [UPGRADE_SPARKLER] = {WHEN(CATCH, 2, 1), DOES(SHOTS, 1, 1), .damage = 3, .event = EVENT_DART,
        .shot = {SHOT(40, 40, 38), .turn = 5}},
    [UPGRADE_GEYSER] = {WHEN(MISS, 1, 1), DOES(SHOTS, 1, 3), .damage = 4, .event = EVENT_REBOUND,
        .shot = {SHOT(110, 160, 50), .fan = FIXED(9), .pierces = 2}},
    [UPGRADE_CORONA] = {WHEN(CHARGED, 30, 15), DOES(LIGHTNING, 1, 1), .damage = 5, .event = EVENT_ZAP},
    [UPGRADE_METEORS] = {WHEN(BURNING, 40, 20), DOES(METEOR, 1, 1), .damage = 2, .blast = FIXED(380),
        .event = EVENT_MISSILE, .shot = {SHOT(80, 80, 26), .turn = 4}},
    [UPGRADE_BACKDRAFT] = {WHEN(IGNITED, 1, 1), DOES(SHOTS, 1, 2), .damage = 7, .event = EVENT_REBOUND,
        .shot = {SHOT(60, 60, 24), .fan = FIXED(30), .turn = 8}},

    [FUSION_RAINBOW] = {WHEN(BEAM, 1, 1), DOES(RAYS, 4, 6), .damage = 4, .event = EVENT_RAINBOW,
        .shot = {SHOT(110, 0, 0), .fan = FIXED(380)}},
    [FUSION_CITADEL] = {WHEN(STILL, 8, 8), DOES(HELPER, 4, 6), .damage = 3, .blast = FIXED(300),
        .event = EVENT_CITADEL, .shot = {SHOT(60, 70, 36)},
        .helper = {HELPER(RANKED, 110, 110, 0), .reach = FIXED(190), .pulse = 54}},
    [FUSION_PINBALL] = {WHEN(TICK, 100, 100), DOES(HELPER, 1, 2), .damage = 9, .event = EVENT_PINBALL,
        .helper = {HELPER(BOUNCING, 150, 150, 22), .reach = FIXED(420), .pulse = 3, .eats_bombs = true}},
    [FUSION_SWARM] = {WHEN(TICK, 105, 105), DOES(SHOTS, 5, 8), .damage = 3, .event = EVENT_SWARM,
        .replaces = true, .shot = {SHOT(40, 40, 26), .fan = FIXED(11), .stagger = 45, .turn = 14}},
    [FUSION_LEGION] = {WHEN(TICK, 1, 1), DOES(HELPER, 3, 5), .damage = 4, .event = EVENT_LEGION,
        .replaces = true, .shot = {SHOT(28, 90, 44)}, .helper = {HELPER(ABREAST, 90, 90, 0), .pulse = 42}},
    [FUSION_GRIFFIN] = {WHEN(TICK, 30, 30), DOES(HELPER, 1, 2), .damage = 7, .blast = FIXED(460),
        .event = EVENT_GRIFFIN, .replaces = true, .helper = {HELPER(SWOOPING, 220, 140, 40), .pulse = 1}},
    [FUSION_BLACK_HOLE] = {WHEN(TICK, 520, 380), DOES(HELPER, 1, 1), .damage = 3, .event = EVENT_BLACK_HOLE,
        .helper = {HELPER(HOVERING, 520, 520, 30), .reach = FIXED(620), .pulse = 12, .ticks = 160,
                   .eats_bombs = true}},
    [FUSION_STORM] = {WHEN(TICK, 50, 32), DOES(THUNDER, 2, 2), .damage = 4, .event = EVENT_STORM},
    [FUSION_STASIS] = {WHEN(GRAZE, 5, 5), DOES(STASIS, 80, 140), .event = EVENT_STASIS},
    [FUSION_TSUNAMI] = {WHEN(GRAZE, 3, 2), DOES(HELPER, 2, 2), .damage = 7, .event = EVENT_TSUNAMI,
        .replaces = true, .helper = {HELPER(RISING, FIELD_WIDTH, 200, 28), .pulse = 6, .eats_bombs = true}},
    [FUSION_MIDAS] = {WHEN(GRAZE, 1, 1), DOES(GOLD, 1, 2), .damage = 10, .event = EVENT_MIDAS},
    [FUSION_FIREWORKS] = {WHEN(CATCH, 8, 5), DOES(SHOTS, 1, 1), .damage = 3, .event = EVENT_FIREWORKS,
        .shot = {SHOT(50, 70, 30), .stars = 8}},
    [FUSION_SUPERNOVA] = {WHEN(BURNING, 130, 80), DOES(SUN, 1, 1), .damage = 14, .blast = FIXED(1000),
        .event = EVENT_SUPERNOVA},
    [FUSION_DRAGON] = {WHEN(TICK, 40, 40), DOES(HELPER, 1, 2), .damage = 2, .event = EVENT_DRAGON,
        .helper = {HELPER(HUNTING, 170, 170, 22), .pulse = 6}},
};
/* clang-format on */
