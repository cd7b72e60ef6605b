# The room compiler checks the platformer's maps and turns them into a table. Their names give their order.
ROOM_FILES := $(sort $(wildcard art/wasteland/*.room))
GENERATED_HEADERS += $(GEN)/rooms.h

$(TOOLS)/compile-rooms: $(wildcard src/tools/rooms/*.[ch] src/tools/*.[ch]) src/modes/wasteland/room.h src/base/text.c
	$(BUILD_TOOL)

$(GEN)/rooms.h: $(TOOLS)/compile-rooms $(ROOM_FILES) | $(GEN)
	$(SAY) ROOMS $@
	$(Q)$< $@ $(ROOM_FILES)
