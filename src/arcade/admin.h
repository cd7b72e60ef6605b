/*
 * --admin: the commands of an arcade's admin. They take the same locks as visitors' processes do, so they are
 * safe while people play. A command that fails adds a problem.
 */
#ifndef ARCADE_ADMIN_H
#define ARCADE_ADMIN_H

#include "arcade/sheet.h"
#include "sim/mode.h"
#include "store/paths.h"

enum { ADMIN_COMMANDS = 10 };

struct admin;

struct admin_command {
    const char *name;
    const char *usage;     /* of its arguments */
    size_t argument_count; /* those with none print a list */
    void (*run)(struct admin *admin, char *const *arguments);
};

extern const struct admin_command admin_commands[ADMIN_COMMANDS];

/* `output` needs only its layout and its stream. */
void admin_run(const struct admin_command *command, char *const *arguments, const struct paths *paths,
               struct mode_list modes, struct sheet output, struct problems *problems);

#endif
