PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
ZSHDIR ?= $(DATADIR)/zsh/site-functions
INSTALL ?= install

COMPLETIONS := src/packaging/completions
DEB_FOLDER := build/deb
DIST := megamania-$(VERSION)
TAR_AS_ROOT = $(if $(findstring GNU,$(shell tar --version)),--owner=0 --group=0,--uid 0 --gid 0)
DIST_TOP := Makefile README.md src art sounds tests man .ci .clang-format .clang-tidy .gitignore

# Calls $(1) with the mode, source, folder and name of each installed file.
define EACH_INSTALLED
$(call $(1),755,$(PROGRAM),$(BINDIR),megamania)
$(call $(1),644,man/megamania.6,$(MANDIR)/man6,megamania.6)
$(call $(1),644,man/megamania.conf.5,$(MANDIR)/man5,megamania.conf.5)
$(call $(1),644,man/megamania-hosting.7,$(MANDIR)/man7,megamania-hosting.7)
$(call $(1),644,man/megamania-online.7,$(MANDIR)/man7,megamania-online.7)
$(call $(1),644,man/megamania-protocol.7,$(MANDIR)/man7,megamania-protocol.7)
$(call $(1),644,$(COMPLETIONS)/megamania.bash,$(DATADIR)/bash-completion/completions,megamania)
$(call $(1),644,$(COMPLETIONS)/megamania.zsh,$(ZSHDIR),_megamania)
$(call $(1),644,$(COMPLETIONS)/megamania.fish,$(DATADIR)/fish/vendor_completions.d,megamania.fish)
$(call $(1),644,man/CHANGELOG.md,$(DATADIR)/megamania,CHANGELOG.md)
$(call $(1),644,src/packaging/sshd_config,$(DATADIR)/megamania,sshd_config)
endef
install_file = $(Q)umask 022 && mkdir -p "$(DESTDIR)$(3)" && $(INSTALL) -m $(1) $(2) "$(DESTDIR)$(3)/$(4)"
remove_file = $(Q)rm -f "$(DESTDIR)$(3)/$(4)"

.PHONY: install uninstall dist deb lintian

install: $(PROGRAM) $(wildcard man/*.[1-9])
	$(call EACH_INSTALLED,install_file)
	$(Q)sed "s|/usr/local/bin|$(subst &,\&,$(BINDIR))|" src/packaging/sshd_config \
	    >"$(DESTDIR)$(DATADIR)/megamania/sshd_config"
	@echo "Installed $(DESTDIR)$(BINDIR)/megamania"

uninstall:
	$(call EACH_INSTALLED,remove_file)
	$(Q)rmdir "$(DESTDIR)$(DATADIR)/megamania" 2>/dev/null || :

# In a checkout only tracked files go in; a tarball has no others.
dist:
	$(Q)rm -rf build/dist && mkdir -p build/dist/$(DIST)
	$(Q){ [ -e .git ] && git ls-files 2>/dev/null || find $(DIST_TOP) ! -type d; } >build/dist/files
	$(Q)tar -cf build/dist/files.tar -T build/dist/files && tar -xf build/dist/files.tar -C build/dist/$(DIST)
	$(Q)tar -czf build/$(DIST).tar.gz $(TAR_AS_ROOT) --numeric-owner -C build/dist $(DIST)
	$(Q)rm -rf build/dist
	@echo build/$(DIST).tar.gz

# The package appears beside DEB_FOLDER.
deb: $(PROGRAM)
	$(Q)rm -rf $(DEB_FOLDER)
	$(Q)$(MAKE) -o $(PROGRAM) install DESTDIR=$(DEB_FOLDER)/debian/megamania PREFIX=/usr \
	    ZSHDIR=/usr/share/zsh/vendor-completions >/dev/null
	$(Q)sh src/packaging/deb.sh $(DEB_FOLDER) $(VERSION)

lintian: $(PROGRAM)
	@command -v lintian >/dev/null || { echo 'lintian is missing: run `make deps lintian`' >&2; exit 1; }
	$(Q)PROGRAM=$(PROGRAM) sh tests/packaging/test_deb.sh --lintian
