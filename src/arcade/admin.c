#include "arcade/admin_parts.h"

#include "arcade/login_slots.h"
#include "store/visitors.h"

#include <stdlib.h>
#include <unistd.h>

const struct admin_command admin_commands[ADMIN_COMMANDS] = {
    {"who", "", 0, admin_who},           {"visitors", "", 0, admin_visitors},
    {"rows", "", 0, admin_rows},         {"rename", " NAME NEW", 2, admin_rename},
    {"block", " TEXT", 1, admin_block},  {"unblock", " TEXT", 1, admin_unblock},
    {"remove", " RUN", 1, admin_remove}, {"ban", " NAME", 1, admin_ban},
    {"unban", " NAME", 1, admin_unban},  {"forget", " NAME", 1, admin_forget},
};

void admin_run(const struct admin_command *command, char *const *arguments, const struct paths *paths,
               struct mode_list modes, struct sheet output, struct problems *problems)
{
    struct admin *admin = calloc(1, sizeof *admin);
    if (!admin) {
        problems_add(problems, NULL, 0, "there is not enough memory");
        return;
    }
    admin->paths = paths;
    admin->modes = modes;
    admin->sheet = output;
    admin->problems = problems;
    /* In an account that is no arcade, a listing must leave no file behind. */
    if (access(paths->login_slots, F_OK) == 0)
        login_slots_open(paths, problems);
    visitors_load(&admin->roster, paths, problems);
    moderation_load(&admin->moderation, paths->moderation, problems);
    scores_open(&admin->scores, paths, modes);
    if (problems->count == 0)
        scores_load(&admin->scores, problems);
    if (problems->count == 0)
        command->run(admin, arguments);
    free(admin);
}
