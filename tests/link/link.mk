$(SUPPORT_LIBRARY): $(OUT)/obj/tests/link/distant.o
