/* --admin COMMAND, and its arguments. */
#include "app/options_words.h"
#include "arcade/admin.h"

#include <string.h>

static bool refuse_command(const char *word, struct problem *why)
{
    problem_append(why, "--admin: '%s' is not ", shown(word).text);
    for (size_t i = 0; i < ADMIN_COMMANDS; i++) {
        problem_append_choice(why, admin_commands[i].name, i, ADMIN_COMMANDS);
        problem_append(why, "%s", admin_commands[i].usage);
    }
    return false;
}

bool read_admin_flags(struct options *options, const struct words *words, struct problem *why)
{
    const char *word = words->of[FLAG_ADMIN];
    const struct admin_command *command = admin_commands;
    for (enum flag_id flag = 0; flag < FLAG_COUNT; flag++)
        if (words->of[flag] && flag != FLAG_ADMIN && flag != FLAG_JSON)
            return refuse_together(FLAG_ADMIN, flag, why);
    while (strcmp(command->name, word) != 0)
        if (++command == admin_commands + ADMIN_COMMANDS)
            return refuse_command(word, why);
    options->task = TASK_ADMIN;
    options->admin = command;
    options->files = words->operands;
    options->json = words->of[FLAG_JSON] != NULL;
    if (words->operand_count != command->argument_count)
        problem_append(why, "usage: megamania --admin %s%s", command->name, command->usage);
    else if (options->json && command->argument_count > 0)
        problem_append(why, "--admin %s prints no list, so it takes no --json", command->name);
    return why->text[0] == '\0';
}
