/* What the margins, the results and the page of records are told. */
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"

static const enum ink sector_inks[] = {
    [SECTOR_ORBIT] = INK_SKY,     [SECTOR_RINGS] = INK_SAND,  [SECTOR_NEBULA] = INK_LAVENDER,
    [SECTOR_FORGE] = INK_ORANGE,  [SECTOR_GLACIER] = INK_ICE, [SECTOR_GARDEN] = INK_LIME,
    [SECTOR_ECLIPSE] = INK_AMBER, [SECTOR_RIFT] = INK_PINK};

static const struct overdrive_tuning *newest(void)
{
    return overdrive_tunings[OVERDRIVE_NEWEST - 1];
}

/* `back` is how many sectors ago it was. Survival outlasts the list of grades, and then shows none. */
static void grade_stop(const struct overdrive *state, int32_t back, struct stop *stop)
{
    const struct grades *grades = &state->grades;
    const int32_t sector = (state->stages_done - (state->act == ACT_TALLY)) / STAGES_PER_SECTOR - back;
    if (grades->count < state->stages_done)
        return;
    for (int32_t stage = sector * STAGES_PER_SECTOR; stage < grades->count && stop->graded < stop->stages;
         stage++)
        stop->grades[stop->graded++] = grades->list[stage];
}

/* Practice may have started past the first sectors, which are then left out. */
static void tell_route(const struct overdrive *state, struct summary *out)
{
    const struct route_figures *routes = overdrive_routes(state);
    const bool in_finale = routes && state->sector == routes->finale;
    const bool has_finale = in_finale || (routes && state->game.heat >= routes->finale_heat);
    out->stop = state->route.count - (state->act != ACT_GATE);
    const int32_t sectors =
        out->stop + SECTORS_PER_RUN - (state->game.level - 1) % SECTORS_PER_RUN - in_finale;
    out->stop_count = sectors + has_finale;
    for (int32_t i = 0; i < out->stop_count; i++) {
        struct stop *stop = &out->route[i];
        stop->stages = i < sectors ? STAGES_PER_SECTOR : 1;
        if (i >= state->route.count)
            continue;
        stop->name = newest()->sectors[state->route.sectors[i]].label;
        stop->ink = sector_inks[state->route.sectors[i]];
        grade_stop(state, out->stop - i, stop);
    }
}

static void tell_stage(const struct overdrive *state, struct summary *out)
{
    static const char *const names[STAGES_PER_SECTOR] = {"WAVE 1/4", "WAVE 2/4", "WAVE 3/4",
                                                         "WAVE 4/4", "BONUS",    "BOSS"};
    out->stage = names[state->stage];
    out->total = 1;
    if (state->act == ACT_TALLY || state->act == ACT_BOSS_DEATH) {
        out->done = 1;
    } else if (state->act == ACT_BOSS) {
        out->total = state->boss.full_hp;
        out->done = out->total - max_of(0, state->boss.core.hp);
    } else if (state->act == ACT_WAVE) {
        /* Those that have got away count too. */
        for (size_t i = 0; i < COUNT_OF(state->wave.squads); i++)
            out->done += state->wave.squads[i].size;
        EACH (const struct alien, alien, state->aliens)
            out->done -= alien->squad != NO_SQUAD;
        out->total = max_of(1, state->wave.total);
    }
}

static struct summary summary_of(const void *memory)
{
    const struct overdrive *state = memory;
    const int32_t *points = state->points;
    struct summary out = {.multiplier = overdrive_multiplier(state),
                          .best_chain = state->chain.best,
                          .sources = {{"Waves", INK_SKY, points[SOURCE_WAVES]},
                                      {"Bosses", INK_SALMON, points[SOURCE_BOSSES]},
                                      {"Ignition", INK_YELLOW, points[SOURCE_IGNITION]},
                                      {"Grazes", INK_PINK, points[SOURCE_GRAZES]},
                                      {"Bonus", INK_LIME, points[SOURCE_BONUS]}}};
    tell_route(state, &out);
    tell_stage(state, &out);
    return out;
}

/* A find's number is its upgrade, or after those its boss's sector. */
_Static_assert(MAX_UPGRADES + COUNT_OF(sector_inks) <= MAX_FINDS, "every find has a number");

static struct find find_of(enum upgrade upgrade)
{
    const struct upgrade_kind *kind = &newest()->upgrades[upgrade];
    struct find find = {.number = upgrade,
                        .group = "upgrades",
                        .id = kind->id,
                        .name = kind->name,
                        .lines = {kind->lines[0], kind->lines[1]},
                        .hint = "Take it from a card",
                        .pictures = {kind->icon},
                        .ink = overdrive_ink_of(kind)};
    if (overdrive_is_fusion(kind)) {
        find.group = "fusions";
        find.hint = "Hold both, one at its top level";
        for (size_t i = 0; i < COUNT_OF(kind->of); i++)
            find.parts[i] = newest()->upgrades[kind->of[i]].id;
    }
    return find;
}

/* The upgrades family by family, then the fusions, and then the bosses. */
static void list_finds(struct catalogue *out)
{
    const struct overdrive_tuning *tuning = newest();
    for (int32_t place = 0; place <= FAMILIES; place++) {
        for (enum upgrade upgrade = 0; upgrade < tuning->upgrade_count; upgrade++) {
            const struct upgrade_kind *kind = &tuning->upgrades[upgrade];
            if (kind->levels > 0 && (overdrive_is_fusion(kind) ? FAMILIES : (int32_t)kind->family) == place)
                out->list[out->count++] = find_of(upgrade);
        }
    }
    for (size_t i = 0; i < COUNT_OF(sector_inks); i++) {
        const struct overdrive_sector *sector = &tuning->sectors[i];
        struct find *find = &out->list[out->count++];
        *find = (struct find){.number = MAX_UPGRADES + i,
                              .group = "bosses",
                              .id = tuning->bosses[sector->boss].id,
                              .name = tuning->bosses[sector->boss].name,
                              .lines = {"It guards", sector->name},
                              .hint = i == tuning->routes->finale ? "The last boss, from heat 5 up"
                                                                  : "Reach the end of its sector",
                              .ink = sector_inks[i]};
        overdrive_boss_portrait(sector->boss, find->pictures);
    }
}

static void note_finds(const void *memory, bool found[MAX_FINDS])
{
    const struct overdrive *state = memory;
    for (enum upgrade upgrade = 0; upgrade < newest()->upgrade_count; upgrade++)
        found[upgrade] |= overdrive_shared_level(state, upgrade) > 0;
    found[MAX_UPGRADES + state->sector] |= state->act == ACT_BOSS;
}

const struct records overdrive_records = {summary_of, list_finds, note_finds};
