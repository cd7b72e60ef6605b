# `make pictures` plays the real binary under libvterm, and writes art/pictures/ with ImageMagick.
PICTURES := $(OUT)/pictures

.PHONY: pictures

$(PICTURES): $(patsubst %.c,$(OUT)/obj/%.o,$(wildcard tests/pictures/*.c)) $(OUT)/libsupport.a $(LIBRARY)
	$(Q)$(LINK) -o $@ $^ $(TEST_LIBS)

pictures: $(PICTURES) $(PROGRAM)
	@mkdir -p art/pictures
	$(Q)$(PICTURES) art/pictures
