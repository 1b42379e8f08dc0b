# `make test-current` runs the tests against newer libraries than Debian's. It needs micromamba.
CURRENT := build/current
CURRENT_LIST := make/current-libraries.txt
CURRENT_PREFIX := $(CURDIR)/$(CURRENT)/libraries

# md4c, libqrencode and libhyphen are not in the prefix, so they come from the system. So do the tests' tools,
# but for rsvg-convert: it shows what art should look like, so it must be of the same librsvg.
CURRENT_MAKE = PATH='$(CURDIR)/$(CURRENT)/tools':"$$PATH" \
	PKG_CONFIG_PATH='$(CURRENT_PREFIX)/lib/pkgconfig:$(CURRENT_PREFIX)/share/pkgconfig' \
	$(MAKE) --no-print-directory BUILD=$(CURRENT) SANITIZE= WERROR=1 \
	CPPFLAGS='-isystem $(CURRENT_PREFIX)/include $(CPPFLAGS)' \
	LDFLAGS='-L$(CURRENT_PREFIX)/lib -Wl,-rpath,$(CURRENT_PREFIX)/lib $(LDFLAGS)'

.PHONY: test-current
test-current: $(CURRENT)/installed | $(AFTER_SETUP)
	+@$(CURRENT_MAKE) $(CURRENT)/pnpgen
	@scripts/check-libraries.sh $(CURRENT)/pnpgen '$(CURRENT_PREFIX)'
	+@$(CURRENT_MAKE) test

# Objects do not depend on the libraries' headers, so a new list starts from an empty folder.
$(CURRENT)/installed: $(CURRENT_LIST)
	@command -v micromamba >/dev/null || { \
		echo "make test-current needs micromamba on the PATH; see docs/install.md" >&2; exit 1; }
	rm -rf $(CURRENT)
	micromamba create --yes --quiet --prefix '$(CURRENT_PREFIX)' --override-channels --channel conda-forge \
		--file $(CURRENT_LIST)
	mkdir $(CURRENT)/tools && ln -s ../libraries/bin/rsvg-convert $(CURRENT)/tools
	@touch $@
