/* What How to play says. */
#include "modes/overdrive/views.h"

#define ART(name) SPRITE_OVERDRIVE_##name

const struct topic overdrive_basics[BASIC_COUNT] = {
    {"Avoid the pink bombs",
     "A hit costs a ship. A near miss (a graze) gives energy and points.",
     {ART(BALL)}},
    {"Catch the green sparks", "They give energy. Shoot aliens to make them fall.", {ART(SPARK_BIG)}},
    {"Watch your energy", "It runs down. When the bar is empty, you lose a ship.", {ART(ICON_BATTERY)}},
    {"Ignite when the bar is full",
     "Press the Ignite key, usually Up. Every bomb on the screen turns into points, and overdrive starts: "
     "you fire twice "
     "as fast. More bombs pay more.",
     {ART(SHIP_GOLD)}},
};

const struct topic overdrive_topics[TOPIC_COUNT] = {
    {"Chains",
     "Quick kills build a chain, which multiplies your points. It shrinks while you kill nothing, and a hit "
     "ends it.",
     {ART(ICON_FUSE)}},
    {"Upgrades",
     "Between waves, fly under a card and press the Ignite key. A ship holds six different upgrades. "
     "After that, a TRADE card replaces one. Those of one colour make each other stronger. "
     "Once in each sector, the Reroll key gives you other cards.",
     {ART(CARD), ART(ICON_TWIN)}},
    {"Fusions",
     "Some pairs of upgrades join into a new weapon, which frees a slot and multiplies your points. You need "
     "both, and one of them at its top level. A card tells you when it would complete a pair.",
     {ART(CARD_CHOSEN), ART(ICON_RAINBOW)}},
    {"Gates",
     "After a boss, choose one of two gates. Each leads to a different sector and boss, "
     "and gives a different reward.",
     {ART(GATE), ART(VIEW_RINGS)}},
    {"Ships",
     "Certain medals unlock four more ships. To see them all, press Enter on Ship in the game's menu.",
     {ART(MOTH_SHIP)}},
    {"Heat",
     "Heat is the level of difficulty, from 0 to 10. Each win unlocks the next, which adds a rule and pays "
     "more points.",
     {ART(ICON_FURNACE)}},
};

const struct cast_member overdrive_cast[CAST_COUNT] = {
    {SPRITE_OVERDRIVE_SPARK, "Spark", "Gives energy. Ignite when the bar is full", 0},
    {SPRITE_OVERDRIVE_BALL, "Bomb", "A hit costs a ship; a near miss gives energy", 0},
    {SPRITE_OVERDRIVE_BEE, "Bee", "Dives. A diving alien gives double points", 0},
    {SPRITE_OVERDRIVE_SAUCER, "Saucer", "Drops bombs: do not stay under it", 0},
    {SPRITE_OVERDRIVE_CRAB, "Crab", "Its shield is down only while it fires", 0},
    {SPRITE_OVERDRIVE_CINDER, "Cinder", "Explodes, and destroys its neighbours", 0},
    {SPRITE_OVERDRIVE_SERPENT, "Serpent", "Shoot the head, and the whole body explodes", 0},
    {SPRITE_OVERDRIVE_JELLY, "Jelly", "Splits in two", 0},
    {SPRITE_OVERDRIVE_STOMPER, "Stomper", "Marks the floor, then drops onto the mark", 0},
    {SPRITE_OVERDRIVE_MINER, "Miner", "Lays mines, which sink and burst", 0},
    {SPRITE_OVERDRIVE_THIEF, "Thief", "Steals sparks. Shoot it to get twice as many", 0},
    {SPRITE_OVERDRIVE_WATCHER, "Watcher", "Shows a line, then fires a ray along it", 0},
    {SPRITE_OVERDRIVE_BAT, "Bat", "Dives and fires three bombs: wait in a gap", 0},
    {SPRITE_OVERDRIVE_PHANTOM, "Phantom", "Can be shot only while it is solid", 0},
    {SPRITE_OVERDRIVE_MENDER, "Mender", "Heals and shields others: kill it first", 0},
    {SPRITE_OVERDRIVE_CARRIER, "Carrier", "Sends out bees, and bombs that burst", 0},
    {SPRITE_OVERDRIVE_PRIZE, "Prize", "Crosses the top fast, and is full of sparks", 0},
    {SPRITE_OVERDRIVE_PRISM, "Prism", "Shoot it, and its light hits its whole row", 0},
    {SPRITE_OVERDRIVE_PENGUIN, "Penguin", "Slides across, dropping bombs", 0},
    {SPRITE_OVERDRIVE_BUD_OPEN, "Bud", "When open, it fires and gives triple points", 0},
    {SPRITE_OVERDRIVE_FROG, "Frog", "Leaps aside when hit, and leaves a bomb", 0},
    {SPRITE_OVERDRIVE_GEMINI, "Gemini", "Shoot one twin, and the other dives", 0},
    {SPRITE_OVERDRIVE_DRAKE, "Drake", "Its fire keeps burning where it lands", 0},
};
