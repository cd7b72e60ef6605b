$(SUPPORT_LIBRARY): $(OUT)/obj/tests/profile/rig.o
