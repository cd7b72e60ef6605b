$(SUPPORT_LIBRARY): $(OUT)/obj/tests/keep/rig.o
