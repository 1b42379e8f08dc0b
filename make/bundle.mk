# `make bundle` packs the program with the libraries of make/current.mk, for any Linux with glibc 2.17 or later.
BUNDLE := build/bundle
BUNDLE_NAME = pnpgen-$(VERSION)-linux-$(shell uname -m)
BUNDLE_TOOLS := $(CURDIR)/$(BUNDLE)/tools
OLDEST_GLIBC := 2.17
# Only these of the system's libraries may be seen: its C library would ask for a newer glibc.
BORROWED := md4c md4c-html libqrencode

BUNDLE_MAKE = $(WITH_CURRENT) BUILD=$(BUNDLE) CC='$(BUNDLE_TOOLS)/bin/x86_64-conda-linux-gnu-gcc' CFLAGS=-O2 \
	CPPFLAGS='$(CURRENT_CPPFLAGS) -isystem $(BUNDLE)/borrowed' \
	LDFLAGS='$(CURRENT_LDFLAGS) -L$(BUNDLE)/borrowed -Wl,-rpath-link,$(BUNDLE)/borrowed'

.PHONY: bundle test-bundle
bundle: $(BUNDLE)/installed
	rm -rf $(BUNDLE)/$(BUNDLE_NAME)
	+@$(BUNDLE_MAKE) install DESTDIR= PREFIX=$(BUNDLE)/$(BUNDLE_NAME)
	@PATH='$(BUNDLE_TOOLS)/bin':"$$PATH" packaging/bundle.py $(BUNDLE)/$(BUNDLE_NAME) build/$(BUNDLE_NAME).tar.gz \
		--glibc $(OLDEST_GLIBC) --prefixes $(CURRENT)/lean $(CURRENT_PREFIX) --borrowed $(BUNDLE)/borrowed

test-bundle: bundle
	scripts/check-bundle.sh build/$(BUNDLE_NAME).tar.gz '$(BUNDLE_TOOLS)/x86_64-conda-linux-gnu/sysroot/lib64'

$(BUNDLE)/installed: $(CURRENT)/installed
	@[ "$$(uname -sm)" = "Linux x86_64" ] || { echo "The bundle can only be made on Linux on x86-64" >&2; exit 1; }
	@scripts/find-libraries.sh $(CC)
	rm -rf $(BUNDLE)
	$(CONDA_CREATE) --prefix '$(BUNDLE_TOOLS)' gcc_linux-64=16 sysroot_linux-64=$(OLDEST_GLIBC) patchelf
	mkdir $(BUNDLE)/borrowed
	for module in $(BORROWED); do name=$${module#lib}; \
		ln -s "$$($(PKG_CONFIG) --variable=includedir $$module)/$$name.h" \
			"$$($(PKG_CONFIG) --variable=libdir $$module)/lib$$name".so* $(BUNDLE)/borrowed || exit 1; done
	@touch $@
