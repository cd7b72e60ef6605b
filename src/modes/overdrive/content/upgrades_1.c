/* What the upgrades are called, and what their cards say. */
#include "modes/overdrive/queries.h"

const struct upgrade_kind overdrive_upgrades[UPGRADE_COUNT] = {
    [UPGRADE_TWIN] = {"twin", "TWIN", {"One more", "barrel"}, FAMILY_GUN, 2},
    [UPGRADE_SPREAD] = {"spread", "SPREAD", {"Wing guns fire", "to both sides"}, FAMILY_GUN, 2},
    [UPGRADE_RAPID] = {"rapid", "RAPID", {"Every gun", "fires faster"}, FAMILY_GUN, 2},
    [UPGRADE_PIERCE] = {"pierce", "PIERCE", {"Through aliens", "and shields"}, FAMILY_GUN, 2},
    [UPGRADE_GUIDED] = {"guided", "GUIDED", {"Shots bend", "to their prey"}, FAMILY_GUN, 2},
    [UPGRADE_RICOCHET] = {"ricochet", "RICOCHET", {"Hits bounce on", "to the next"}, FAMILY_GUN, 2},
    [UPGRADE_BEAM] = {"beam", "BEAM", {"A lance burns", "foes and bombs"}, FAMILY_GUN, 2},
    [UPGRADE_BLAST] = {"blast", "BLAST", {"Whatever you", "kill explodes"}, FAMILY_GUN, 2},
    [UPGRADE_DRONE] = {"drone", "DRONE", {"A wingman that", "fires with you"}, FAMILY_HELPER, 2},
    [UPGRADE_SHIELD] = {"shield", "SHIELD", {"Takes a hit.", "Sparks mend it"}, FAMILY_HELPER, 2},
    [UPGRADE_MAGNET] = {"magnet", "MAGNET", {"Pulls sparks,", "holds the chain"}, FAMILY_HELPER, 2},
    [UPGRADE_FLAK] = {"flak", "FLAK", {"Shoot bombs", "into sparks"}, FAMILY_HELPER, 1},
    [UPGRADE_SPARE] = {"spare", "SPARE SHIP", {"One more", "ship, now"}, FAMILY_HELPER, 2},
    [UPGRADE_BATTERY] = {"battery", "BATTERY", {"Energy drains", "far slower"}, FAMILY_ENERGY, 2},
    [UPGRADE_DAREDEVIL] = {"daredevil", "DAREDEVIL", {"Near misses", "shoot back"}, FAMILY_ENERGY, 1},
    [UPGRADE_AFTERBURN] = {"afterburn", "AFTERBURN", {"Overdrive lasts", "3 s longer"}, FAMILY_ENERGY, 2},
    [UPGRADE_NOVA] = {"nova", "NOVA", {"Overdrive hits", "all on screen"}, FAMILY_ENERGY, 1},
    [UPGRADE_FUSE] = {"fuse", "LONG FUSE", {"Chains last,", "even past a hit"}, FAMILY_ENERGY, 1},
    [UPGRADE_FURNACE] = {"furnace", "FURNACE", {"Double damage", "Faster drain"}, FAMILY_BARGAIN, 1},
    [UPGRADE_GREED] = {"greed", "GREED", {"30% more points", "Faster bombs"}, FAMILY_BARGAIN, 1},
    [UPGRADE_REDLINE] = {"redline", "REDLINE", {"x3 in overdrive", "Costs energy"}, FAMILY_BARGAIN, 1},
};
