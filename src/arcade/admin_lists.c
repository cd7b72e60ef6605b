/* The admin's commands that only print. */
#include "arcade/admin_parts.h"

#include "arcade/fingerprints.h"
#include "arcade/login_slots.h"
#include "store/score_line.h"

#include <inttypes.h>

struct number_text {
    char text[24];
};

/* Empty for 0. In JSON these are strings, since a double cannot hold them. */
static struct number_text id_text(uint64_t id)
{
    struct number_text out;
    snprintf(out.text, sizeof out.text, "%.0" PRIu64, id);
    return out;
}

static struct number_text number_text(int64_t number)
{
    struct number_text out;
    snprintf(out.text, sizeof out.text, "%" PRId64, number);
    return out;
}

void admin_who(struct admin *admin, char *const *arguments)
{
    static const struct column columns[] = {
        {"name", NAME_COLUMNS, false}, {"doing", 9, false}, {"game", 10, false},
        {"seconds", 7, true},          {"pid", 8, true},    {"how", 5, false},
        {"visitor", 0, false}};
    struct login login;
    (void)arguments;
    sheet_begin(&admin->sheet, columns, COUNT_OF(columns));
    for (int32_t slot = 0; login_slots_next(&slot, &login);) {
        const struct visitor *visitor = roster_find(&admin->roster, login.visitor);
        sheet_row(&admin->sheet,
                  (const char *[]){visitor ? visitor->name.text : login.guest.text, login.doing, login.game,
                                   number_text(login.since > 0 ? time(NULL) - login.since : 0).text,
                                   number_text(login.process).text, login.how, id_text(login.visitor).text});
    }
    sheet_end(&admin->sheet);
}

static const char *state_of(const struct admin *admin, uint64_t visitor)
{
    if (moderation_find(&admin->moderation, (struct ruling){RULING_BANNED, .number = visitor}))
        return "banned";
    return login_slots_is_logged_in(visitor) ? "on" : "off";
}

void admin_visitors(struct admin *admin, char *const *arguments)
{
    static const struct column columns[] = {{"name", NAME_COLUMNS, false}, {"state", 6, false},
                                            {"first", 10, false},          {"last", 10, false},
                                            {"visitor", 19, false},        {"fingerprint", 0, false}};
    static struct fingerprint fingerprints[MAX_VISITORS];
    (void)arguments;
    fingerprints_find(fingerprints, &admin->roster, admin->paths, admin->problems);
    sheet_begin(&admin->sheet, columns, COUNT_OF(columns));
    for (size_t i = 0; i < admin->roster.count; i++) {
        const struct visitor *visitor = &admin->roster.list[i];
        sheet_row(&admin->sheet, (const char *[]){visitor->name.text, state_of(admin, visitor->number),
                                                  date_from_day(visitor->first_day).text,
                                                  date_from_day(visitor->last_day).text,
                                                  id_text(visitor->number).text, fingerprints[i].text});
    }
    /* A ban outlasts all else that was kept of a visitor. */
    for (size_t i = 0; i < admin->moderation.count; i++) {
        const struct ruling *ban = &admin->moderation.list[i];
        if (ban->kind == RULING_BANNED && !roster_find(&admin->roster, ban->number))
            sheet_row(&admin->sheet,
                      (const char *[]){ban->name.text, "banned", "", "", id_text(ban->number).text, ""});
    }
    sheet_end(&admin->sheet);
}

void admin_rows(struct admin *admin, char *const *arguments)
{
    static const struct column columns[] = {
        {"run", 20, false}, {"table", 36, false}, {"rank", 4, true}, {"score", 8, true}, {"name", 0, false}};
    const struct scores *scores = &admin->scores;
    (void)arguments;
    sheet_begin(&admin->sheet, columns, COUNT_OF(columns));
    for (const struct score_table *table = scores->tables; table < scores->tables + scores->count; table++) {
        for (size_t i = 0; i < table->count; i++) {
            const struct score_entry *row = &table->entries[i];
            sheet_row(&admin->sheet,
                      (const char *[]){id_text(row->run).text, table_name(table->id, admin->modes).text,
                                       number_text((int64_t)i + 1).text, number_text(row->score).text,
                                       entry_names(row).text});
        }
    }
    sheet_end(&admin->sheet);
}
