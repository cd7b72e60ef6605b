/* What the HUD and the pause screen are told. */
#include "modes/overdrive/rules/rules.h"
#include "modes/overdrive/views.h"

static const char *ending_of(const struct overdrive *state)
{
    static const char *const losses[HARM_COUNT] = {
        [HARM_BOMB] = "A bomb took your last ship.",
        [HARM_RAY] = "A ray took your last ship. A dotted line warns of it.",
        [HARM_ALIEN] = "An alien flew into your last ship.",
        [HARM_BOSS] = "Your last ship was crushed. Move off the marked floor.",
        [HARM_DRAINED] = "Your last ship ran out of energy. Catch the sparks.",
        [HARM_THORNS] = "Thorns took your last ship. Move off the marked floor.",
        [HARM_FIRE] = "Your last ship was burnt. Move off the marked floor."};
    static const char *const wins[BOSS_COUNT] = {
        [BOSS_DYNAMO] = "The Dynamo is dark, and the way home is clear.",
        [BOSS_PHOENIX] = "The Phoenix is ash, and the sun is out again.",
        [BOSS_NEMESIS] = "Nemesis is destroyed, and the Rift closes."};
    return state->game.phase == PHASE_WON ? wins[state->boss.kind] : losses[state->last_harm];
}

static struct gauge energy_gauge(const struct overdrive *state)
{
    return (struct gauge){.label = "ENERGY",
                          .style = GAUGE_BAR,
                          .value = state->game.phase == PHASE_DYING && state->culprit.could_ignite
                                       ? FULL_ENERGY
                                       : state->energy,
                          .most = FULL_ENERGY,
                          .ink = state->overdrive > 0 || overdrive_is_ready(state) ? INK_YELLOW : INK_SPRING,
                          .alarm = overdrive_energy_is_low(state)};
}

/* The bar is the time left before the multiplier falls. */
static struct gauge chain_gauge(const struct overdrive *state)
{
    static const char *const labels[] = {"CHAIN x1",  "CHAIN x2",  "CHAIN x3",  "CHAIN x4", "CHAIN x5",
                                         "CHAIN x6",  "CHAIN x7",  "CHAIN x8",  "CHAIN x9", "CHAIN x10",
                                         "CHAIN x11", "CHAIN x12", "CHAIN x13", "CHAIN x14"};
    const struct overdrive_tuning *tuning = overdrive_tuning(state);
    const int32_t multiplier = overdrive_multiplier(state);
    return (struct gauge){.label = labels[multiplier - 1],
                          .style = GAUGE_BAR,
                          .side = SIDE_RIGHT,
                          .value = state->chain.kills > 0 ? state->chain.ticks : 0,
                          .most = overdrive_shared_level(state, UPGRADE_FUSE) ? tuning->chain.fuse_ticks
                                                                              : tuning->chain.ticks,
                          .ink = state->chain.risen > 0                           ? INK_WHITE
                                 : multiplier == overdrive_most_multiplier(state) ? INK_PINK
                                 : multiplier > 1                                 ? INK_ORANGE
                                                                                  : INK_ASH};
}

/* Full while it is up, and otherwise the sparks towards mending it. */
static struct gauge shield_gauge(const struct overdrive *state, int32_t player)
{
    static const char *const labels[MAX_PLAYERS] = {"SHIELD1", "SHIELD2"};
    const struct ship *ship = &state->ships[player];
    const int32_t needed = overdrive_mending(state, ship);
    return (struct gauge){.label = state->game.players == 1 ? "SHIELD" : labels[player],
                          .style = GAUGE_BAR,
                          .side = SIDE_RIGHT,
                          .value = ship->shielded ? needed : ship->shield_charge,
                          .most = needed,
                          .ink = ship->shielded ? INK_SKY : INK_STEEL};
}

static struct gauge prize_gauge(const struct overdrive *state)
{
    const int32_t escapes = overdrive_escapes(state);
    return (struct gauge){.label = "PRIZE",
                          .style = GAUGE_NUMBER,
                          .side = SIDE_RIGHT,
                          .value = overdrive_prize(state, escapes),
                          .ink = escapes == 0 ? INK_LIME : INK_AMBER};
}

/* What the button would pay now. */
static struct gauge haul_gauge(const struct overdrive *state)
{
    return (struct gauge){.label = "WORTH",
                          .style = GAUGE_NUMBER,
                          .value = overdrive_worth(state, overdrive_haul_points(state), true),
                          .ink = INK_YELLOW};
}

void overdrive_status(const void *memory, struct status *out)
{
    const struct overdrive *state = memory;
    const int32_t players = state->game.players;
    struct gauge *gauge = out->gauges;
    out->score_side = SIDE_RIGHT;
    for (int32_t player = 0; player < players; player++)
        *gauge++ = (struct gauge){.label = players == 1  ? "SHIPS"
                                           : player == 0 ? "P1"
                                                         : "P2",
                                  .style = GAUGE_ICONS,
                                  .value = state->ships[player].lives,
                                  .most = overdrive_tuning(state)->ship.most_lives,
                                  .ink = player == 0 ? INK_CYAN : INK_LIME,
                                  .symbol = U'▲'};
    *gauge++ = energy_gauge(state);
    *gauge++ = chain_gauge(state);
    if (overdrive_in_bonus(state))
        *gauge++ = prize_gauge(state);
    for (int32_t player = 0; player < players; player++)
        if (state->ships[player].upgrades[UPGRADE_SHIELD] > 0 && !overdrive_in_bonus(state))
            *gauge++ = shield_gauge(state, player);
    out->shows_cards = overdrive_is_choosing(state);
    if (overdrive_is_ready(state) && overdrive_haul_points(state) > 0 && gauge < out->gauges + MAX_GAUGES)
        *gauge = haul_gauge(state);
    if (state->act == ACT_ARRIVAL)
        out->banner = overdrive_tuning(state)->sectors[state->sector].name;
    if (state->act == ACT_BOSS)
        status_show_boss(out, overdrive_tuning(state)->bosses[state->boss.kind].name, state->boss.core.hp,
                         state->boss.full_hp, state->boss.enraged ? INK_SCARLET : INK_ORANGE);
    if (game_is_over(&state->game))
        out->ending = ending_of(state);
    overdrive_dress(state, out);
    overdrive_caption(state, out);
}

struct inventory overdrive_inventory(const void *memory, int32_t player)
{
    const struct overdrive *state = memory;
    const int32_t slots = overdrive_slots(state);
    struct inventory inventory = {
        .title = state->game.players == 1 ? "UPGRADES"
                 : player == 0            ? "PLAYER 1"
                                          : "PLAYER 2",
        .slots = slots < (int32_t)overdrive_tuning(state)->upgrade_count ? (size_t)slots : 0};
    for (enum upgrade upgrade = 0; upgrade < overdrive_tuning(state)->upgrade_count; upgrade++) {
        const struct upgrade_kind *kind = &overdrive_tuning(state)->upgrades[upgrade];
        const int32_t level = state->ships[player].build[upgrade];
        if (level > 0)
            inventory.list[inventory.count++] =
                (struct belonging){kind->name, overdrive_ink_of(kind), level, kind->icon};
    }
    return inventory;
}
