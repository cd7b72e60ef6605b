$(SUPPORT_LIBRARY): $(OUT)/obj/tests/tables/club.o
