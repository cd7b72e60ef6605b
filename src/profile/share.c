#include "profile/share.h"

#include "play/challenge.h"
#include "store/score_table.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char share_plain_signs[] = {
    [GRADE_FLAWLESS] = '#', [GRADE_CLEARED] = '+', [GRADE_SHIP_LOST] = 'o', [GRADE_FELL] = 'x'};

/* Each has its own shape, since not everyone can tell their colours apart. */
static const char *const signs[] = {
    [GRADE_FLAWLESS] = "⭐", [GRADE_CLEARED] = "🟦", [GRADE_SHIP_LOST] = "🔻", [GRADE_FELL] = "❌"};

/* Adds to a list whose items have commas between them. */
__attribute__((format(printf, 2, 3))) static void add_item(char line[SHARE_LINE_SIZE], const char *format,
                                                           ...)
{
    char item[SHARE_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item, sizeof item, format, arguments);
    va_end(arguments);
    const size_t used = strlen(line);
    if (item[0] != '\0')
        snprintf(line + used, SHARE_LINE_SIZE - used, "%s%.60s", used > 0 ? ", " : "", item);
}

static void describe_run(char *line, const struct run_info *info)
{
    const struct setup *setup = &info->setup;
    if (setup->daily != 0)
        add_item(line, "Megamania daily %s", date_from_day(setup->daily).text);
    else
        add_item(line, "Megamania: %s, %s", info->mode->title, difficulty_name(setup->difficulty));
    if (info->practice)
        add_item(line, "practice");
    else if (info->attempt > 0)
        add_item(line, "attempt %d", info->attempt);
}

static void describe_setup(char *line, const struct play *play)
{
    const struct mode *mode = play->info.mode;
    const struct setup *setup = &play->info.setup;
    const struct variants variants = mode_variants(mode, setup->rules);
    for (int32_t i = 0; setup->daily != 0 && i < TWISTS_PER_DAY; i++)
        add_item(line, "%s", mode->daily->twist(setup->rules, setup->daily, i)->name);
    if (setup->players > 1)
        add_item(line, "two players");
    for (int32_t player = 0; variants.ship_count > 1 && player < setup->players; player++)
        add_item(line, "%s%s", player == 0 ? "flying " : "", variants.ships[setup->ships[player]].name);
    if (setup->heat > 0)
        add_item(line, "heat %d", setup->heat);
    if (setup->level > 1)
        add_item(line, "from %s %d", mode->level_name, setup->level);
    if (setup->rules < mode->rules_version)
        add_item(line, "rules %d", setup->rules);
    if (play->info.slowed_to != 0)
        add_item(line, "%d%% speed", play->info.slowed_to);
    if (play->progress.aided)
        add_item(line, "autopilot");
}

static void describe_result(char *line, const struct play *play, struct par *par)
{
    const struct game *game = &play->run.state.game;
    const struct score_entry entry = {.level = game->level,
                                      .outcome = game->phase == PHASE_WON    ? OUTCOME_WON
                                                 : game->phase == PHASE_LOST ? OUTCOME_LOST
                                                                             : OUTCOME_LEFT};
    add_item(line, "%d points", game->score);
    add_item(line, "%s", entry_reached(&entry, play->info.mode).text);
    if (game->daily == 0) {
        add_item(line, "%s", duration_format(game->tick).text);
        return;
    }
    par_ask(par, play->info.mode, game->rules, game->daily);
    par_finish(par);
    const int32_t reached = par_marks_reached(par, game->score);
    if (reached > 0)
        add_item(line, "%s mark", par_mark_name(reached - 1));
    else if (par->known)
        add_item(line, "%s at %d", par_mark_name(METAL_BRONZE), par->marks[METAL_BRONZE]);
}

static void append(struct share_text *share, const char *text, const char *after)
{
    const size_t used = strlen(share->whole);
    if (text[0] != '\0')
        snprintf(share->whole + used, sizeof share->whole - used, "%s%s", text, after);
}

static void append_signs(struct share_text *share, struct grades grades, bool plain)
{
    for (int32_t i = 0; i < grades.count; i++)
        append(share, plain ? (const char[]){share_plain_signs[grades.list[i]], '\0'} : signs[grades.list[i]],
               (i + 1) % grades.per_row == 0 || i + 1 == grades.count ? "\n" : "");
}

struct share_text share_text(const struct play *play, struct par *par, bool plain)
{
    const struct challenge challenge = challenge_of_play(play);
    const struct challenge_code code = challenge_format(&challenge);
    struct share_text share = {.whole = ""};
    describe_run(share.heading, &play->info);
    describe_setup(share.setup, play);
    describe_result(share.result, play, par);
    const struct share_text lines = share;
    append(&share, lines.heading, "\n");
    append(&share, lines.setup, "\n");
    append(&share, lines.result, "\n");
    if (play->info.setup.daily != 0)
        append_signs(&share, play->info.mode->daily->grades(&play->run.state), plain);
    append(&share, code.text[0] != '\0' ? "megamania --challenge " : "", "");
    append(&share, code.text, "\n");
    return share;
}
