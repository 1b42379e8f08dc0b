# `make test-current` runs the tests against newer libraries than Debian's, which the bundle ships. It needs micromamba.
CURRENT := build/current
CURRENT_LIST := make/current-libraries.txt
CURRENT_PREFIX := $(CURDIR)/$(CURRENT)/libraries
# The list's libxml2 brings 36 MB of ICU. This build has none, but the solver will not put it beside the others.
LEAN_LIBXML2 := libxml2-16=2.15.4=hbdfff7e_1

# The bundle takes files and licences from the unpacked packages, so these are kept beside the prefix.
CONDA_CREATE = CONDA_PKGS_DIRS='$(CURDIR)/$(CURRENT)/packages' micromamba create --yes --quiet \
	--override-channels --channel conda-forge

# md4c and libqrencode are not in the prefix, so they come from the system.
WITH_CURRENT = PKG_CONFIG_PATH='$(CURRENT_PREFIX)/lib/pkgconfig:$(CURRENT_PREFIX)/share/pkgconfig' \
	$(MAKE) --no-print-directory SANITIZE=
CURRENT_CPPFLAGS = -isystem $(CURRENT_PREFIX)/include $(CPPFLAGS)
CURRENT_LDFLAGS = -L$(CURRENT_PREFIX)/lib -Wl,-rpath,$(CURRENT_PREFIX)/lib $(LDFLAGS)

# So do the tests' tools, but for rsvg-convert: it shows what art should look like, so it must be of the same librsvg.
CURRENT_MAKE = PATH='$(CURDIR)/$(CURRENT)/tools':"$$PATH" $(WITH_CURRENT) BUILD=$(CURRENT) WERROR=1 \
	CPPFLAGS='$(CURRENT_CPPFLAGS)' LDFLAGS='$(CURRENT_LDFLAGS)'

.PHONY: test-current micromamba
test-current: $(CURRENT)/installed | $(AFTER_SETUP)
	+@$(CURRENT_MAKE) $(CURRENT)/pnpgen
	@scripts/check-libraries.sh $(CURRENT)/pnpgen '$(CURRENT_PREFIX)'
	+@$(CURRENT_MAKE) test

micromamba:
	@command -v micromamba >/dev/null || { \
		echo "This target needs micromamba on the PATH; see docs/building.md" >&2; exit 1; }

# Objects do not depend on the libraries' headers, so a new list starts from an empty folder.
$(CURRENT)/installed: $(CURRENT_LIST) packaging/slim.py packaging/stand_in.c | micromamba $(AFTER_SETUP)
	rm -rf $(CURRENT)
	$(CONDA_CREATE) --prefix '$(CURRENT_PREFIX)' --file $(CURRENT_LIST)
	$(CONDA_CREATE) --prefix '$(CURDIR)/$(CURRENT)/lean' --no-deps $(LEAN_LIBXML2)
	packaging/slim.py '$(CURRENT_PREFIX)' $(CURRENT)/lean $(CC)
	mkdir $(CURRENT)/tools && ln -s ../libraries/bin/rsvg-convert $(CURRENT)/tools
	@touch $@
