/* A ship's build: what it has room for, what fuses, and how hard each family then hits. */
#include "modes/overdrive/rules/rules.h"

int32_t overdrive_slots(const struct overdrive *state)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    return overdrive_has_twist(state, TWIST_SMALL_HOLD) ? tuning->twists.small_hold : tuning->build.slots;
}

int32_t overdrive_slots_used(const struct ship *ship)
{
    int32_t used = 0;
    for (size_t upgrade = 0; upgrade < MAX_UPGRADES; upgrade++)
        used += ship->build[upgrade] > 0;
    return used;
}

enum upgrade overdrive_fusion_of(const struct overdrive *state, enum upgrade part)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    for (enum upgrade fusion = FIRST_FUSION; fusion < tuning->upgrade_count; fusion++)
        if (tuning->upgrades[fusion].of[0] == part || tuning->upgrades[fusion].of[1] == part)
            return fusion;
    return NO_UPGRADE;
}

enum upgrade overdrive_other_part(const struct overdrive *state, enum upgrade fusion, enum upgrade part)
{
    const enum upgrade *parts = overdrive_tuning(state)->upgrades[fusion].of;
    return parts[parts[0] == part];
}

static int32_t level_after(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade)
{
    return overdrive_has_twist(state, TWIST_SMALL_HOLD) ? overdrive_tuning(state)->upgrades[upgrade].levels
                                                        : ship->upgrades[upgrade] + 1;
}

/* A pair fuses once either is at its top level. */
enum upgrade overdrive_completes(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade)
{
    const struct upgrade_kind *kinds = overdrive_tuning(state)->upgrades;
    const enum upgrade fusion = overdrive_fusion_of(state, upgrade);
    if (fusion == NO_UPGRADE)
        return NO_UPGRADE;
    const enum upgrade other = overdrive_other_part(state, fusion, upgrade);
    const bool topped = ship->build[other] == kinds[other].levels ||
                        level_after(state, ship, upgrade) == kinds[upgrade].levels;
    return ship->build[other] > 0 && topped ? fusion : NO_UPGRADE;
}

bool overdrive_can_take(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    if (upgrade >= tuning->upgrade_count || ship->upgrades[upgrade] >= tuning->upgrades[upgrade].levels)
        return false;
    if (tuning->upgrades[upgrade].traits & CARD_SPENT)
        return true;
    /* A part that has fused is gone from the build. */
    if (ship->upgrades[upgrade] > 0)
        return ship->build[upgrade] > 0;
    return !overdrive_is_fusion(&tuning->upgrades[upgrade]) &&
           (overdrive_slots_used(ship) < overdrive_slots(state) ||
            overdrive_completes(state, ship, upgrade) != NO_UPGRADE);
}

bool overdrive_holds_partner(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade)
{
    const enum upgrade fusion = overdrive_fusion_of(state, upgrade);
    return fusion != NO_UPGRADE && ship->build[overdrive_other_part(state, fusion, upgrade)] > 0;
}

/* It gives two levels for one, so that it is worth as much as any other card. It never makes a fusion. */
bool overdrive_can_trade_for(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade)
{
    const struct upgrade_kind *kind = &overdrive_tuning(state)->upgrades[upgrade];
    return kind->levels == MAX_UPGRADE_LEVEL && ship->upgrades[upgrade] == 0 && !overdrive_is_fusion(kind) &&
           !overdrive_can_take(state, ship, upgrade) && !overdrive_holds_partner(state, ship, upgrade);
}

bool overdrive_trades(const struct overdrive *state, const struct ship *ship, const struct offer *offer)
{
    return offer->trade && ship->build[offer->replaces] == 1 &&
           overdrive_can_trade_for(state, ship, offer->upgrade);
}

bool overdrive_can_take_offer(const struct overdrive *state, const struct ship *ship,
                              const struct offer *offer)
{
    return overdrive_can_take(state, ship, offer->upgrade) || overdrive_trades(state, ship, offer);
}

static bool is_replaced(const struct overdrive *state, const struct ship *ship, enum upgrade upgrade)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const enum upgrade fusion = overdrive_fusion_of(state, upgrade);
    return fusion != NO_UPGRADE && ship->upgrades[fusion] > 0 && tuning->weapons[fusion].replaces &&
           tuning->upgrades[fusion].of[0] == upgrade;
}

