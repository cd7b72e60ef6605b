#include "ui/choices.h"

#include "profile/unlocks.h"
#include "ui/page.h"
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
static void recall_variant(const struct ui *ui, size_t index, struct setup *choice)
{
    const struct launch *launch = &ui->launch;
    const struct variants variants = mode_variants(launch->modes.list[index], choice->rules);
    const struct run_record *last = last_run_of(&ui->profile, index);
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
    if (unlocks_allow(&ui->profile, launch->modes.list[index], &recalled))
        *choice = recalled;
}

static struct setup first_choice(const struct ui *ui, size_t index)
{
    const struct launch *launch = &ui->launch;
    const struct mode *mode = launch->modes.list[index];
    struct setup choice = mode == launch->mode ? launch->setup : (struct setup){.level = 0};
    const bool offered = (int32_t)launch->setup.difficulty < mode_difficulty_count(mode);
    choice.daily = 0;
    choice.difficulty = offered ? launch->setup.difficulty : DIFFICULTY_NORMAL;
    choice.players = clamp(launch->setup.players, 1, mode->max_players);
    choice.rules = choice.rules > 0 ? choice.rules : mode->rules_version;
    if (choice.difficulty == DIFFICULTY_HARD)
        choice.heat = max_of(choice.heat, mode_variants(mode, choice.rules).hard_heat);
    recall_variant(ui, index, &choice);
    return choice;
}

void choices_init(struct ui *ui)
{
    const struct launch *launch = &ui->launch;
    for (size_t i = 0; i < launch->modes.count; i++)
        ui->choices[i] = first_choice(ui, i);
    if (launch->mode)
        ui->mode = mode_index(launch->modes, launch->mode);
    else if (ui->profile.runs.count > 0)
        ui->mode = ui->profile.runs.list[0].table.mode;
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

struct variants ui_variants(const struct ui *ui)
{
    return mode_variants(ui_mode(ui), ui->choices[ui->mode].rules);
}

bool ui_has_hangar(const struct ui *ui)
{
    return variants_exist(ui_variants(ui));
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

void choices_step_difficulty(struct ui *ui, int32_t direction, bool any)
{
    struct setup *choice = &ui->choices[ui->mode];
    const uint32_t open = unlocks_of(&ui->profile, ui_mode(ui)).heats;
    do
        step_once(choice, ui_mode(ui), direction);
    while (!any && !(open >> choice->heat & 1));
}

void choices_step_ship(struct ui *ui, int32_t player, int32_t direction)
{
    int32_t *ship = &ui->choices[ui->mode].ships[player];
    *ship = wrap(*ship + direction, ui_variants(ui).ship_count);
}

void choices_add_ships(const struct ui *ui, struct menu *menu, int32_t first_id)
{
    const struct setup *choice = &ui->choices[ui->mode];
    for (int32_t player = 0; player < choice->players; player++) {
        const char *label = choice->players == 1 ? "Ship" : player == 0 ? "P1 ship" : "P2 ship";
        menu_row_set_value(menu_add(menu, first_id + player, label, NULL),
                           ui_variants(ui).ships[choice->ships[player]].name, true);
    }
}

struct choice_text choices_feat(const struct ui *ui, int32_t ship)
{
    const struct medal *feat = unlocks_feat(ui_mode(ui), ship);
    struct choice_text out = {""};
    if (unlocks_of(&ui->profile, ui_mode(ui)).ships >> ship & 1)
        return out;
    const struct figures_text best = medal_figures(feat, achievements_best(&ui->profile, ui_mode(ui), feat));
    snprintf(out.text, sizeof out.text,
             best.text[0] != '\0' ? "To open it: %.44s (%s)" : "To open it: %.44s%s", feat->goal, best.text);
    return out;
}
