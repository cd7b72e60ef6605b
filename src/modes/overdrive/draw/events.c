/* How each event is named, heard and seen, and the music and pictures of the status. */
#include "modes/overdrive/draw/draw.h"

#define HEARD(name) .sound = SOUND_OVERDRIVE_##name
#define SEEN(name) .animation = SPRITE_OVERDRIVE_##name
#define DEBRIS(count, speed, ticks, young, older, old) \
    .burst = {count, FIXED(speed), ticks, 0, {INK_##young, INK_##older, INK_##old}}
#define EMBERS(count, speed, ticks) DEBRIS(count, speed, ticks, CREAM, EMBER, BLOOD)
/* Debris is brief and never the green of sparks, or the player would chase it. */
#define KILL(young, older, old) .name = "kill", HEARD(KILL), SEEN(POP), DEBRIS(8, 20, 20, young, older, old)
#define CATCH(note) [EVENT_SPARK + (note)-1] = {.name = "spark", .sound = SOUND_OVERDRIVE_SPARK_##note}

const struct event_kind overdrive_event_kinds[EVENT_COUNT] = {
    [EVENT_SHOT] = {.name = "shot", HEARD(SHOT)},
    [EVENT_BEAM] = {.name = "beam", HEARD(BEAM)},
    [EVENT_HIT] = {.name = "hit", HEARD(HIT), SEEN(PING)},
    [EVENT_BLOCKED] = {.name = "blocked", HEARD(BLOCKED), DEBRIS(3, 14, 10, ICE, SKY, STEEL)},
    [EVENT_BUBBLE_POP] = {.name = "bubble_pop", HEARD(POP), DEBRIS(10, 18, 14, MINT, GRASS, FOREST)},
    [EVENT_BLAST] = {.name = "blast", HEARD(CRUNCH)},
    [EVENT_FLAK] = {.name = "flak", HEARD(POP), SEEN(GLINT)},
    [EVENT_DIVE_KILL] = {.name = "dive_kill", HEARD(DIVE_KILL)},
    [EVENT_SQUADRON] = {.name = "squadron", HEARD(SQUADRON), SEEN(POP_GOLD)},
    [EVENT_HEADSHOT] = {.name = "headshot", HEARD(HEADSHOT), SEEN(POP_HOT)},
    [EVENT_SWOOP] = {.name = "swoop", HEARD(SWOOP)},
    [EVENT_WIND_UP] = {.name = "wind_up", HEARD(WIND_UP)},
    [EVENT_DIVE] = {.name = "dive", HEARD(DIVE)},
    [EVENT_BOMB] = {.name = "bomb", HEARD(BOMB)},
    [EVENT_BURST] = {.name = "burst", HEARD(BURST), SEEN(POP_HOT)},
    [EVENT_RAY_WARNING] = {.name = "ray_warning", HEARD(RAY_WARNING)},
    [EVENT_RAY] = {.name = "ray", HEARD(RAY)},
    [EVENT_SLAM] = {.name = "slam", HEARD(SLAM), DEBRIS(16, 24, 20, SILVER, ASH, SLATE), .shake = 8},
    [EVENT_MEND] = {.name = "mend", HEARD(MEND)},
    [EVENT_STEAL] = {.name = "steal", HEARD(STEAL), SEEN(GLINT)},
    [EVENT_FADE] = {.name = "fade", HEARD(FADE)},
    [EVENT_LAUNCH] = {.name = "launch", HEARD(LAUNCH)},
    [EVENT_GRAZE] = {.name = "graze", HEARD(GRAZE), DEBRIS(6, 16, 12, WHITE, CREAM, TAN)},
    [EVENT_BIG_SPARK] = {.name = "big_spark", HEARD(BIG_SPARK), SEEN(GLINT)},
    [EVENT_BOMB_TURNED] = {.name = "bomb_turned", HEARD(POP), SEEN(POP_SPARK)},
    [EVENT_MULTIPLIER] = {.name = "multiplier", HEARD(MULTIPLIER)},
    [EVENT_CHAIN_TOP] = {.name = "multiplier", HEARD(CHAIN_TOP), .flash = INK_CYAN},
    [EVENT_CHAIN_LOST] = {.name = "chain_lost", HEARD(CHAIN_LOST)},
    [EVENT_OVERDRIVE] = {.name = "overdrive", HEARD(IGNITION), .shake = 4},
    [EVENT_OVERDRIVE_END] = {.name = "overdrive_end", HEARD(BURNOUT)},
    [EVENT_NOVA] = {.name = "nova", HEARD(NOVA), DEBRIS(60, 110, 30, WHITE, ICE, SKY), .shake = 12},
    [EVENT_LOW_ENERGY] = {.name = "low_energy", HEARD(LOW_ENERGY)},
    [EVENT_SHIP_HIT] = {.name = "death", HEARD(WRECK), .shake = 8, .flash = INK_SCARLET},
    [EVENT_SHIP_DRAINED] = {.name = "drained",
                            HEARD(DRAINED),
                            DEBRIS(24, 14, 50, SILVER, ASH, SLATE),
                            .flash = INK_SCARLET},
    [EVENT_SHIELD_HIT] = {.name = "shield_hit",
                          HEARD(SHIELD_HIT),
                          DEBRIS(30, 28, 26, ICE, AZURE, BLUE),
                          .shake = 6,
                          .flash = INK_AZURE},
    [EVENT_SHIELD_READY] = {.name = "shield_ready", HEARD(SHIELD_READY)},
    [EVENT_EXTRA_LIFE] = {.name = "extra_life", .sound = SOUND_EXTRA_LIFE, .flash = INK_LIME},
    [EVENT_POD] = {.name = "pod", HEARD(POD)},
    [EVENT_RESCUE] = {.name = "rescue",
                      .sound = SOUND_EXTRA_LIFE,
                      DEBRIS(24, 24, 30, WHITE, LIME, GREEN),
                      .flash = INK_LIME},
    [EVENT_SECTOR] = {.name = "sector", HEARD(WARP)},
    [EVENT_WAVE_START] = {.name = "wave_start"},
    [EVENT_WAVE_CLEAR] = {.name = "wave_clear", HEARD(CLEAR)},
    [EVENT_FLAWLESS] = {.name = "flawless", HEARD(FLAWLESS)},
    [EVENT_BONUS_START] = {.name = "bonus_start", .sound = SOUND_LEVEL_START},
    [EVENT_PERFECT] = {.name = "perfect",
                       .sound = SOUND_LEVEL_CLEAR,
                       DEBRIS(60, 44, 60, WHITE, LIME, GREEN),
                       .flash = INK_LIME},
    [EVENT_OFFER] = {.name = "offer", HEARD(OFFER)},
    [EVENT_HOVER] = {.name = "hover", HEARD(HOVER)},
    [EVENT_UPGRADE] = {.name = "upgrade", HEARD(UPGRADE), DEBRIS(30, 30, 30, WHITE, ICE, SKY)},
    [EVENT_GATES] = {.name = "gates", HEARD(OFFER)},
    [EVENT_GATE] = {.name = "gate", HEARD(GATE), DEBRIS(30, 30, 30, WHITE, LEMON, AMBER)},
    [EVENT_ICICLES] = {.name = "icicles", HEARD(CREAK)},
    [EVENT_SHATTER] = {.name = "shatter", HEARD(SHATTER), DEBRIS(10, 24, 16, WHITE, ICE, SKY)},
    [EVENT_SLIDE] = {.name = "slide", HEARD(SLIDE)},
    [EVENT_THORNS] = {.name = "thorns", HEARD(RUSTLE)},
    [EVENT_BLOOM] = {.name = "bloom", HEARD(BLOOM)},
    [EVENT_LEAP] = {.name = "leap", HEARD(CROAK)},
    [EVENT_FLARE_WARNING] = {.name = "flare_warning", HEARD(FLARE_WARNING)},
    [EVENT_FLARE] = {.name = "flare", HEARD(FLARE), .shake = 8},
    [EVENT_SINGE] = {.name = "singe", HEARD(BLOCKED), DEBRIS(8, 26, 14, WHITE, SALMON, SCARLET), .shake = 3},
    [EVENT_KINDLE] = {.name = "kindle", HEARD(KINDLE)},
    [EVENT_BOSS_WARNING] = {.name = "boss_warning", HEARD(SIREN), .flash = INK_SCARLET},
    [EVENT_BOSS_SIGNAL] = {.name = "boss_signal", HEARD(SIGNAL)},
    [EVENT_PART_LOST] =
        {.name = "part_lost", HEARD(SLAM), .animation = SPRITE_BIG_EXPLOSION, EMBERS(24, 28, 32), .shake = 8},
    [EVENT_STRIPPED] = {.name = "stripped", HEARD(FLAWLESS)},
    [EVENT_BOSS_RAGE] =
        {.name = "boss_rage", HEARD(ROAR), EMBERS(30, 40, 36), .shake = 16, .flash = INK_SCARLET},
    [EVENT_BOSS_BLAST] = {.name = "explosion",
                          HEARD(CRUNCH),
                          .animation = SPRITE_EXPLOSION,
                          EMBERS(6, 22, 24)},
    [EVENT_BOSS_DEAD] =
        {.name = "boss_dead", HEARD(DOWNFALL), EMBERS(70, 60, 60), .shake = 20, .flash = INK_WHITE},
    [EVENT_JACKPOT] = {.name = "jackpot",
                       HEARD(JACKPOT),
                       DEBRIS(40, 50, 34, WHITE, LEMON, AMBER),
                       .shake = 12,
                       .flash = INK_WHITE},
    [EVENT_REROLL] = {.name = "reroll", HEARD(REROLL)},
    [EVENT_FUSION] = {.name = "fusion", HEARD(FUSION), .flash = INK_LAVENDER},
    [EVENT_PARRY] = {.name = "parry", HEARD(PARRY), DEBRIS(8, 20, 14, WHITE, ICE, SKY)},
    [EVENT_GOLD] = {.name = "gold", SEEN(POP_GOLD)},
    [EVENT_STASIS] = {.name = "weapon", HEARD(STASIS), .flash = INK_FROST},
    [EVENT_MISSILE] = {.name = "weapon", HEARD(MISSILE)},
    [EVENT_DEPLOY] = {.name = "weapon", HEARD(DEPLOY)},
    [EVENT_DART] = {.name = "weapon", HEARD(DART)},
    [EVENT_REBOUND] = {.name = "weapon", HEARD(REBOUND)},
    [EVENT_ZAP] = {.name = "weapon", HEARD(ZAP)},
    [EVENT_SHOCKWAVE] = {.name = "weapon", HEARD(SHOCKWAVE)},
    [EVENT_RAINBOW] = {.name = "weapon", HEARD(RAINBOW)},
    [EVENT_CITADEL] = {.name = "weapon", HEARD(CITADEL)},
    [EVENT_PINBALL] = {.name = "weapon", HEARD(PINBALL)},
    [EVENT_SWARM] = {.name = "weapon", HEARD(SWARM)},
    [EVENT_LEGION] = {.name = "weapon", HEARD(LEGION)},
    [EVENT_GRIFFIN] = {.name = "weapon", HEARD(GRIFFIN)},
    [EVENT_BLACK_HOLE] = {.name = "weapon", HEARD(BLACK_HOLE)},
    [EVENT_STORM] = {.name = "weapon", HEARD(STORM)},
    [EVENT_TSUNAMI] = {.name = "weapon", HEARD(TSUNAMI)},
    [EVENT_MIDAS] = {.name = "weapon", HEARD(MIDAS)},
    [EVENT_FIREWORKS] = {.name = "weapon", HEARD(FIREWORKS)},
    [EVENT_SUPERNOVA] = {.name = "weapon", HEARD(SUPERNOVA)},
    [EVENT_DRAGON] = {.name = "weapon", HEARD(DRAGON)},
    [EVENT_READY] = {.name = "ready", HEARD(READY), DEBRIS(16, 22, 20, WHITE, LEMON, AMBER)},
    [EVENT_HAUL] = {.name = "haul", HEARD(SQUADRON), .grand = true},
    CATCH(1),
    CATCH(2),
    CATCH(3),
    CATCH(4),
    CATCH(5),
    CATCH(6),
    CATCH(7),
    CATCH(8),
    [EVENT_KILL + (int32_t) BEE] = {KILL(FROST, SKY, OCEAN)},
    [EVENT_KILL + (int32_t) SAUCER] = {KILL(SILVER, ASH, SLATE)},
    [EVENT_KILL + (int32_t) CRAB] = {KILL(SALMON, RED, MAROON)},
    [EVENT_KILL + (int32_t) CINDER] = {KILL(CREAM, EMBER, BLOOD)},
    [EVENT_KILL + (int32_t) SERPENT] = {KILL(LIME, GRASS, FOREST)},
    [EVENT_KILL + (int32_t) JELLY] = {KILL(ICE, AQUA, PINE)},
    [EVENT_KILL + (int32_t) STOMPER] = {KILL(ORANGE, STONE, SLATE)},
    [EVENT_KILL + (int32_t) MINER] = {KILL(SILVER, RUST, SLATE)},
    [EVENT_KILL + (int32_t) THIEF] = {KILL(PINK, ROSE, MAUVE)},
    [EVENT_KILL + (int32_t) WATCHER] = {KILL(WHITE, GRASS, FOREST)},
    [EVENT_KILL + (int32_t) BAT] = {KILL(LAVENDER, PURPLE, DUSK)},
    [EVENT_KILL + (int32_t) PHANTOM] = {KILL(WHITE, LAVENDER, DUSK)},
    [EVENT_KILL + (int32_t) MENDER] = {KILL(WHITE, GRASS, GREEN)},
    [EVENT_KILL + (int32_t) CARRIER] = {.name = "kill",
                                        HEARD(CRUNCH),
                                        .animation = SPRITE_BIG_EXPLOSION,
                                        DEBRIS(24, 26, 34, FROST, STEEL, DUSK),
                                        .shake = 6},
    [EVENT_KILL + (int32_t)
        PRIZE] = {.name = "kill", HEARD(FLAWLESS), SEEN(POP_GOLD), DEBRIS(20, 30, 26, WHITE, CREAM, TAN)},
    [EVENT_KILL + (int32_t) PRISM] = {KILL(WHITE, ICE, AZURE)},
    [EVENT_KILL + (int32_t) PENGUIN] = {KILL(WHITE, FROST, STEEL)},
    [EVENT_KILL + (int32_t) BUD] = {KILL(PINK, ROSE, WINE)},
    [EVENT_KILL + (int32_t) FROG] = {KILL(AMBER, ORANGE, BLUE)},
    [EVENT_KILL + (int32_t) GEMINI] = {KILL(CREAM, YELLOW, RUST)},
    [EVENT_KILL + (int32_t) DRAKE] = {KILL(SALMON, PURPLE, DUSK)},
    [EVENT_KILL + (int32_t) SEGMENT] = {KILL(GRASS, GREEN, FOREST)},
    [EVENT_KILL + (int32_t) BLOB] = {KILL(ICE, AQUA, PINE)},
    [EVENT_KILL + (int32_t) MINE] = {KILL(SILVER, RED, SLATE)},
};

static enum sound_id music_of(const struct overdrive *state)
{
    static const enum sound_id tunes[SECTOR_COUNT] = {
        SOUND_OVERDRIVE_ORBIT,   SOUND_OVERDRIVE_RINGS,  SOUND_OVERDRIVE_NEBULA,  SOUND_OVERDRIVE_FORGE,
        SOUND_OVERDRIVE_GLACIER, SOUND_OVERDRIVE_GARDEN, SOUND_OVERDRIVE_ECLIPSE, SOUND_OVERDRIVE_NEMESIS};
    if (state->act == ACT_GATE)
        return SOUND_OVERDRIVE_HANGAR;
    if (state->sector == SECTOR_RIFT && (state->act == ACT_OFFER || state->act == ACT_BOSS))
        return tunes[SECTOR_RIFT];
    if (state->act == ACT_ARRIVAL || state->stage < BONUS_STAGE)
        return tunes[state->sector];
    if (state->act == ACT_BOSS)
        return SOUND_OVERDRIVE_BOSS;
    /* The siren and the boss's end are heard alone. The bonus stage's tune plays on through the offer. */
    const bool after_boss = state->act == ACT_TALLY && state->tally.kind == TALLY_BOSS;
    return state->act == ACT_WARNING || state->act == ACT_BOSS_DEATH || after_boss ? SOUND_NONE
                                                                                   : SOUND_OVERDRIVE_BONUS;
}

void overdrive_dress(const struct overdrive *state, struct status *out)
{
    out->music = music_of(state);
    out->music_lifted = overdrive_is_lit(state) && state->game.phase == PHASE_PLAYING;
    for (int32_t player = 0; player < state->game.players; player++)
        out->gauges[player].icon = player == 0 ? SPRITE_OVERDRIVE_LIFE : SPRITE_OVERDRIVE_LIFE_2;
    out->ending_picture = state->game.phase == PHASE_WON     ? SPRITE_OVERDRIVE_TRIUMPH
                          : state->last_harm == HARM_DRAINED ? SPRITE_OVERDRIVE_DRAINED
                                                             : SPRITE_OVERDRIVE_WRECK;
}