static int32_t charge_of(const struct fitted_weapon *weapons, int32_t count, enum upgrade upgrade)
{
    for (int32_t i = 0; i < count; i++)
        if (weapons[i].upgrade == upgrade)
            return weapons[i].charge;
    return 0;
}

static void fit_weapons(const struct overdrive *state, struct ship *ship)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    struct fitted_weapon before[MAX_WEAPONS];
    const int32_t had = ship->weapon_count;
    for (int32_t i = 0; i < had; i++)
        before[i] = ship->weapons[i];
    ship->weapon_count = 0;
    for (enum upgrade upgrade = 0; tuning->weapons && upgrade < tuning->upgrade_count; upgrade++)
        if (ship->upgrades[upgrade] > 0 && tuning->weapons[upgrade].trigger != TRIGGER_NONE &&
            !is_replaced(state, ship, upgrade) && ship->weapon_count < MAX_WEAPONS)
            ship->weapons[ship->weapon_count++] =
                (struct fitted_weapon){upgrade, charge_of(before, had, upgrade)};
}

/* The fusion takes one slot in place of its parts. */
static void fuse(const struct overdrive *state, struct ship *ship, enum upgrade fusion)
{
    const enum upgrade *parts = overdrive_tuning(state)->upgrades[fusion].of;
    ship->build[fusion] = ship->upgrades[fusion] = 1;
    ship->build[parts[0]] = ship->build[parts[1]] = 0;
}

void overdrive_give(const struct overdrive *state, struct ship *ship, enum upgrade upgrade)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const enum upgrade fusion = overdrive_completes(state, ship, upgrade);
    const int32_t levels = level_after(state, ship, upgrade) - ship->upgrades[upgrade];
    ship->upgrades[upgrade] += levels;
    ship->build[upgrade] = tuning->upgrades[upgrade].traits & CARD_SPENT ? 0 : ship->upgrades[upgrade];
    ship->family_levels[tuning->upgrades[upgrade].family] += levels;
    if (fusion != NO_UPGRADE)
        fuse(state, ship, fusion);
    fit_weapons(state, ship);
    ship->body.size = overdrive_ship_size(state, ship);
    ship->shielded |= upgrade == UPGRADE_SHIELD;
    if (upgrade == UPGRADE_SPARE && ship->state != SHIP_OUT)
        ship->lives = min_of(ship->lives + levels, tuning->ship.most_lives);
}

/* It keeps a shield that is up. */
void overdrive_trade(const struct overdrive *state, struct ship *ship, const struct offer *offer)
{
    ship->family_levels[overdrive_tuning(state)->upgrades[offer->replaces].family]--;
    ship->upgrades[offer->replaces] = ship->build[offer->replaces] = 0;
    ship->beam_ticks = 0;
    while (overdrive_can_take(state, ship, offer->upgrade))
        overdrive_give(state, ship, offer->upgrade);
}

/* Every card helps the gun, so that a ship keeps its character in any build. */
int32_t overdrive_strength(const struct overdrive *state, const struct ship *ship, enum family family)
{
    int32_t levels = 0;
    for (enum family each = 0; each < FAMILIES; each++)
        levels += each == family || family == FAMILY_GUN ? ship->family_levels[each] : 0;
    return 100 + levels * overdrive_tuning(state)->build.level_bonus[family];
}

int32_t overdrive_mending(const struct overdrive *state, const struct ship *ship)
{
    return scale(overdrive_tuning(state)->ship.shield_sparks[ship->upgrades[UPGRADE_SHIELD]], 100,
                 overdrive_strength(state, ship, FAMILY_SPARK));
}

int32_t overdrive_damage(const struct overdrive *state, struct ship *ship, enum family family, int32_t damage)
{
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    int32_t percent = overdrive_strength(state, ship, family);
    if (state->overdrive > 0 && state->white_hot)
        percent = percent_of(percent, tuning->overdrive.white_damage);
    if (state->stasis > 0)
        percent = percent_of(percent, tuning->build.stasis_damage);
    const int32_t hundredths = damage * percent + ship->spare_damage;
    ship->spare_damage = hundredths % 100;
    return hundredths / 100;
}
