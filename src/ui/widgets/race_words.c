#include "ui/widgets/race_words.h"

#include "play/par.h"
#include "ui/widgets/medal_view.h"

#include <ctype.h>

static enum ink ink_of(struct lead lead)
{
    return lead.amount > 0 ? INK_LIME : lead.amount < 0 ? INK_SALMON : INK_LEMON;
}

static const char *name_of(const struct rival *rival)
{
    return rival->is_own_best ? "your best" : rival->name.text[0] != '\0' ? rival->name.text : "your rival";
}

/* "1200", or "3.2s". A time is rounded up, so that no lead reads as none. */
static struct inked_text size_of(struct lead lead)
{
    const int32_t size = magnitude(lead.amount);
    const int32_t tenths = (int32_t)(((int64_t)size * 10 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    return lead.kind == LEAD_TICKS ? inked(INK_NONE, "%d.%ds", tenths / 10, tenths % 10)
                                   : inked(INK_NONE, "%d", size);
}

struct inked_text race_goal_line(const struct rival *rival)
{
    const struct challenge *goal = &rival->challenge;
    const char *slowed = goal->slowed ? ", slowed" : "";
    if (goal->winning_ticks > 0)
        return inked(INK_LEMON, "Beat %s: %s%s", name_of(rival), duration_format(goal->winning_ticks).text,
                     slowed);
    return inked(INK_LEMON, "Beat %s: %d%s", name_of(rival), goal->score, goal->slowed ? slowed : " points");
}

/* With no replay there are no splits, and only a final score to get past. */
static bool is_still_to_pass(struct lead lead, const struct rival *rival)
{
    return lead.kind == LEAD_POINTS && !rival->play && lead.amount <= 0;
}

struct inked_text race_hud_label(const struct play *play, const struct rival *rival)
{
    const struct lead lead = race_lead(play, rival, play->progress.stages);
    const struct challenge *goal = &rival->challenge;
    if (lead.kind == LEAD_DISTANCE)
        return inked(ink_of(lead), "LEAD ahead");
    if (lead.kind != LEAD_UNKNOWN && !is_still_to_pass(lead, rival))
        return inked(ink_of(lead), "LEAD %s%s", lead.amount < 0 ? "-" : "+", size_of(lead).text);
    /* The HUD has the best already. */
    if (rival->is_own_best)
        return (struct inked_text){.text = ""};
    if (goal->winning_ticks > 0)
        return inked(INK_SILVER, "BEAT %s", duration_format(goal->winning_ticks).text);
    return inked(play->run.state.game.score > goal->score ? INK_LIME : INK_SILVER, "BEAT %d", goal->score);
}

struct inked_text race_split_line(const struct play *play, const struct rival *rival)
{
    const struct lead lead = race_lead(play, rival, play->progress.stages);
    if (lead.kind == LEAD_UNKNOWN)
        return (struct inked_text){.text = ""};
    if (lead.kind == LEAD_DISTANCE)
        return inked(ink_of(lead), "Further than %s", name_of(rival));
    if (lead.amount == 0)
        return inked(ink_of(lead), "Equal with %s", name_of(rival));
    if (is_still_to_pass(lead, rival))
        return inked(INK_SILVER, "%s to go", size_of(lead).text);
    return inked(ink_of(lead), "%s %s %s", size_of(lead).text, lead.amount > 0 ? "ahead of" : "behind",
                 name_of(rival));
}

struct inked_text race_result_line(const struct play *play, const struct rival *rival)
{
    const struct lead lead = race_result(play, rival);
    const struct inked_text margin = lead.kind == LEAD_DISTANCE
                                         ? (struct inked_text){.text = ""}
                                         : inked(INK_NONE, " by %s", size_of(lead).text);
    if (lead.amount == 0)
        return inked(ink_of(lead), "A draw with %s", name_of(rival));
    if (lead.amount > 0)
        return inked(ink_of(lead), "You beat %s%s", name_of(rival), margin.text);
    if (rival->is_own_best)
        return inked(ink_of(lead), "Below your best%s", margin.text);
    struct inked_text line = inked(ink_of(lead), "%s won%s", name_of(rival), margin.text);
    if (name_of(rival) != rival->name.text)
        line.text[0] = (char)toupper((uint8_t)line.text[0]);
    return line;
}

/* "wave 3", "sector 2 boss", or "the mothership" in a game that names no levels. */
static struct inked_text stage_name(const struct mode *mode, const struct split *split)
{
    if (!mode->level_name)
        return inked(INK_NONE, split->level > 1 ? "%s %d" : "the %s", split->name, split->level);
    return inked(INK_NONE, "%s %d%s%s", mode->level_name, split->level, split->name ? " " : "",
                 split->name ? split->name : "");
}

struct inked_text race_place_line(const struct play *play, const struct rival *rival)
{
    const struct mode *mode = play->info.mode;
    const struct lead result = race_result(play, rival);
    const char *turn = result.amount > 0 ? "Took the lead" : "Fell behind";
    const struct split *split = play_split(play, race_deciding_stage(play, rival));
    if (split)
        return inked(INK_SILVER, "%s at %s", turn, stage_name(mode, split).text);
    if (result.amount == 0)
        return (struct inked_text){.text = ""};
    if (!mode->level_name)
        return inked(INK_SILVER, "%s at %s", turn, duration_format(play->run.state.game.tick).text);
    return inked(INK_SILVER, "%s in %s %d", turn, mode->level_name, play->run.state.game.level);
}

struct inked_text race_mark_line(int32_t mark)
{
    return inked(medal_ink(&(struct medal){.metal = (enum metal)mark}), "%s score reached",
                 par_mark_name(mark));
}
