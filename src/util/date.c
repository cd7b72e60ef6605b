#include "util/date.h"

#include "sim/command.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

enum { YEAR_PLACE = 10000, MONTH_PLACE = 100, MONTHS = 12, TM_FIRST_YEAR = 1900 };

struct date date_from_time(time_t time)
{
    struct date date;
    struct tm local;
    tzset();
    if (!localtime_r(&time, &local) ||
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &local) != sizeof date.text - 1)
        return (struct date){"0000-00-00"};
    return date;
}

bool date_is_well_formed(const char *text)
{
    static const char pattern[] = "0000-00-00";
    for (size_t i = 0; i < sizeof pattern; i++)
        if (pattern[i] == '0' ? !isdigit((uint8_t)text[i]) : text[i] != pattern[i])
            return false;
    return true;
}

struct date date_from_day(int32_t day)
{
    struct date date;
    const uint32_t digits = (uint32_t)day;
    snprintf(date.text, sizeof date.text, "%04u-%02u-%02u", digits / YEAR_PLACE % YEAR_PLACE,
             digits / MONTH_PLACE % MONTH_PLACE, digits % MONTH_PLACE);
    return date;
}

int32_t day_from_time(time_t time)
{
    struct tm utc = {.tm_mday = 1};
    gmtime_r(&time, &utc);
    return (utc.tm_year + TM_FIRST_YEAR) * YEAR_PLACE + (utc.tm_mon + 1) * MONTH_PLACE + utc.tm_mday;
}

/* Days from a fixed one. Years start in March here, which puts a leap day last. */
static int32_t ordinal(int32_t day)
{
    const int32_t months = day / YEAR_PLACE * MONTHS + day / MONTH_PLACE % MONTH_PLACE - 3;
    const int32_t year = months / MONTHS, month = months % MONTHS;
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day % MONTH_PLACE;
}

int32_t day_parse(const char *text)
{
    int32_t day = 0;
    if (!date_is_well_formed(text))
        return 0;
    for (; *text != '\0'; text++)
        day = *text == '-' ? day : 10 * day + (*text - '0');
    const int32_t month = day / MONTH_PLACE % MONTH_PLACE,
                  next_month = (day / MONTH_PLACE + 1) * MONTH_PLACE + 1;
    const bool exists = day >= YEAR_PLACE && month >= 1 && month <= MONTHS && day % MONTH_PLACE >= 1 &&
                        ordinal(day) < ordinal(next_month);
    return exists ? day : 0;
}

int32_t days_between(int32_t earlier, int32_t later)
{
    return ordinal(later) - ordinal(earlier);
}

int32_t day_before(int32_t day)
{
    if (day % MONTH_PLACE > 1)
        return day - 1;
    const bool in_january = day / MONTH_PLACE % MONTH_PLACE == 1;
    const int32_t month_before =
        in_january ? day - YEAR_PLACE + (MONTHS - 1) * MONTH_PLACE : day - MONTH_PLACE;
    return month_before + days_between(month_before, day) - 1;
}

time_t day_end(int32_t day)
{
    enum { EPOCH = 19700101, SECONDS_PER_DAY = 24 * 3600 };
    return ((time_t)days_between(EPOCH, day) + 1) * SECONDS_PER_DAY;
}

struct time_text time_of_day(time_t time)
{
    struct time_text out = {"--:--"};
    struct tm local;
    if (localtime_r(&time, &local))
        strftime(out.text, sizeof out.text, "%H:%M", &local);
    return out;
}

struct duration_text duration_format(uint32_t ticks)
{
    struct duration_text out;
    const uint32_t seconds = ticks / TICKS_PER_SECOND, minutes = seconds / 60, hours = minutes / 60;
    if (hours > 0)
        snprintf(out.text, sizeof out.text, "%" PRIu32 ":%02" PRIu32 ":%02" PRIu32, hours, minutes % 60,
                 seconds % 60);
    else
        snprintf(out.text, sizeof out.text, "%" PRIu32 ":%02" PRIu32, minutes, seconds % 60);
    return out;
}
