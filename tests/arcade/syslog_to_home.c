/* Takes the place of syslog in a program under test, and appends to ~/syslog. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Declared here, since a fortified syslog.h makes them macros. */
void syslog(int priority, const char *format, ...) __attribute__((format(printf, 2, 3)));
void fortified_syslog(int priority, int flag, const char *format, ...) __asm__("__syslog_chk")
    __attribute__((format(printf, 3, 4)));

__attribute__((format(printf, 1, 0))) static void append(const char *format, va_list arguments)
{
    char path[512];
    snprintf(path, sizeof path, "%s/syslog", getenv("HOME"));
    FILE *file = fopen(path, "a");
    if (!file)
        return;
    vfprintf(file, format, arguments);
    fputc('\n', file);
    fclose(file);
}

void syslog(int priority, const char *format, ...)
{
    va_list arguments;
    (void)priority;
    va_start(arguments, format);
    append(format, arguments);
    va_end(arguments);
}

void fortified_syslog(int priority, int flag, const char *format, ...)
{
    va_list arguments;
    (void)priority;
    (void)flag;
    va_start(arguments, format);
    append(format, arguments);
    va_end(arguments);
}
