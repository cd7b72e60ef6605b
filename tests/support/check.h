/* cmocka, with the headers that it needs before it. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Opens a test that has no use for cmocka's state. */
#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))

#endif
