# The preview's page needs no build. These check it: in Chromium, and with ESLint and TypeScript from conda-forge.
WEB_TOOLS := $(CURDIR)/build/web-tools
WEB_TOOL = CONDA_PREFIX='$(WEB_TOOLS)' PATH='$(WEB_TOOLS)/bin':"$$PATH"

.PHONY: test-browser lint-web
test-browser: $(BUILD)/pnpgen
	PYTHONDONTWRITEBYTECODE=1 tests/browser/test_page.py $< $(BUILD)/screenshots $(CASES)

lint-web: $(WEB_TOOLS)/installed
	$(WEB_TOOL) eslint --config tests/browser/eslint.config.mjs --max-warnings 0 web
	$(WEB_TOOL) tsc --allowJs --checkJs --noEmit --strict --target es2023 --module es2022 --moduleResolution bundler web/*.js

$(WEB_TOOLS)/installed: make/web.mk
	rm -rf '$(WEB_TOOLS)'
	micromamba create --yes --quiet --prefix '$(WEB_TOOLS)' --override-channels --channel conda-forge \
		eslint=10.1.0 typescript=5.9.3
	@touch $@
