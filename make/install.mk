# Installing and packaging, and the pages that the program writes about itself.
PREFIX ?= /usr/local
DESTDIR ?=
# The program finds its data from its own place, so bin and share cannot be set apart.
ROOT = $(DESTDIR)$(PREFIX)
DIST := pnpgen-$(VERSION)

DATA_FOLDERS := fonts templates games decks boards web
DATA_FILES = $(shell find $(DATA_FOLDERS) -type f ! -name '.*' ! -name '*.py' ! -name '*.pyc')
DOC_FILES = LICENSE $(wildcard README.md) $(shell find docs -type f ! -name '.*')

# Each as its place under share.
MAN_PAGE := man/man1/pnpgen.1
COMPLETIONS := bash-completion/completions/pnpgen zsh/site-functions/_pnpgen fish/vendor_completions.d/pnpgen.fish
GENERATED := $(MAN_PAGE) $(COMPLETIONS)

.PHONY: install uninstall docs dist deb test-install
all: $(GENERATED:%=$(BUILD)/share/%)

$(BUILD)/share/$(MAN_PAGE): WORDS := manual man
$(BUILD)/share/bash-completion/%: WORDS := completions bash
$(BUILD)/share/zsh/%: WORDS := completions zsh
$(BUILD)/share/fish/%: WORDS := completions fish
$(GENERATED:%=$(BUILD)/share/%): $(PROGRAM)
	@mkdir -p $(@D)
	@$< $(WORDS) >$@.part && mv $@.part $@

docs: $(PROGRAM)
	$< manual commands >docs/commands.md
	$< manual keys >docs/keys.md
	$< manual messages >docs/messages.md

# $(call put,FILES,FROM,TO)
put = for file in $(1); do \
	install -d "$(3)/$$(dirname $$file)" && install -m 644 $(2)/$$file "$(3)/$$file" || exit 1; done

install: all
	install -d "$(ROOT)/bin"
	install -m 755 $(PROGRAM) "$(ROOT)/bin/pnpgen$(EXE)"
	@$(call put,$(DATA_FILES),.,$(ROOT)/share/pnpgen)
	@$(call put,$(DOC_FILES),.,$(ROOT)/share/doc/pnpgen)
	@$(call put,$(GENERATED),$(BUILD)/share,$(ROOT)/share)
	@echo "Installed pnpgen $(VERSION) in $(ROOT)"

# Whatever others have put into our folders stays.
uninstall:
	rm -f "$(ROOT)/bin/pnpgen$(EXE)"
	@for file in $(DATA_FILES:%=pnpgen/%) $(DOC_FILES:%=doc/pnpgen/%) $(GENERATED); do \
		rm -f "$(ROOT)/share/$$file" || exit 1; done
	@for folder in "$(ROOT)/share/pnpgen" "$(ROOT)/share/doc/pnpgen"; do \
		[ ! -d "$$folder" ] || find "$$folder" -depth -type d -empty -delete; done

# The last commit; or, without git, the files as they are.
dist:
	@mkdir -p build
	@if [ -e .git ]; then git archive --prefix=$(DIST)/ -o build/$(DIST).tar.gz HEAD; else \
		tar -czf build/$(DIST).tar.gz --exclude=./build --exclude='./output/[!.]*' --transform 's,^\.,$(DIST),' .; fi
	@echo "Wrote build/$(DIST).tar.gz"

deb: all
	rm -rf build/deb
	$(MAKE) --no-print-directory install DESTDIR=build/deb/debian/pnpgen PREFIX=/usr
	packaging/deb.sh build/deb $(VERSION) build

test-install: | $(AFTER_SETUP)
	MAKEFLAGS= scripts/check-install.sh
