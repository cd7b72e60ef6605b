/* The cast of How to play. */
#include "modes/overdrive/views.h"

const struct cast_member overdrive_cast[CAST_COUNT] = {
    {SPRITE_OVERDRIVE_SPARK, "Spark", "Catch them: a full bar can be ignited", 0},
    {SPRITE_OVERDRIVE_BALL, "Bomb", "A hit costs a ship; a near miss pays", 0},
    {SPRITE_OVERDRIVE_BEE, "Bee", "Dives; any diver is worth double", 0},
    {SPRITE_OVERDRIVE_SAUCER, "Saucer", "Bombs straight down: do not sit under it", 0},
    {SPRITE_OVERDRIVE_CRAB, "Crab", "Drops its shield to fire", 0},
    {SPRITE_OVERDRIVE_CINDER, "Cinder", "Blows up, and takes its neighbours", 0},
    {SPRITE_OVERDRIVE_SERPENT, "Serpent", "Kill the head, and the whole train goes", 0},
    {SPRITE_OVERDRIVE_JELLY, "Jelly", "Splits in two", 0},
    {SPRITE_OVERDRIVE_STOMPER, "Stomper", "Marks a lane, then slams down it", 0},
    {SPRITE_OVERDRIVE_MINER, "Miner", "Lays mines, which sink and burst", 0},
    {SPRITE_OVERDRIVE_THIEF, "Thief", "Steals sparks; shoot it for double back", 0},
    {SPRITE_OVERDRIVE_WATCHER, "Watcher", "Snipes along a line that it shows first", 0},
    {SPRITE_OVERDRIVE_BAT, "Bat", "Swoops and fires three: stand in a gap", 0},
    {SPRITE_OVERDRIVE_PHANTOM, "Phantom", "Can be shot only while it is solid", 0},
    {SPRITE_OVERDRIVE_MENDER, "Mender", "Heals and shields others: kill it first", 0},
    {SPRITE_OVERDRIVE_CARRIER, "Carrier", "Launches bees and lobs shells", 0},
    {SPRITE_OVERDRIVE_PRIZE, "Prize", "Darts across the top, full of sparks", 0},
    {SPRITE_OVERDRIVE_PRISM, "Prism", "Shoot it, and its light sweeps its row", 0},
    {SPRITE_OVERDRIVE_PENGUIN, "Penguin", "Slides across, dropping bombs", 0},
    {SPRITE_OVERDRIVE_BUD_OPEN, "Bud", "Once open, it fires and pays triple", 0},
    {SPRITE_OVERDRIVE_FROG, "Frog", "Leaps aside when hit, and leaves a bomb", 0},
    {SPRITE_OVERDRIVE_GEMINI, "Gemini", "Shoot one twin, and the other dives", 0},
    {SPRITE_OVERDRIVE_DRAKE, "Drake", "Its fire burns on where it lands", 0},
};
