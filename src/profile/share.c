#include "profile/share.h"

#include "store/score_table.h"

#include <stdio.h>
#include <string.h>

const char share_plain_marks[] = {
    [MARK_FLAWLESS] = '#', [MARK_CLEARED] = '+', [MARK_SHIP_LOST] = 'o', [MARK_FELL] = 'x'};

static void append(struct share_text *share, const char *text)
{
    const size_t used = strlen(share->whole);
    snprintf(share->whole + used, sizeof share->whole - used, "%s", text);
}

struct share_text share_text(const struct play *play, bool plain)
{
    static const char *const squares[] = {
        [MARK_FLAWLESS] = "🟩", [MARK_CLEARED] = "🟦", [MARK_SHIP_LOST] = "🟧", [MARK_FELL] = "🟥"};
    const struct mode *mode = play->info.mode;
    const struct game *game = &play->run.state.game;
    struct share_text share = {.whole = ""};
    if (game->daily == 0 || !mode->daily)
        return share;
    const struct score_entry entry = {.level = game->level,
                                      .outcome = game->phase == PHASE_WON ? OUTCOME_WON : OUTCOME_LOST};
    snprintf(share.heading, sizeof share.heading, "Megamania daily %s%s", date_from_day(game->daily).text,
             play->info.practice ? " (practice)" : "");
    snprintf(share.result, sizeof share.result, "%d points, %.30s", game->score,
             entry_reached(&entry, mode).text);
    snprintf(share.whole, sizeof share.whole, "%s\n%s", share.heading, share.result);
    const struct marks marks = mode->daily->marks(&play->run.state);
    for (int32_t i = 0; i < marks.count; i++) {
        append(&share, i % marks.per_row == 0 ? "\n" : "");
        append(&share,
               plain ? (const char[]){share_plain_marks[marks.list[i]], '\0'} : squares[marks.list[i]]);
    }
    append(&share, "\n");
    return share;
}
