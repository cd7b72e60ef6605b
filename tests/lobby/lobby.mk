# Helpers for the tests here.
$(SUPPORT_LIBRARY): $(patsubst %.c,$(OUT)/obj/%.o,$(filter-out tests/lobby/test_%,$(wildcard tests/lobby/*.c)))
