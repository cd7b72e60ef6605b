# Helpers for the tests here and for the fuzzers of the file formats.
$(SUPPORT_LIBRARY): $(patsubst %.c,$(OUT)/obj/%.o,$(filter-out tests/store/test_%,$(wildcard tests/store/*.c)))
