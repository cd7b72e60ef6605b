# The art compiler turns art/ into a header of ids and a table of drawings.
ART_FILES := art/palette.txt $(sort $(wildcard art/*/*.art))
GENERATED_HEADERS += $(GEN)/art_ids.h
GENERATED_SOURCES += $(GEN)/art_data.c

$(TOOLS)/compile-art: $(wildcard src/tools/art/*.[ch] src/tools/*.[ch]) src/base/text.c
	$(BUILD_TOOL)

$(GEN)/art_data.c: $(TOOLS)/compile-art $(ART_FILES) | $(GEN)
	$(SAY) ART $@
	$(Q)$< $(GEN)/art_ids.h.new $@ $(ART_FILES)

# Touched only when an id changes, so that redrawing a sprite rebuilds little.
$(GEN)/art_ids.h: $(GEN)/art_data.c
	$(Q)cmp -s $@.new $@ || cp $@.new $@
