/* A room's map, as tools/rooms compiles it from art/wasteland/. */
#ifndef MODES_WASTELAND_ROOM_H
#define MODES_WASTELAND_ROOM_H

#include "base/numbers.h"

enum { TILE_UNITS = 48, ROOM_ROWS = 15, MIN_ROOM_COLUMNS = 54, MAX_ROOM_COLUMNS = 400 };
enum { MAX_SOLDIERS = 3, MAX_BOXES = 12, MAX_TRAPS = 16 };

enum tile {
    TILE_AIR = '.',
    TILE_GROUND = '#',
    TILE_WALL = 'W',
    TILE_CRATE = 'X',
    TILE_GIRDER = '=',
    TILE_LAVA = '~',
    TILE_SPIKES = '^',
    TILE_SPOUT = 'V',
    TILE_PRESS = 'T',
    TILE_DOOR = 'D',
    TILE_GATE = 'G',
    TILE_START = 'P',
    TILE_EXIT = 'E',
    TILE_SNIPER = 'S',
    TILE_RIFLEMAN = 'R',
    TILE_CHARGER = 'C',
    TILE_BOSS = 'B',
    TILE_HEALTH = 'h',
    TILE_AMMO = 'a',
    TILE_FIRST_PROP = '1',
    TILE_LAST_PROP = '4'
};

/* Every tile, with its name in the headless legend. */
#define TILE_MEANINGS                                                                                   \
    {TILE_AIR, "air"}, {TILE_GROUND, "solid"}, {TILE_WALL, "solid"}, {TILE_CRATE, "solid"},             \
        {TILE_GIRDER, "platform"}, {TILE_LAVA, "lava"}, {TILE_SPIKES, "spikes"}, {TILE_SPOUT, "spout"}, \
        {TILE_PRESS, "press"}, {TILE_DOOR, "door"}, {TILE_GATE, "gate"}, {TILE_START, "start"},         \
        {TILE_EXIT, "exit"}, {TILE_SNIPER, "soldier"}, {TILE_RIFLEMAN, "soldier"},                      \
        {TILE_CHARGER, "soldier"}, {TILE_BOSS, "boss"}, {TILE_HEALTH, "health"}, {TILE_AMMO, "ammo"},   \
        {'1', "scenery"}, {'2', "scenery"}, {'3', "scenery"},                                           \
    {                                                                                                   \
        '4', "scenery"                                                                                  \
    }

/* A rectangle of like tiles, or one marker. */
struct slab {
    char tile;
    int32_t column, row, width, height;
};

struct room {
    const char *title;
    int32_t columns;
    const char *rows[ROOM_ROWS];
    const struct slab *slabs; /* all but the air, from left to right */
    size_t slab_count;
};

static inline bool tile_is_wall(char tile)
{
    return tile == TILE_GROUND || tile == TILE_WALL || tile == TILE_CRATE;
}

#endif
