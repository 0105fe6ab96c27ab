# Everything but lint, e2e and the phone builds needs only Go.
export CGO_ENABLED := 0

LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
XVFB := xvfb-run -a -s '-screen 0 1920x1080x24'

.PHONY: run build test lint api e2e fuzz bench generate runs media guide playthrough

run:
	go run .

build:
	go build -o lanternfall .

test:
	go test ./...

# The web build has files that no other build sees. Those of game are named one by one, since its tests need the builder.
WEB_GO := GOOS=js GOARCH=wasm GOFLAGS="$$GOFLAGS -tags=fetchlevels,nobuilder" go
WEB_PACKAGES = $$($(WEB_GO) list -deps -f '{{if .IgnoredGoFiles}}{{.ImportPath}}{{end}}' ./web | grep ^lanternfall/ | grep -vx lanternfall/game)
WEB_GAME_FILES = $$($(WEB_GO) list -f '{{range .GoFiles}}game/{{.}} {{end}}' ./game)
lint:
	go vet -tags e2e ./...
	$(WEB_GO) vet $(WEB_PACKAGES)
	$(WEB_GO) vet $(WEB_GAME_FILES)
	GOOS=js GOARCH=wasm go vet -tags fetchlevels ./web
	go run $(LINTER) run

# Compares the exported names with those of each release, from git's history.
api:
	bash .ci/api

# Needs Xvfb and the other programs that .ci/install lists.
e2e:
	$(XVFB) go test -tags e2e -p 1 -count 1 -timeout 60m ./e2e/...

# Runs every fuzz target in turn. Without the limit on minimising, that is where nearly all of the time goes.
FUZZTIME := 5m
fuzz:
	grep -ro --include '*_test.go' '^func Fuzz[A-Za-z0-9]*' . | while IFS=': ' read -r file _ target; do \
		go test -run '^$$' -fuzztime $(FUZZTIME) -fuzzminimizetime 20x -fuzz "^$$target$$" "$$(dirname $$file)" || exit; \
	done

bench:
	go run . bench

# Plays the whole campaign with real key presses, and leaves pictures in build/playthrough.
playthrough:
	xvfb-run -a -s '-screen 0 640x360x24' go run ./tools/playthrough -o build/playthrough

# Writes the models and levels again.
generate:
	go generate ./...

# Collects the texts that players read, and brings each translation into line with them.
.PHONY: words
words:
	go run ./tools/words

# Solves the campaign again, after a change to a level or to the rules.
runs: build
	for level in $$(./lanternfall levels | grep -v '^yard$$\|^village$$'); do \
		./lanternfall solve $$level > assets/runs/new && mv assets/runs/new assets/runs/$$level.txt || exit; \
	done

# Remakes the README's picture and GIF.
media:
	go run ./tools/media

# Exports each example level from its script, in Blender.
.PHONY: examples
examples:
	for script in examples/*/*.py; do blender -b --factory-startup --python-exit-code 1 -P $$script || exit 1; done

# Follows the level-making guide in Blender, and remakes its pictures and the starter level.
guide: build
	blender -b --factory-startup --python-exit-code 1 -P examples/starter/starter.py -- build/guide
	cp build/guide/starter.glb examples/starter/
	echo '30 view=-28,14,7' | ./lanternfall shot -o docs/media/guide/ground.png build/guide/step1.glb -
	printf '30 move=0.1,-1\n60 view=24,16,11' | ./lanternfall shot -size 960x540 -o docs/media/guide/finished.png build/guide/starter.glb -
	./lanternfall check -map docs/media/guide/gap.png build/guide/step2.glb
	./lanternfall check -map docs/media/guide/map.png build/guide/starter.glb

-include platforms.mk
