/* Dates, as text and as days: numbers that read YYYYMMDD, which is how the rules know a daily run. */
#ifndef UTIL_DATE_H
#define UTIL_DATE_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

struct date {
    char text[sizeof "2000-01-31"];
};

/* The local day. */
struct date date_from_time(time_t time);
bool date_is_well_formed(const char *text);
struct date date_from_day(int32_t day);

/* The day in UTC, which the whole world shares. */
int32_t day_from_time(time_t time);
/* From YYYY-MM-DD; 0 if the calendar has no such day. */
int32_t day_parse(const char *text);
int32_t days_between(int32_t earlier, int32_t later);
int32_t day_before(int32_t day);
/* When that day ends in UTC. */
time_t day_end(int32_t day);

struct time_text {
    char text[sizeof "23:59"];
};

/* In the local time zone. */
struct time_text time_of_day(time_t time);

struct duration_text {
    char text[16];
};

/* "3:07", "1:02:03". */
struct duration_text duration_format(uint32_t ticks);

#endif
