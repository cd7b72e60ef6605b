#include "ui/choices.h"

#include "profile/unlocks.h"
#include "ui/widgets/medal_view.h"

/* The newest run that the player set up, which a daily run is not; or NULL. */
static const struct run_record *last_run_of(const struct profile *profile, size_t mode)
{
    const struct runs *runs = &profile->runs;
    for (const struct run_record *record = runs->list; record < runs->list + runs->count; record++)
        if (record->table.mode == mode && record->table.day == 0)
            return record;
    return NULL;
}

/* A game with ships and heats opens on those last played, unless flags say otherwise. */
static void recall_variant(const struct launch *launch, const struct profile *profile, size_t index,
                           struct setup *choice)
{
    const struct variants variants = mode_variants(launch->modes.list[index], choice->rules);
    const struct run_record *last = last_run_of(profile, index);
    if (!last || !variants_exist(variants) || last->table.rules != choice->rules || launch->demo)
        return;
    struct setup recalled = *choice;
    for (int32_t player = 0; player < MAX_PLAYERS && !launch->has_ship; player++)
        recalled.ships[player] = min_of(last->entry.ships[player], variants.ship_count - 1);
    if (!launch->has_heat && difficulty_has_heat(last->table.difficulty)) {
        recalled.heat = min_of(last->entry.heat, variants.most_heat);
        recalled.difficulty = difficulty_of_heat(variants, recalled.heat);
    }
    /* A friend's game may have been at a heat that is not open here. */
    if (unlocks_allow(profile, launch->modes.list[index], &recalled))
        *choice = recalled;
}

struct setup choice_at_launch(const struct launch *launch, const struct profile *profile, size_t index)
{
    const struct mode *mode = launch->modes.list[index];
    struct setup choice = mode == launch->mode ? launch->setup : (struct setup){.level = 0};
    const bool offered = (int32_t)launch->setup.difficulty < mode_difficulty_count(mode);
    choice.daily = 0;
    choice.difficulty = offered ? launch->setup.difficulty : DIFFICULTY_NORMAL;
    choice.players = clamp(launch->setup.players, 1, mode->max_players);
    choice.rules = choice.rules > 0 ? choice.rules : mode->rules_version;
    if (choice.difficulty == DIFFICULTY_HARD)
        choice.heat = max_of(choice.heat, mode_variants(mode, choice.rules).hard_heat);
    recall_variant(launch, profile, index, &choice);
    return choice;
}

struct choice_text difficulty_label(const struct mode *mode, const struct setup *setup)
{
    struct choice_text label;
    if (setup->heat == 0 || setup->heat == mode_variants(mode, setup->rules).hard_heat)
        snprintf(label.text, sizeof label.text, "%s", difficulty_name(setup->difficulty));
    else
        snprintf(label.text, sizeof label.text, "heat %d", setup->heat);
    return label;
}

static void step_once(struct setup *choice, const struct mode *mode, int32_t direction)
{
    const struct variants variants = mode_variants(mode, choice->rules);
    const int32_t heat = choice->heat + direction;
    if (difficulty_has_heat(choice->difficulty) && heat >= 0 && heat <= variants.most_heat) {
        choice->heat = heat;
        choice->difficulty = difficulty_of_heat(variants, heat);
    } else {
        choice->difficulty =
            (enum difficulty)wrap((int32_t)choice->difficulty + direction, mode_difficulty_count(mode));
        choice->heat = choice->difficulty == DIFFICULTY_HARD ? variants.most_heat : 0;
    }
}

void choice_step_difficulty(struct setup *choice, const struct mode *mode, int32_t direction, uint32_t heats)
{
    do
        step_once(choice, mode, direction);
    while (!(heats >> choice->heat & 1));
}

void choice_step_ship(struct setup *choice, const struct mode *mode, int32_t player, int32_t direction)
{
    choice->ships[player] =
        wrap(choice->ships[player] + direction, mode_variants(mode, choice->rules).ship_count);
}

void choice_add_ships(const struct setup *choice, const struct mode *mode, struct menu *menu,
                      int32_t first_id)
{
    for (int32_t player = 0; player < choice->players; player++) {
        const char *label = choice->players == 1 ? "Ship" : player == 0 ? "P1 ship" : "P2 ship";
        menu_row_set_value(menu_add(menu, first_id + player, label, NULL),
                           mode_variants(mode, choice->rules).ships[choice->ships[player]].name, true);
    }
}

struct choice_text ship_feat_text(const struct profile *profile, const struct mode *mode, int32_t ship)
{
    const struct medal *feat = unlocks_feat(mode, ship);
    struct choice_text out = {""};
    if (unlocks_of(profile, mode).ships >> ship & 1)
        return out;
    const struct figures_text best = medal_figures(feat, achievements_best(profile, mode, feat));
    snprintf(out.text, sizeof out.text, best.text[0] != '\0' ? "To unlock: %.44s (%s)" : "To unlock: %.44s%s",
             feat->goal, best.text);
    return out;
}
