# The browser, phones and downloads; see docs/platforms.md. The go command fetches
# a newer Go for their vector loops, unless VECTORS=off.
.PHONY: web serve dist android ios

RELEASE := go run ./tools/release
PORT ?= 8080

web: ## build the browser version into build/web
	$(RELEASE) web

serve: web ## play the browser version at http://127.0.0.1:8080 (PORT=...)
	$(RELEASE) serve -port $(PORT)

dist: ## build archives for Linux, Windows, macOS and the web into dist (VERSION=...)
	$(RELEASE) dist

android: ## build the Android app (needs the Android SDK and NDK)
	$(RELEASE) android

ios: ## build the iOS app for the simulator (needs Xcode)
	$(RELEASE) ios
