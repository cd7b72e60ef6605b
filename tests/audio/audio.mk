# Helpers for the tests here.
$(SUPPORT_LIBRARY): $(patsubst %.c,$(OUT)/obj/%.o,$(filter-out tests/audio/test_%,$(wildcard tests/audio/*.c)))
