#include "profile/daily.h"

/* Days change at midnight in UTC, so a player who plays on every local day can still miss one. */
enum { LONGEST_GAP = 2 };
enum { MONTH_PLACE = 100, ATTEMPTS_PLACE = 1000 };

/* Counts the days of the streak that ends on `*day`, and steps that back to the last day of the one before.
 */
static int32_t count_back(const struct career *career, const struct mode *mode, int32_t *day)
{
    int32_t days = 0;
    for (int32_t later = *day; *day != 0 && days_between(*day, later) <= LONGEST_GAP; days++) {
        later = *day;
        *day = career_latest_day(career, mode, day_before(later));
    }
    return days;
}

/* Days after today came from a wrong clock, and are passed over. */
struct streak daily_streak(const struct profile *profile, const struct mode *mode)
{
    const struct career *career = &profile->career;
    int32_t day = career_latest_day(career, mode, profile->world_day);
    /* Version 1 of the career kept this figure, and not the days behind it. */
    struct streak streak = {.longest = career_get(career, mode, "daily", "longest"),
                            .played_today = day != 0 && day == profile->world_day};
    if (day != 0 && days_between(day, profile->world_day) <= LONGEST_GAP)
        streak.days = count_back(career, mode, &day);
    streak.longest = max_of(streak.longest, streak.days);
    while (day != 0)
        streak.longest = max_of(streak.longest, count_back(career, mode, &day));
    return streak;
}

bool daily_was_played(const struct profile *profile, const struct mode *mode, int32_t day)
{
    return career_latest_day(&profile->career, mode, day) == day;
}

/*
 * The career has one line for each day of the month, so that it stays small. A line's value can only grow, so
 * it is YYYYMM followed by three digits of attempts. `none` is the value with no attempts.
 */
struct attempts_line {
    char id[4];
    int32_t none;
};

static struct attempts_line attempts_line(int32_t day)
{
    struct attempts_line line = {.none = day / MONTH_PLACE * ATTEMPTS_PLACE};
    snprintf(line.id, sizeof line.id, "%02d", day % MONTH_PLACE);
    return line;
}

int32_t daily_attempts(const struct profile *profile, const struct mode *mode, int32_t day)
{
    const struct attempts_line line = attempts_line(day);
    const int32_t count = career_get(&profile->career, mode, "attempts", line.id) - line.none;
    return count > 0 && count < ATTEMPTS_PLACE ? count : 0;
}

bool daily_follow(struct profile *profile, const struct play *play)
{
    const struct mode *mode = play->info.mode;
    const struct game *game = &play->run.state.game;
    if (game->daily == 0 || game->score <= 0)
        return false;
    const struct attempts_line line = attempts_line(game->daily);
    const bool is_new_day = career_add_day(&profile->career, mode, game->daily);
    return career_raise(&profile->career, mode, "attempts", line.id,
                        line.none + min_of(play->info.attempt, ATTEMPTS_PLACE - 1)) ||
           is_new_day;
}
